import { MoveBy, Node, Scene } from 'copra';
import {
  EventListenerPhysicsContactWithBodies,
  EventListenerPhysicsContactWithGroup,
  EventListenerPhysicsContactWithShapes,
  PhysicsBody,
  PhysicsJointPin,
  PhysicsMaterial,
  PhysicsWorld,
} from 'copra/physics';
import { expect, test } from 'vitest';
import { ball, box, fixed, physicsGame, place, reported, v } from './bodies.js';

test('a contact begins once, is solved in each step, outlasts sleep, and separates once', () => {
  const { add, addFloor, step, listen } = physicsGame();
  const floor = addFloor().getPhysicsBody();
  const body = add(reported(ball()), 7, 30).getPhysicsBody();
  const calls = [];
  let landing;
  listen({
    onContactBegin(contact) {
      const { points, normal } = contact.getContactData();
      landing = [points[0].x, contact.getShapeA().getBody() === floor ? normal.y : -normal.y];
      contact.setData('mine');
      calls.push('begin');
    },
    onContactPreSolve: () => calls.push('pre'),
    onContactPostSolve: () => calls.push('post'),
    onContactSeparate: (contact) => calls.push(contact.getData()),
  });
  step({ seconds: 2 });
  expect(body.isResting()).toBe(true);
  expect(calls.join(' ')).toMatch(/^begin( pre)+ post( pre post)+$/);
  expect(landing).toEqual([expect.closeTo(7), expect.closeTo(1)]);
  body.setVelocity(v(0, 300));
  step({ frames: 10 });
  expect(calls.join(' ')).toMatch(/^begin( pre| post)+ mine$/);
});

test('a sleeper that is hit does not separate from its floor', () => {
  const { add, addFloor, step, listen } = physicsGame();
  addFloor();
  add(reported(box(60, 20)), 0, 10);
  const log = listen();
  add(ball(), 0, 500);
  step({ seconds: 3 });
  expect(log).toEqual(['begin']);
});

test.for([
  ['false from begin', { onContactBegin: () => false }],
  ['false from pre-solve', { onContactPreSolve: () => false }],
  ['ignore()', { onContactPreSolve: (_, solve) => solve.ignore() }],
])('%s lets a body through', ([, handlers]) => {
  const { add, addFloor, step, listen } = physicsGame();
  addFloor();
  const node = add(reported(ball()), 0, 200);
  const log = listen(handlers);
  step({ seconds: 2 });
  expect(node.y).toBeLessThan(-500);
  expect(log.filter((entry) => entry === 'separate')).toHaveLength(1);
});

test.for([
  // [category, collision, contact test, group] of each, and whether they collide and are heard
  [[1, 2, 2, 0], [2, 1, 1, 0], true, true],
  [[1, 2, 0, 0], [2, 1, 1, 0], true, false],
  [[1, 0, 2, 0], [2, 1, 1, 0], false, true],
  [[1, 4, 2, 0], [2, 1, 0, 0], false, false],
  [[2 ** 31, ~1, ~1, 0], [2, 2 ** 31, -1, 0], true, true],
  [[1, 0, 0, 3], [2, 0, 0, 3], true, false],
  [[1, 2, 0, -3], [2, 1, 0, -3], false, false],
  [[1, 2, 2, -3], [2, 1, 1, -3], false, true],
  [[1, 2, 2, -3], [2, 1, 0, -3], false, false],
])('masks %j and %j: collide %s, heard %s', ([first, second, collide, heard]) => {
  const { add, addFloor, step, listen } = physicsGame();
  const nodes = [add(ball(), 0, 30), addFloor()];
  [first, second].forEach(([category, collision, contactTest, group], i) => {
    const body = nodes[i].getPhysicsBody();
    body.setCategoryBitmask(category);
    body.setCollisionBitmask(collision);
    body.setContactTestBitmask(contactTest);
    body.setGroup(group);
  });
  const log = listen();
  step({ seconds: 1 });
  expect([nodes[0].y > 0, log.includes('begin')]).toEqual([collide, heard]);
});

