import { MoveBy, Random } from 'copra';
import { PhysicsBody, PhysicsJointLimit, PhysicsMaterial } from 'copra/physics';
import { expect, test } from 'vitest';
import { ball, box, fixed, physicsGame, reported, v } from './bodies.js';

const HEAVY = new PhysicsMaterial(1000, 0, 0);
/** Places along a step's travel, so that no lucky phase hides a miss. */
const OFFSETS = Array.from({ length: 20 }, (_, i) => i * 3.7);

function sensor(body) {
  body.getFirstShape().setSensor(true);
  return body;
}

function ghost(body) {
  body.setCollisionBitmask(0);
  return body;
}

function moving(body, velocity, type = 'dynamic') {
  body.setType(type);
  body.setVelocity(velocity);
  return body;
}

function bullet(body, speed = 3000, type = 'dynamic') {
  body.setBullet(true);
  return moving(body, v(speed, 0), type);
}

/** Makes a shot and a target in a lane of its own for each offset, and lets them meet. */
function range(makeShot, makeTarget, handlers) {
  const { add, step, listen } = physicsGame({ gravity: 0 });
  const log = listen(handlers);
  const lanes = OFFSETS.map((offset, i) => ({
    shot: add(makeShot(), -offset, i * 1000),
    target: add(makeTarget(), 400, i * 1000),
  }));
  step({ seconds: 0.5 });
  return { lanes, count: (event) => log.filter((it) => it === event).length };
}

test.for([
  ['a sensor bullet, a wall', () => sensor(bullet(ball(2))), () => fixed(box(16, 200))],
  ['a sensor bullet, a crate', () => sensor(bullet(ball(2))), () => box(16)],
  ['a sensor bullet, a sensor', () => sensor(bullet(box(4))), () => sensor(fixed(ball(8)))],
  ['a fast sensor, a wall', () => sensor(moving(ball(2), v(3000, 0))), () => fixed(box(2, 200))],
  ['a fast solid, a trigger', () => moving(box(4), v(3000, 0)), () => sensor(fixed(box(2, 200)))],
  ['a kinematic shot, a wall', () => bullet(ball(2), 3000, 'kinematic'), () => fixed(box(8, 200))],
  ['a shot that collides with nothing, a crate', () => ghost(moving(ball(2), v(3000, 0))), box],
  ['two sensors head on', () => sensor(bullet(ball(2))), () => sensor(bullet(ball(2), -5000))],
])('%s: each passage begins and separates once', ([, makeShot, makeTarget]) => {
  const { lanes, count } = range(
    () => reported(makeShot()),
    () => reported(makeTarget()),
  );
  expect([count('begin'), count('separate')]).toEqual([20, 20]);
  for (const { shot } of lanes) expect(shot.x).toBeGreaterThan(1400);
});

test('a shot that an action moves is reported too', () => {
  const { add, step, listen } = physicsGame({ gravity: 0 });
  const log = listen();
  for (const [i, offset] of OFFSETS.entries()) {
    add(reported(fixed(box(8))), 400, i * 100);
    add(reported(fixed(ball(2))), -offset, i * 100).runAction(new MoveBy(0.3, v(900, 0)));
  }
  step({ seconds: 0.5 });
  expect(log.filter((it) => it === 'begin').length).toBe(20);
});

test('two sensors that cross are reported only if they are there at the same moment', () => {
  const begins = [0, 20].map((lateness) => {
    const { add, step, listen } = physicsGame({ gravity: 0 });
    const log = listen();
    add(reported(sensor(bullet(ball(2)))), -125, 0);
    add(reported(sensor(moving(ball(2), v(0, 3000)))), 0, -125 - lateness);
    step({ frames: 6 });
    return log;
  });
  expect(begins).toEqual([['begin', 'separate'], []]);
});

test.for([
  ['dynamic plank', () => moving(box(8, 200, HEAVY), v(-1000, 0))],
  ['kinematic plank', () => moving(box(8, 200), v(-1000, 0), 'kinematic')],
  ['plank that is a bullet too', () => bullet(box(8, 200, HEAVY), -4000)],
])('a bullet never passes an approaching %s', ([, makePlank]) => {
  for (const heard of [(body) => body, reported]) {
    for (const speed of [0, 600, 3000, 9000]) {
      const { lanes, count } = range(
        () => heard(bullet(ball(2), speed)),
        () => heard(makePlank()),
      );
      expect(lanes.filter(({ shot, target }) => shot.x > target.x).length).toBe(0);
      if (heard === reported) expect(count('begin')).toBe(20);
    }
  }
});

