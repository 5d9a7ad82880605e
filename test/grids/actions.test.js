import {
  DelayTime,
  Director,
  FlipX3D,
  Grid3D,
  Grid3DAction,
  JumpTiles3D,
  Lens3D,
  Liquid,
  Node,
  NodeGrid,
  PageTurn3D,
  Rect,
  ReuseGrid,
  Ripple3D,
  Scene,
  Sequence,
  Shaky3D,
  ShatteredTiles3D,
  ShuffleTiles,
  SplitRows,
  Sprite,
  StopGrid,
  TiledGrid3D,
  TiledGrid3DAction,
  TurnOffTiles,
  Twirl,
  Waves,
  Waves3D,
  WavesTiles3D,
} from 'copra';
import { expect, onTestFinished, test } from 'vitest';
import { box, nest, RED } from '../effects/scenery.js';
import { headlessGame, isCollected, solidTexture } from '../support/headless.js';
import { ACTIONS, makeAction, play } from './support.js';

const FOUR = { width: 4, height: 4 };
const MIDDLE = { x: 100, y: 100 };
const near = (x, y, z = 0) => ({
  x: expect.closeTo(x, 6),
  y: expect.closeTo(y, 6),
  z: expect.closeTo(z, 6),
});

function gridGame(seed = 1) {
  const game = headlessGame({ designSize: { width: 200, height: 200 }, seed });
  const node = nest(new NodeGrid(), box(RED));
  nest(game.scene, node);
  const points = () =>
    game
      .drawn()
      .flatMap((item) => item.content ?? item)
      .at(-1).points;
  /** Plays an action, and returns the triangles that are then drawn. */
  function pose(action, seconds) {
    play(game.director, node, action, seconds);
    return points();
  }
  const vertex = (x, y) => node.getGrid().getVertex({ x, y });
  const tile = (x, y) => node.getGrid().getTile({ x, y });
  return { ...game, node, points, pose, vertex, tile };
}

test.for(ACTIONS)(
  '%s moves the picture, and so do its clone and, backwards, its reverse',
  (name) => {
    const action = makeAction(name);
    const posed = gridGame().pose(action, 0.375);
    const { node, points } = gridGame();
    const { constructor: Grid } = action.getGrid();
    node.setGrid(new Grid(action.getGrid().getGridSize()));
    node.getGrid().setActive(true);
    expect(posed).not.toEqual(points());
    expect(action.clone().constructor).toBe(action.constructor);
    expect(gridGame().pose(action.clone(), 0.375)).toEqual(posed);
    expect(gridGame().pose(action.reverse(), 0.625)).toEqual(posed);
  },
);

test.for(ACTIONS)('%s draws far cells first, and stays finite when an ease overshoots', (name) => {
  const { pose, points, node } = gridGame();
  const action = makeAction(name);
  pose(action, 0);
  node.pause();
  for (const t of [-0.2, 0, 0.3, 0.7, 1, 1.2]) {
    action.update(t);
    const drawn = points();
    expect(drawn.every(({ x, y, z }) => Number.isFinite(x + y + z))).toBe(true);
    const depthOf = (cell) => [0, 1, 2, 5].reduce((sum, i) => sum + drawn[6 * cell + i].z, 0);
    for (let cell = 1; cell < drawn.length / 6; cell++) {
      expect(depthOf(cell) - depthOf(cell - 1)).toBeGreaterThan(-1e-3);
    }
  }
});

test.for(['Shaky3D', 'ShakyTiles3D', 'ShatteredTiles3D', 'ShuffleTiles', 'TurnOffTiles'])(
  '%s follows the director’s seed, whatever the frame rate',
  (name) => {
    const [slow, fast] = [gridGame(7), gridGame(7)];
    const posed = slow.pose(makeAction(name), 0.5);
    fast.pose(makeAction(name), 0);
    fast.step({ dt: 1 / 16, frames: 8 });
    expect(fast.points()).toEqual(posed);
    expect(fast.director.random.next()).toBe(slow.director.random.next());
    expect(gridGame(8).pose(makeAction(name), 0.5)).not.toEqual(posed);
  },
);

test.for([ShuffleTiles, TurnOffTiles])('a seed of its own fixes a shuffle in any game', (Kind) => {
  const posed = gridGame(1).pose(new Kind(1, FOUR, 25), 0.5);
  expect(gridGame(2).pose(new Kind(1, FOUR, 25), 0.5)).toEqual(posed);
  expect(gridGame(1).pose(new Kind(1, FOUR, 26), 0.5)).not.toEqual(posed);
});