test('a sensor of many pieces begins and separates once, and stops nothing', () => {
  const { add, step, listen } = physicsGame();
  const zone = reported(
    fixed(
      PhysicsBody.createPolygon([
        v(-50, 0),
        v(50, 0),
        v(10, 40),
        v(50, 80),
        v(-50, 80),
        v(-10, 40),
      ]),
    ),
  );
  zone.getFirstShape().setSensor(true);
  add(zone);
  const node = add(reported(ball()), 0, 120);
  const log = listen();
  step({ seconds: 1 });
  expect(log).toEqual(['begin', 'separate']);
  expect(node.y).toBeCloseTo(120 - 250, -1);
});

test('two bodies that are not dynamic are heard when an action runs one through the other', () => {
  const { add, step, listen } = physicsGame();
  add(reported(fixed(box())), 100, 0);
  add(reported(fixed(ball())), 0, 0).runAction(new MoveBy(1, v(200, 0)));
  const log = listen();
  step({ seconds: 0.5 });
  expect(log).toEqual(['begin']);
  step({ seconds: 0.6 });
  expect(log).toEqual(['begin', 'separate']);
});

test('a listener for two bodies hears no others', () => {
  const { add, addFloor, step, listen } = physicsGame();
  const floor = addFloor().getPhysicsBody();
  const [mine] = [0, 100].map((x) => add(reported(ball()), x, 20).getPhysicsBody());
  const log = listen({}, new EventListenerPhysicsContactWithBodies(mine, floor));
  step({ seconds: 1 });
  expect(log).toEqual(['begin']);
});

test.for(['bodies', 'shapes', 'group'])('a cloned listener keeps to its %s', (kind) => {
  const { add, addFloor, step, scene } = physicsGame();
  const floor = addFloor().getPhysicsBody();
  const [mine] = [0, 100].map((x) => add(reported(ball()), x, 20).getPhysicsBody());
  mine.setGroup(3);
  const original = {
    bodies: new EventListenerPhysicsContactWithBodies(mine, floor),
    shapes: new EventListenerPhysicsContactWithShapes(mine.getFirstShape(), floor.getFirstShape()),
    group: new EventListenerPhysicsContactWithGroup(3),
  }[kind];
  let begins = 0;
  original.onContactBegin = () => ++begins;
  scene.getEventDispatcher().addEventListenerWithSceneGraphPriority(original.clone(), scene);
  step({ seconds: 1 });
  expect(begins).toBe(1);
});

test('a listener for two bodies hears the separation of a shape that was taken off one', () => {
  const { add, addFloor, step, listen } = physicsGame();
  const floor = addFloor().getPhysicsBody();
  const hero = add(reported(ball()), 0, 20).getPhysicsBody();
  const log = listen({}, new EventListenerPhysicsContactWithBodies(hero, floor));
  step({ seconds: 1 });
  hero.removeAllShapes();
  step();
  expect(log).toEqual(['begin', 'separate']);
});

test('a node destroyed in its contact-begin callback is gone before the next step', () => {
  const { add, addFloor, step, listen, world } = physicsGame();
  addFloor();
  const [doomed, bystander] = [add(reported(ball()), 0, 20), add(ball(), 100, 100)];
  world.addJoint(
    new PhysicsJointPin(doomed.getPhysicsBody(), add(ball(2), 0, 40).getPhysicsBody(), v(0, 30)),
  );
  let found;
  const log = listen({ onContactBegin: () => doomed.removeFromParent() });
  world.setPostUpdateCallback(() => {
    if (!doomed.getParent()) found ??= world.getShapes(v(0, 10));
  });
  step({ seconds: 2 });
  expect([found, log, world.getAllBodies().length]).toEqual([[], ['separate'], 3]);
  expect(bystander.y).toBeCloseTo(10, 0);
});

test('a callback may empty the scene and fill it again', () => {
  const { add, addFloor, step, listen, scene } = physicsGame();
  addFloor();
  for (const x of [0, 50, 100]) add(reported(ball()), x, 20);
  let fresh;
  const log = listen({
    onContactBegin() {
      scene.removeAllChildren();
      fresh = add(ball());
    },
  });
  step({ seconds: 1 });
  expect(log).toEqual(['separate']);
  expect(scene.getChildren()).toEqual([fresh]);
  expect(fresh.y).toBeLessThan(-100);
});

