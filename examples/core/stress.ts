/**
 * Many sprites
 *
 * Up to 200,000 ordinary sprites, each moved by `setPosition` in every frame. The time shown is
 * the main thread's.
 */
import {
  assets,
  BlendFunc,
  Color3B,
  Director,
  Node,
  ResolutionPolicy,
  Scene,
  Sprite,
  Vec2,
  WebGLView,
} from 'copra';
import { ControlPanel } from 'copra/inspector';

const view = new WebGLView(document.querySelector('canvas')!);
const director = new Director({
  view,
  designSize: { width: 720, height: 720 },
  resolutionPolicy: ResolutionPolicy.EXPAND,
});
director.setClearColor({ r: 8, g: 8, b: 24 });
const scene = new Scene();
director.runWithScene(scene);
await assets.load('art/core/sprites.plist');
const { random } = director;

const [CORE, RIM] = [Color3B.fromHex(0xff9a50), Color3B.fromHex(0x3c6cff)];

/** It follows an ellipse. Wider ellipses are turned further, and their crowded sides make the arms. */
class Star extends Sprite {
  readonly #radius = 10 + 560 * random.range(0, 1) ** 1.2;
  readonly #axis = Vec2.forAngle(this.#radius / 90 + random.range(0, 0.3));
  #angle = random.range(0, 2 * Math.PI);

  override init(): void {
    this.setScale(0.1 + 0.35 * random.range(0, 1) ** 12);
    this.setColor(CORE.lerp(RIM, Math.min(this.#radius / 260, 1)));
    this.setBlendFunc(BlendFunc.SCREEN);
  }

  orbit(dt: number): void {
    this.#angle += (60 * dt) / (this.#radius + 60);
    const along = this.#radius * Math.cos(this.#angle);
    const across = this.#radius * Math.sin(this.#angle) * 0.66;
    const { x, y } = this.#axis;
    this.setPosition(along * x - across * y, 0.75 * (along * y + across * x));
  }
}

const galaxy = new Node();
galaxy.setPositionNormalized({ x: 0.5, y: 0.5 });
scene.addChild(galaxy);

const stars: Star[] = [];
function setCount(count: number): void {
  while (stars.length > count) stars.pop()!.removeFromParent();
  while (stars.length < count) {
    const star = new Star('glow.png');
    galaxy.addChild(star);
    stars.push(star);
  }
}
setCount(10_000);
galaxy.schedule((dt) => stars.forEach((star) => star.orbit(dt)));

let report = 'Measuring';
scene.schedule(() => {
  const { frameTime, drawCalls } = director.getStats();
  report = `${frameTime.toFixed(1)} ms a frame, draw calls: ${drawCalls}`;
}, 0.25);

const panel = new ControlPanel(director);
panel.slider('Sprites', 0, 200_000, stars.length, setCount, 1000);
panel.text(() => report);
