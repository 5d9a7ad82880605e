import { Node, Scene } from 'copra';
import * as physics from 'copra/physics';
import { expect, test } from 'vitest';
import { ball, box, fixed, physicsGame, place, v } from './bodies.js';

const ZERO = v(0, 0);

/** A post with no shape at the origin, and a body beside it. */
function rig(body, x, y, options) {
  const game = physicsGame(options);
  const post = game.add(fixed(new physics.PhysicsBody())).getPhysicsBody();
  const join = (Joint, ...args) => game.world.addJoint(Joint.construct(post, body, ...args));
  game.world.setSleepEnabled(false);
  return { ...game, node: game.add(body, x, y), body, post, join };
}

/** The mean time between the rises of `measure` through zero. */
function periodOf(step, measure) {
  const rises = [];
  for (let frame = 0, last = 0; frame < 600; frame++) {
    step();
    const now = measure();
    if (last < 0 && now >= 0) rises.push((frame - now / (now - last)) / 60);
    last = now;
  }
  return (rises.at(-1) - rises[0]) / (rises.length - 1);
}

test.for([
  { name: 'pin', Joint: physics.PhysicsJointPin, args: [ZERO] },
  { name: 'rod', Joint: physics.PhysicsJointDistance, args: [ZERO, ZERO] },
  { name: 'rope', Joint: physics.PhysicsJointLimit, args: [ZERO, ZERO] },
])('a pendulum on a $name swings in 2π√(L/g)', ({ Joint, args }) => {
  const { node, join, step } = rig(ball(4), 100 * Math.sin(0.1), -100 * Math.cos(0.1));
  join(Joint, ...args);
  expect(periodOf(step, () => node.x) / (2 * Math.PI * Math.sqrt(100 / 500))).toBeCloseTo(1, 2);
});

test('a rope is slack until its length', () => {
  const { node, join, step } = rig(ball(), 0, -10);
  const rope = join(physics.PhysicsJointLimit, ZERO, ZERO, 0, 200);
  step({ seconds: 0.5 });
  expect(node.y).toBeCloseTo(-10 - 62.5, -0.5);
  step({ seconds: 2 });
  expect(node.y).toBeCloseTo(-200, 0);
  rope.setMax(300);
  step({ seconds: 2 });
  expect(node.y).toBeCloseTo(-300, 0);
});

test('a spring swings in 2π√(m/k), and damped, hangs by mg/k', () => {
  const { node, join, step } = rig(new physics.PhysicsBody(2), 0, -100);
  const spring = join(physics.PhysicsJointSpring, ZERO, ZERO, 50, 0);
  expect(periodOf(step, () => node.y + 120) / (2 * Math.PI * Math.sqrt(2 / 50))).toBeCloseTo(1, 2);
  spring.setDamping(20);
  step({ seconds: 3 });
  expect(node.y).toBeCloseTo(-120, 0);
});

test('a fixed joint holds a beam at the angle it had', () => {
  const { node, join, step } = rig(box(60, 10), 30, 0);
  node.setRotation(20);
  join(physics.PhysicsJointFixed, ZERO);
  step({ seconds: 1 });
  expect(node.rotation).toBeCloseTo(20, 0);
  expect(node.getPosition().distance(v(30, 0))).toBeLessThan(0.5);
});

test('a body slides down a groove to its end', () => {
  const { node, join, step } = rig(ball(), 0, 0);
  join(physics.PhysicsJointGroove, ZERO, v(80, -60), ZERO);
  step({ seconds: 0.5 });
  expect(node.y / node.x).toBeCloseTo(-0.75, 2);
  step({ seconds: 2 });
  expect(node.getPosition().distance(v(80, -60))).toBeLessThan(0.5);
});

test('a rotary limit stops a falling arm, holds it still, and lets it rise to the other limit', () => {
  const { node, join, step, world } = rig(box(100, 10), 50, 0);
  join(physics.PhysicsJointPin, ZERO);
  join(physics.PhysicsJointRotaryLimit, -20, 30);
  for (let frame = 0; frame < 120; frame++) {
    step();
    expect(node.rotation).toBeLessThan(31);
    if (frame > 60) expect(node.rotation).toBeCloseTo(30, 0);
  }
  world.setGravity(v(0, 500));
  step({ seconds: 2 });
  expect(node.rotation).toBeCloseTo(-20, 0);
});

test('a rotary spring swings about its rest angle in 2π√(I/k)', () => {
  const { node, join, step } = rig(new physics.PhysicsBody(1, 300), 0, 0, { gravity: 0 });
  join(physics.PhysicsJointRotarySpring, 6000, 0).setRestAngle(25);
  expect(
    periodOf(step, () => node.rotation - 25) / (2 * Math.PI * Math.sqrt(300 / 6000)),
  ).toBeCloseTo(1, 2);
});

