import { Node, Random, Rect, TMXTiledMap, TMXTileFlags } from 'copra';
import { expect, test } from 'vitest';
import { headlessGame } from '../support/headless.js';
import { loadAsset, makeMap, mapJson, ORIENTATIONS, sheet, tiles } from './maps.js';

const { HORIZONTAL, VERTICAL, DIAGONAL } = TMXTileFlags;
const filled = (side, gid = 1) => tiles(side, Array(side * side).fill(gid));
const pairs = (points) => points.map(({ x, y }) => [Math.round(x) + 0, Math.round(y) + 0]);
const cornersOf = (drawn) => pairs(drawn.map(({ points }) => points[0]));

async function running(...args) {
  const game = headlessGame();
  const map = await makeMap(...args);
  game.scene.addChild(map);
  return { ...game, map, layer: map.getLayer('tiles') };
}

// Worked out by hand for 3 × 3 cells of 32 × 16, from the layouts in Tiled's manual.
test.for([
  [
    { orientation: 'orthogonal' },
    [96, 48],
    [
      [0, 32],
      [32, 32],
      [0, 16],
    ],
  ],
  [
    { orientation: 'isometric' },
    [96, 48],
    [
      [32, 32],
      [48, 24],
      [16, 24],
    ],
  ],
  [
    { orientation: 'staggered', staggeraxis: 'y' },
    [112, 32],
    [
      [0, 16],
      [32, 16],
      [16, 8],
    ],
  ],
  [
    { orientation: 'staggered', staggeraxis: 'x', staggerindex: 'even' },
    [64, 56],
    [
      [0, 32],
      [16, 40],
      [0, 16],
    ],
  ],
  [
    { orientation: 'hexagonal', staggeraxis: 'y', hexsidelength: 8 },
    [112, 40],
    [
      [0, 24],
      [32, 24],
      [16, 12],
    ],
  ],
  [
    { orientation: 'hexagonal' },
    [80, 56],
    [
      [0, 40],
      [24, 32],
      [0, 24],
    ],
  ],
])('cells lie where Tiled puts them: %j', async ([fields, [width, height], corners]) => {
  const map = await makeMap([filled(3)], Object.assign({ tilewidth: 32 }, fields));
  const cells = [
    { x: 0, y: 0 },
    { x: 1, y: 0 },
    { x: 0, y: 1 },
  ];
  expect(map.getContentSize()).toEqual({ width, height });
  expect(pairs(cells.map((cell) => map.getLayer('tiles').getPositionAt(cell)))).toEqual(corners);
});

test.for(ORIENTATIONS)('any point inside a cell leads back to that cell: %j', async (fields) => {
  const layer = (await makeMap([filled(4)], { tilewidth: 32, ...fields })).getLayer('tiles');
  const random = new Random(1);
  const { orientation, staggeraxis, hexsidelength = 0 } = fields;
  // Two neighbouring corners of the cell's upper right quarter, from its centre.
  const flat = hexsidelength / 2;
  const [first, second] =
    orientation === 'orthogonal'
      ? [
          [16, 8],
          [16, 8],
        ]
      : staggeraxis === 'x'
        ? [
            [16, 0],
            [flat, 8],
          ]
        : [
            [16, flat],
            [0, 8],
          ];
  for (let i = 0; i < 300; i++) {
    const cell = { x: random.integer(-9, 9), y: random.integer(-9, 9) };
    const along = random.range(0, 1);
    const [x, y] = [0, 1].map(
      (axis) =>
        (first[axis] * along + second[axis] * (1 - along)) * (random.integer(0, 1) ? 0.98 : -0.98),
    );
    expect(pairs([layer.getTileCoordinateAt(layer.getCenterAt(cell).add({ x, y }))])).toEqual(
      pairs([cell]),
    );
  }
});

const ORDERS = ['right-up', 'left-down', 'left-up'].map((renderorder) => ({ renderorder }));

