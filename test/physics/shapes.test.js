import { ClippingNode, Node, Rect } from 'copra';
import * as physics from 'copra/physics';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ball, box, CLAY, fixed, physicsGame, v } from './bodies.js';

const { PhysicsBody, PhysicsWorld } = physics;

test('a polygon of any count and direction covers just its inside', () => {
  const { add, world } = physicsGame();
  const radii = fc.array(fc.integer({ min: 20, max: 200 }), { minLength: 5, maxLength: 60 });
  fc.assert(
    fc.property(radii, fc.boolean(), (reaches, clockwise) => {
      const points = reaches.map((reach, i) =>
        v(reach, 0).rotateByAngle(v(0, 0), (i / reaches.length) * 2 * Math.PI),
      );
      const area = points.reduce((sum, point, i) => sum + points.at(i - 1).cross(point) / 2, 0);
      const node = add(PhysicsBody.createPolygon(clockwise ? points.toReversed() : points));
      expect(node.getPhysicsBody().getFirstShape().getArea()).toBeCloseTo(area, 3);
      points.forEach((point, i) => {
        const middle = point.getMidpoint(points.at(i - 1));
        expect([0.9, 1.2].map((share) => world.getShapes(middle.scale(share)).length)).toEqual([
          1, 0,
        ]);
      });
      node.removeFromParent();
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('a ball comes to rest inside a concave cup, and an edge chain stops it from either side', () => {
  const { add, step } = physicsGame();
  const cup = [
    v(-50, 0),
    v(50, 0),
    v(50, 80),
    v(30, 80),
    v(30, 10),
    v(-30, 10),
    v(-30, 80),
    v(-50, 80),
  ];
  add(fixed(PhysicsBody.createPolygon(cup, CLAY)));
  add(PhysicsBody.createEdgeChain([v(-90, 30), v(-40, 0), v(40, 0), v(90, 30)], CLAY, 2), 300, 0);
  const balls = [add(ball(), 0, 150), add(ball(), 300, 100), add(ball(), 300, -100)];
  balls[2].getPhysicsBody().setGravityScale(-1);
  step({ seconds: 2 });
  expect(balls.map(({ y }) => Math.round(y))).toEqual([20, 12, -12]);
});

test('a ray meets shapes nearest first, before any step and whatever their masks', () => {
  const { add, world } = physicsGame();
  const [far, near] = [add(box(), 200, 0), add(ball(), 100, 0)].map((node) =>
    node.getPhysicsBody(),
  );
  add(box(), 0, 0);
  near.setCategoryBitmask(0);
  far.setCollisionBitmask(0);
  const cast = (goesOn) => {
    const hits = [];
    const note = (_, { shape, contact, normal, fraction }) =>
      hits.push([shape.getBody(), contact.x, normal.x, fraction]) && goesOn;
    world.rayCast(note, v(0, 0), v(400, 0));
    return hits;
  };
  const hit = (body, x) => [body, expect.closeTo(x), expect.closeTo(-1), expect.closeTo(x / 400)];
  expect(cast(true)).toEqual([hit(near, 90), hit(far, 190)]);
  expect(cast(false)).toHaveLength(1);
});

test('a rectangle finds the shapes it overlaps and not their boxes, and may remove them', () => {
  const { add, world, scene } = physicsGame();
  const missed = add(ball(50), -40, -40);
  add(box(), 50, 50);
  add(ball(), 105, 20);
  world.queryRect(
    (_, shape) => shape.getBody().getNode().removeFromParent(),
    new Rect(0, 0, 100, 100),
  );
  expect(scene.getChildren()).toEqual([missed]);
});

test.for([
  [() => ball(0), 'the radius must be a finite number above 0; got 0'],
  [() => box(10, NaN), 'the height must be a finite number above 0; got NaN'],
  [() => box(1e9), 'beyond'],
  [() => PhysicsBody.createPolygon([v(0, 0), v(5, 5), v(9, 9)]), 'enclose no area'],
  [() => PhysicsBody.createPolygon([]), 'enclose no area'],
  [() => PhysicsBody.createPolygon([v(0, 0), v(30, 20), v(30, 0), v(0, 9)]), 'crosses itself'],
  [() => PhysicsBody.createPolygon([v(0, 0), v(5, Infinity), v(9, 0)]), 'finite numbers'],
  [() => PhysicsBody.createEdgeSegment(v(3, 3), v(3, 3)), 'it takes 2 different points'],
  [() => PhysicsBody.createCircle(5, v(1, 1)), 'Expected a PhysicsMaterial'],
  [() => new physics.PhysicsMaterial(-1), 'the density'],
  [() => box().setVelocity(v(NaN, 0)), 'setVelocity: expected a point'],
  [() => box().applyForce(v(1e39, 0)), 'applyForce: 1e+39 is beyond'],
  [() => box().applyTorque(), 'applyTorque: expected a finite number'],
  [() => box().setMass(0), 'setMass: the mass'],
  [() => box().setCategoryBitmask(2 ** 32), '32 bits'],
  [() => box().setType('fluid'), 'static, kinematic, dynamic'],
  [() => box().addShape(box().getFirstShape()), 'this shape has a body'],
  [() => new physics.PhysicsJointPin(box(), new Node(), v(0, 0)), 'expected a PhysicsBody'],
  [
    () => new physics.PhysicsJointLimit(box(), box(), v(0, 0), v(0, 0), 9, 3),
    'min 9 is above max 3',
  ],
  [() => new physics.EventListenerPhysicsContactWithBodies(box()), 'expected a PhysicsBody'],
  [() => new physics.EventListenerPhysicsContactWithShapes(box()), 'expected a PhysicsShape'],
  [() => physicsGame().world.queryPoint(v(0, 0)), 'queryPoint: expected a function'],
  [() => physicsGame().world.setPreUpdateCallback(5), 'expected a function, got 5'],
  [() => PhysicsWorld.of(new Node()), 'is in no scene yet'],
  [() => physicsGame().world.setGravity(v(0, NaN)), 'setGravity'],
])('bad input throws at the call (%#)', ([call, message]) => {
  expect(call).toThrow(message);
});

test.for([
  ['rayCast', v(-50, 0), v(50, 0)],
  ['queryRect', new Rect(-50, -50, 100, 100)],
  ['queryPoint', v(0, 0)],
])('%s says no more of a body that its callback removed', ([query, ...args]) => {
  const { add, world } = physicsGame();
  const body = add(box()).getPhysicsBody();
  body.addShape(new physics.PhysicsShapeCircle(5));
  const owners = [];
  const remove = () => {
    owners.push(body.getNode());
    body.removeFromWorld();
  };
  world[query](remove, ...args);
  expect(owners).toEqual([expect.any(Node)]);
});

test('a ray that starts in a concave shape passes its other parts, and meets what is behind', () => {
  const { add, world } = physicsGame();
  const cup = [-20, 0, 20, 0, 20, 30, 10, 30, 10, 5, -10, 5, -10, 30, -20, 30];
  add(PhysicsBody.createPolygon(cup.flatMap((x, i) => (i % 2 ? [] : v(x, cup[i + 1])))));
  add(box(), 100, 20);
  const hits = [];
  world.rayCast((_, { contact }) => hits.push(contact.x) && false, v(-15, 20), v(400, 20));
  expect(hits).toEqual([expect.closeTo(90)]);
});

test('digging one shape out of the ground drops what lay on it, and nothing else', () => {
  const { add, step } = physicsGame();
  const ground = add(fixed(new PhysicsBody())).getPhysicsBody();
  const lay = (x, y) =>
    ground.addShape(new physics.PhysicsShapeBox({ width: 40, height: 20 }, CLAY, v(x, y)));
  const [hole] = [lay(0, -10), lay(100, -10)];
  const [over, beside] = [add(box(), 0, 10), add(box(), 100, 10)];
  step({ seconds: 1 });
  ground.removeShape(hole);
  step();
  expect(beside.getPhysicsBody().isResting()).toBe(true);
  lay(0, -110);
  step({ seconds: 2 });
  expect([over.y, beside.y]).toEqual([expect.closeTo(-90, 0), expect.closeTo(10, 0)]);
});

test('a spinning body keeps its velocity when a shape changes', () => {
  const { add, step } = physicsGame({ gravity: 0 });
  const body = add(PhysicsBody.createCircle(5, CLAY, v(50, 0))).getPhysicsBody();
  body.setAngularVelocity(90);
  step();
  body.getFirstShape().setFriction(0);
  step();
  expect([body.getVelocity(), body.getAngularVelocity()]).toEqual([v(0, 0), expect.closeTo(90)]);
});

test('a body in a stencil is refused for that reason, and works in a world of its own', () => {
  const { add } = physicsGame();
  const [refused, accepted] = [new Node(), new Node()];
  refused.setPhysicsBody(box());
  expect(() => add(box()).addChild(new ClippingNode(refused))).toThrow('is part of a stencil');
  const world = new PhysicsWorld(accepted);
  const inner = new Node();
  inner.setPhysicsBody(box());
  accepted.addChild(inner);
  add(box()).addChild(new ClippingNode(accepted));
  expect(world.getAllBodies()).toEqual([inner.getPhysicsBody()]);
});
