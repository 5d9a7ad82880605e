import { TileCollider, TMXTileFlags } from 'copra';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { makeMap, sheet, tiles } from './maps.js';

const shapes = (...objects) => ({ objectgroup: { objects } });
const points = (...list) => list.map(([x, y]) => ({ x, y }));
/** By gid from 1: a wall, a platform, a slope that rises to the right, and a post that sticks out above. */
const TILESET = sheet({
  tiles: [
    { id: 0, properties: [{ name: 'solid', type: 'bool', value: true }] },
    { id: 1, type: 'platform' },
    { id: 2, ...shapes({ x: 0, y: 0, polygon: points([0, 16], [16, 0], [16, 16]) }) },
    { id: 3, ...shapes({ x: 6, y: -20, width: 4, height: 36 }) },
  ],
});

/** Cells are 16 points. */
async function level(rows, options, fields) {
  const gids = [...rows.join('')].map((letter) => '.#=/i'.indexOf(letter));
  const layer = (
    await makeMap([tiles(rows[0].length, gids)], { tilesets: [TILESET], ...fields })
  ).getLayer('tiles');
  const collider = new TileCollider(layer, options);
  const move = (x, y, dx, dy, width = 10, height = 10) =>
    collider.move({ x, y, width, height }, { x: dx, y: dy });
  return { layer, move };
}

const ROOM = ['#####', '#...#', '#...#', '#####'];
const FREE = { left: null, right: null, top: null, bottom: null };

test('a box stops at a wall, slides along it, and says which cell it met', async () => {
  const { move } = await level(ROOM);
  expect(move(20, 20, 5, 3)).toEqual({ ...FREE, x: 25, y: 23 });
  expect(move(20, 20, 1e9, 0)).toEqual({ ...FREE, x: 54, y: 20, right: { x: 4, y: 2 } });
  expect(move(20, 16, 30, -5)).toEqual({ ...FREE, x: 50, y: 16, bottom: { x: 3, y: 3 } });
  expect(move(30, 30, -500, 500)).toMatchObject({ x: 16, y: 38, left: { x: 0 }, top: { y: 0 } });
});

test('a box of exactly one cell fits through a gap of one, and a point slips through no seam', async () => {
  const { move } = await level(['#.#', '#.#', '###']);
  expect(move(16, 48, 0, -99, 16, 16)).toMatchObject({ x: 16, y: 16 });
  expect(move(20, 32, 99, 0, 0, 0).x).toBe(32);
});

test('a box that starts in a wall can leave it, and the layer may change', async () => {
  const { layer, move } = await level(ROOM);
  expect(move(10, 20, 10, 0).x).toBe(20);
  layer.removeTileAt({ x: 4, y: 2 });
  expect(move(20, 20, 100, 0).x).toBe(120);
});

test('only the chosen tiles are solid, and a one-way tile only from above', async () => {
  const { move } = await level(['..', '=/', '#.'], {
    solid: 'solid',
    oneWay: ({ type }) => type === 'platform',
  });
  expect(move(2, 36, 0, -50)).toMatchObject({ y: 32, bottom: { x: 0, y: 1 } });
  expect(move(2, 16, 0, 20).y).toBe(36);
  expect(move(2, 25, 0, -50).y).toBe(16);
  expect(move(-20, 18, 80, 0).x).toBe(60);
});

test('collision shapes count in place of the cell, flipped with the tile and beyond its cell', async () => {
  const { layer, move } = await level(['....', '....', '/..i']);
  expect(move(-4, 30, 0, -40).y).toBe(6);
  layer.setTileGID(3, { x: 0, y: 2 }, TMXTileFlags.HORIZONTAL);
  expect(move(12, 30, 0, -40).y).toBe(4);
  expect(move(20, 33, 60, 0)).toMatchObject({ x: 44, right: { x: 3, y: 2 } });
});

test('with a step height a box walks up a slope, and not up a wall', async () => {
  const { move } = await level(['...#', './##', '####'], { stepHeight: 3 });
  let box = { x: 0, y: 16 };
  for (let frame = 0; frame < 40; frame++) box = move(box.x, box.y, 2, -1);
  expect(box).toMatchObject({ x: 38, y: 32, right: { x: 3, y: 0 }, bottom: { y: 1 } });
});

test('no series of moves ends inside a wall or outside the room', async () => {
  const rows = ['########', '#..#...#', '#....#.#', '#.#....#', '#...#..#', '########'];
  const { move } = await level(rows);
  const length = (most) => fc.integer({ min: -most * 7, max: most * 7 }).map((n) => n / 7);
  const moves = fc.array(fc.tuple(length(200), length(200)), { maxLength: 30 });
  const property = fc.property(moves, fc.integer({ min: 1, max: 160 }), (list, tenths) => {
    const side = tenths / 10;
    let [x, y] = [16, 16];
    for (const [dx, dy] of list) {
      ({ x, y } = move(x, y, dx, dy, side, side));
      const cells = (from) => [from + 1e-4, from + side - 1e-4].map((at) => Math.floor(at / 16));
      expect(
        cells(y)
          .flatMap((row) => cells(x).map((column) => rows[5 - row][column]))
          .join(''),
      ).toBe('....');
    }
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test('other orientations and bad numbers are refused', async () => {
  await expect(level(ROOM, {}, { orientation: 'isometric' })).rejects.toThrow('must be orthogonal');
  const { move } = await level(ROOM);
  expect(() => move(0, 0, NaN, 0)).toThrow('move');
  expect(() => new TileCollider(null)).toThrow('expected a tile layer');
});

test('a misspelt property or layer is refused, and the error lists the properties', async () => {
  await expect(level(ROOM, { solid: 'soild' })).rejects.toThrow(
    /solid is "soild".*They have "solid"/,
  );
  await expect(level(ROOM, { oneWay: 'platform' })).rejects.toThrow(/oneWay is "platform"/);
  expect(() => new TileCollider(null)).toThrow(/got null. Check the name .* map.getLayer/);
});
