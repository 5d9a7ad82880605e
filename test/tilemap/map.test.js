import { fileURLToPath } from 'node:url';
import { AssetStore, LayerColor, Node, Rect, TMXTiledMap, TMXTileFlags } from 'copra';
import { expect, test } from 'vitest';
import { image, storeOf } from '../assets/files.js';
import { headlessGame } from '../support/headless.js';
import { makeMap, mapJson, objects, sheet, tiles } from './maps.js';

const pairs = (points) => points.map(({ x, y }) => [x, y].map((value) => Math.round(value) + 0));
const boxOf = ({ points }) =>
  Object.values(Rect.around(points)).map((value) => Math.round(value) + 0);

async function running(...args) {
  const game = headlessGame();
  const map = await makeMap(...args);
  game.scene.addChild(map);
  return { ...game, map, group: map.getObjectGroup('objects') };
}

test('a map loads from disk with its tileset and images, and counts as used while it runs', async () => {
  const store = new AssetStore();
  store.root = fileURLToPath(new URL('../../examples/art/tilemap', import.meta.url));
  await store.load('level.tmx');
  const map = new TMXTiledMap(store.get('tile map', 'level.tmx'));
  expect(map.getObjectGroup('things').getObject('start')).toMatchObject({ x: 80, y: 96 });
  headlessGame().scene.addChild(map);
  store.unloadUnused();
  expect(store.names('tile map')).toEqual(['level.tmx']);
  map.removeFromParent();
  store.unloadUnused();
  expect(store.names('tile map')).toEqual([]);
  expect(map.getTextures().map((texture) => texture.getReferenceCount())).toEqual([0]);
});

test('a child added at z 0 is drawn between the first two visible tile layers', async () => {
  const layers = [{ name: 'hidden', visible: false }, { name: 'low' }, { name: 'high' }];
  const { map, drawn } = await running(layers.map((fields) => tiles(1, [1], fields)));
  map.addChild(new LayerColor({ r: 9, g: 9, b: 9 }, 5, 5), 0, 'hero');
  expect(drawn().map(({ node }) => node.getName())).toEqual(['low', 'hero', 'high']);
  expect(map.getChildByTag(1)).toBe(map.getLayer('high'));
  expect([map.getLayer('hidden').isVisible(), map.getLayer('none')]).toEqual([false, null]);
});

test("a group's offset, opacity and tint reach its layers", async () => {
  const inner = tiles(1, [1], { offsetx: 1, offsety: -2, opacity: 0.5 });
  const group = {
    type: 'group',
    offsetx: 10,
    offsety: -20,
    opacity: 0.8,
    tintcolor: '#ff0000',
    layers: [inner],
  };
  const [quad] = (await running([group], { width: 1, height: 1 })).drawn();
  expect(boxOf(quad)).toEqual([11, 22, 16, 16]);
  expect(quad.color).toEqual({ r: 102, g: 0, b: 0, a: 102 });
});

test('parallax multiplies through groups, and moves in the frame that the map does', async () => {
  const group = {
    type: 'group',
    parallaxx: 0.5,
    layers: [tiles(1, [1], { parallaxx: 0.5, parallaxy: 0 })],
  };
  const fields = { width: 1, height: 1, parallaxoriginx: -480, parallaxoriginy: 304 };
  const { map, drawn } = await running([group], fields);
  expect(drawn().map(boxOf)).toEqual([[0, 0, 16, 16]]);
  map.setPosition(100, 50);
  expect(drawn().map(boxOf)).toEqual([[25, 0, 16, 16]]);
});

test('an image layer hangs from the top left, and repeats as far as the view goes', async () => {
  const image = { type: 'imagelayer', image: '50x30', offsetx: 7, offsety: 10 };
  const { map, drawn } = await running([image, { ...image, repeatx: true }]);
  expect(boxOf(drawn()[0])).toEqual([7, 120, 50, 30]);
  map.setPositionX(-100_000);
  const [x, y, width, height] = boxOf(drawn().at(-1));
  expect([x <= 0, x + width >= 960, (x - 7) % 50, y, height]).toEqual([true, true, -0, 120, 30]);
});

