import { Component, FadeOut, Node, NodePool, RemoveSelf, Sequence } from 'copra';
import { expect, test } from 'vitest';
import { headlessGame, isCollected } from '../support/headless.js';

class Drift extends Component {
  update() {
    this.getOwner().x += 1;
  }
}

class Ship extends Node {
  updates = 0;
  turret = new Node();

  init() {
    this.setScale(2, 3);
    this.setOpacity(200);
    this.scheduleUpdate();
    this.turret.addComponent(new Drift());
    this.addChild(this.turret);
  }

  update() {
    this.updates++;
  }
}

const looks = (it) => [it.rotation, it.scaleX, it.scaleY, it.opacity, it.visible, it.getColor()];

test.for(['put back', 'removed by an action, then put back'])(
  'a node that was %s comes out looking new, with its updates and components running',
  (how) => {
    const { scene, step } = headlessGame();
    const pool = new NodePool(() => new Ship());
    const ship = pool.get();
    scene.addChild(ship);
    Object.assign(ship, { rotation: 40, scaleX: 0, visible: false });
    ship.setColor({ r: 255, g: 0, b: 0 });
    ship.runAction(new Sequence(new FadeOut(how === 'put back' ? 1 : 0.1), new RemoveSelf()));
    ship.scheduleOnce(() => ship.removeFromParent(), 1);
    step({ frames: 20 });
    pool.put(ship);
    expect([ship.getParent(), pool.size()]).toEqual([null, 1]);

    expect(pool.get()).toBe(ship);
    scene.addChild(ship);
    ship.updates = ship.turret.x = 0;
    step({ frames: 120 });
    expect([ship.updates, ship.turret.x]).toEqual([120, 120]);
    expect(looks(ship)).toEqual(looks(Ship.create()));
  },
);

test('an update that the game itself stopped stays stopped', () => {
  const { scene, step } = headlessGame();
  const pool = new NodePool(() => new Ship());
  for (const stops of [false, true, false]) {
    const ship = pool.get();
    scene.addChild(ship);
    if (stops) ship.unscheduleUpdate();
    step();
    pool.put(ship);
  }
  expect(pool.get().updates).toBe(1);
});

test('a node that is put back twice, or from its own hook, is handed out once', () => {
  const { scene } = headlessGame();
  const pool = new NodePool(() => new Node());
  const node = pool.get();
  let takenMeanwhile;
  node.onExit = () => {
    pool.put(node);
    takenMeanwhile = pool.get();
  };
  scene.addChild(node);
  pool.put(node);
  pool.put(node);
  expect(takenMeanwhile).not.toBe(node);
  expect([pool.get() === node, pool.get() === node]).toEqual([true, false]);
});

test('a filled pool builds nothing until it runs out', () => {
  let built = 0;
  const pool = new NodePool(() => (built++, new Node()));
  pool.fill(3);
  pool.fill(2);
  const taken = new Set([pool.get(), pool.get(), pool.get()]);
  expect([built, taken.size, pool.size()]).toEqual([3, 3, 0]);
  pool.get();
  expect(built).toBe(4);
});

test('a pool holds neither the nodes that are out nor, once cleared, the spare ones', async () => {
  const pool = new NodePool(() => new Node());
  expect(await isCollected(() => pool.get())).toBe(true);
  const cleared = () => {
    const node = pool.get();
    pool.put(node);
    pool.clear();
    return node;
  };
  expect(await isCollected(cleared)).toBe(true);
});

test('misuse is named', () => {
  const same = new Node();
  const pool = new NodePool(() => same);
  pool.get();
  expect(() => pool.get()).toThrow('give a new Node');
  expect(() => pool.put(new Ship())).toThrow('put: Ship did not come from this pool');
  expect(() => pool.fill(Infinity)).toThrow('fill: the count');
  expect(() => new NodePool(same)).toThrow('expected a function');
});
