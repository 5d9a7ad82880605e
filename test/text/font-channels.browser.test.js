import { AssetStore, Label, LayerColor } from 'copra';
import { zlibSync } from 'fflate';
import { expect, test } from 'vitest';
import { crc32 } from '../../src/formats/checksums.ts';
import { browserGame, expectColor } from '../support/browser.js';
import { bytesOf, place } from './fonts.js';

/** An 8 × 8 PNG, grey or RGBA, whose left half is `ink` and right half `paper`. Rows use each filter. */
function png(ink, paper) {
  const word = (value) => [24, 16, 8, 0].map((shift) => (value >>> shift) & 255);
  const chunk = (type, body) => {
    const tagged = Uint8Array.from([...bytesOf(type), ...body]);
    return [...word(body.length), ...tagged, ...word(crc32(tagged))];
  };
  const row = [ink, ink, ink, ink, paper, paper, paper, paper].flat();
  const left = (i) => row[i - ink.length] ?? 0;
  const predictions = [() => 0, left, (i) => row[i], (i) => (left(i) + row[i]) >> 1, (i) => row[i]];
  const rows = [0, 1, 2, 3, 4, 4, 3, 2].flatMap((filter) => [
    filter,
    ...row.map((value, i) => value - predictions[filter](i)),
  ]);
  return Uint8Array.from([
    0x89,
    ...bytesOf('PNG\r\n\x1a\n'),
    ...chunk('IHDR', [...word(8), ...word(8), 8, ink.length === 1 ? 0 : 6, 0, 0, 0]),
    ...chunk('IDAT', zlibSync(Uint8Array.from(rows))),
    ...chunk('IEND', []),
  ]);
}

const holds = (a, r, g = r, b = r) => `alphaChnl=${a} redChnl=${r} greenChnl=${g} blueChnl=${b}`;
const [WHITE, BLACK, BEHIND] = [
  [255, 255, 255],
  [0, 0, 0],
  [0, 0, 200],
];

test.for([
  ["BMFont's default, an 8-bit page", holds(1, 0), 15, [255], [0], WHITE],
  ['half of an 8-bit glyph', holds(0, 4), 15, [128], [0], [128, 128, 228]],
  ['an encoded outline in 8 bits', holds(2, 4), 15, [128], [0], BLACK],
  ['an encoded outline in alpha', holds(2, 4), 15, [255, 255, 255, 128], [255, 255, 255, 0], BLACK],
  ['white on black', holds(4, 0), 15, [255, 255, 255, 255], [0, 0, 0, 255], WHITE],
  ['green alone, under no alpha', holds(3, 3, 0, 3), 15, [0, 255, 0, 0], [0, 0, 0, 0], WHITE],
  [
    'packed in red, under no alpha',
    `packed=1 ${holds(0, 0)}`,
    4,
    [255, 0, 0, 0],
    [0, 255, 255, 255],
    WHITE,
  ],
  [
    'a colour icon in a packed font',
    `packed=1 ${holds(0, 0)}`,
    15,
    [255, 0, 0, 255],
    [0, 0, 0, 0],
    [255, 0, 0],
  ],
  ['colours, whatever the tool says', holds(1, 0), 15, [255, 0, 0, 255], [0, 0, 0, 0], [255, 0, 0]],
  ['black on white', holds(4, 0), 15, [0, 0, 0, 255], [255, 255, 255, 255], WHITE],
  ['inverted in 8 bits', holds(1, 0), 15, [0], [255], WHITE],
  ['inverted alpha', holds(0, 4), 15, [255, 255, 255, 0], [255, 255, 255, 255], WHITE],
  [
    'packed and inverted',
    `packed=1 ${holds(0, 0)}`,
    4,
    [0, 255, 255, 255],
    [255, 255, 255, 255],
    WHITE,
  ],
  ['black with alpha', holds(0, 3), 15, [0, 0, 0, 255], [0, 0, 0, 0], BLACK],
])('a font shows its glyph and no box: %s', async ([, common, chnl, ink, paper, color]) => {
  const { scene, picture } = browserGame();
  const text = `common lineHeight=8 ${String(common)}\nchar id=97 width=7 height=8 xadvance=8 chnl=${String(chnl)}`;
  const store = new AssetStore();
  const files = [new File([text], 'a.fnt'), new File([png(ink, paper)], 'a.png')];
  await store.load(files);
  const font = store.get('bitmap font', 'a.fnt');
  scene.addChild(new LayerColor({ r: 0, g: 0, b: 200, a: 255 }));
  place(scene, new Label('a', font));
  const { at } = picture();
  for (let y = 0; y < 8; y++) {
    expectColor(at(1, y), color);
    expectColor(at(6, y), BEHIND);
  }
  store.unloadUnused();
  expect(store.find('bitmap font', 'a.fnt')).toBe(font);
});
