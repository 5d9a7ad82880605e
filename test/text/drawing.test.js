import { readFileSync } from 'node:fs';
import {
  assets,
  AtlasNode,
  BlendFunc,
  Label,
  LabelAtlas,
  MoveBy,
  Node,
  Rect,
  Sprite,
  SpriteFrame,
  Texture2D,
} from 'copra';
import { describe, expect, onTestFinished, test } from 'vitest';
import * as internal from '../../src/support/internal.ts';
import { headlessGame, solidTexture } from '../support/headless.js';
import { bitmapFont, boxOf, FONT_TEXT, place } from './fonts.js';

const RED = { r: 255, g: 0, b: 0, a: 255 };
const BLUE = { r: 0, g: 0, b: 255, a: 255 };
const WHITE = { r: 255, g: 255, b: 255, a: 255 };

test('a label stays above a sprite that arrived before it, after any sort', () => {
  const { scene, drawn } = headlessGame();
  const [sprite, label] = [new Sprite(solidTexture()), new Label('a')];
  scene.addChild(sprite);
  scene.addChild(label);
  drawn();
  scene.addChild(new Node(), -1);
  expect(drawn().map(({ node }) => node)).toEqual([sprite, label]);
});

describe('a bitmap label', () => {
  test('places its glyphs by their offsets and kerning, each from its own page', async () => {
    const { scene, drawn } = headlessGame();
    const font = await bitmapFont();
    const label = place(scene, Label.createWithBMFont(font, 'BAV 😀'), 100, 100);
    expect(label.getContentSize()).toEqual({ width: 52, height: 24 });
    expect(drawn().map(boxOf)).toEqual([
      [101, 106, 109, 120],
      [109, 106, 119, 120],
      [118, 106, 128, 120],
      [135, 106, 151, 122],
    ]);
    expect(drawn().map(({ texture }) => font[internal.textures].indexOf(texture))).toEqual([
      1, 0, 0, 0,
    ]);
  });

  test('scales with its font size', async () => {
    const { scene, drawn } = headlessGame();
    place(scene, new Label('V', await bitmapFont(), 40));
    expect(drawn().map(boxOf)).toEqual([[0, 12, 20, 40]]);
  });

  test('skips a letter that its font lacks, unless the font has a fallback', async () => {
    expect(new Label('A?A', await bitmapFont()).getContentSize().width).toBe(22);
    const font = await bitmapFont(`${FONT_TEXT}\nchar id=-1 width=5 height=5 xadvance=7`);
    expect(new Label('A?A', font).getContentSize().width).toBe(29);
  });

  test('keeps words apart when its font has no space', async () => {
    const font = await bitmapFont(FONT_TEXT.replace('id=32', 'id=33'));
    expect(new Label('A A', font).getContentSize().width).toBe(27);
  });

  test('takes a page from a trimmed frame of an atlas', async () => {
    const { scene, drawn } = headlessGame();
    // The left 4 pixels of the page are gone, and with them 2 of the A.
    const rect = new Rect(100, 50, 60, 32);
    const sheet = new Texture2D({ width: 256, height: 256 });
    const page = new SpriteFrame(sheet, rect, false, { x: 2, y: 0 }, { width: 64, height: 32 });
    place(scene, new Label('A', await bitmapFont(FONT_TEXT, [page, page])));
    expect(drawn().map(boxOf)).toEqual([[1, 6, 9, 20]]);
  });

  test('is cut off at its edges when it clamps', async () => {
    const { scene, drawn } = headlessGame();
    const label = place(scene, new Label('VVV', await bitmapFont(), 20, { width: 15, height: 10 }));
    label.enableWrap(false);
    label.setOverflow('clamp');
    expect(drawn().map(boxOf)).toEqual([
      [0, 0, 10, 6],
      [12, 0, 15, 6],
    ]);
  });

  test('holds its textures only while it runs', async () => {
    const { scene } = headlessGame();
    const font = await bitmapFont();
    const label = place(scene, new Label('A', font));
    expect(font[internal.textures][1].getReferenceCount()).toBe(1);
    label.setSystemFontName('Arial');
    expect(font[internal.textures][1].getReferenceCount()).toBe(0);
  });
});

