import {
  CallFunc,
  MoveBy,
  MoveTo,
  Node,
  RotateBy,
  ScaleTo,
  Scene,
  Sequence,
  Spawn,
  TransitionSlideInL,
} from 'copra';
import { PhysicsBody, PhysicsScene, PhysicsWorld } from 'copra/physics';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ball, box, fixed, physicsGame, place, v } from './bodies.js';

test('a body given to a node on its way out waits for the node to come back', () => {
  const { world, scene, step } = physicsGame();
  const [wreck, wheel] = [new Node(), new Node()];
  wreck.addChild(wheel);
  scene.addChild(wreck);
  const body = box();
  wheel.onExit = () => wreck.setPhysicsBody(body);
  wreck.removeFromParent();
  step();
  expect(world.getAllBodies()).toHaveLength(0);
  scene.addChild(wreck);
  expect(body.getWorld()).toBe(world);
});

test('a body joins and leaves the world with its node, and keeps its velocity', () => {
  const { add, step, world, scene } = physicsGame();
  const node = add(box(), 0, 0);
  const body = node.getPhysicsBody();
  step({ seconds: 1 });
  node.removeFromParent();
  step({ seconds: 1 });
  expect([world.getAllBodies(), body.getWorld()]).toEqual([[], null]);
  scene.addChild(node);
  step({ seconds: 1 });
  expect(body.getVelocity().y).toBeCloseTo(-1000, 1);
  body.setEnabled(false);
  expect(world.getAllBodies()).toEqual([]);
  body.setEnabled(true);
  node.setPhysicsBody(ball());
  expect(world.getAllBodies()).toEqual([node.getPhysicsBody()]);
});

test('a Cocos scene takes its settings and its own edges in init', () => {
  const { director, step } = physicsGame();
  class Level extends PhysicsScene {
    init() {
      this.getPhysicsWorld().setGravity(v(900, 0));
      this.setPhysicsBody(PhysicsBody.createEdgeBox(this.getContentSize()));
      this.ball = place(this, ball(), 100, 100);
    }
  }
  const level = Level.createWithPhysics();
  director.replaceScene(level);
  step({ seconds: 3 });
  expect(level.ball.x).toBeCloseTo(960 - 1 - 10, 0);
});

test('scrolling a container moves its static bodies, and leaves their local positions alone', () => {
  const { scene, step, world } = physicsGame();
  const level = new Node();
  scene.addChild(level);
  const wall = place(level, fixed(box(100, 20)), 100, 50);
  const crate = place(level, box(), 100, 70);
  step({ seconds: 1 });
  level.runAction(new MoveBy(1, v(-300, 40)));
  step({ seconds: 1.5 });
  expect(wall.getPosition()).toEqual(v(100, 50));
  expect(wall.getPhysicsBody().getPosition()).toEqual({
    x: expect.closeTo(-200),
    y: expect.closeTo(90),
  });
  expect(world.getShape(v(-200, 90))).toBe(wall.getPhysicsBody().getFirstShape());
  expect(world.getShape(v(100, 50))).toBeNull();
  expect(crate.getPosition()).toEqual({ x: expect.closeTo(100, 0), y: expect.closeTo(70, 0) });
});

test('a world of its own does not notice its root being scrolled, turned or zoomed', () => {
  const { scene, step } = physicsGame();
  const level = new Node();
  new PhysicsWorld(level).setGravity(v(0, -100));
  scene.addChild(level);
  const node = place(level, box(), 10, 0);
  level.runAction(new RotateBy(1, 90));
  level.setScale(3);
  step({ seconds: 1 });
  expect(node.getPosition()).toEqual({ x: 10, y: expect.closeTo(-50, 0) });
  expect(() => new PhysicsWorld(node)).toThrow('are in another world');
});

test('with any anchor and under any parent, the body is the middle of the content, both ways', () => {
  const number = (min, max) => fc.integer({ min: min * 10, max: max * 10 }).map((n) => n / 10);
  const scale = fc.constantFrom(0.5, 1, 2, -1);
  const transform = fc.record({
    x: number(-200, 200),
    y: number(-200, 200),
    rotation: number(-400, 400),
    scaleX: scale,
    scaleY: scale,
  });
  const { scene, step } = physicsGame({ gravity: 0 });
  fc.assert(
    fc.property(
      transform,
      transform,
      number(-1, 2),
      fc.boolean(),
      (outer, inner, anchor, ignores) => {
        const parent = Object.assign(new Node(), outer);
        const node = Object.assign(place(parent, box(40, 20)), inner);
        node.setContentSize(40, 20);
        node.setAnchorPoint(anchor, 0.2);
        node.setIgnoreAnchorPointForPosition(ignores);
        scene.addChild(parent);
        const body = node.getPhysicsBody();
        const start = node.convertToWorldSpace(v(20, 10));
        expect(
          body.local2World(v(20, 10)).distance(node.convertToWorldSpace(v(40, 20))),
        ).toBeLessThan(1e-6);
        body.setVelocity(v(60, -30));
        body.setAngularVelocity(90);
        step({ seconds: 0.2 });
        expect(node.convertToWorldSpace(v(20, 10)).distance(start.add(v(12, -6)))).toBeLessThan(
          0.01,
        );
        const mirrored = Math.sign(outer.scaleX * outer.scaleY);
        expect(node.rotation).toBeCloseTo(inner.rotation + 18 * mirrored, 1);
        parent.removeFromParent();
      },
    ),
    { seed: 1, numRuns: 60 },
  );
});

