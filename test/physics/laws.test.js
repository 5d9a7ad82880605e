import { Director, Playback, Recorder, EventListenerKeyboard, Scene } from 'copra';
import { PhysicsBody, PhysicsMaterial, PhysicsShapeCircle } from 'copra/physics';
import { expect, onTestFinished, test } from 'vitest';
import { ball, box, fixed, physicsGame, place, v } from './bodies.js';

test('a body falls by ½gt²', () => {
  const { add, step } = physicsGame();
  const node = add(box(), 30, 1000);
  step({ seconds: 2 });
  expect(node.getPhysicsBody().getVelocity().y).toBeCloseTo(-1000, 1);
  expect((1000 - node.y) / 1000).toBeCloseTo(1, 2);
  expect([node.x, node.rotation]).toEqual([30, 0]);
});

test.for([
  [1, 0.8],
  [0.9, 0.6],
  [0, 1],
])('restitutions of %s and %s multiply, and a bounce rises by the square', ([a, b]) => {
  const { add, addFloor, step } = physicsGame();
  addFloor(new PhysicsMaterial(1, a, 0));
  const node = add(ball(10, new PhysicsMaterial(1, b, 0)), 0, 410);
  step({ seconds: 1.35 });
  let top = 0;
  for (let frame = 0; frame < 90; frame++) {
    step();
    top = Math.max(top, node.y - 10);
  }
  expect(Math.abs(top / 400 - (a * b) ** 2)).toBeLessThan(0.02);
});

test('frictions multiply, and a box slides for v² / 2μg', () => {
  const { add, addFloor, step } = physicsGame();
  addFloor(new PhysicsMaterial(1, 0, 0.5));
  const node = add(box(40, 20, new PhysicsMaterial(1, 0, 0.4)), 0, 10);
  node.getPhysicsBody().setVelocity(v(200, 0));
  step({ seconds: 3 });
  expect(node.x / (200 ** 2 / (2 * 0.2 * 500))).toBeCloseTo(1, 1);
});

test('mass is density × area, also of a concave polygon, and 1 without a density', () => {
  const corner = [v(0, 0), v(0, 30), v(10, 30), v(10, 10), v(30, 10), v(30, 0)];
  expect(PhysicsBody.createPolygon(corner).getMass()).toBeCloseTo(50);
  expect(box(20, 10).getMoment()).toBeCloseTo((200 * (400 + 100)) / 12);
  const dumbbell = new PhysicsBody();
  for (const x of [-30, 30]) dumbbell.addShape(new PhysicsShapeCircle(10, undefined, v(x, 0)));
  expect([dumbbell.getMass(), dumbbell.getMoment()]).toEqual([1, expect.closeTo(50 + 900)]);
});

test('an impulse off centre moves by J / m and turns by r × J / I, clockwise', () => {
  const { add, step } = physicsGame({ gravity: 0 });
  const body = new PhysicsBody(2, 400);
  body.applyImpulse(v(20, 0), v(0, 10));
  const node = add(body);
  step({ seconds: 2 });
  expect(node.x).toBeCloseTo(20, 2);
  expect(node.rotation).toBeCloseTo(180 / Math.PI, 1);
  expect(body.getVelocityAtLocalPoint(body.world2Local(v(node.x, 10))).x).toBeCloseTo(15, 2);
});

test.for([30, 60, 144])('a force and a torque in every update are as strong at %s Hz', (rate) => {
  const { add, step, scene } = physicsGame({ gravity: 0 });
  const body = new PhysicsBody(2, 400);
  add(body);
  scene.schedule(() => {
    body.applyForce(v(200, 0));
    body.applyTorque(400);
  });
  step({ dt: 0, frames: 1 });
  step({ dt: 1 / rate, seconds: 2 });
  expect(body.getVelocity().x / 200).toBeCloseTo(1, 1.7);
  expect(body.getAngularVelocity() / (360 / Math.PI)).toBeCloseTo(1, 1.7);
});

test('damping, gravity scale, a speed limit and fixed rotation each act on their own body', () => {
  const { add, step } = physicsGame();
  const [damped, light, limited, upright] = [0, 1, 2, 3].map((i) =>
    add(box(), i * 500).getPhysicsBody(),
  );
  damped.setGravityEnable(false);
  damped.setLinearDamping(1);
  damped.setVelocity(v(100, 0));
  light.setGravityScale(0.1);
  limited.setVelocityLimit(80);
  upright.setRotationEnable(false);
  upright.applyImpulse(v(4000, 0), v(0, 10));
  upright.applyTorque(1e7);
  step({ seconds: 1 });
  expect(damped.getVelocity()).toEqual({ x: expect.closeTo(100 / Math.E, 0), y: 0 });
  expect(light.getVelocity().y).toBeCloseTo(-50, 2);
  expect(limited.getVelocity().y).toBeCloseTo(-80 - 500 / 60, 2);
  expect(upright.getRotation()).toBe(0);
});