test.for([...ORIENTATIONS, ...ORDERS])(
  'wherever the view goes, every tall tile in it is drawn once, in order: %j',
  async (fields) => {
    const random = new Random(2);
    const data = Array.from({ length: 90 * 90 }, () => random.integer(0, 2));
    const tall = {
      tilewidth: 150,
      tileheight: 200,
      image: '150x200',
      tileoffset: { x: -90, y: 70 },
    };
    const tilesets = [sheet(tall), sheet({ ...tall, firstgid: 2 })];
    const { map, layer, drawn } = await running([tiles(90, data)], {
      tilewidth: 32,
      tilesets,
      ...fields,
    });
    const [up, left] = ['up', 'left'].map((way) => (fields.renderorder?.includes(way) ? -1 : 1));
    const corners = [];
    layer.forEachTile((_, cell) => corners.push(layer.getPositionAt(cell).add({ x: -90, y: -70 })));
    corners.sort((a, b) => up * (b.y - a.y) || left * (a.x - b.x));
    const isSeen = ([x, y]) => x < 960 && x > -150 && y < 640 && y > -200;
    const { width, height } = map.getContentSize();
    map.setPosition(480 - width / 2, 320 - height / 2);
    for (let i = 0; i < 5; i++) {
      const expected = pairs(corners.map((corner) => corner.add(map.getPosition()))).filter(isSeen);
      expect(cornersOf(drawn()).filter(isSeen).join(' ')).toBe(expected.join(' '));
      map.setPosition(map.x + [239, 2, -700, 0][i % 4], map.y + [-159, 0, 0, 500][i % 4]);
    }
  },
);

test('tall tiles of two tilesets are drawn row after row', async () => {
  const tall = { tileheight: 32, image: '16x32' };
  const tilesets = [sheet(tall), sheet({ ...tall, firstgid: 2 })];
  const { drawn } = await running([tiles(3, [1, 2, 1, 1, 2, 2, 2, 1, 2])], { tilesets });
  expect(cornersOf(drawn()).map(([, y]) => y)).toEqual([32, 32, 32, 16, 16, 16, 0, 0, 0]);
});

test('one layer draws each tile from its own tileset', async () => {
  const tilesets = [sheet(), sheet({ firstgid: 5, image: '32x16' })];
  const { drawn } = await running([tiles(4, [4, 5, 1, 6])], { tilesets });
  const seen = drawn().map(({ texture, points }) => [points[0].x, texture.name]);
  expect(seen.sort((a, b) => a[0] - b[0])).toEqual([
    [0, '64x16'],
    [16, '32x16'],
    [32, '64x16'],
    [48, '32x16'],
  ]);
});

test('a frame draws no more of a large map than of a smaller one', async () => {
  const counts = [];
  for (const side of [200, 1000]) {
    const { map, drawn } = await running([filled(side)]);
    map.setPosition(-1000, -1000);
    counts.push(drawn().length);
  }
  expect(counts[1]).toBe(counts[0]);
  expect(counts[0]).toBeLessThan(60 * 40 * 2.5);
});

// The picture's bottom left, bottom right and top left, for a tile of 16 × 32.
test.for([
  [
    0,
    [
      [0, 0],
      [16, 0],
      [0, 32],
    ],
  ],
  [
    HORIZONTAL,
    [
      [16, 0],
      [0, 0],
      [16, 32],
    ],
  ],
  [
    VERTICAL,
    [
      [0, 32],
      [16, 32],
      [0, 0],
    ],
  ],
  [
    DIAGONAL,
    [
      [32, 16],
      [32, 0],
      [0, 16],
    ],
  ],
  [
    DIAGONAL + HORIZONTAL,
    [
      [0, 16],
      [0, 0],
      [32, 16],
    ],
  ],
])('flips %i place a tile and its sprite alike', async ([flags, expected]) => {
  const { layer, drawn } = await running([tiles(1, [1 + flags])], {
    tilesets: [sheet({ tileheight: 32, image: '16x32' })],
  });
  const placed = () => drawn().map(({ points: [a, b, , d] }) => pairs([a, b, d]));
  expect(placed()).toEqual([expected]);
  layer.getTileAt({ x: 0, y: 0 });
  expect(placed()).toEqual([expected]);
  expect([layer.getTileGIDAt({ x: 0, y: 0 }), layer.getTileFlagsAt({ x: 0, y: 0 })]).toEqual([
    1,
    flags,
  ]);
});

test('a changed tile shows in the next frame, and in no other node of that map', async () => {
  const asset = await loadAsset(mapJson([tiles(2, [1, 0])]));
  const [first, second] = [new TMXTiledMap(asset), new TMXTiledMap(asset)];
  const { scene, drawn } = headlessGame();
  scene.addChild(first);
  expect(cornersOf(drawn())).toEqual([[0, 0]]);
  first.getLayer('tiles').removeTileAt({ x: 0, y: 0 });
  first.getLayer('tiles').setTileGID(2, { x: 1, y: 0 }, HORIZONTAL);
  expect(cornersOf(drawn())).toEqual([[32, 0]]);
  expect(second.getLayer('tiles').getTileGIDAt({ x: 0, y: 0 })).toBe(1);
});