test('scale stretches and mirrors shapes, from zero too', () => {
  const { add, addFloor, step, world } = physicsGame();
  addFloor();
  const [crate, egg] = [add(box(), 0, 100), add(ball(), 300, 100)];
  crate.setScale(0);
  crate.runAction(new ScaleTo(0.3, 3));
  egg.setScale(4, 2);
  const flag = add(
    fixed(PhysicsBody.createBox({ width: 10, height: 10 }, undefined, v(30, 0))),
    600,
    300,
  );
  flag.setScaleX(-1);
  step({ seconds: 3 });
  expect(crate.y).toBeCloseTo(30, 0);
  expect(egg.y).toBeCloseTo(20, 0);
  expect(world.getShape(v(335, 20))?.getBody()).toBe(egg.getPhysicsBody());
  expect([570, 630].map((x) => world.getShapes(v(x, 300)).length)).toEqual([1, 0]);
});

test('setting a node moves its body, and wakes what lay on it', () => {
  const { add, addFloor, step } = physicsGame();
  const floor = addFloor();
  const node = add(box(), 0, 10);
  step({ seconds: 1 });
  expect(node.getPhysicsBody().isResting()).toBe(true);
  floor.y -= 100;
  step({ seconds: 2 });
  expect(node.y).toBeCloseTo(-90, 0);
  node.setPosition(50, 500);
  node.setRotation(450);
  expect(node.getPhysicsBody().getPosition()).toEqual(v(50, 500));
  step();
  expect([node.x, node.rotation]).toEqual([50, expect.closeTo(450)]);
});

test.for([30, 60, 144])('a platform that an action moves carries its rider at %s Hz', (rate) => {
  const { add, step } = physicsGame();
  const platform = add(fixed(box(200, 20)), 0, -10);
  const rider = add(box(), 0, 10);
  step({ seconds: 1 });
  platform.runAction(new MoveBy(2, v(100, 40)));
  step({ dt: 1 / rate, seconds: 1 });
  const body = platform.getPhysicsBody();
  expect(body.getVelocity()).toEqual({ x: expect.closeTo(50, 0), y: expect.closeTo(20, 0) });
  step({ dt: 1 / rate, seconds: 2 });
  expect(platform.getPosition()).toEqual(v(100, 30));
  expect(body.getPosition().distance(v(100, 30))).toBeLessThan(0.01);
  expect(body.getVelocity().length()).toBe(0);
  expect(rider.getPosition().distance(v(100, 50))).toBeLessThan(5);
});

test('a body that is not dynamic moves at the velocity it is given, however slow', () => {
  const { add, step } = physicsGame();
  const node = add(fixed(box()));
  node.getPhysicsBody().setVelocity(v(1, 0));
  step({ seconds: 3 });
  expect(node.getPosition()).toEqual({ x: expect.closeTo(3, 2), y: 0 });
});

test('under a moving body, a dynamic child goes its own way and a static one rides along', () => {
  const { add, step } = physicsGame({ gravity: 0 });
  const parent = add(null);
  const [free, held] = [place(parent, box(), 0, 100), place(parent, fixed(box()), 0, -100)];
  parent.setPhysicsBody(box());
  parent.getPhysicsBody().setVelocity(v(60, 0));
  step({ seconds: 2 });
  expect(free.convertToWorldSpace(v(0, 0)).distance(v(0, 100))).toBeLessThan(0.01);
  expect(held.getPosition()).toEqual(v(0, -100));
  expect(held.getPhysicsBody().getPosition().x).toBeCloseTo(120, 1);
});

test('a transition that slides the scene does not disturb its bodies', () => {
  const { director, step } = physicsGame();
  const next = new Scene();
  const node = place(next, box(), 100, 500);
  director.replaceScene(new TransitionSlideInL(0.5, next));
  step({ dt: 0, frames: 1 });
  step({ seconds: 1 });
  expect(node.getPosition()).toEqual({ x: 100, y: expect.closeTo(500 - 49, 0) });
});

test('an override of setPosition sees physics move the node, and can hold it back', () => {
  const { scene, step } = physicsGame();
  class Leashed extends Node {
    setPosition(x, y) {
      super.setPosition(x, Math.max(y, -50));
    }
  }
  const node = new Leashed();
  node.setPhysicsBody(box());
  scene.addChild(node);
  step({ seconds: 1 });
  expect([node.y, node.getPhysicsBody().getPosition().y]).toEqual([-50, -50]);
});