test('a motor turns at its rate, with no more than its torque', () => {
  const { node, body, join, step } = rig(new physics.PhysicsBody(1, 300), 0, 0, { gravity: 0 });
  const motor = join(physics.PhysicsJointMotor, 200);
  step({ seconds: 2 });
  expect(node.rotation).toBeCloseTo(400, 0);
  motor.setRate(0);
  motor.setMaxForce(300);
  step({ seconds: 1 });
  expect(body.getAngularVelocity()).toBeCloseTo(200 - 180 / Math.PI, 0);
});

test('joined bodies collide unless the joint says otherwise', () => {
  const { add, addFloor, step, world } = physicsGame();
  const [floor, node] = [addFloor(), add(ball(), 0, 10)];
  const rope = new physics.PhysicsJointLimit(
    floor.getPhysicsBody(),
    node.getPhysicsBody(),
    v(0, 70),
    ZERO,
    0,
    170,
  );
  world.addJoint(rope);
  step({ seconds: 1 });
  expect(node.y).toBeCloseTo(10, 0);
  rope.setCollisionEnable(false);
  step({ seconds: 2 });
  expect(node.y).toBeCloseTo(-120, 0);
});

test('a joint outlasts a covering scene and a new mass, and goes with its node', () => {
  const { node, body, post, join, step, director, scene } = rig(ball(), 0, -100);
  const rod = join(physics.PhysicsJointDistance, ZERO, ZERO);
  step();
  director.pushScene(new Scene());
  step();
  director.popScene();
  step({ seconds: 1 });
  body.setMass(5);
  step({ seconds: 1 });
  expect(node.y).toBeCloseTo(-100, 0);
  node.removeFromParent();
  expect([rod.getWorld(), post.getJoints()]).toEqual([null, []]);
  scene.addChild(node);
  step({ seconds: 1 });
  expect(node.y).toBeLessThan(-300);
});

test('a pin holds a node that grows from a scale of zero', () => {
  const { node, join, step } = rig(box(), 0, 0);
  node.setScale(0);
  join(physics.PhysicsJointPin, ZERO);
  step();
  node.setScale(1);
  step({ seconds: 1 });
  expect(node.getPosition().length()).toBeLessThan(0.5);
});

test('a resting body follows when the shapeless anchor that it hangs from is moved', () => {
  const { add, step, world } = physicsGame();
  const [hook, load] = [add(fixed(new physics.PhysicsBody())), add(box(), 0, -50)];
  const bodies = [hook.getPhysicsBody(), load.getPhysicsBody()];
  world.addJoint(new physics.PhysicsJointDistance(...bodies, v(0, 0), v(0, 0)));
  step({ seconds: 2 });
  expect(bodies[1].isResting()).toBe(true);
  hook.y = 300;
  step({ seconds: 1 });
  expect(load.y).toBeCloseTo(250, 0);
});

test.for([
  ['weld', (a, b) => new physics.PhysicsJointFixed(a, b, v(50, 0)), 30],
  ['rotary spring', (a, b) => new physics.PhysicsJointRotarySpring(a, b, 1e7, 1e6), 30],
  ['rotary limit', (a, b) => new physics.PhysicsJointRotaryLimit(a, b, 20, 40), 30],
  ['motor', (a, b) => new physics.PhysicsJointMotor(a, b, 30), 90],
])('a %s is mirrored with the parent of its nodes', ([, join, degrees]) => {
  const { scene, step, world } = physicsGame({ gravity: 0 });
  const doll = new Node();
  scene.addChild(doll);
  const [trunk, limb] = [place(doll, fixed(box())), place(doll, box(), 50, 0)];
  limb.setRotation(30);
  world.addJoint(join(trunk.getPhysicsBody(), limb.getPhysicsBody()));
  step({ seconds: 1 });
  doll.setScaleX(-1);
  step({ seconds: 1 });
  expect(limb.getRotation()).toBeCloseTo(degrees, 0);
});

test('a body that the solver flings to infinity is stopped and named, and the rest go on', () => {
  const { add, addFloor, step, world } = physicsGame();
  addFloor();
  const [crate, rail, slider] = [add(box(), 300, 50), add(ball(), 0, 900), add(box(), 500, 1400)];
  slider.setName('slider');
  const bodies = [rail.getPhysicsBody(), slider.getPhysicsBody()];
  bodies[0].setMoment(1);
  bodies[1].setMass(1);
  const groove = [v(40, 0), v(40, 40), v(30, 0)];
  const joint = world.addJoint(new physics.PhysicsJointGroove(...bodies, ...groove));
  expect(() => step({ frames: 9 })).toThrow(/slider.* flew out of control/);
  expect(bodies.map((body) => body.getVelocity())).toEqual([ZERO, ZERO]);
  joint.removeFromWorld();
  step({ seconds: 2 });
  expect(crate.y).toBeCloseTo(10, 0);
  expect(world.getShape(v(300, 10)).getBody()).toBe(crate.getPhysicsBody());
});
