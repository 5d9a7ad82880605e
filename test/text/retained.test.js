import { Label, Node, Sprite, Texture2D } from 'copra';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as internal from '../../src/support/internal.ts';
import { headlessGame, solidTexture } from '../support/headless.js';
import { bitmapFont, FONT_TEXT, place } from './fonts.js';

const RED = { r: 255, g: 0, b: 0 };

/** What a label may have been told, besides its string. */
const TOUCHES = [
  () => {},
  (label) => label.setAdditionalKerning(1.5),
  (label) => label.setFontSize(13),
  (label) => label.setDimensions(51, 60),
  (label) => label.setMaxLineWidth(40),
  (label) => label.setAlignment('center', 'center'),
  (label) => label.setAlignment('right', 'bottom'),
  (label) => label.setOverflow('shrink'),
  (label) => label.setOverflow('clamp'),
  (label) => label.setTextColor(RED),
  (label) => label.setOpacity(100),
  (label) => label.setRotation(30),
  (label) => label.setScale(1.5),
  (label) => label.setVisible(!label.isVisible()),
  (label) => label.enableShadow(),
  (label) => label.enableOutline(),
  (label) => label.enableBold(),
  (label) => label.enableItalics(),
  (label) => label.enableUnderline(),
  (label) => label.disableEffect(),
  (label) => label.setSpans(['A', { text: 'V', color: RED, fontSize: 30 }]),
  (label) => label.getLetter(0),
];

const rounded = (value) => Math.round(value * 64 + 0.123) / 64;

function shown(drawn, label) {
  const quads = drawn
    .filter(({ node }) => node === label || node.getParent() === label)
    .map(({ points, color, texture }) => ({
      corners: points.flatMap(({ x, y }) => [rounded(x), rounded(y)]),
      color,
      texture,
    }));
  return { quads, size: label.getContentSize(), caret: label.getCaretRect(2) };
}

test('a label shows the same among many others as it does alone, whatever is done to it', async () => {
  const { scene, drawn } = headlessGame();
  const font = await bitmapFont(`${FONT_TEXT}\nchar id=1488 x=2 y=3 width=7 height=9 xadvance=8`);
  const word = fc.stringMatching(/^[AV][AV ]{0,6}$/);
  const oddity = fc.constantFrom('B', '\n', '\t', '?', '😀', '中', '\u05d0 \u05d0A', 'A\u0301');
  const text = fc.oneof(
    word,
    word,
    fc.constant(''),
    word,
    fc.tuple(oddity, word).map((parts) => parts.join('')),
  );
  const touch = fc.constantFrom(...TOUCHES);
  const steps = fc.array(fc.tuple(touch, text, text, text), { minLength: 2, maxLength: 4 });
  const pair = new Node();
  for (let i = 0; i < 33; i++) place(scene, new Label('A', font));
  scene.addChild(pair);

  const property = fc.property(steps, (changes) => {
    pair.removeAllChildren();
    const crowded = place(pair, new Label('AV', font), 100.25, 200);
    pair.addChild(new Sprite(solidTexture()));
    const alone = place(pair, new Label('AV', font), 100.25, 200);
    const both = (change) => {
      [crowded, alone].forEach(change);
      const frame = drawn();
      expect(shown(frame, crowded)).toEqual(shown(frame, alone));
    };
    for (const [change, ...strings] of changes) {
      both(change);
      for (const string of strings) both((label) => label.setString(string));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 150, endOnFailure: true });
});

test('thousands of labels in a row are all drawn, in order, and take a handful of draw items', async () => {
  const { director, scene, drawn } = headlessGame();
  const page = new Texture2D({ width: 64, height: 32 });
  const font = await bitmapFont(FONT_TEXT, [page, page]);
  const labels = Array.from({ length: 4200 }, (_, i) =>
    place(scene, new Label('A', font), i % 900, 0),
  );
  const quads = drawn();
  expect(quads.length).toBe(labels.length);
  expect(quads.every(({ node }, i) => node === labels[i])).toBe(true);
  expect(quads.map(({ points }) => points[0].x)).toEqual(labels.map((_, i) => (i % 900) - 1));
  expect(director[internal.drawList].root.length).toBeLessThan(50);
});
