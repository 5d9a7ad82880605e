import {
  ArtVariants,
  assets,
  Label,
  Rect,
  Scale9Sprite,
  Sprite,
  Texture2D,
  TMXTiledMap,
} from 'copra';
import * as internal from '../../src/graphics/internal.ts';
import { describe, expect, test } from 'vitest';
import { headlessGame } from '../support/headless.js';
import { asFiles, image, xmlPlist } from './files.js';
import { servedStore } from './server.js';

/** One game's art, drawn at `n` pixels a point, with `mark` before each ending. */
function artAt(n, mark = '', folder = '') {
  const box = (x, y, w, h) => ({ x: x * n, y: y * n, w: w * n, h: h * n });
  const panel = {
    frame: box(2, 4, 20, 10),
    spriteSourceSize: box(1, 2, 20, 10),
    sourceSize: box(0, 0, 24, 16),
    borders: { left: 3 * n, top: 4 * n, right: 5 * n, bottom: 6 * n },
  };
  const files = {
    'button.png': image(96 * n, 32 * n),
    'ui.json': JSON.stringify({ frames: { panel }, meta: { image: `ui${mark}.png`, scale: '1' } }),
    'ui.png': image(64 * n, 32 * n),
    // As in cocos2d-iphone, it names its page without the suffix.
    'score.fnt': `info size=${10 * n}\ncommon lineHeight=${12 * n} base=${9 * n}\npage id=0 file="score.png"
      char id=65 x=${n} width=${7 * n} height=${8 * n} xoffset=${n} yoffset=${n} xadvance=${9 * n}
      kerning first=65 second=65 amount=${-n}`,
    'score.png': image(16 * n, 16 * n),
    'fire.plist': xmlPlist({
      maxParticles: 9,
      speed: 30 * n,
      gravityy: 5 * n,
      startParticleSize: 8 * n,
      finishParticleSize: -1,
      angle: 90,
    }),
    'cave.tmx': `<map orientation="orthogonal" width="2" height="1" tilewidth="${8 * n}" tileheight="${8 * n}">
      <tileset firstgid="1" tilewidth="${8 * n}" tileheight="${8 * n}" margin="${n}"><image source="tiles${mark}.png"/></tileset>
      <layer name="floor" width="2" height="1" offsetx="${3 * n}"><data encoding="csv">1,2</data></layer>
      <objectgroup name="things"><object name="door" x="${4 * n}" y="${n}" width="${2 * n}" height="${3 * n}"/></objectgroup></map>`,
    'tiles.png': image(17 * n, 9 * n),
  };
  return Object.fromEntries(
    Object.entries(files).map(([name, file]) => [folder + name.replace('.', `${mark}.`), file]),
  );
}

const NAMES = ['button.png', 'ui.json', 'score.fnt', 'fire.plist', 'cave.tmx'];
const AT_2X = [{ resolution: 2, suffix: '@2x' }];

/** All that a game can measure, and the resolution of each quad that is drawn. */
async function measure(store) {
  await store.load(NAMES);
  const { scene, drawn } = headlessGame();
  const panel = new Scale9Sprite(store.getSpriteFrame('panel'));
  const map = new TMXTiledMap(store.get('tile map', 'cave.tmx'));
  const label = new Label('AA', store.get('bitmap font', 'score.fnt'));
  const nodes = [
    new Sprite(store.getTexture('button.png')),
    new Sprite(store.getSpriteFrame('panel')),
    label,
    map,
  ];
  for (const node of nodes) {
    node.setPosition(100, 100);
    scene.addChild(node);
  }
  const quads = drawn();
  const points = {
    sizes: nodes.map((node) => node.getContentSize()),
    corners: quads.map((quad) => quad.points),
    insets: panel.getCapInsets(),
    uv: store.getSpriteFrame('panel')[internal.uv],
    door: map.getObjectGroup('things').getObject('door'),
    fire: store.get('particle effect', 'fire.plist'),
  };
  return { points, resolutions: [...new Set(quads.map(({ texture }) => texture.resolution))] };
}

const plain = async () => (await measure((await servedStore(artAt(1))).store)).points;

test('a texture of resolution 2 measures half its pixels', () => {
  const texture = new Texture2D({ width: 192, height: 97 }, { resolution: 2 });
  expect(new Sprite(texture).getContentSize()).toEqual({ width: 96, height: 48.5 });
  expect([texture.getPixelsWide(), texture.getPixelsHigh()]).toEqual([192, 97]);
  expect(() => new Texture2D({ width: 1, height: 1 }, { resolution: 0 })).toThrow(
    'must be above 0',
  );
});