test('a kinematic bullet knocks a thin crate ahead of it', () => {
  const { lanes } = range(
    () => bullet(box(4), 3000, 'kinematic'),
    () => box(4),
  );
  expect(lanes.filter(({ shot, target }) => shot.x > target.x).length).toBe(0);
});

test('a veto lets a bullet through an approaching plank', () => {
  const { lanes } = range(
    () => reported(bullet(ball(2))),
    () => reported(moving(box(8, 200, HEAVY), v(-1000, 0))),
    { onContactBegin: () => false },
  );
  lanes.forEach(({ shot }, i) => expect(shot.x).toBeCloseTo(1500 - OFFSETS[i], 1));
});

test('a bullet passes the body that a joint exempts it from', () => {
  const { add, step, world } = physicsGame({ gravity: 0 });
  const [shot, plank] = [bullet(ball(2)), moving(box(8, 200, HEAVY), v(-1000, 0))];
  add(shot, 0, 0);
  add(plank, 90, 30);
  world
    .addJoint(new PhysicsJointLimit(shot, plank, v(0, 0), v(0, 0), 0, 9999))
    .setCollisionEnable(false);
  step({ frames: 6 });
  expect(shot.getNode().x).toBeCloseTo(300, 1);
});

test('a bullet meets a crowd nearest first, and nothing behind what stops it', () => {
  const { add, step, listen } = physicsGame({ gravity: 0 });
  const met = [];
  listen({
    onContactBegin(contact) {
      met.push(contact.getShapeA().getBody().getTag() + contact.getShapeB().getBody().getTag());
    },
  });
  const crowd = [
    [90, fixed(box(4, 200))],
    [100, sensor(fixed(box(80, 200)))],
    [40, box(4, 200, HEAVY)],
    [25, ghost(box(4))],
    [10, sensor(fixed(box(4)))],
  ];
  for (const [x, body] of crowd) add(reported(body), x, 0).getPhysicsBody().setTag(x);
  crowd[1][1].setContactTestBitmask(2);
  for (const [, body] of crowd) body.setCategoryBitmask(1);
  const shot = add(reported(bullet(ball(2), 7000)), 0, 0);
  step({ frames: 4 });
  expect(met).toEqual([10, 25, 40]);
  expect(shot.x).toBeLessThan(40);
});

test('spinning bullets of any shape stay inside a box of edges', () => {
  const { add, step, listen } = physicsGame();
  const random = new Random(1);
  const bouncy = new PhysicsMaterial(1, 1, 0.3);
  listen();
  add(reported(PhysicsBody.createEdgeBox({ width: 300, height: 300 }, bouncy, 0)));
  const shots = Array.from({ length: 30 }, (_, i) => {
    const body =
      i % 2 ? ball(3, bouncy) : PhysicsBody.createBox({ width: 12, height: 4 }, bouncy, v(5, 0));
    reported(bullet(body)).setGroup(-1);
    body.setContactTestBitmask(1);
    body.setCategoryBitmask(2);
    body.setVelocity(v(random.range(-6000, 6000), random.range(-6000, 6000)));
    body.setAngularVelocity(random.range(-2000, 2000));
    return add(body, random.range(-100, 100), random.range(-100, 100));
  });
  step({ seconds: 3 });
  expect(shots.filter(({ x, y }) => Math.max(Math.abs(x), Math.abs(y)) > 160).length).toBe(0);
});

test('a bullet that lands hears at most one pre-solve in a step', () => {
  const { add, step, listen } = physicsGame();
  let solves = 0;
  listen({
    onContactPreSolve: () => {
      solves++;
    },
  });
  add(reported(fixed(box(4000, 20))), 0, -10);
  const shot = add(reported(bullet(ball(3), 0)), 0, 90);
  shot.getPhysicsBody().setVelocity(v(0, -4000));
  for (let frame = 0; frame < 6; frame++) {
    solves = 0;
    step();
    expect(solves).toBeLessThanOrEqual(1);
  }
  expect(shot.y).toBeCloseTo(3, 0);
});