test('a char map gives every letter one item, also one that it lacks', () => {
  const { scene, drawn } = headlessGame();
  const grid = new Texture2D({ width: 40, height: 24 });
  const label = new LabelAtlas('1x9', grid, 8, 12, '0');
  const items = new AtlasNode(grid, 8, 12);
  items.setItems([1, 10, 9]);
  for (const node of [label, items]) {
    scene.removeAllChildren();
    scene.addChild(node);
    expect(node.getContentSize()).toEqual({ width: 24, height: 12 });
    expect(drawn().map(boxOf)).toEqual([
      [0, 0, 8, 12],
      [16, 0, 24, 12],
    ]);
  }
  expect(() => new AtlasNode(grid, 0, 12)).toThrow(/holds no item of 0 × 12/);
});

test('every shadow is under every outline, and those are under every letter', () => {
  const { scene, drawn } = headlessGame();
  const label = place(scene, new Label('ab', 'Arial', 20));
  label.enableOutline(RED, 2);
  label.enableShadow(BLUE);
  expect(drawn().map(({ color }) => color)).toEqual([BLUE, BLUE, RED, RED, WHITE, WHITE]);
  label.disableEffect();
  expect(drawn().map(({ color }) => color)).toEqual([WHITE, WHITE]);
});

test('spans colour their own text, emoji keep their colours, and markup stays text', () => {
  const { scene, drawn } = headlessGame();
  const label = place(scene, new Label('', 'Arial', 20));
  label.setTextColor(BLUE);
  label.setSpans([{ text: '<b>', color: RED }, 'a😀']);
  expect(drawn().map(({ color }) => color)).toEqual([RED, RED, RED, BLUE, WHITE]);
  label.setString('<b>a😀');
  expect(drawn().map(({ color }) => color)).toEqual([BLUE, BLUE, BLUE, BLUE, WHITE]);
});

test('text that spills into view from a label outside it is drawn', () => {
  const { scene, drawn } = headlessGame();
  place(scene, new Label('a\n'.repeat(40), 'Arial', 20, { width: 50, height: 25 }), 0, 1000);
  place(scene, new Label('far away', 'Arial', 20), 5000, 0);
  expect(drawn()).toHaveLength(40);
});

describe('a letter', () => {
  async function word() {
    const game = headlessGame();
    const label = place(game.scene, new Label('AV A', await bitmapFont()), 100, 100);
    const boxes = () =>
      game
        .drawn()
        .map(boxOf)
        .toSorted(([a], [b]) => a - b);
    return { ...game, label, boxes };
  }

  test('looks the same until an action moves it, alone', async () => {
    const { label, boxes, step } = await word();
    const [first, second, third] = boxes();
    label.getLetter(1).runAction(new MoveBy(1, { x: 0, y: 30 }));
    expect(boxes()).toEqual([first, second, third]);
    step({ seconds: 2 });
    expect(boxes()).toEqual([first, second.map((value, i) => value + (i % 2) * 30), third]);
  });

  test('is the same node each time, and there is none for a space', async () => {
    const { label } = await word();
    expect(label.getLetter(0)).toBe(label.getLetter(0));
    expect([label.getLetter(2), label.getLetter(9)]).toEqual([null, null]);
  });

  test("takes its label's blend function and global z, also later", async () => {
    const { label, drawn } = await word();
    const letter = label.getLetter(3);
    const cover = new Sprite(new Texture2D({ width: 8, height: 8 }));
    label.getParent().addChild(cover);
    label.setBlendFunc(BlendFunc.ADDITIVE);
    label.setGlobalZOrder(1);
    expect(drawn()[0].node).toBe(cover);
    expect(drawn().at(-1)).toMatchObject({ node: letter, blend: BlendFunc.ADDITIVE });
  });

  test('follows a new string, and fades with its label', async () => {
    const { label, drawn } = await word();
    const letter = label.getLetter(3);
    label.setString('V');
    expect(drawn().map(({ node }) => node)).toEqual([label]);
    label.setString('   V');
    label.setOpacity(51);
    expect(drawn()).toMatchObject([{ node: letter, color: { a: 51 } }]);
    expect(boxOf(drawn()[0])).toEqual([115, 106, 125, 120]);
  });
});

