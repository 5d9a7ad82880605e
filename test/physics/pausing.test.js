import { Node, NodePool, pauseTree, resumeTree } from 'copra';
import { PhysicsJointPin } from 'copra/physics';
import { expect, test } from 'vitest';
import { ball, box, fixed, physicsGame, place, reported, v } from './bodies.js';

function layered(options) {
  const game = physicsGame(options);
  const layer = new Node();
  game.scene.addChild(layer);
  return { ...game, layer };
}

test.for(['scene', 'layer'])('a body under a paused %s hangs still, and then flies on', (name) => {
  const ends = [0, 30].map((pausedFrames) => {
    const game = layered();
    const node = place(game.layer, ball(), 0, 0);
    node.getPhysicsBody().setVelocity(v(100, 200));
    game.step({ frames: 10 });
    const before = node.getPosition();
    pauseTree(game[name]);
    node.getPhysicsBody().applyForce(v(name === 'layer' ? 1e6 : 0, 0));
    game.step({ frames: pausedFrames });
    expect(node.getPosition()).toEqual(before);
    resumeTree(game[name]);
    game.step({ frames: 10 });
    return node.getPosition();
  });
  expect(ends[1]).toEqual(ends[0]);
  expect(ends[1].x).toBeCloseTo(100 / 3, 2);
});

test('paused bodies keep their contacts and joints, and are obstacles to the rest', () => {
  const { add, addFloor, layer, listen, step, world } = layered();
  addFloor();
  const crate = place(layer, reported(box()), 0, 10);
  const lift = reported(box());
  lift.setType('kinematic');
  place(layer, lift, 300, 0);
  const [hook, weight] = [fixed(ball(1)), ball()];
  add(hook, -200, 200);
  place(layer, weight, -150, 200);
  world.addJoint(new PhysicsJointPin(hook, weight, v(-200, 200)));
  const log = listen();
  step({ frames: 10 });
  pauseTree(layer);
  const dropped = add(box(), 0, 60);
  const added = place(layer, ball(), 100, 100);
  step({ seconds: 1 });
  expect([dropped.y, added.y]).toEqual([expect.closeTo(30, 0), 100]);
  resumeTree(layer);
  step({ seconds: 1 });
  expect(log).toEqual(['begin', 'begin']);
  expect([crate.y, added.y]).toEqual([expect.closeTo(10, 0), expect.closeTo(10, 0)]);
  expect(weight.getPosition().distance(v(-200, 200))).toBeCloseTo(50, 0);
});

test('a pooled node comes out at rest, wherever it is put', () => {
  const { scene, step } = physicsGame({ gravity: 0 });
  const pool = new NodePool(() => {
    const node = new Node();
    node.setPhysicsBody(ball());
    return node;
  });
  const node = pool.get();
  scene.addChild(node);
  node.getPhysicsBody().setVelocity(v(500, 0));
  node.getPhysicsBody().setAngularVelocity(90);
  step({ frames: 5 });
  pool.put(node);
  pool.get().setPosition(7, 8);
  scene.addChild(node);
  step({ frames: 5 });
  expect([node.x, node.y, node.rotation]).toEqual([7, 8, 0]);
});