test('debug drawing shows the shapes until it is switched off', () => {
  const { add, world, director, step } = physicsGame();
  add(box(), 100, 100);
  const triangles = (mask) => {
    world.setDebugDrawMask(mask);
    step();
    return director.getStats().triangles;
  };
  expect(triangles(PhysicsWorld.DEBUGDRAW_ALL)).toBeGreaterThan(0);
  expect(triangles(PhysicsWorld.DEBUGDRAW_JOINT)).toBe(0);
  expect(triangles(PhysicsWorld.DEBUGDRAW_NONE)).toBe(0);
});

test("a node refuses another node's body, and keeps its own", () => {
  const { add } = physicsGame();
  const [own, taken] = [box(), box()];
  const node = add(own);
  add(taken);
  for (const body of [taken, {}]) {
    expect(() => node.setPhysicsBody(body)).toThrow('needs a PhysicsBody of its own');
  }
  expect(node.getPhysicsBody()).toBe(own);
});

test('a body converts points the same before its node runs as after', () => {
  const { scene } = physicsGame();
  const parent = new Node();
  parent.setRotation(90);
  const node = place(parent, box(), 10, 0);
  node.setScale(2);
  const body = node.getPhysicsBody();
  const near = (x, y) => ({ x: expect.closeTo(x), y: expect.closeTo(y) });
  const convert = () => [body.local2World(v(5, 0)), body.world2Local(v(0, -20))];
  expect(convert()).toEqual([near(0, -20), near(5, 0)]);
  scene.addChild(parent);
  expect(convert()).toEqual([near(0, -20), near(5, 0)]);
});

test.for([90, 3600])(
  'a body that an action turns by %s° leaves its node where that ends',
  (turn) => {
    const { add, step } = physicsGame();
    const node = add(fixed(box(100, 4)));
    node.runAction(new Spawn(new RotateBy(1, turn), new MoveTo(1, v(100.1, 0.7))));
    step({ seconds: 2 });
    expect([node.x, node.y, node.getRotation()]).toEqual([100.1, 0.7, turn]);
    expect(node.getPhysicsBody().getRotation()).toBe(turn);
  },
);

test('a kinematic body keeps a velocity that it is given before an action, or at its end', () => {
  const { add, step } = physicsGame();
  const [saw, ship] = [add(fixed(ball())), add(fixed(ball()), 0, 200)];
  saw.getPhysicsBody().setVelocity(v(60, 0));
  saw.runAction(new RotateBy(1, 90));
  const drift = new CallFunc(() => ship.getPhysicsBody().setVelocity(v(60, 0)));
  ship.runAction(new Sequence(new MoveTo(1, v(0, 300)), drift));
  step({ seconds: 2 });
  expect([saw.x, saw.getRotation()]).toEqual([expect.closeTo(120), expect.closeTo(90)]);
  expect([ship.x, ship.y]).toEqual([expect.closeTo(60, -0.5), 300]);
});

test('a wall that is placed just after it is added is found there, and does not slide in', () => {
  const { add, step, world } = physicsGame();
  const wall = add(fixed(box()));
  wall.runAction(new RotateBy(9, 0));
  wall.setPosition(40, 0);
  expect(world.getShape(v(40, 0))?.getBody()).toBe(wall.getPhysicsBody());
  step();
  expect(wall.getPhysicsBody().getType()).toBe('static');
});

test('a disabled body still gives its place in the space of its world', () => {
  const { scene } = physicsGame();
  const [root, layer, body] = [new Node(), new Node(), box()];
  scene.addChild(new PhysicsWorld(root).getRoot());
  root.setPosition(500, 0);
  root.addChild(layer);
  layer.setRotation(30);
  place(layer, body, 10, 0);
  const pose = () => [body.getPosition(), body.getRotation(), body.local2World(v(3, 4))];
  const before = pose();
  body.setEnabled(false);
  expect(pose()).toEqual(before);
});

test("a body ignores its node's skew and tilt, and notices that the anchor is ignored", () => {
  const { add, step, world } = physicsGame();
  const [coin, sign] = [add(fixed(box(100, 10))), add(fixed(box()), 500, 0)];
  coin.setRotation3D({ x: 0, y: 90, z: 0 });
  coin.setSkewY(45);
  coin.setPosition(0, 1);
  sign.setContentSize({ width: 100, height: 100 });
  sign.setAnchorPoint(v(0.5, 0.5));
  step();
  expect(world.getShape(v(45, 0))?.getBody()).toBe(coin.getPhysicsBody());
  sign.setIgnoreAnchorPointForPosition(true);
  step();
  expect(world.getShape(v(550, 50))?.getBody()).toBe(sign.getPhysicsBody());
});

test('a scale too large for Box2D is named, and the shape comes back with a smaller one', () => {
  const { add, step, world } = physicsGame({ gravity: 0 });
  const node = add(box());
  node.setName('balloon');
  node.setScale(1e30);
  expect(step).toThrow(/balloon.* stretches a shape of its body beyond/);
  step();
  node.setScale(2);
  step();
  expect(world.getShape(v(15, 0))?.getBody()).toBe(node.getPhysicsBody());
});