test("objects are in the map's space, y up, with offsets and rotation applied", async () => {
  const polygon = [
    { x: 0, y: 0 },
    { x: 10, y: 0 },
    { x: 0, y: 20 },
  ];
  const properties = [
    { name: 'hp', type: 'int', value: 3 },
    { name: 'x', value: 'own' },
  ];
  const list = [
    { id: 1, name: 'box', x: 10, y: 20, width: 30, height: 40, properties },
    { id: 2, x: 10, y: 20, width: 30, height: 40, rotation: 90 },
    { id: 3, x: 10, y: 20, polygon },
    { id: 4, x: 10, y: 20, width: 30, height: 40, ellipse: true },
  ];
  const { group } = await running([objects(list, { offsetx: 100 })]);
  expect(group.getObject('box')).toMatchObject({ x: 110, y: 100, hp: 3, properties: { x: 'own' } });
  expect(pairs(group.getObject(1).outline)).toEqual([
    [110, 100],
    [140, 100],
    [140, 140],
    [110, 140],
  ]);
  expect(pairs(group.getObject(2).outline)).toEqual([
    [70, 140],
    [70, 110],
    [110, 110],
    [110, 140],
  ]);
  expect(pairs(group.getObject(3).outline)).toEqual([
    [110, 140],
    [120, 140],
    [110, 120],
  ]);
  for (const { x, y } of group.getObject(4).outline) {
    expect(Math.hypot((x - 125) / 15, (y - 120) / 20)).toBeCloseTo(1);
  }
});

test('on an isometric map an object of one cell covers that cell, and a tile object stands on its point', async () => {
  const list = [
    { x: 32, y: 16, width: 16, height: 16 },
    { gid: 1, x: 48, y: 32 },
  ];
  const { map, group, drawn } = await running([objects(list), tiles(1, [0])], {
    orientation: 'isometric',
    tilewidth: 32,
  });
  const { x, y } = map.getLayer('tiles').getPositionAt({ x: 2, y: 1 });
  expect(boxOf({ points: group.getObjects()[0].outline })).toEqual([x, y, 32, 16]);
  expect(drawn().map(boxOf)).toEqual([[x + 8, y, 16, 16]]);
});

test('tile objects are stretched, aligned, turned, and drawn from the top down', async () => {
  const tilesets = [
    sheet({ tiles: [{ id: 0, type: 'coin', properties: [{ name: 'worth', value: 2 }] }] }),
    sheet({ firstgid: 9, objectalignment: 'center' }),
  ];
  const list = [
    { id: 1, gid: 1, x: 10, y: 100, width: 32, height: 48, rotation: 90 },
    { id: 2, gid: 9, x: 50, y: 50 },
    { id: 3, gid: 1, visible: false },
  ];
  const { group, drawn } = await running([objects(list)], { tilesets });
  expect(drawn().map(boxOf)).toEqual([
    [42, 102, 16, 16],
    [10, 28, 48, 32],
  ]);
  expect(group.getObject(1)).toMatchObject({ x: 10, y: 60, type: 'coin', worth: 2 });
  expect(group.getSpriteFor(group.getObject(1))).toBe(drawn()[1].node);
});

test("a tile's collision shapes follow its cell, its flips and its object", async () => {
  const collision = objects([{ x: 0, y: 12, width: 6, height: 4 }]);
  const { map, group } = await running(
    [
      tiles(2, [0, 1 + TMXTileFlags.HORIZONTAL]),
      objects([{ gid: 1, x: 100, y: 16, width: 32, height: 32 }]),
    ],
    { tilesets: [sheet({ tiles: [{ id: 0, objectgroup: collision }] })] },
  );
  const boxes = (shapes) => shapes.map(({ outline }) => boxOf({ points: outline }));
  expect(boxes(map.getLayer('tiles').getCollisionShapesAt({ x: 0, y: 0 }))).toEqual([]);
  expect(boxes(map.getLayer('tiles').getCollisionShapesAt({ x: 1, y: 0 }))).toEqual([
    [26, 0, 6, 4],
  ]);
  expect(boxes(group.getCollisionShapesFor(group.getObjects()[0]))).toEqual([[100, 0, 12, 8]]);
});

