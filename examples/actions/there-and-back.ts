/**
 * Actions and their reverses
 *
 * Twelve actions, each followed by its reverse, for ever. The slider sets the `Speed` around them.
 */
import {
  assets,
  BezierBy,
  Blink,
  CatmullRomBy,
  Director,
  DrawNode,
  FadeOut,
  JumpBy,
  Label,
  MoveBy,
  OrbitCamera,
  type Point,
  RepeatForever,
  ResizeBy,
  RotateBy,
  ScaleBy,
  Scene,
  Sequence,
  SkewBy,
  Speed,
  Sprite,
  TintBy,
  WebGLView,
} from 'copra';
import { ControlPanel } from 'copra/inspector';

const view = new WebGLView(document.querySelector('canvas')!);
const director = new Director({ view, designSize: { width: 660, height: 660 } });
director.setClearColor({ r: 20, g: 24, b: 38 });
const scene = new Scene();
director.runWithScene(scene);
await assets.load({ name: 'art/core/sprites@3x.plist', resolution: 3 });

const at = (x: number, y: number): Point => ({ x, y });
const actions = {
  MoveBy: new MoveBy(1.4, at(60, 20)),
  JumpBy: new JumpBy(1.4, at(60, 0), 24, 2),
  BezierBy: new BezierBy(1.4, {
    controlPoint1: at(-140, 40),
    controlPoint2: at(60, 40),
    endPosition: at(60, -16),
  }),
  CatmullRomBy: new CatmullRomBy(1.4, [
    at(0, 0),
    at(-60, 20),
    at(60, 20),
    at(60, -16),
    at(-60, -16),
  ]),
  RotateBy: new RotateBy(1.4, 180),
  ScaleBy: new ScaleBy(1.4, 1.7),
  SkewBy: new SkewBy(1.4, 45, 0),
  ResizeBy: new ResizeBy(1.4, { width: 100, height: -20 }),
  TintBy: new TintBy(1.4, 0, -170, -60),
  OrbitCamera: new OrbitCamera(1.4, 1, 0, 0, 80, 0, 0),
  FadeOut: new FadeOut(1.4),
  Blink: new Blink(1.4, 4),
};

const speeds = Object.entries(actions).map(([name, action], i) => {
  const cell = new DrawNode();
  cell.drawSolidRoundedRect(at(-102, -90), at(102, 60), 14, { r: 34, g: 40, b: 60 });
  cell.setPosition(114 + (i % 3) * 216, 588 - Math.floor(i / 3) * 162);
  const caption = new Label(name, 'sans-serif', 21);
  caption.setPosition(0, -68);
  const hero = new Sprite('hero.png');
  cell.addChild(caption);
  cell.addChild(hero);
  scene.addChild(cell);
  return hero.runAction(new Speed(new RepeatForever(new Sequence(action, action.reverse())), 1));
});

const panel = new ControlPanel(director);
panel.slider('Speed', 0, 4, 1, (value) => speeds.forEach((speed) => speed.setSpeed(value)));
