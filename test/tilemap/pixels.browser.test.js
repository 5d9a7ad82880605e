import { AssetStore, Random, RenderTexture, TMXTiledMap, TMXTileFlags } from 'copra';
import { expect, test } from 'vitest';
import { browserGame, countGlObjects, expectColor } from '../support/browser.js';
import { makeMap, sheet, tiles } from './maps.js';

const [RED, GREEN, BLUE] = [
  [255, 0, 0, 255],
  [0, 255, 0, 255],
  [0, 0, 255, 255],
];

function image(width, height, colorAt) {
  const data = new Uint8Array(width * height * 4);
  for (let i = 0; i < width * height; i++)
    data.set(colorAt(i % width, Math.floor(i / width)), i * 4);
  return { width, height, data };
}

const isMiddle = (x, y) => x >> 4 === 1 && y >> 4 === 1;
/** A green tile, with red ones tight against it on every side. */
const RINGED = { ringed: image(48, 48, (x, y) => (isMiddle(x, y) ? GREEN : RED)) };

function greenMap(side) {
  const data = Array.from({ length: side * side }, (_, i) => 5 + (i % 8) * TMXTileFlags.DIAGONAL);
  return makeMap([tiles(side, data)], { tilesets: [sheet({ image: 'ringed' })] }, RINGED);
}

test.for(['nearest', 'linear'])(
  'no scroll, zoom or angle shows a seam with the %s filter',
  async (filter) => {
    const { scene, picture } = browserGame({ width: 120, height: 120 });
    const map = await greenMap(200);
    map.getTextures()[0].setTexParameters({ minFilter: filter, magFilter: filter });
    map.setAnchorPoint(0.5, 0.5);
    scene.addChild(map);
    const random = new Random(3);
    for (let i = 0; i < 24; i++) {
      map.setScale([1, 0.13, 0.5, 1.37, 3, 9.1][i % 6]);
      map.setRotation(i < 18 ? 0 : random.range(0, 360));
      map.setPosition(
        60 + (i < 6 ? 0.5 : random.range(-9, 9)),
        60 + (i < 6 ? 0.5 : random.range(-9, 9)),
      );
      const wrong = picture().data.filter((value, at) => value !== GREEN[at % 4]);
      expect(wrong.length, `round ${i}`).toBe(0);
    }
  },
);

test('tiles are cut by margin and spacing from an image, and drawn pixel for pixel', async () => {
  const colorAt = (x, y) => [x * 10, y * 10, 0, 255];
  const { data } = image(12, 12, colorAt);
  const source = await createImageBitmap(new ImageData(new Uint8ClampedArray(data), 12));
  const cut = { tilewidth: 4, tileheight: 4 };
  const tilesets = [sheet({ image: 'source', margin: 1, spacing: 2, ...cut })];
  const { scene, picture } = browserGame({ width: 8, height: 4 });
  scene.addChild(await makeMap([tiles(2, [4, 1])], { ...cut, tilesets }, { source }));
  const { at } = picture();
  for (let y = 0; y < 4; y++) {
    for (let x = 0; x < 4; x++) {
      expectColor(at(x, 3 - y), colorAt(7 + x, 7 + y), 0);
      expectColor(at(4 + x, 3 - y), colorAt(1 + x, 1 + y), 0);
    }
  }
});

test('a tileset too large for one padded texture still shows its last tile', async () => {
  const tall = image(2, 4000, (_, y) => (y < 3998 ? RED : BLUE));
  const cut = { tilewidth: 2, tileheight: 2 };
  const map = await makeMap(
    [tiles(2, [1, 2000])],
    { ...cut, tilesets: [sheet({ image: 'tall', ...cut })] },
    { tall },
  );
  const { scene, picture } = browserGame({ width: 4, height: 2 });
  scene.addChild(map);
  expect(map.getTextures()).toHaveLength(4);
  expect([picture().at(1, 1), picture().at(2, 0)]).toEqual([RED, BLUE]);
});

test('roaming a large map holds no more GL objects than standing still, and leaving frees them', async () => {
  const { scene, view, step } = browserGame({ width: 160, height: 160 });
  const count = countGlObjects(view.gl);
  const map = await greenMap(500);
  scene.addChild(map);
  const roam = (from, to) => {
    for (let i = from; i < to; i++) {
      map.setPosition(-100 * i, -90 * i);
      step();
    }
    return count();
  };
  const early = roam(1, 5);
  expect(roam(5, 60)).toEqual(early);
  map.removeFromParent();
  step({ frames: 2 });
  expect(count().living).toBe(early.living - 3);
});

test('a render texture shows the far corner of a large map', async () => {
  const { scene, picture } = browserGame({ width: 32, height: 32 });
  const map = await greenMap(700);
  const texture = new RenderTexture(32, 32);
  texture.setPosition(16, 16);
  scene.addChild(texture);
  texture.paint(map);
  expectColor(picture().at(5, 5), GREEN);
});

test("an embedded image's colour key shows the map's background, and half-clear pixels keep their colour", async () => {
  const { data } = image(2, 1, (x) => (x ? [0, 255, 0, 128] : RED));
  const canvas = Object.assign(document.createElement('canvas'), { width: 2, height: 1 });
  canvas.getContext('2d').putImageData(new ImageData(new Uint8ClampedArray(data), 2), 0, 0);
  const tmx = `<map width="1" height="1" tilewidth="2" tileheight="1" backgroundcolor="#0000ff">
    <tileset firstgid="1" tilewidth="2" tileheight="1">
      <image format="png" trans="ff0000"><data encoding="base64">${canvas.toDataURL().split(',')[1]}</data></image>
    </tileset>
    <layer width="1" height="1"><data encoding="csv">1</data></layer>
  </map>`;
  const store = new AssetStore();
  await store.load(new File([tmx], 'keyed.tmx'));
  const { scene, picture } = browserGame({ width: 2, height: 1 });
  scene.addChild(new TMXTiledMap(store.get('tile map', 'keyed.tmx')));
  expectColor(picture().at(0, 0), BLUE);
  expectColor(picture().at(1, 0), [0, 128, 127]);
});

test('tiles that are parts of one image in a collection show no seam either', async () => {
  const part = (id, x, y) => ({ id, image: 'ringed', x, y, width: 16, height: 16 });
  const tilesets = [{ firstgid: 1, tiles: [part(0, 0, 0), part(7, 16, 16), part(9, 32, 0)] }];
  const map = await makeMap([tiles(4, Array(16).fill(8))], { tilesets }, RINGED);
  for (const texture of map.getTextures()) texture.setAntiAliasTexParameters();
  const { scene, picture } = browserGame({ width: 60, height: 60 });
  scene.addChild(map);
  map.setScale(1.37);
  map.setPosition(-3.3, -4.6);
  expect(picture().data.filter((value, at) => value !== GREEN[at % 4])).toHaveLength(0);
});