test('setTileGID names a cell or a gid that is not there, and changes nothing', async () => {
  const { layer } = await running([filled(2)]);
  expect(() => layer.setTileGID(1, { x: 2, y: 0 })).toThrow(/\(2, 0\) is outside TMXLayer "tiles"/);
  expect(() => layer.setTileGID(5, { x: 0, y: 0 })).toThrow(/no tileset .* gid 5/);
  expect(() => layer.setTileGID(1.5, { x: 0, y: 0 })).toThrow(/gid 1.5/);
  expect(() => layer.setTileGID(1, { x: NaN, y: 0 })).toThrow(/setTileGID: expected a finite/);
  expect([layer.getTileGIDAt({ x: 0, y: 0 }), layer.getTileGIDAt({ x: -1, y: 1 })]).toEqual([1, 0]);
});

test('a layer of an infinite map grows to hold a new tile, up to the limit', async () => {
  const { layer, drawn } = await running([{ name: 'tiles', chunks: [] }], { infinite: true });
  expect(drawn()).toEqual([]);
  for (const cell of [
    { x: 5, y: 5 },
    { x: 0, y: -3 },
    { x: 9, y: 8 },
  ])
    layer.setTileGID(1, cell);
  expect(() => layer.setTileGID(1, { x: 1e6, y: 1e6 })).toThrow(/limit of 67,108,864 cells/);
  expect(cornersOf(drawn())).toEqual([
    [0, 192],
    [80, 64],
    [144, 16],
  ]);
});

test('getTileAt gives one sprite for a cell, and removing it empties the cell', async () => {
  const { layer, drawn } = await running([tiles(3, [1, 2, 0])]);
  const [first, second] = [
    { x: 0, y: 0 },
    { x: 1, y: 0 },
  ];
  const sprite = layer.getTileAt(first);
  expect(layer.getTileAt(first)).toBe(sprite);
  expect(layer.getTileAt({ x: 2, y: 0 })).toBeNull();
  sprite.setPosition(100, 100);
  expect(cornersOf(drawn())).toEqual([
    [16, 0],
    [100, 100],
  ]);
  sprite.removeFromParent();
  layer.getTileAt(second);
  layer.removeTileAt(second);
  expect([drawn(), layer.getChildren(), layer.getTileGIDAt(first)]).toEqual([[], [], 0]);
});

test('animated tiles follow game time, in a layer and as sprites, also after a cleanup', async () => {
  const animation = [
    { tileid: 0, duration: 100 },
    { tileid: 4, duration: 300 },
  ];
  const list = [
    { id: 0, image: '16x16', animation },
    { id: 4, image: '8x8' },
  ];
  const { scene, map, layer, step, drawn } = await running([tiles(2, [1, 1])], {
    tilesets: [sheet({ image: '', tiles: list })],
  });
  layer.getTileAt({ x: 1, y: 0 });
  map.removeFromParent();
  scene.addChild(map);
  step({ dt: 0, frames: 1 });
  const seen = [0.09, 0.02, 0.28, 0.02].map((dt) => {
    step({ dt: dt / 10, frames: 10 });
    return drawn()
      .map(({ texture, points }) => `${texture.width} over ${Rect.around(points).width}`)
      .join();
  });
  expect(seen).toEqual([16, 8, 8, 16].map((side) => `${side} over 16,${side} over 16`));
});

test('a layer drawn twice in a frame shows the right part each time', async () => {
  class Twice extends Node {
    visit(renderer, parent) {
      for (const x of [0, -3000]) {
        this.setPositionX(x);
        super.visit(renderer, parent);
      }
    }
  }
  const { scene, drawn } = headlessGame();
  const data = Array(200).fill(0).with(1, 1).with(190, 1);
  const twice = new Twice();
  twice.addChild(await makeMap([tiles(200, data)]));
  scene.addChild(twice);
  for (let frame = 0; frame < 2; frame++)
    expect(cornersOf(drawn())).toEqual([
      [16, 0],
      [40, 0],
    ]);
});

test('a map that is tilted, or scaled to nothing, still draws a bounded part', async () => {
  const { map, director, step } = await running([filled(700)]);
  map.setRotation3D({ x: 30, y: 0, z: 0 });
  step();
  expect(director.getStats().quads).toBeGreaterThan(60 * 40);
  expect(director.getStats().quads).toBeLessThan(550 ** 2);
  map.setRotation3D({ x: 0, y: 0, z: 0 });
  map.setScale(0);
  step();
  expect(director.getStats().quads).toBe(0);
});
