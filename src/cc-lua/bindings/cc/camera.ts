import { getDirector } from '../../../cc/app/current.ts';
import { make } from '../../../cc/base/class.ts';
import { Node as NodeClass } from '../../../cc/nodes/node.ts';
import { addInnerChild } from '../../../cc/nodes/tree.ts';
import * as copra from '../../../index.ts';
import { bind, needless } from '../bridge/definition.ts';
import { Node } from './node.ts';
import { DEFAULT_FLAG, fromScreen, setView } from './views.ts';

/** How far the default camera is from the plane of the nodes, in heights of the screen. */
const EYE_DISTANCE = 1 / 1.1566;

/** A camera that looks straight at the plane of the nodes. It pans, turns and zooms. */
class FlatCamera extends NodeClass {
  static createPerspective(fieldOfView: number): FlatCamera {
    const camera = make(FlatCamera);
    camera.#slope = 2 * Math.tan((fieldOfView * Math.PI) / 360);
    return camera;
  }

  static createOrthographic(width: number, height: number): FlatCamera {
    const camera = make(FlatCamera);
    camera.#box = { width, height };
    return camera;
  }

  #flag = DEFAULT_FLAG;
  /** The height that a perspective camera sees, for each point of its distance. */
  #slope = 1 / EYE_DISTANCE;
  /** What an orthographic camera sees, from its position up and to the right. */
  #box: copra.SizeLike | null = null;
  #stop: (() => void) | undefined;

  override ctor(): void {
    const { width, height } = getDirector().getWinSize();
    this.setPosition(width / 2, height / 2);
    this.#distance = height * EYE_DISTANCE;
  }

  /** Not the node's own z, which would move the node's children. */
  #distance = 0;

  override setPositionZ(z: number): void {
    this.#distance = z;
  }

  override getPositionZ(): number {
    return this.#distance;
  }

  override setPosition3D({ x, y, z }: copra.Vec3): void {
    this.setPosition(x, y);
    this.#distance = z;
  }

  override getPosition3D(): copra.Vec3 {
    return new copra.Vec3(this.getPositionX(), this.getPositionY(), this.#distance);
  }

  setCameraFlag(flag: number): void {
    this.#flag = flag;
  }

  getCameraFlag(): number {
    return this.#flag;
  }

  /** From the world to the screen, whose y counts up. */
  projectGL(point: copra.Point): copra.Point {
    return this.#view().transformPoint(point);
  }

  unprojectGL(point: copra.Point): copra.Vec3 {
    const { x, y } = this.#view().getInversed().transformPoint(point);
    return new copra.Vec3(x, y, 0);
  }

  override onEnter(): void {
    super.onEnter();
    this.#stop = getDirector().on('beforeDraw', () =>
      setView(this.getScene()!, this.#flag, this.#view()),
    );
  }

  override onExit(): void {
    this.#stop?.();
    super.onExit();
  }

  #view(): copra.Mat4 {
    const { width, height } = getDirector().getWinSize();
    const box = this.#box;
    const seen = box?.height ?? this.#distance * this.#slope;
    const zoom = Math.abs(height / seen - 1) < 1e-4 || !(seen > 0) ? 1 : height / seen;
    const [origin, right, up] = [copra.Vec2.ZERO, { x: 1, y: 0 }, { x: 0, y: 1 }].map((point) =>
      copra.Vec2.from(fromScreen(this, this.convertToWorldSpace(point))),
    );
    const [{ x: a, y: b }, { x: c, y: d }] = [right.subtract(origin), up.subtract(origin)];
    const toCamera = copra.Mat4.fromAffine({
      a,
      b,
      c,
      d,
      tx: origin.x,
      ty: origin.y,
    }).getInversed();
    const [tx, ty] = box ? [0, 0] : [width / 2, height / 2];
    const across = box ? width / box.width : zoom;
    return copra.Mat4.fromAffine({ a: across, b: 0, c: 0, d: zoom, tx, ty }).multiply(toCamera);
  }
}

const defaultCameras = new WeakMap<copra.Node, FlatCamera>();

/** It is made when a game first asks, so other scenes pay nothing. */
export function defaultCameraOf(scene: copra.Node): FlatCamera {
  if (!defaultCameras.has(scene)) {
    defaultCameras.set(scene, make(FlatCamera));
    addInnerChild(scene as NodeClass, defaultCameras.get(scene)!);
  }
  return defaultCameras.get(scene)!;
}

function runningCamera(): FlatCamera | null {
  const scene = getDirector().getRunningScene();
  return (
    scene && defaultCameraOf(scene instanceof copra.TransitionScene ? scene.getInScene() : scene)
  );
}

/** @internal */
export const Camera = bind(FlatCamera, Node, {
  statics: { getDefaultCamera: runningCamera, getVisitingCamera: runningCamera },
  methods: needless('setDepth', 'lookAt', 'setBackgroundBrush'),
});
