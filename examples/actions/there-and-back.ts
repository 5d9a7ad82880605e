/** Twelve actions, each followed by its reverse, for ever. The slider sets the `Speed` around them. */
import {
  BezierBy,
  Blink,
  CatmullRomBy,
  FadeOut,
  JumpBy,
  LayerColor,
  MoveBy,
  OrbitCamera,
  RepeatForever,
  ResizeBy,
  RotateBy,
  ScaleBy,
  Sequence,
  SkewBy,
  Speed,
  TintBy,
} from 'copra';
import type { Setup } from '../gallery/example.ts';

export default function ({ scene, panel }: Setup): void {
  const at = (x: number, y: number) => ({ x, y });
  const curve = {
    controlPoint1: at(-90, 90),
    controlPoint2: at(140, 90),
    endPosition: at(60, -40),
  };
  const actions = [
    new MoveBy(1.4, at(70, 50)),
    new JumpBy(1.4, at(70, 0), 55, 2),
    new BezierBy(1.4, curve),
    new CatmullRomBy(1.4, [at(0, 0), at(-70, 50), at(70, 50), at(70, -50), at(-70, -50)]),
    new RotateBy(1.4, 180),
    new ScaleBy(1.4, 2),
    new SkewBy(1.4, 45, 0),
    new ResizeBy(1.4, { width: 110, height: -40 }),
    new TintBy(1.4, -200, 20, 180),
    new OrbitCamera(1.4, 1, 0, 0, 80, 0, 0),
    new FadeOut(1.4),
    new Blink(1.4, 4),
  ];
  panel.text(actions.map((action) => action.constructor.name).join(', '));

  const speeds = actions.map((action, i) => {
    const cell = new LayerColor({ r: 44, g: 50, b: 68 }, 220, 192);
    cell.setPosition(16 + (i % 4) * 236, 432 - Math.floor(i / 4) * 208);
    scene.addChild(cell);
    const tile = new LayerColor({ r: 250, g: 180, b: 70 }, 70, 70);
    tile.setIgnoreAnchorPointForPosition(false);
    tile.setPosition(110, 96);
    cell.addChild(tile);
    return tile.runAction(new Speed(new RepeatForever(new Sequence(action, action.reverse())), 1));
  });
  panel.slider('speed', 0, 4, 1, (value) => speeds.forEach((speed) => speed.setSpeed(value)));
}
