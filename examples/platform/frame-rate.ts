/** A cap on the frame rate spares a battery. The game keeps its speed: each mark on the lower track is one frame. */
import { DrawNode, Label, LayerColor, MoveBy, RepeatForever, Sequence } from 'copra';
import type { Setup } from '../gallery/example.ts';

const YELLOW = { r: 242, g: 193, b: 78 };

export default function ({ director, scene, panel }: Setup): void {
  const runner = new LayerColor(YELLOW, 120, 120);
  runner.setPosition(60, 320);
  const run = new MoveBy(1.5, { x: 720, y: 0 });
  runner.runAction(new RepeatForever(new Sequence(run, run.reverse())));
  const marks = new DrawNode(3);
  const counter = new Label('', 'sans-serif', 48);
  counter.setPosition(480, 540);
  for (const node of [runner, marks, counter]) scene.addChild(node);

  let frames = 0;
  runner.schedule(() => {
    frames++;
    const x = runner.getPositionX() + 60;
    marks.drawLine({ x, y: 180 }, { x, y: 280 }, YELLOW);
  });
  counter.schedule(() => {
    counter.setString(`${Math.round(frames / 1.5)} frames a second`);
    marks.clear();
    frames = 0;
  }, 1.5);

  director.setAnimationInterval(1 / 30);
  panel.slider('most frames a second', 5, 144, 30, (rate) =>
    director.setAnimationInterval(1 / rate),
  );
}