test('a callback may move a node, kick a body and change a shape', () => {
  const { add, addFloor, step, listen } = physicsGame();
  addFloor();
  const [moved, kicked] = [0, 100].map((x) => add(reported(ball()), x, 30));
  listen({
    onContactBegin(contact) {
      const nodes = [contact.getShapeA(), contact.getShapeB()].map((shape) =>
        shape.getBody().getNode(),
      );
      if (nodes.includes(moved)) return moved.setPosition(-300, 900);
      kicked.getPhysicsBody().applyImpulse(v(0, 400 * kicked.getPhysicsBody().getMass()));
      kicked.getPhysicsBody().setContactTestBitmask(0);
    },
  });
  step({ seconds: 1 });
  expect([moved.x, moved.y > 700]).toEqual([-300, true]);
  expect(kicked.y).toBeGreaterThan(140);
});

test.for(['onContactBegin', 'onContactPreSolve', 'onContactPostSolve'])(
  'an exception in %s is thrown by the frame, and the world runs on',
  (name) => {
    const { add, addFloor, step, listen } = physicsGame();
    addFloor();
    const node = add(reported(ball()), 0, 10);
    let throws = 1;
    listen({
      [name]() {
        if (throws-- > 0) throw new Error('oops');
      },
    });
    expect(() => step()).toThrow('oops');
    node.y = 200;
    step({ seconds: 2 });
    expect(node.y).toBeCloseTo(10, 0);
  },
);

test('a search from the middle of a step says where to search from', () => {
  const { add, addFloor, step, listen, world } = physicsGame();
  addFloor();
  add(reported(ball()), 0, 10);
  listen({ onContactBegin: () => world.getShape(v(0, 0)) });
  expect(() => step()).toThrow('getShape: the world cannot be searched in the middle of a step');
});

test('a contact outlasts a covering scene, and a change of material', () => {
  const { add, addFloor, step, listen, director } = physicsGame();
  addFloor();
  const body = add(reported(box()), 0, 10).getPhysicsBody();
  const log = listen();
  step({ seconds: 1 });
  director.pushScene(new Scene());
  step({ seconds: 1 });
  director.popScene();
  step({ seconds: 0.1 });
  body.getFirstShape().setMaterial(new PhysicsMaterial(1, 0, 0.1));
  step({ seconds: 1 });
  expect(log).toEqual(['begin']);
});

test.for(['its bodies', 'their root'])('a covered scene that loses %s hears them part', (lost) => {
  const { scene, step, listen, director } = physicsGame();
  const log = listen();
  const root = new Node();
  scene.addChild(new PhysicsWorld(root).getRoot());
  place(root, reported(fixed(box())));
  place(root, reported(box()), 0, 20);
  step({ seconds: 0.1 });
  director.pushScene(new Scene());
  step();
  if (lost === 'their root') root.removeFromParent();
  else root.removeAllChildren();
  director.popScene();
  step({ seconds: 0.1 });
  expect(log).toEqual(['begin', 'separate']);
});

test('a wall that appears in a resting body is reported, and pushes it out', () => {
  const { add, addFloor, step, listen } = physicsGame();
  addFloor();
  const crate = add(reported(box()), 0, 10);
  const log = listen();
  step({ seconds: 2 });
  expect(crate.getPhysicsBody().isResting()).toBe(true);
  add(reported(fixed(box())), 15, 10);
  step({ seconds: 1 });
  expect(log).toEqual(['begin', 'begin']);
  expect(crate.x).toBeCloseTo(-5, 0);
});

test('shapes separate when one moves to another world, or their root leaves the scene', () => {
  const { scene, step, listen } = physicsGame();
  const log = listen();
  const root = new Node();
  scene.addChild(new PhysicsWorld(root).getRoot());
  const wall = place(root, reported(fixed(box(400, 20))));
  place(root, reported(ball()), 0, 20);
  step({ seconds: 1 });
  wall.removeFromParent();
  scene.addChild(wall);
  step();
  expect(log).toEqual(['begin', 'separate']);

  place(root, reported(fixed(box(400, 20))));
  step();
  root.removeFromParent();
  step();
  expect(log).toEqual(['begin', 'separate', 'begin', 'separate']);
});

test('a pre-solve handler that is set as a contact begins is heard in that step', () => {
  const { add, addFloor, step, listen } = physicsGame();
  addFloor();
  add(reported(ball()), 0, 10);
  const log = listen({
    onContactBegin() {
      if (log.push('begin') === 2) this.onContactPreSolve = () => log.push('preSolve');
    },
  });
  step();
  add(reported(ball()), 100, 10);
  step();
  expect(log.slice(0, 3)).toEqual(['begin', 'begin', 'preSolve']);
});
