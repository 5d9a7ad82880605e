import { Director, Rect, Scene } from 'copra';
import { PhysicsBody, PhysicsJointSpring, PhysicsWorld } from 'copra/physics';
import { expect, test } from 'vitest';
import { b2, bytesInUse } from '../../src/physics/box2d/library.ts';
import { isCollected } from '../support/headless.js';
import { ball, box, physicsGame, place, reported, v } from './bodies.js';

/** Uses a little of everything. */
function busyScene() {
  const scene = new Scene();
  const world = PhysicsWorld.of(scene);
  const bodies = [PhysicsBody.createEdgeBox({ width: 99, height: 40 }), box(), ball(), ball()];
  bodies.forEach((body, i) => place(scene, reported(body), i * 12, i && -10));
  bodies[3].getFirstShape().setSensor(true);
  world.addJoint(new PhysicsJointSpring(bodies[1], bodies[2], v(0, 0), v(0, 0), 9, 1));
  world.setPostUpdateCallback(() => {
    world.rayCast(() => true, v(-90, -10), v(90, -10));
    world.queryRect(() => true, new Rect(0, -20, 40, 40));
    bodies[1].applyImpulse(bodies[2].getVelocity());
  });
  return scene;
}

function run(director) {
  director.replaceScene(busyScene());
  for (let frame = 0; frame < 3; frame++) director.mainLoop(1 / 60);
  return director;
}

test('1,000 worlds, made and left, leave the wasm heap as it was', () => {
  const { director } = physicsGame();
  run(director);
  const before = bytesInUse();
  for (let i = 0; i < 1000; i++) run(director);
  expect(bytesInUse()).toBeLessThan(before + 1000);
});

test('a covered scene holds no wasm memory, so any number can be stacked', () => {
  const { director, step } = physicsGame();
  const before = bytesInUse();
  for (let i = 0; i < 150; i++) {
    director.pushScene(busyScene());
    step({ frames: 2 });
  }
  expect(bytesInUse()).toBeGreaterThan(before + 10_000);
  director.pushScene(new Scene());
  step();
  expect(bytesInUse()).toBeLessThan(before + 1000);
});

test('a director frees its world when it is destroyed, or dropped', async () => {
  const before = bytesInUse();
  run(new Director()).destroy();
  expect(bytesInUse()).toBeLessThan(before + 1000);
  expect(await isCollected(() => run(new Director()))).toBe(true);
  await expect.poll(() => (globalThis.gc(), bytesInUse())).toBeLessThan(before + 1000);
});

test('a removed node is collected while its world runs on', async () => {
  const { add, addFloor, step } = physicsGame();
  addFloor();
  const make = () => {
    const node = add(reported(ball()), 0, 10);
    step({ frames: 3 });
    node.removeFromParent();
    step();
    return node;
  };
  expect(await isCollected(make)).toBe(true);
});

test('a world past the 128th says so, and runs once there is room', () => {
  const games = Array.from({ length: 129 }, () => physicsGame());
  const nodes = games.map(({ add }) => add(ball()));
  for (const { step } of games.slice(0, 128)) step();
  expect(games[128].step).toThrow('At most 128 physics worlds');
  games[0].director.destroy();
  games[128].step();
  expect(nodes[128].y).toBeLessThan(0);
});

test('bodies keep their places when the wasm heap has to grow', () => {
  const { add, step } = physicsGame({ gravity: 0 });
  const node = add(box(), 100, 0);
  node.getPhysicsBody().setVelocity(v(60, 0));
  step();
  b2._free(b2._malloc(b2.HEAPU8.length));
  const late = add(box(), 0, 200);
  step();
  expect([node.x, late.y]).toEqual([expect.closeTo(102), 200]);
});
