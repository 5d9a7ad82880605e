/**
 * A node with its own geometry
 *
 * Extend `GeometryNode` to draw triangles of your own. They are built once, and again only after
 * `invalidateDraw()`.
 */
import {
  assets,
  Director,
  type Geometry,
  GeometryNode,
  packPremultiplied,
  RepeatForever,
  ResolutionPolicy,
  RotateBy,
  Scene,
  Sprite,
  Vec2,
  WebGLView,
} from 'copra';
import { ControlPanel } from 'copra/inspector';

class Sunburst extends GeometryNode {
  #rays = 16;

  setRays(rays: number): void {
    this.#rays = rays;
    this.invalidateDraw();
  }

  override buildDraw(geometry: Geometry): void {
    const mesh = geometry.triangles();
    const middle = mesh.addVertex(0, 0);
    const clear = packPremultiplied({ r: 0, g: 0, b: 0, a: 0 });
    const tip = (turn: number): number => {
      const { x, y } = Vec2.forAngle((2 * Math.PI * turn) / this.#rays).scale(520);
      return mesh.addVertex(x, y, 0, 0, clear);
    };
    for (let i = 0; i < this.#rays; i++) mesh.addTriangle(middle, tip(i), tip(i + 0.5));
  }
}

const view = new WebGLView(document.querySelector('canvas')!);
const director = new Director({
  view,
  designSize: { width: 640, height: 640 },
  resolutionPolicy: ResolutionPolicy.EXPAND,
});
director.setClearColor({ r: 60, g: 28, b: 84 });
const scene = new Scene();
director.runWithScene(scene);
await assets.load({ name: 'art/core/sprites@3x.plist', resolution: 3 });

const burst = new Sunburst();
burst.setColor({ r: 255, g: 200, b: 90 });
burst.runAction(new RepeatForever(new RotateBy(24, 360)));
const prize = new Sprite('gem.png');
prize.setScale(3);
for (const node of [burst, prize]) {
  node.setPositionNormalized({ x: 0.5, y: 0.5 });
  scene.addChild(node);
}

new ControlPanel(director).slider('Rays', 3, 60, 16, (rays) => burst.setRays(rays));
