/**
 * Capping the frame rate
 *
 * A cap spares a battery, and the game keeps its speed. Each dot that the rocket leaves is one
 * frame.
 */
import { assets, Director, DrawNode, Label, Scene, Sprite, Vec2, WebGLView } from 'copra';
import { ControlPanel } from 'copra/inspector';

const view = new WebGLView(document.querySelector('canvas')!);
const director = new Director({ view, designSize: { width: 640, height: 560 } });
director.setClearColor({ r: 20, g: 24, b: 38 });
const scene = new Scene();
director.runWithScene(scene);
await assets.load({ name: 'art/core/sprites@3x.plist', resolution: 3 });

const MIDDLE = new Vec2(320, 280);
const [dots, rocket] = [new DrawNode(), new Sprite('ship.png')];
const counter = new Label('Counting', 'sans-serif', 32);
counter.setPosition(MIDDLE);
for (const node of [dots, rocket, counter]) scene.addChild(node);

/** Seconds for one lap. */
const LAP = 1.5;
let [angle, frames] = [0, 0];
rocket.schedule((dt) => {
  frames++;
  angle += (2 * Math.PI * dt) / LAP;
  rocket.setPosition(Vec2.forAngle(angle).scale(210).add(MIDDLE));
  rocket.setRotation((-angle * 180) / Math.PI);
  dots.drawDot(rocket.getPosition(), 6, { r: 242, g: 193, b: 78 });
});
counter.schedule(() => {
  counter.setString(`${Math.round(frames / LAP)} frames a second`);
  dots.clear();
  frames = 0;
}, LAP);

const cap = (rate: number): void => director.setAnimationInterval(1 / rate);
cap(30);
new ControlPanel(director).slider('Cap', 10, 144, 30, cap);
