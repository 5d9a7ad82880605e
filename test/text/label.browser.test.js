import { assets, Label, Sprite, Texture2D } from 'copra';
import { zlibSync } from 'fflate';
import { expect, onTestFinished, test } from 'vitest';
import { art } from '../support/art.js';
import {
  browserGame,
  canvasPicture,
  countDifferences,
  expectColor,
  loseAndRestoreContext,
  solidTexture,
} from '../support/browser.js';
import { bitmapFont, FONT_TEXT, place } from './fonts.js';

const GREEN = { r: 0, g: 255, b: 0 };

/** The sum of the red channel, in whole pixels. */
const inkOf = ({ data }) => data.reduce((sum, value, i) => (i % 4 ? sum : sum + value), 0) / 255;

/** The share of inked pixels that are neither on nor off. */
function softness({ data }) {
  const reds = data.filter((value, i) => i % 4 === 0 && value > 20);
  return reds.filter((value) => value < 235).length / reds.length;
}

/** What the browser itself draws, with the baseline starting at a pixel. */
function reference(text, font, x, y) {
  const layer = new OffscreenCanvas(200, 200).getContext('2d', { willReadFrequently: true });
  Object.assign(layer, { font, fillStyle: '#fff', textRendering: 'geometricPrecision' });
  layer.fillText(text, x, 200 - y);
  return canvasPicture(200, 200, (context) => {
    context.setTransform(1, 0, 0, -1, 0, 200);
    context.drawImage(layer.canvas, 0, 0);
  });
}

function metricsOf(text, family, size) {
  const context = new OffscreenCanvas(1, 1).getContext('2d');
  Object.assign(context, { font: `256px ${family}`, textRendering: 'geometricPrecision' });
  const { width, fontBoundingBoxDescent } = context.measureText(text);
  return { width: (width * size) / 256, descent: (fontBoundingBoxDescent * size) / 256 };
}

test.each([1, 3, 7.5])('at scale %d a letter has the pixels that the browser gives it', (scale) => {
  const { scene, picture } = browserGame();
  place(scene, new Label('g', 'serif', 16), 20.3, 9.8).setScale(scale);
  const baseline = 10 + Math.round(metricsOf('g', 'serif', 16).descent * scale);
  expect(inkOf(picture())).toBeGreaterThan(10);
  expect(
    countDifferences(picture(), reference('g', `${16 * scale}px serif`, 20, baseline), 8),
  ).toBe(0);
});

test('text is painted for the pixel ratio, and is sharp again when a zoom ends', () => {
  const canvas = Object.assign(document.createElement('canvas'), { width: 200, height: 200 });
  const dense = browserGame({ width: 50, height: 50, canvas });
  place(dense.scene, new Label('Hi', 'serif', 20));
  const zoomed = browserGame();
  const label = place(zoomed.scene, new Label('Hi', 'serif', 20));
  for (const scale of [1, 2, 3, 4]) {
    label.setScale(scale);
    zoomed.step();
  }
  expect(softness(dense.picture())).toBeLessThan(0.5);
  expect(countDifferences(dense.picture(), zoomed.picture())).toBe(0);
});

test.each(['AVATAR To.', 'مرحبا'])('%s is as wide as the browser sets it', (text) => {
  const { width } = new Label(text, 'serif', 32).getContentSize();
  expect(width).toBeCloseTo(metricsOf(text, 'serif', 32).width, 0);
});

test('an italic letter that leans past its advance is drawn whole', () => {
  const { scene, picture } = browserGame();
  place(scene, new Label('f', 'serif', 120), 60, 20).enableItalics();
  expect(inkOf(picture()) / inkOf(reference('f', 'italic 120px serif', 60, 60))).toBeCloseTo(1, 2);
});

test('labels come back with their own text after the context is lost', async () => {
  const { director, scene, picture } = browserGame();
  ['one', 'two', 'three'].forEach((text, i) =>
    place(scene, new Label(text, 'serif', 30), 9, i * 50),
  );
  const before = picture();
  await loseAndRestoreContext(director);
  expect(inkOf(before)).toBeGreaterThan(300);
  expect(countDifferences(picture(), before)).toBe(0);
});

test('a label looks the same after other text has filled the atlas and emptied it', () => {
  const { scene, picture, drawn, step } = browserGame();
  place(scene, new Label('Stay', 'serif', 30));
  const before = picture();
  const [{ texture }] = drawn();
  const big = place(scene, new Label('', 'sans-serif', 700));
  for (const letter of 'ABCDEFGHKMNOPQRSUVWXYZabdghkpq') {
    big.setString(letter);
    step();
  }
  big.removeFromParent();
  expect(texture.getReferenceCount()).toBe(0);
  expect(countDifferences(picture(), before)).toBe(0);
});

