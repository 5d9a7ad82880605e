/**
 * Eases
 *
 * An ease changes the pace of the action that it wraps. Each dot crosses its cell steadily, while
 * an ease such as `EaseBackOut` lifts it.
 */
import * as copra from 'copra';
import {
  Color3B,
  DelayTime,
  Director,
  DrawNode,
  Label,
  MoveBy,
  Node,
  Place,
  RepeatForever,
  Scene,
  Sequence,
  Spawn,
  Vec2,
  WebGLView,
} from 'copra';

const view = new WebGLView(document.querySelector('canvas')!);
const director = new Director({ view, designSize: { width: 660, height: 660 } });
director.setClearColor({ r: 20, g: 24, b: 38 });
const scene = new Scene();
director.runWithScene(scene);

const classes = { ...copra };
const FAMILIES = [
  'Sine',
  'QuadraticAction',
  'CubicAction',
  'QuinticAction',
  'Exponential',
  'CircleAction',
  'Back',
  'Elastic',
  'Bounce',
] as const;
const FORMS = [
  ['In', Color3B.fromHex(0xff7a70)],
  ['Out', Color3B.fromHex(0x64d896)],
  ['InOut', Color3B.fromHex(0x6eb0ff)],
] as const;

function caption(text: string, x: number, y: number): Label {
  const label = new Label(text, 'sans-serif', 21);
  label.setPosition(x, y);
  scene.addChild(label);
  return label;
}

FORMS.forEach(([form, color], i) => caption(form, 230 + i * 100, 635).setColor(color));

FAMILIES.forEach((family, i) => {
  const [x, y] = [12 + (i % 3) * 216, 412 - Math.floor(i / 3) * 202];
  const chart = new DrawNode(2.5);
  chart.setPosition(x + 22, y + 62);
  chart.drawSolidRoundedRect({ x: -22, y: -62 }, { x: 182, y: 130 }, 14, { r: 34, g: 40, b: 60 });
  scene.addChild(chart);
  caption(family, x + 102, y + 19);

  for (const [form, color] of FORMS) {
    const climb = new Spawn(
      new MoveBy(2, { x: 160, y: 0 }),
      new classes[`Ease${family}${form}`](new MoveBy(2, { x: 0, y: 90 })),
    );
    // An action can be set to any moment by hand, which here traces its path.
    const path = Array.from({ length: 101 }, (_, percent) => {
      const [pen, still] = [new Node(), climb.clone()];
      still.startWithTarget(pen);
      still.update(percent / 100);
      return pen.getPosition();
    });
    chart.drawPoly(path, false, color);

    const dot = new DrawNode();
    dot.drawDot(Vec2.ZERO, 7, color);
    dot.runAction(new RepeatForever(new Sequence(new Place(Vec2.ZERO), climb, new DelayTime(0.5))));
    chart.addChild(dot);
  }
});