test('nothing tunnels through an edge, and a bullet not through a moving plank', () => {
  const { add, step } = physicsGame({ gravity: 0 });
  add(PhysicsBody.createEdgeSegment(v(0, -50), v(0, 50), undefined, 0), 250, 0);
  add(box(4, 200, new PhysicsMaterial(1000, 0, 0)), 250, 500);
  const [stone, bullet] = [add(ball(3), 0, 0), add(ball(3), 0, 500)];
  bullet.getPhysicsBody().setBullet(true);
  for (const node of [stone, bullet]) node.getPhysicsBody().setVelocity(v(6000, 0));
  step({ frames: 10 });
  expect(Math.max(stone.x, bullet.x)).toBeLessThan(250);
});

test('a conveyor belt carries a box to the right', () => {
  const { add, addFloor, step } = physicsGame();
  addFloor().getPhysicsBody().getFirstShape().setSurfaceSpeed(60);
  const body = add(box(), 0, 10).getPhysicsBody();
  step({ seconds: 1 });
  expect(body.getVelocity().x).toBeCloseTo(60, 0);
});

test('a heap ends exactly the same at any frame rate', () => {
  const ends = [20, 60, 144].map((rate) => {
    const { add, addFloor, step } = physicsGame();
    addFloor();
    const nodes = Array.from({ length: 12 }, (_, i) => add(box(), (i % 3) * 9, 30 + i * 25));
    step({ dt: 1 / rate, seconds: 2 });
    return nodes.map(({ x, y, rotation }) => [x, y, rotation]);
  });
  expect(ends[0][11][1]).toBeLessThan(200);
  expect(ends[1]).toEqual(ends[0]);
  expect(ends[2]).toEqual(ends[0]);
});

test('between steps a node is drawn where its body is at that instant', () => {
  const { add, step } = physicsGame({ gravity: 0 });
  const node = add(box());
  node.getPhysicsBody().setVelocity(v(144, 0));
  node.getPhysicsBody().setAngularVelocity(288);
  for (let frame = 1; frame <= 200; frame++) {
    step({ dt: 1 / 144 });
    expect(node.x).toBeCloseTo(frame, 1);
    expect(node.rotation).toBeCloseTo(frame * 2, 0);
  }
});

test('time scale, speed, pause and stepping by hand all decide how far the world gets', () => {
  const { add, step, world, director } = physicsGame({ gravity: 0 });
  const node = add(box());
  node.getPhysicsBody().setVelocity(v(60, 0));
  director.getScheduler().setTimeScale(0.5);
  world.setSpeed(0.5);
  step({ seconds: 1 });
  director.pause();
  step({ seconds: 1 });
  director.resume();
  world.setAutoStep(false);
  step({ seconds: 1 });
  expect(node.x).toBeCloseTo(15, 2);
  world.step(1);
  expect(node.x).toBeCloseTo(75, 2);
});

test('a replay ends exactly as the game did', async () => {
  function start() {
    const director = new Director();
    onTestFinished(() => director.destroy());
    const scene = new Scene();
    place(scene, fixed(box(900, 20)), 0, -10);
    const nodes = [0, 1, 2, 3].map((i) => place(scene, box(), i * 4, 12 + i * 22));
    const keys = new EventListenerKeyboard();
    keys.onKeyPressed = () =>
      nodes[0].getPhysicsBody().applyImpulse(v(director.random.range(1e5, 2e5), 3e4));
    scene.getEventDispatcher().addEventListenerWithSceneGraphPriority(keys, scene);
    director.runWithScene(scene);
    return { director, state: () => nodes.map(({ x, y, rotation }) => [x, y, rotation]) };
  }
  const game = start();
  const recorder = new Recorder(game.director);
  for (let frame = 0; frame < 120; frame++) {
    if (frame === 20) game.director.input.send({ type: 'key', phase: 'down', code: 'Space' });
    game.director.mainLoop(0.005 + (frame % 7) * 0.004);
  }
  recorder.stop();
  const again = start();
  await new Playback(again.director, JSON.stringify(recorder.getRecording())).run();
  expect(game.state()[0][0]).toBeGreaterThan(5);
  expect(again.state()).toEqual(game.state());
});

test('a weightless body drifts on, however slowly', () => {
  const { add, step, world } = physicsGame();
  const [drifter, still] = [add(box(), 0, 0), add(box(), 0, 100)];
  step();
  world.setGravity(v(0, 0));
  drifter.getPhysicsBody().setVelocity(v(1, 0));
  still.getPhysicsBody().setVelocity(v(0, 0));
  step({ seconds: 5 });
  expect(drifter.x).toBeCloseTo(5, 1);
  expect(still.getPhysicsBody().isResting()).toBe(true);
});
