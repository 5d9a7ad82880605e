/**
 * Text styles
 *
 * Outlines, shadows and glows; styles within a line, given as data; and letters that run actions
 * of their own.
 */
import {
  assets,
  Color3B,
  DelayTime,
  Director,
  JumpBy,
  Label,
  RepeatForever,
  Scene,
  Sequence,
  Vec2,
  WebGLView,
} from 'copra';

const view = new WebGLView(document.querySelector('canvas')!);
const director = new Director({ view, designSize: { width: 720, height: 520 } });
director.setClearColor({ r: 20, g: 24, b: 38 });
const scene = new Scene();
director.runWithScene(scene);

const ARCADE = 'art/text/arcade.fnt';
await assets.load(ARCADE);

const GOLD = { r: 255, g: 200, b: 80 };
const RED = { r: 240, g: 95, b: 95 };
const BLUE = { r: 70, g: 130, b: 255 };

function add(label: Label, x: number, y: number): Label {
  label.setPosition(x, y);
  scene.addChild(label);
  return label;
}

add(new Label('Outline', 'sans-serif', 52), 135, 440).enableOutline(RED, 4);
add(new Label('Shadow', 'sans-serif', 52), 380, 440).enableShadow(BLUE, { x: 4, y: -4 });
add(new Label('Glow', 'sans-serif', 52), 605, 440).enableGlow(GOLD, 14);

const message = add(new Label('', 'serif', 34), 360, 280);
message.setMaxLineWidth(640);
message.setAlignment('center');
message.setSpans([
  { text: 'Player one', color: GOLD, bold: true },
  ' hits the ',
  { text: 'cave troll', italic: true, underline: true },
  ' for ',
  { text: '12', strikethrough: true },
  { text: ' 48 ', fontSize: 60, color: RED, outline: { color: Color3B.WHITE, size: 2 } },
  'and earns a ',
  { text: 'COMBO!', font: ARCADE },
]);

const title = add(Label.createWithBMFont(ARCADE, 'LETTERS CAN JUMP'), 360, 90);
for (let i = 0; i < title.getStringLength(); i++) {
  const jump = new RepeatForever(
    new Sequence(new JumpBy(0.6, Vec2.ZERO, 40, 1), new DelayTime(0.9)),
  );
  scene.scheduleOnce(() => title.getLetter(i)?.runAction(jump), i * 0.07);
}