test('a shake keeps within its range and changes, while a shatter stays', () => {
  const { pose, points, step, vertex } = gridGame();
  const shaken = pose(new Shaky3D(1, FOUR, 3, false), 0.1);
  for (let i = 0; i <= 4; i++) {
    const { x, y, z } = vertex(i, i);
    expect(Math.max(Math.abs(x - 50 * i), Math.abs(y - 50 * i))).toBeLessThanOrEqual(3);
    expect(z).toBe(0);
  }
  step();
  expect(points()).not.toEqual(shaken);
  const shattered = pose(new ShatteredTiles3D(1, FOUR, 3, true), 0.1);
  step();
  expect(points()).toEqual(shattered);
});

test('waves swing by their amplitude, as often as asked and along their own axes', () => {
  const { pose, vertex, tile, points } = gridGame();
  pose(new Waves(1, FOUR, 2, 10, true, false), 1 / 8);
  expect(vertex(0, 0)).toEqual(near(0, 10));
  pose(new Waves(1, FOUR, 2, 10, false, true), 3 / 8);
  expect(vertex(0, 0)).toEqual(near(-10, 0));
  const waves = new Waves3D(1, FOUR, 1, 10);
  pose(waves, 1 / 4);
  waves.setAmplitude(40);
  waves.setAmplitudeRate(0.5);
  points();
  expect(vertex(0, 0)).toEqual(near(0, 0, 20));
  pose(new JumpTiles3D(1, FOUR, 1, 10), 1 / 4);
  expect([tile(0, 0).tr, tile(1, 0).tl]).toEqual([near(50, 50, 10), near(50, 50, -10)]);
  pose(new WavesTiles3D(1, FOUR, 1, 10), 1 / 4);
  expect(tile(0, 0).bl.z).toBe(tile(0, 0).tr.z);
  expect(tile(0, 0).bl.z).not.toBe(tile(1, 0).bl.z);
});

test('a liquid keeps its edges, a ripple and a lens their radius, and a twirl its distances', () => {
  const { pose, vertex, points } = gridGame();
  pose(new Liquid(1, FOUR, 1, 10), 0.2);
  expect([vertex(0, 2), vertex(2, 4)]).toEqual([near(0, 100), near(100, 200)]);
  pose(new Ripple3D(1, FOUR, MIDDLE, 60, 1, 10), 0.2);
  expect(vertex(1, 1)).toEqual(near(50, 50));
  expect(vertex(1, 2).z).toBe(vertex(2, 3).z);
  expect(vertex(1, 2).z).not.toBe(0);
  pose(new Twirl(1, FOUR, MIDDLE, 1, 2), 0.25);
  expect(vertex(4, 2)).toEqual(near(100 + 100 * Math.cos(0.4), 100 + 100 * Math.sin(0.4)));

  const lens = new Lens3D(1, FOUR, MIDDLE, 70);
  pose(lens, 0);
  expect(vertex(1, 1)).toEqual(near(50, 50));
  expect(vertex(3, 2).x).toBeGreaterThan(151);
  lens.setConcave(true);
  lens.setPosition({ x: 200, y: 100 });
  points();
  expect(vertex(1, 2)).toEqual(near(50, 100));
  expect(vertex(3, 2).x).toBeGreaterThan(151);
});

test('a page keeps its spine, is never stretched, and ends flat on the other side', () => {
  const { node, pose, vertex } = gridGame();
  node.setGridRect(new Rect(300, 40, 80, 120));
  for (const t of [0.2, 0.5, 0.8, 0.99, 1]) {
    pose(new PageTurn3D(1, { width: 20, height: 4 }), t);
    expect([vertex(0, 0), vertex(0, 4)]).toEqual([near(300, 40), near(300, 160)]);
    for (let x = 0; x < 20; x++) {
      const [a, b] = [vertex(x, 0), vertex(x + 1, 0)];
      expect(Math.hypot(a.x - b.x, a.y - b.y, a.z - b.z)).toBeLessThan(4.0001);
    }
  }
  expect(vertex(20, 0)).toEqual(near(220, 40));
});

test('a grid stays after its action, until StopGrid; ReuseGrid has the next action go on from it', () => {
  const { node, pose, vertex, drawn, director } = gridGame();
  pose(new Sequence(new FlipX3D(1), new DelayTime(1)), 3);
  expect(vertex(0, 0)).toEqual(near(200, 0));
  pose(new Sequence(new ReuseGrid(1), new FlipX3D(1)), 1);
  expect(vertex(0, 0)).toEqual(near(0, 0));
  expect(node.getGrid().getOriginalVertex({ x: 0, y: 0 })).toEqual(near(200, 0));
  pose(new FlipX3D(1), 1);
  expect(vertex(0, 0)).toEqual(near(200, 0));
  play(director, node, new StopGrid(), 0);
  expect(drawn().map(({ kind }) => kind)).toEqual(['quad']);
});