describe('variants', () => {
  test.for([
    ['a suffix', { suffix: '@2x' }, artAt(2, '@2x')],
    ['-hd', { suffix: '-hd' }, artAt(2, '-hd')],
    ['a folder', { folder: 'hd' }, artAt(2, '', 'hd/')],
  ])('everything measures the same in art with %s', async ([, mark, files]) => {
    const { store, requests } = await servedStore({ ...artAt(1), ...files });
    store.variants = new ArtVariants([{ resolution: 2, ...mark }], 2);
    const { points, resolutions } = await measure(store);
    expect(points.sizes[0]).toEqual({ width: 96, height: 32 });
    expect(points.insets).toEqual(new Rect(3, 4, 16, 6));
    expect(points).toEqual(await plain());
    expect(resolutions).toEqual([2]);
    expect([new Set(requests), requests.length]).toEqual([new Set(Object.keys(files)), 8]);
    expect(store.getTexture('ui.png').resolution).toBe(2);
    expect(store.names('atlas')).toEqual(['ui.json']);
    store.unloadAll();
    expect(store.names('texture')).toEqual([]);
  });

  test.for([
    [1, 1],
    [1.05, 1],
    [1.5, 2],
    [2, 2],
    [3, 4],
    [9, 4],
  ])('a screen of %d pixels a point gets %dx', async ([screen, expected]) => {
    const { store, requests } = await servedStore({
      ...artAt(1),
      ...artAt(2, '@2x'),
      ...artAt(4, '@4x'),
    });
    store.variants = new ArtVariants([{ resolution: 4, suffix: '@4x' }, ...AT_2X], {
      getPixelsPerPoint: () => screen,
    });
    await store.load('button.png');
    expect([store.getTexture('button.png').resolution, requests.length]).toEqual([expected, 1]);
  });

  test('a plain map takes sharper tiles, and a plain atlas keeps the image that it was packed on', async () => {
    const sharper = { 'tiles@2x.png': image(34, 18), 'ui@2x.png': image(256, 256) };
    const { store } = await servedStore({ ...artAt(1), ...sharper });
    store.variants = new ArtVariants(AT_2X, 2);
    expect(await measure(store)).toEqual({ points: await plain(), resolutions: [1, 2] });
    expect(store.getSpriteFrame('panel').texture.name).toBe('ui.png');
  });

  test('an image that the game and an atlas both ask for is loaded once', async () => {
    const { store, requests } = await servedStore(artAt(2, '@2x'));
    store.variants = new ArtVariants(AT_2X, 2);
    await store.load('ui.json');
    await store.load(['ui.png', 'ui@2x.png']);
    const { texture } = store.getSpriteFrame('panel');
    expect(
      [store.getTexture('ui.png'), store.getTexture('ui@2x.png')].every((t) => t === texture),
    ).toBe(true);
    expect(requests).toHaveLength(2);
  });

  test('a missing file is reported by its plain name, and sounds have no variants', async () => {
    const { store, requests } = await servedStore({});
    store.variants = new ArtVariants(AT_2X, 2);
    await expect(store.load('a.png')).rejects.toThrow('a.png: the server answered 404.');
    await expect(store.load('a.mp3')).rejects.toThrow('404');
    expect(requests).toEqual(['a@2x.png', 'a.png', 'a.mp3']);
  });

  test("an atlas's meta.scale counts only if the store is told so", async () => {
    const files = artAt(2);
    files['ui.json'] = files['ui.json'].replace('"scale":"1"', '"scale":"2"');
    for (const [atlasScale, width] of [
      [false, 48],
      [true, 24],
    ]) {
      const { store } = await servedStore(files);
      store.variants = new ArtVariants([], 1, { atlasScale });
      await store.load('ui.json');
      const { originalSize, [internal.uv]: uv } = store.getSpriteFrame('panel');
      expect([originalSize.width, uv.width]).toEqual([width, 20 / 64]);
    }
  });

  test('tiles that are not whole pixels are refused', async () => {
    const { store } = await servedStore({ ...artAt(1), 'tiles@1.5x.png': image(26, 14) });
    store.variants = new ArtVariants([{ resolution: 1.5, suffix: '@1.5x' }], 2);
    await expect(store.load('cave.tmx')).rejects.toThrow('a margin of 1 points is 1.5 pixels');
  });

  test("a player's file has the resolution of its suffix, and a request may state one", async () => {
    const { store } = await servedStore(artAt(3));
    store.variants = new ArtVariants(AT_2X, 1);
    await store.load([
      ...asFiles({ 'a@2x.png': image(8, 8) }),
      { name: 'button.png', resolution: 3 },
    ]);
    expect(['a@2x.png', 'button.png'].map((name) => store.getTexture(name).width)).toEqual([4, 96]);
  });
});

describe("Cocos's way", () => {
  test('search paths are tried in order, and the content scale factor applies to what is found', async () => {
    const files = {
      ...artAt(2, '', 'hd/'),
      'hd/fire.plist': artAt(1)['fire.plist'],
      'en/a.txt': 'en',
      'a.txt': '',
      'b.txt': 'root',
    };
    const { store } = await servedStore(files);
    store.setSearchPaths(['hd', './en/']);
    store.setContentScaleFactor(2);
    expect(await measure(store)).toEqual({ points: await plain(), resolutions: [2] });
    await store.load(['a.txt', 'b.txt']);
    expect(['a.txt', 'b.txt'].map((name) => store.get('text', name))).toEqual(['en', 'root']);
  });

  test('a file that is loaded again follows new search paths', async () => {
    const { store } = await servedStore({ 'en/a.txt': 'hello', 'zh/a.txt': '你好' });
    for (const [folder, text] of [
      ['en', 'hello'],
      ['zh', '你好'],
    ]) {
      store.setSearchPaths([folder]);
      await store.load('a.txt');
      expect(store.get('text', 'a.txt')).toBe(text);
    }
    expect(() => assets.setContentScaleFactor(0)).toThrow('expected a number above 0');
  });
});
