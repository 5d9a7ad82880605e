// Random edits to a running world, between frames and from inside every callback of physics.
// For a long run: PHYSICS_SEEDS=5000 npx vitest run test/physics/chaos
import { Director, MoveBy, Node, Random, Rect, Scene } from 'copra';
import * as physics from 'copra/physics';
import { expect, test } from 'vitest';
import { bytesInUse } from '../../src/physics/box2d/library.ts';
import { place, v } from './bodies.js';

const { PhysicsBody, PhysicsMaterial, PhysicsWorld } = physics;
const SEEDS = Number(process.env.PHYSICS_SEEDS ?? 40);
const EXTREMES = [0, 1e-30, 1e-6, 1e3, 1e6, 1e9, 1e18, 1e30];
const HELD_UP = /flew out of control|stretches a shape/;
const THROWN = new Error('A callback threw.');
const REFUSALS =
  /is beyond|above 0|enclose no area|different points|no length|middle of a step|stretches a shape/;

class Chaos {
  director = new Director();
  scene = new Scene();
  nodes = [];
  joints = [];
  open = new Set();
  problems = [];

  /** @param wildness The share of numbers that are extreme. */
  constructor(seed, wildness) {
    this.random = new Random(seed);
    this.wildness = wildness;
    const [layer, island] = [new Node(), new Node()];
    this.parents = [this.scene, layer, island];
    this.worlds = [PhysicsWorld.of(this.scene), new PhysicsWorld(island)];
    for (const node of [layer, island]) this.scene.addChild(node);
    for (const world of this.worlds) {
      world.setPreUpdateCallback(this.meddle);
      world.setPostUpdateCallback(this.meddle);
    }
    const listener = Object.assign(new physics.EventListenerPhysicsContact(), {
      onContactBegin: (contact) => {
        contact.setData({});
        this.open.add(contact.getData());
        return this.meddle();
      },
      onContactPreSolve: (contact) => this.hear(this.open.has(contact.getData())),
      onContactPostSolve: (contact) => this.hear(this.open.has(contact.getData())),
      onContactSeparate: (contact) => this.hear(this.open.delete(contact.getData())),
    });
    this.director.getEventDispatcher().addEventListenerWithFixedPriority(listener, 1);
    this.director.runWithScene(this.scene);
    for (let i = 0; i < 12; i++) this.attempt(() => this.spawn());
  }

  chance = (share) => this.random.next() < share;
  pick = (list) => list[Math.floor(this.random.next() * list.length)];
  size = (usual) => (this.chance(this.wildness) ? this.pick(EXTREMES) : this.random.next() * usual);
  signed = (usual) => this.size(usual) * this.pick([1, -1]);
  point = (usual = 40) => v(this.signed(usual), this.signed(usual));

  meddle = () => {
    if (this.chance(0.1)) this.edit();
    if (this.chance(0.005)) throw THROWN;
    return this.chance(0.9);
  };

  hear(hasBegun) {
    if (!hasBegun) this.problems.push('a contact was heard of outside its begin and separate');
    return this.meddle();
  }

  shape() {
    const material = new PhysicsMaterial(this.size(2), this.size(1), this.size(1));
    const size = () => ({ width: this.size(60), height: this.size(60) });
    const points = () => [this.point(), this.point(), this.point()];
    const shape = this.pick([
      () => new physics.PhysicsShapeCircle(this.size(30), material, this.point(9)),
      () => new physics.PhysicsShapeBox(size(), material),
      () => new physics.PhysicsShapePolygon(points(), material, v(0, 0), this.size(2)),
      () => new physics.PhysicsShapeEdgeChain(points(), material, this.size(2)),
    ])();
    shape.setSensor(this.chance(0.15));
    shape.setContactTestBitmask(this.chance(0.8) ? 0xffffffff : 0);
    return shape;
  }

  spawn() {
    const [node, body] = [new Node(), new PhysicsBody()];
    this.nodes.push(node);
    body.setDynamic(this.chance(0.7));
    node.setPhysicsBody(body);
    this.pick(this.parents).addChild(node);
    node.setPosition(this.point());
    body.addShape(this.shape());
  }

  join(a, b) {
    const world = a.getWorld();
    if (a === b || !world || world !== b.getWorld()) return;
    const anchors = [this.point(), this.point()];
    const joint = this.pick([
      () => new physics.PhysicsJointPin(a, b, anchors[0]),
      () => new physics.PhysicsJointFixed(a, b, anchors[0]),
      () => new physics.PhysicsJointDistance(a, b, ...anchors),
      () => new physics.PhysicsJointLimit(a, b, ...anchors),
      () => new physics.PhysicsJointSpring(a, b, ...anchors, this.size(999), this.size(9)),
      () => new physics.PhysicsJointGroove(a, b, this.point(), ...anchors),
      () => new physics.PhysicsJointRotaryLimit(a, b, -this.size(90), this.size(90)),
      () => new physics.PhysicsJointRotarySpring(a, b, this.size(999), this.size(9)),
      () => new physics.PhysicsJointMotor(a, b, this.signed(360)),
    ])();
    this.joints.push(world.addJoint(joint));
  }