test('a game’s own actions can set vertices and tiles one by one', () => {
  class Lean extends Grid3DAction {
    update(t) {
      const { x, y } = this.getOriginalVertex({ x: 0, y: 1 });
      this.setVertex({ x: 0, y: 1 }, { x: x + 40 * t, y });
    }
  }
  class Pinch extends TiledGrid3DAction {
    update() {
      this.setTile(
        { x: 1, y: 0 },
        { ...this.getOriginalTile({ x: 1, y: 0 }), bl: { x: 130, y: 9 } },
      );
    }
  }
  const { pose, tile } = gridGame();
  expect(pose(new Lean(1, { width: 1, height: 1 }), 0.5)).toContainEqual(near(20, 200));
  expect(pose(new Pinch(1, { width: 2, height: 1 }), 0)).toContainEqual(near(130, 9));
  expect(tile(0, 0).br).toEqual(near(100, 0));
});

test('an action that is started before there is a director covers that director’s screen', () => {
  const node = new NodeGrid();
  node.runAction(new SplitRows(1, 2));
  const director = new Director({ designSize: { width: 300, height: 100 } });
  onTestFinished(() => director.destroy());
  headlessGame();
  director.runWithScene(nest(new Scene(), node));
  director.mainLoop(0);
  director.mainLoop(0);
  expect(node.getGrid().getGridRect()).toEqual(new Rect(0, 0, 300, 100));
});

test('a target is drawn like a child, and one that holds the grid node is refused', () => {
  const { node, scene, drawn } = gridGame();
  const guest = box(RED);
  node.setTarget(guest);
  expect(drawn()[0].node).toBe(guest);
  node.setTarget(scene);
  expect(drawn).toThrow(/is inside its own target/);
  node.setTarget(null);
  expect(drawn()).toHaveLength(1);
});

test('bad input is refused by name, and leaves the grid as it was', () => {
  const { node, pose, vertex } = gridGame();
  expect(() => new Node().runAction(new FlipX3D(1))).toThrow(/FlipX3D: .* is no NodeGrid/);
  expect(() => new PageTurn3D(1, { width: 0, height: 2.5 })).toThrow(/whole cells.*0 × 2.5/);
  expect(() => new PageTurn3D(1)).toThrow(/PageTurn3D: .* whole cells/);
  expect(() => new TiledGrid3D({ width: 960, height: 640 })).toThrow(/at most 262144 cells/);
  expect(() => new Waves3D(1, FOUR, NaN, 1)).toThrow(/Waves3D: expected a finite number/);
  expect(() => new Lens3D(1, FOUR, MIDDLE, -1)).toThrow(/Lens3D: the radius/);
  expect(() => new NodeGrid(new Rect(1, 1, 0, 5))).toThrow(/0 × 5 has no area/);
  expect(() => node.setGrid({})).toThrow(/setGrid: expected a Grid3D/);
  expect(() => new Grid3D(FOUR).getVertex({ x: 5, y: 0 })).toThrow(/to \(4, 4\), got \(5, 0\)/);
  expect(() => new TiledGrid3D(FOUR).getTile({ x: 4, y: 0 })).toThrow(/to \(3, 3\)/);

  pose(new FlipX3D(1), 1);
  expect(() => node.getGrid().setVertex({ x: 0, y: 0 }, { x: 1, y: NaN })).toThrow(/finite/);
  expect(() => pose(new Sequence(new ReuseGrid(1), new SplitRows(1, 3)), 0)).toThrow(
    /SplitRows: it needs a TiledGrid3D of 1 × 3, and cannot reuse a Grid3D of 1 × 1/,
  );
  expect(vertex(0, 0)).toEqual(near(200, 0));
});

test('once its grid has stopped, a global z inside a grid node counts in the whole scene again', () => {
  const { scene, step, drawn } = headlessGame();
  const [inside, after] = [new Sprite(solidTexture()), new Sprite(solidTexture())];
  const node = new NodeGrid();
  node.addChild(inside);
  inside.setGlobalZOrder(1);
  scene.addChild(node);
  scene.addChild(after);
  node.runAction(new Sequence(new FlipX3D(0.1), new StopGrid()));
  step({ seconds: 0.2 });
  expect(drawn().map((quad) => quad.node === inside)).toEqual([false, true]);
});

test('a grid that the game keeps does not keep its node', async () => {
  headlessGame();
  const grid = new Grid3D({ width: 2, height: 2 });
  const collected = await isCollected(() => {
    const node = new NodeGrid();
    node.setGrid(grid);
    return node;
  });
  grid.setActive(true);
  expect(collected).toBe(true);
});
