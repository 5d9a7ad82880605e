/**
 * Where particles stay
 *
 * Each flame circles on a tray that slides. Free particles stay in the world, relative ones on the
 * tray, and grouped ones with the emitter.
 */
import {
  Director,
  DrawNode,
  Label,
  ParticleFire,
  PositionType,
  Scene,
  Vec2,
  WebGLView,
} from 'copra';
import { ControlPanel } from 'copra/inspector';

const view = new WebGLView(document.querySelector('canvas')!);
const director = new Director({ view, designSize: { width: 720, height: 620 } });
director.setClearColor({ r: 20, g: 24, b: 38 });
const scene = new Scene();
director.runWithScene(scene);

const trays = Object.entries(PositionType).map(([name, positionType], i) => {
  const tray = new DrawNode();
  tray.drawSolidRoundedRect(Vec2.ZERO, { x: 240, y: 180 }, 16, { r: 34, g: 40, b: 60 });
  tray.setPositionY(420 - i * 200);
  const caption = new Label(name, 'sans-serif', 22);
  caption.setPosition(120, 22);
  const flame = new ParticleFire({
    positionType,
    speed: 20,
    gravity: { x: 0, y: 30 },
    posVar: { x: 4, y: 4 },
    startSize: 44,
  });
  tray.addChild(caption);
  tray.addChild(flame);
  scene.addChild(tray);
  return { tray, flame };
});

let [time, pace] = [0, 1];
function move(dt: number): void {
  time += dt * pace;
  for (const { tray, flame } of trays) {
    tray.setPositionX(240 + 220 * Math.sin(time * 1.2));
    flame.setPosition(120 + 70 * Math.cos(time * 4), 95 + 35 * Math.sin(time * 4));
  }
}
move(0);
scene.schedule(move);

new ControlPanel(director).slider('Pace', 0, 2, pace, (value) => (pace = value));