test('a crowd of labels looks as each would alone', async () => {
  const { scene, picture } = browserGame();
  const font = await bitmapFont(FONT_TEXT, [solidTexture([255, 255, 255], 64), solidTexture()]);
  const labels = Array.from({ length: 100 }, (_, i) => {
    const label = place(
      scene,
      new Label('AVAVAV', font, 5),
      (i % 10) * 20,
      Math.floor(i / 10) * 20 + 9,
    );
    label.setRotation((i % 3) * 20);
    label.setColor({ r: 255, g: i * 2, b: 0 });
    return label;
  });
  const together = picture();
  // Blending that looks the same on black, but keeps neighbours from being drawn as one.
  for (const label of labels.filter((_, i) => i % 2)) label.setBlendFunc({ src: 770, dst: 771 });
  expect(inkOf(together)).toBeGreaterThan(3000);
  expect(countDifferences(picture(), together)).toBeLessThan(10);
});

test('a TTF file draws with its own shapes, also once it is unloaded', async () => {
  const { scene, picture } = browserGame();
  await assets.load(art('text/arcade.ttf'));
  const label = place(scene, Label.createWithTTF('I', art('text/arcade.ttf'), 128));
  assets.unloadAll();
  label.setString('L');
  expect(label.getContentSize().width).toBeCloseTo(84, 0);
  expect([picture().at(14, 80)[0], picture().at(50, 39)[0], picture().at(50, 80)[0]]).toEqual([
    255, 255, 0,
  ]);
});

test('a distance field is sharp at five times its size, and takes the text colour', async () => {
  onTestFinished(() => assets.unloadAll());
  const { scene, picture } = browserGame();
  await assets.load(art('text/arcade-field.fnt'));
  const label = place(scene, new Label('O', art('text/arcade-field.fnt'), 200), 0, -30);
  expect(inkOf(picture())).toBeGreaterThan(8000);
  expect(softness(picture())).toBeLessThan(0.1);
  label.setTextColor({ r: 0, g: 255, b: 0 });
  expectColor(picture().at(25, 95), [0, 255, 0]);
});

test('each glyph of a packed font shows its own channel', async () => {
  const { scene, picture } = browserGame();
  const data = new Uint8Array(64 * 4).map((_, i) => [200, 150, 100, 50][i % 4]);
  const page = new Texture2D({ width: 8, height: 8, data }, { premultiplied: true });
  const chars = [4, 2, 1, 8].map(
    (chnl, i) => `char id=${97 + i} width=8 height=8 xadvance=10 chnl=${chnl}`,
  );
  place(
    scene,
    new Label(
      'abcd',
      await bitmapFont(['common lineHeight=8 packed=1', ...chars].join('\n'), [page]),
    ),
  );
  expectColor(
    [4, 14, 24, 34].map((x) => picture().at(x, 4)[0]),
    [200, 150, 100, 50],
  );
});

test('an outline does not show through a translucent letter, and leaves no gap around a solid one', () => {
  const { scene, picture } = browserGame();
  const label = place(scene, new Label('\u25cf', 'sans-serif', 140), 20, 10);
  const middle = { x: 20 + label.getContentSize().width / 2, y: 80 };
  label.setTextColor({ r: 255, g: 0, b: 0 });
  label.enableOutline({ r: 0, g: 255, b: 0 }, 6);
  const { at } = picture();
  const across = Array.from({ length: 200 }, (_, x) => at(x, middle.y));
  const inked = across.filter(([r, g]) => r + g > 0).slice(2, -2);
  expect(Math.min(...inked.map(([r, g]) => r + g))).toBeGreaterThan(245);

  label.setOpacity(128);
  expectColor(picture().at(middle.x, middle.y), [128, 0, 0, 255]);
});

/** The same font as WOFF 1: a header, a directory, and each table deflated if that makes it shorter. */
function woffOf(ttf) {
  const source = new DataView(ttf.buffer);
  const count = source.getUint16(4);
  const woff = new Uint8Array(44 + 8 * count + ttf.length);
  const view = new DataView(woff.buffer);
  const setWords = (at, ...words) => words.forEach((word, i) => view.setUint32(at + 4 * i, word));
  let end = 44 + 20 * count;
  for (let i = 0; i < count; i++) {
    const [tag, sum, start, length] = [0, 4, 8, 12].map((at) => source.getUint32(12 + 16 * i + at));
    const table = ttf.subarray(start, start + length);
    const stored = zlibSync(table).length < length ? zlibSync(table) : table;
    setWords(44 + 20 * i, tag, end, stored.length, length, sum);
    woff.set(stored, end);
    end += (stored.length + 3) & ~3;
  }
  setWords(0, 0x774f4646, source.getUint32(0), end, count << 16, ttf.length);
  return woff.slice(0, end);
}

const squares = (text = FONT_TEXT) =>
  bitmapFont(
    text,
    [0, 1].map(() => solidTexture([255, 255, 255], 64, 32)),
  );

