import { beginRectangleClip } from '../effects/clipping/clips.ts';
import { Mat4, type Mat4Like } from '../math/mat4.ts';
import { Layer } from '../scene/layer.ts';
import { rowOf } from '../scene/node.ts';
import type { Renderer } from '../scene/renderer.ts';
import { forEachRow, type Row } from '../scene/row.ts';
import type { Scene } from '../scene/scene.ts';
import { setScope } from '../scene/scope.ts';
import { scrolledLayers } from '../scene/scrollers.ts';
import { attach } from '../scene/tree.ts';
import type { Ref } from '../support/ref.ts';

/**
 * Stands in for a scene during a transition. The transition moves, turns and hides the card, so
 * the scene keeps its own place and is drawn as fast as ever. It is cut to the card, and its global
 * z values count only there.
 */
export class SceneCard extends Layer {
  #tilt: Mat4 | null = null;
  #stretchX = 1;
  #stretchY = 1;

  constructor() {
    super();
    scrolledLayers.add(rowOf(this));
    setScope(rowOf(this), {
      culls: true,
      open: (renderer, transform) => this.#open(renderer, transform),
    });
  }

  /** It becomes a camera: a matrix that leaves the plane would put the scene on the slow path. */
  override setAdditionalTransform(matrix: Mat4Like | null): void {
    this.#tilt = matrix && new Mat4(matrix.m);
  }

  /** None, so that the scene's nodes go on finding their own. */
  override getScene(): null {
    return null;
  }

  /** Does nothing, as `removeFromParent` on a running scene never does. */
  override removeChild(): void {}

  /** Multiplies its position by these factors, in place of the last ones. */
  stretchPosition(x: number, y: number): void {
    this.setPosition((this.x / this.#stretchX) * x, (this.y / this.#stretchY) * y);
    this.#stretchX = x;
    this.#stretchY = y;
  }

  /** Takes a scene that is running, without a hook, or lets a new one enter. */
  mount(scene: Scene): void {
    const row = rowOf(scene);
    const { stage } = row;
    const adopt = (): void => attach(rowOf(this), row, row.localZ);
    if (!stage) return adopt();
    whileHolding(row, () => {
      stage.unbind(row);
      adopt();
    });
  }

  /** Lets the scene go without a hook. One that `stays` is a root of the stage again. */
  unmount(scene: Scene, stays: boolean): void {
    const row = rowOf(scene);
    const stage = row.stage!;
    const detach = (): void => {
      stage.unbind(row);
      row.parent!.children!.remove(row);
      row.parent = null;
      if (stays) stage.bind(row);
    };
    if (stays) whileHolding(row, detach);
    else detach();
  }

  #open(renderer: Renderer, transform: Mat4): void {
    if (this.#tilt) {
      const { view } = renderer;
      renderer.beginCamera(transform.multiply(this.#tilt).multiply(transform.getInversed()));
      renderer.view = view;
    }
    const { width, height } = this.getContentSize();
    beginRectangleClip(renderer, transform, { x: 0, y: 0, width, height });
  }
}

/** Keeps what a subtree's nodes hold from being freed while they are unbound and bound again. */
function whileHolding(root: Row, rebind: () => void): void {
  const held: Ref[] = [];
  forEachRow(root, ({ extras }) => extras?.held?.forEach((ref) => held.push(ref.retain())));
  rebind();
  for (const ref of held) ref.release();
}