  edit() {
    const [node, other] = [this.pick(this.nodes), this.pick(this.nodes)];
    const [body, otherBody] = [node.getPhysicsBody(), other.getPhysicsBody()];
    const shape = this.pick(body.getShapes());
    const world = this.pick(this.worlds);
    const moved = this.pick([node, node, this.parents[1]]);
    const adopt = (parent) => {
      node.removeFromParentAndCleanup(this.chance(0.5));
      if (this.parents.includes(parent) || this.parents.includes(parent.getParent()))
        if (node.getChildrenCount() === 0) parent.addChild(node);
    };
    const edits = [
      () => this.spawn(),
      () => node.removeFromParent(),
      () => adopt(this.pick(this.parents)),
      () => adopt(other),
      () => (node.setPhysicsBody(null), node.setPhysicsBody(body)),
      () => body.setEnabled(this.chance(0.7)),
      () => body.setType(this.pick(['static', 'kinematic', 'dynamic', 'dynamic'])),
      () => body.addShape(this.shape()),
      () => shape && body.removeShape(shape),
      () => shape && (body.removeShape(shape), otherBody.addShape(shape)),
      () => shape?.setSensor(this.chance(0.3)),
      () => shape?.setFriction(this.size(1)),
      () => shape?.setSurfaceSpeed(this.signed(99)),
      () => body.setGroup(this.pick([-1, 0, 0, 1])),
      () => body.setMass(this.size(99)),
      () => body.setMoment(this.size(9999)),
      () => body.setRotationEnable(this.chance(0.5)),
      () => body.setBullet(this.chance(0.5)),
      () => body.setGravityScale(this.signed(2)),
      () => body.setLinearDamping(this.size(5)),
      () => body.setVelocityLimit(this.size(300)),
      () => body.setVelocity(this.point(300)),
      () => body.setAngularVelocity(this.signed(300)),
      () => body.applyForce(this.point(9999), this.point()),
      () => body.applyTorque(this.signed(9999)),
      () => body.applyImpulse(this.point(99), this.point()),
      () => moved.setPosition(this.point()),
      () => moved.setRotation(this.signed(360)),
      () => moved.setScale(this.signed(2), this.signed(2)),
      () => node.runAction(new MoveBy(0.2, this.point())),
      () => this.join(body, otherBody),
      () => this.pick(this.joints)?.removeFromWorld(),
      () => this.pick(this.joints)?.setEnable(this.chance(0.7)),
      () => world.setGravity(this.point(300)),
      () => world.rayCast(this.meddle, this.point(99), this.point(99)),
      () => world.queryRect(this.meddle, new Rect(0, 0, this.size(50), this.size(50))),
      () => world.queryPoint(this.meddle, this.point()),
    ];
    this.attempt(this.pick(edits));
  }

  attempt(action, allowed = REFUSALS) {
    try {
      action();
    } catch (error) {
      this.note(error, allowed);
    }
  }

  note(error, allowed) {
    if (error.errors) for (const each of error.errors) this.note(each, allowed);
    else if (error !== THROWN && !allowed?.test(error.message)) this.problems.push(error.stack);
  }

  frame() {
    const { director } = this;
    this.edit();
    if (director.getRunningScene() !== this.scene) {
      if (director.getRunningScene()) director.popScene();
    } else if (this.chance(0.01)) director.pushScene(new Scene());
    this.attempt(() => director.mainLoop(this.pick([0, 1 / 144, 1 / 60, 1 / 60, 1 / 20])), HELD_UP);
    for (const node of this.nodes) {
      const body = node.getPhysicsBody();
      const { x, y } = body.getVelocity();
      if (!Number.isFinite(x + y + body.getAngularVelocity()))
        this.problems.push('a velocity is not finite');
    }
  }

  finish() {
    this.meddle = () => true;
    this.chance = () => false;
    for (const node of this.nodes) node.removeFromParent();
    if (this.director.getRunningScene() !== this.scene) this.director.popScene();
    // A world that lost all its bodies while it was covered steps again once it has one.
    for (const parent of this.parents) place(parent, new PhysicsBody());
    for (let i = 0; i < 3; i++) this.attempt(() => this.director.mainLoop(1 / 30), HELD_UP);
    if (this.open.size > 0) this.problems.push('a contact never separated');
    this.director.destroy();
  }
}

test.for([
  ['ordinary', 0],
  ['extreme', 0.1],
])('edits with %s numbers pair every contact, break no frame and leak nothing', ([, wildness]) => {
  const before = bytesInUse();
  for (let seed = 1; seed <= SEEDS; seed++) {
    const chaos = new Chaos(seed, wildness);
    for (let frame = 0; frame < 150 && chaos.problems.length === 0; frame++) chaos.frame();
    chaos.finish();
    expect(chaos.problems.slice(0, 1), `seed ${seed}`).toEqual([]);
  }
  expect(bytesInUse()).toBeLessThan(before + 1000);
});
