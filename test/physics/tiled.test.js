import { assets, TMXTiledMap } from 'copra';
import { createBodyFromObjects, createBodyFromTiles, PhysicsMaterial } from 'copra/physics';
import { beforeAll, expect, test } from 'vitest';
import { ball, box, physicsGame, v } from './bodies.js';

const LEVEL = new URL('../../examples/art/tilemap/level.tmx', import.meta.url).href;
beforeAll(() => assets.load(LEVEL));

function level() {
  const game = physicsGame();
  const map = new TMXTiledMap(LEVEL);
  game.scene.addChild(map);
  return { ...game, map };
}

test("a group's objects become shapes where Tiled drew them, and move with the map", () => {
  const { map, add, step, world } = level();
  map.setPosition(-50, 20);
  map.setPhysicsBody(createBodyFromObjects(map.getObjectGroup('collision').getObjects()));
  const balls = [add(ball(), 50, 200), add(ball(), 830, 300)];
  step({ seconds: 2 });
  expect(balls.map(({ y }) => Math.round(y))).toEqual([96 + 30, 160 + 30]);
  expect(world.getShape(v(300, 207)).getUserData().type).toBe('one-way');
});

test('the tiles of a floor become one shape, so a box slides along without catching', () => {
  const { map, add, step } = level();
  const ground = map.getLayer('ground');
  let tiles = 0;
  ground.forEachTile(() => tiles++);
  ground.setPhysicsBody(createBodyFromTiles(ground));
  expect(ground.getPhysicsBody().getShapes().length).toBeLessThan(tiles / 5);
  const node = add(box(20, 20, new PhysicsMaterial(1, 0, 0)), 20, 106);
  node.getPhysicsBody().setVelocity(v(200, 0));
  step({ seconds: 2 });
  expect([node.x, node.y, node.rotation].map((value) => Math.round(value) + 0)).toEqual([
    420, 106, 0,
  ]);
});

test('tiles without shapes fill their cells, where the layer has no shapes or the game says so', () => {
  const { map, world } = level();
  const scenery = map.getLayer('scenery');
  scenery.setPhysicsBody(createBodyFromTiles(scenery));
  const covered = [];
  scenery.forEachTile((_, cell) => covered.push(world.getShapes(scenery.getCenterAt(cell)).length));
  expect(new Set(covered)).toEqual(new Set([1]));
  expect(createBodyFromTiles(scenery, undefined, () => false).getShapes()).toEqual([]);
});

test('points and empty rectangles are left out, and a crossed polygon is named', () => {
  const object = (shape, ...outline) => ({ name: 'cliff', shape, outline });
  const dot = v(4, 4);
  const harmless = [
    object('point', dot),
    object('rect', dot, dot, dot, dot),
    object('polyline', dot, v(9, 9)),
  ];
  expect(createBodyFromObjects(harmless).getShapes()).toHaveLength(1);
  const crossed = object('polygon', v(0, 0), v(9, 9), v(9, 0), v(0, 9));
  expect(() => createBodyFromObjects([crossed])).toThrow(/polygon "cliff".*crosses itself/);
});

test('a misspelt layer is named as the likely cause', () => {
  expect(() => createBodyFromTiles(level().map.getLayer('gruond'))).toThrow(
    /^createBodyFromTiles: expected a tile layer of a map, got null. Check the name/,
  );
});
