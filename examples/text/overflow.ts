/**
 * Text that does not fit
 *
 * A label with fixed dimensions lets long text spill, cuts it off, shrinks it, or grows to hold
 * it.
 */
import { Director, Label, LayerColor, Scene, WebGLView } from 'copra';
import { ControlPanel } from 'copra/inspector';

const WORDS =
  'The lighthouse keeper counts the waves, loses count, and starts again. By dawn not one ship has come.'.split(
    ' ',
  );

const view = new WebGLView(document.querySelector('canvas')!);
const director = new Director({ view, designSize: { width: 660, height: 580 } });
director.setClearColor({ r: 20, g: 24, b: 38 });
const scene = new Scene();
director.runWithScene(scene);

const boxes = Object.entries(Label.Overflow).map(([name, overflow], i) => {
  const box = new LayerColor({ r: 48, g: 56, b: 82 });
  box.setPosition(24 + (i % 2) * 320, 525 - Math.floor(i / 2) * 270);
  box.setIgnoreAnchorPointForPosition(false);
  box.setAnchorPoint(0, 1);
  const caption = new Label(name, 'monospace', 22);
  caption.setTextColor({ r: 255, g: 200, b: 80 });
  caption.setAnchorPoint(0, 0);
  caption.setPosition(box.x, box.y + 8);
  const label = new Label('', 'sans-serif', 28, { width: 292, height: 120 });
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

const panel = new ControlPanel(director);
panel.slider('Words', 1, WORDS.length, WORDS.length, showWords, 1);
panel.toggle('Wrap', true, (wraps) => change((label) => label.enableWrap(wraps)));
panel.choice('Across', ['left', 'center', 'right'], (alignment) =>
  change((label) => label.setHorizontalAlignment(alignment)),
);
panel.choice('Down', ['top', 'center', 'bottom'], (alignment) =>
  change((label) => label.setVerticalAlignment(alignment)),
);