test('a text object is a label that covers its box, in its style', async () => {
  const text = {
    text: '<b>Exit',
    pixelsize: 20,
    color: '#ff0000',
    halign: 'center',
    strikeout: true,
  };
  const sign = { name: 'sign', x: 10, y: 20, width: 100, height: 30, rotation: 90, text };
  const { group } = await running([objects([sign], { offsetx: 5 })]);
  const object = group.getObject('sign');
  const label = group.getLabelFor(object);
  expect(label.getString()).toBe('<b>Exit');
  expect(label.getStyle()).toMatchObject({
    fontSize: 20,
    color: { r: 255, g: 0 },
    strikethrough: true,
  });
  expect(label.getHorizontalAlignment()).toBe('center');
  const corners = [
    [0, 0],
    [100, 0],
    [100, 30],
    [0, 30],
  ].map(([x, y]) => label.convertToWorldSpace({ x, y }));
  expect(pairs(corners)).toEqual([
    [-15, 140],
    [-15, 40],
    [15, 40],
    [15, 140],
  ]);
  expect(pairs(object.outline)).toEqual(pairs(corners));
});

test('getObject gives the first with a name or an id, and tells the two apart', async () => {
  const list = [
    { id: 1, name: '2' },
    { id: 2, name: 'door' },
    { id: 3, name: 'door' },
  ];
  const { group } = await running([objects(list)]);
  const found = ['door', '2', 2, 4].map((key) => group.getObject(key)?.id);
  expect(found).toEqual([2, 1, 2, undefined]);
});

test('tile sprites keep their cells and their order when an infinite layer grows', async () => {
  const { map, drawn } = await running([tiles(2, [1, 1, 1, 1])], { infinite: true });
  const layer = map.getLayer('tiles');
  const [last, own] = [layer.getTileAt({ x: 1, y: 1 }), layer.getTileAt({ x: 1, y: 0 })];
  own.setLocalZOrder(-1);
  layer.setTileGID(2, { x: -3, y: -3 });
  const first = layer.getTileAt({ x: 0, y: 0 });
  expect(layer.getTileAt({ x: 1, y: 1 })).toBe(last);
  expect(drawn()).toHaveLength(5);
  expect(last.getLocalZOrder()).toBeGreaterThan(first.getLocalZOrder());
  expect([last.getTag(), own.getLocalZOrder()]).toEqual([last.getLocalZOrder(), -1]);
});

test('a tile sprite may refill its own cell, or remove the map, as it leaves', async () => {
  const { map, drawn, scene } = await running([tiles(2, [1, 1])]);
  const layer = map.getLayer('tiles');
  const onLeaving = (sprite, onExit) => sprite.addChild(Object.assign(new Node(), { onExit }));
  const [left, right] = [0, 1].map((x) => layer.getTileAt({ x, y: 0 }));
  onLeaving(left, () => layer.setTileGID(3, { x: 0, y: 0 }));
  left.removeFromParent();
  expect([layer.getTileGIDAt({ x: 0, y: 0 }), drawn().length]).toEqual([3, 2]);

  onLeaving(right, () => map.removeFromParent());
  layer.removeTileAt({ x: 1, y: 0 });
  scene.addChild(map);
  expect([layer.getChildrenCount(), drawn().length]).toEqual([0, 1]);
});

test('maps that clear one colour of one image share the copy, and a purge frees it', async () => {
  const tilesets = [sheet({ image: 'a.png', transparentcolor: '#ff00ff' })];
  const json = JSON.stringify(mapJson([tiles(1, [1])], { tilesets }));
  const store = await storeOf({ '1.tmj': json, '2.tmj': json, 'a.png': image() });
  const [first, second] = store.names('tile map').map((name) => store.get('tile map', name));
  expect(new TMXTiledMap(first).getTextures()[0]).toBe(new TMXTiledMap(second).getTextures()[0]);
  store.unloadUnused();
  expect([store.names('tile map'), first.originals[0].getReferenceCount()]).toEqual([[], 0]);
});