describe('the glyph atlas', () => {
  const ideographs = (from, count) =>
    String.fromCodePoint(...Array.from({ length: count }, (_, i) => 0x4e00 + from + i));

  test('stays within 5 pages while a game cycles through 20,000 Chinese characters', () => {
    const { scene, director, drawn } = headlessGame();
    place(scene, new Label('Score', 'Arial', 20));
    const label = place(scene, new Label('', 'Arial', 32, { width: 900, height: 0 }));
    const pages = new Set();
    for (let from = 0; from < 20_000; from += 100) {
      label.setString(ideographs(from, 100));
      director.mainLoop(0);
      if (from % 500 !== 0) continue;
      const textures = drawn().map(({ texture }) => texture);
      for (const texture of textures) pages.add(texture);
      const held = [...pages].filter((page) => page.getReferenceCount() > 0);
      expect(textures.filter((texture) => held.includes(texture))).toHaveLength(105);
      expect(held.length).toBeLessThanOrEqual(5);
    }
    expect(pages.size).toBeGreaterThan(20);
  });

  test('takes only the glyphs near the view from a huge text, and others as it scrolls', () => {
    const { scene, drawn } = headlessGame();
    const label = place(
      scene,
      new Label(ideographs(0, 20_010), 'Arial', 32, { width: 960, height: 0 }),
    );
    const inSight = () =>
      drawn()
        .map(boxOf)
        .filter(([, bottom, , top]) => bottom + top > 0 && bottom + top < 1280);
    for (const y of [0, -120, -400, -20_000]) {
      label.setPositionY(y);
      expect(inSight()).toHaveLength(30 * 16);
      expect(drawn().length).toBeLessThan(1000);
    }
  });

  test('keeps all that one frame shows, however much that is', () => {
    const { scene, step, drawn } = headlessGame();
    for (const letter of ideographs(0, 100)) place(scene, new Label(letter, 'Arial', 300));
    step({ frames: 3 });
    const pages = new Set(drawn().map(({ texture }) => texture));
    step({ frames: 3 });
    expect(pages.size).toBeGreaterThan(5);
    expect([...pages].every((page) => page.getReferenceCount() > 0)).toBe(true);
  });
});

describe('font files', () => {
  const file = (name, end) =>
    new File(
      [readFileSync(new URL(`../../examples/art/text/${name}`, import.meta.url)).subarray(0, end)],
      name,
    );

  test('a label keeps its font when the file is unloaded', async () => {
    onTestFinished(() => assets.unloadAll());
    await assets.load([file('arcade.fnt'), file('arcade.png')]);
    const label = Label.createWithBMFont('arcade.fnt', 'AV');
    const mixed = new Label();
    mixed.setSpans([{ text: 'AV', font: 'arcade.fnt' }]);
    assets.unloadAll();
    for (const each of [label, mixed]) {
      each.setTextColor(RED);
      expect(each.getContentSize()).toEqual({ width: 55, height: 48 });
    }
  });

  test('a char map loads from its property list', async () => {
    onTestFinished(() => assets.unloadAll());
    const fields = { textureFilename: 'digits.png', itemWidth: 36, itemHeight: 46, firstChar: 48 };
    const pairs = Object.entries(fields).map(
      ([key, value]) => `<key>${key}</key><string>${value}</string>`,
    );
    const plist = new File([`<plist><dict>${pairs.join('')}</dict></plist>`], 'digits.plist');
    await assets.load([plist, file('digits.png')]);
    expect(new LabelAtlas('42', 'digits.plist').getContentSize()).toEqual({
      width: 72,
      height: 46,
    });
  });

  test('a TTF file loads headless, and one that is cut short is refused by name', async () => {
    onTestFinished(() => assets.unloadAll());
    await expect(assets.load(file('arcade.ttf', 900))).rejects.toThrow(/arcade.ttf: .*cut short/);
    await assets.load(file('arcade.ttf'));
    const label = Label.createWithTTF(
      { fontFilePath: 'arcade.ttf', fontSize: 20 },
      'a b',
      'left',
      15,
    );
    expect(label.getContentSize()).toEqual({ width: 10, height: 50 });
  });
});