test.for([
  ['outlined system text', () => 'serif', (label) => label.enableOutline(GREEN, 9)],
  [
    'outlined bitmap text',
    () => squares(FONT_TEXT.replaceAll(/amount=-\d/g, 'amount=1')),
    (label) => label.enableOutline(GREEN, 9),
  ],
  ['bold bitmap text', squares, (label) => label.enableBold()],
])('%s fades as one picture', async ([, font, dress]) => {
  const { scene, picture } = browserGame();
  const label = place(scene, new Label('AVA', await font(), 80), 10, 60);
  label.setTextColor({ r: 255, g: 0, b: 0 });
  dress(label);
  const solid = picture();
  label.setOpacity(128);
  const faded = picture();
  // Soft edges differ a little, so take the pixels that are like those around them.
  const near = [-804, -800, -796, -4, 4, 796, 800, 804];
  const flat = [...solid.data.keys()].filter(
    (i) => i % 4 < 3 && near.every((step) => solid.data[i + step] === solid.data[i]),
  );
  expect(flat.filter((i) => solid.data[i] === 255).length).toBeGreaterThan(1000);
  expect(flat.filter((i) => Math.abs(faded.data[i] - solid.data[i] / 2) > 8).length).toBe(0);
  label.setOpacity(255);
  expect(countDifferences(picture(), solid)).toBe(0);
});

test('a host of translucent outlined labels is drawn at once, and soon loses its overlaps', () => {
  const { scene, picture, step } = browserGame();
  const make = (text) => {
    const label = place(scene, new Label(text, 'serif', 50), 30, 60);
    label.setTextColor({ r: 255, g: 0, b: 0 });
    label.enableOutline(GREEN, 9);
    label.setOpacity(128);
    return label;
  };
  for (let i = 0; i < 40; i++) make(`${i}`).setPositionY(190);
  make('AVA');
  const greenest = () =>
    Math.max(...Array.from({ length: 100 }, (_, x) => frame.at(x + 30, 80)[1]));
  let frame = picture();
  expect(greenest()).toBeGreaterThan(120);
  step({ frames: 2 });
  frame = picture();
  expect(greenest()).toBeCloseTo(128, -1);
});

test('a WOFF file draws as the TTF that it packs, and is refused if it is cut short', async () => {
  onTestFinished(() => assets.unloadAll());
  const ttf = new Uint8Array(await (await fetch(art('text/arcade.ttf'))).arrayBuffer());
  const woff = woffOf(ttf);
  await assets.load([new File([ttf], 'a.ttf'), new File([woff], 'a.woff')]);
  const { scene, picture } = browserGame();
  const label = place(scene, new Label('AB', 'a.ttf', 64), 10, 10);
  const expected = picture();
  label.setStyle({ font: 'a.woff' });
  expect(countDifferences(picture(), expected)).toBe(0);
  label.setStyle({ font: 'sans-serif' });
  expect(countDifferences(picture(), expected)).toBeGreaterThan(100);
  await expect(assets.load(new File([woff.slice(0, -9)], 'b.woff'))).rejects.toThrow(/cut short/);
});

test.each(['bitmap', 'system'])(
  'a crowd of %s labels has the pixels that each has alone',
  async (kind) => {
    const data = new Uint8Array(64 * 32 * 4).map((_, i) => (i % 4 === 3 ? 255 : (i * 37) % 251));
    const page = new Texture2D({ width: 64, height: 32, data });
    const font = kind === 'bitmap' ? await bitmapFont(FONT_TEXT, [page, page]) : 'serif';
    const [crowded, parted] = [false, true].map((isParted) => {
      const { scene, picture } = browserGame();
      const labels = Array.from({ length: 120 }, (_, i) => {
        const label = place(scene, new Label('A', font, 20), (i % 8) * 24, Math.floor(i / 8) * 13);
        label.setColor({ r: 255, g: 2 * i, b: 255 });
        if (i % 5 === 0) label.enableShadow({ r: 255, g: 0, b: 0 });
        if (i % 7 === 0) label.setRotation(90);
        if (isParted) scene.addChild(new Sprite(solidTexture([0, 0, 0, 0])));
        return label;
      });
      picture();
      for (const [i, label] of labels.entries()) label.setString(['VA', 'B V', 'AB'][i % 3]);
      return picture();
    });
    expect(inkOf(crowded)).toBeGreaterThan(1000);
    expect(countDifferences(crowded, parted)).toBe(0);
  },
);

test('a large crowd at rest shows the one label that moves, fades or changes', async () => {
  const font = await squares();
  const { scene, picture } = browserGame();
  const labels = Array.from({ length: 3000 }, () => place(scene, new Label('AV', font)));
  const label = labels[1500];
  const redAt = (x) => picture().at(x, 110)[0];
  expect([redAt(105), redAt(105), redAt(105)]).toEqual([0, 0, 0]);
  label.setPosition(100, 100);
  expect([redAt(105), redAt(105), redAt(105)]).toEqual([255, 255, 255]);
  label.setOpacity(51);
  expect([redAt(105), redAt(105), redAt(105)]).toEqual([51, 51, 51]);
  label.setString('      AV');
  expect([redAt(105), redAt(135), redAt(135)]).toEqual([0, 51, 51]);
});
