/** A label with fixed dimensions lets long text spill, cuts it off, shrinks it, or grows to hold it. */
import { Label, LayerColor, type TextHAlignment, type TextVAlignment } from 'copra';
import type { Setup } from '../gallery/example.ts';

const WORDS =
  `The lighthouse keeper counts the waves, loses count, and starts again. By dawn the lamp
has turned four thousand times, and not one ship has come.`.split(/\s/);

export default function ({ scene, panel }: Setup): void {
  const boxes = Object.values(Label.Overflow).map((overflow, i) => {
    const box = new LayerColor({ r: 48, g: 56, b: 78 });
    box.setPosition(70 + (i % 2) * 440, 570 - (i >> 1) * 300);
    box.setIgnoreAnchorPointForPosition(false);
    box.setAnchorPoint(0, 1);
    const caption = new Label(overflow, 'monospace', 20);
    caption.setTextColor({ r: 255, g: 200, b: 80 });
    caption.setAnchorPoint(0, 0);
    caption.setPosition(box.x, box.y + 8);
    const label = new Label('', 'sans-serif', 28, { width: 380, height: 115 });
    label.setOverflow(overflow);
    label.setAnchorPoint(0, 0);
    box.addChild(label);
    scene.addChild(box);
    scene.addChild(caption);
    return { box, label };
  });

  function change(edit: (label: Label) => void): void {
    for (const { box, label } of boxes) {
      edit(label);
      box.setContentSize(label.getContentSize());
    }
  }

  const showWords = (count: number): void =>
    change((label) => label.setString(WORDS.slice(0, count).join(' ')));
  showWords(WORDS.length);
  panel.slider('words', 1, WORDS.length, WORDS.length, showWords);
  panel.toggle('wrap', true, (wraps) => change((label) => label.enableWrap(wraps)));
  panel.choice<TextHAlignment>('across', ['left', 'center', 'right'], (alignment) =>
    change((label) => label.setHorizontalAlignment(alignment)),
  );
  panel.choice<TextVAlignment>('down', ['top', 'center', 'bottom'], (alignment) =>
    change((label) => label.setVerticalAlignment(alignment)),
  );
}
