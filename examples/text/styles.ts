/** Outlines, shadows and glows; styles within a line, given as data; and letters that run actions of their own. */
import { assets, DelayTime, JumpBy, Label, Repeat, Sequence } from 'copra';
import { art } from '../gallery/art.ts';
import type { Setup } from '../gallery/example.ts';

const GOLD = { r: 255, g: 200, b: 80 };
const RED = { r: 240, g: 95, b: 95 };
const BLUE = { r: 70, g: 130, b: 255 };

export default async function ({ scene, panel }: Setup): Promise<void> {
  const arcade = art('text/arcade.fnt');
  await assets.load(arcade);

  function add(label: Label, x: number, y: number): Label {
    label.setPosition(x, y);
    scene.addChild(label);
    return label;
  }

  add(new Label('Outline', 'sans-serif', 56), 190, 540).enableOutline(RED, 4);
  add(new Label('Shadow', 'sans-serif', 56), 480, 540).enableShadow(BLUE, { x: 4, y: -4 });
  add(new Label('Glow', 'sans-serif', 56), 770, 540).enableGlow(GOLD, 14);

  const message = add(new Label('', 'serif', 34), 480, 350);
  message.setMaxLineWidth(780);
  message.setAlignment('center');
  message.setSpans([
    { text: '<b>Player one</b>', color: GOLD, bold: true },
    ' hits the ',
    { text: 'cave troll', italic: true, underline: true },
    ' for ',
    { text: '12', strikethrough: true },
    {
      text: ' 48 ',
      fontSize: 60,
      color: RED,
      outline: { color: { r: 255, g: 255, b: 255 }, size: 2 },
    },
    'and earns a ',
    { text: 'COMBO!', font: arcade },
  ]);

  const title = add(Label.createWithBMFont(arcade, 'LETTERS CAN JUMP'), 480, 140);
  function wave(): void {
    for (let i = 0; i < title.getStringLength(); i++) {
      const letter = title.getLetter(i);
      if (letter?.getNumberOfRunningActions() !== 0) continue;
      const jump = new JumpBy(0.6, { x: 0, y: 0 }, 40, 1);
      letter.runAction(new Sequence(new DelayTime(i * 0.07), new Repeat(jump, 4)));
    }
  }
  wave();
  panel.button('jump', wave);
}
