import { getDirector } from '../../../cc/app/current.ts';
import * as copra from '../../../index.ts';
import * as physics from '../../../physics/index.ts';
import { bind, lacking, needless } from '../bridge/definition.ts';
import { isVersionAtLeast } from '../bridge/framework.ts';
import { Ref } from '../cc/ref.ts';
import { materialOf, moveShapes } from './shapes.ts';
import { toDegrees, toRadians } from './units.ts';

const { PhysicsBody: Body } = physics;

/** Cocos's `PHYSICS_INFINITY`, and `math.huge`, are beyond what the engine takes. */
const MOST_MASS = 1e12;

/** The sum of the forces on a body, by the point that they act at, and what ends them. */
interface Forces {
  readonly byPoint: Map<string, { force: copra.Vec2; readonly point?: copra.Point }>;
  readonly stop: () => void;
}

const forces = new WeakMap<physics.PhysicsBody, Forces>();

function applyForce(body: physics.PhysicsBody, force: copra.Point, point?: copra.Point): void {
  if (!forces.has(body)) {
    const stop = getDirector().on('beforeDraw', () => exertForces(body));
    forces.set(body, { byPoint: new Map(), stop });
  }
  const { byPoint } = forces.get(body)!;
  // Where it acts does not matter to a body that cannot turn.
  const key = point && body.isRotationEnabled() ? `${point.x} ${point.y}` : '';
  const sum = byPoint.get(key) ?? { force: copra.Vec2.ZERO, point: key ? point : undefined };
  sum.force = sum.force.add(force);
  byPoint.set(key, sum);
}

/**
 * Chipmunk moves a body before it adds the step's forces, so a script sees the new velocity, and may
 * cap it, before the body has travelled at it. A force is therefore an impulse after the step.
 */
function exertForces(body: physics.PhysicsBody): void {
  const world = body.getWorld();
  const seconds = getDirector().getDeltaTime() * (world?.getSpeed() ?? 1);
  for (const { force, point } of forces.get(body)!.byPoint.values())
    body.applyImpulse(force.scale(seconds), point);
  // Before Chipmunk 7, a force acts until it is reset.
  if (!world || isVersionAtLeast(11)) resetForces(body);
}

function resetForces(body: physics.PhysicsBody): void {
  forces.get(body)?.stop();
  forces.delete(body);
}

/** Where each body's shapes have been moved to, from where they were made. */
const offsets = new WeakMap<physics.PhysicsBody, copra.Vec2>();
/** How far they have been turned, in degrees. */
const turns = new WeakMap<physics.PhysicsBody, number>();

/** @internal */
export const PhysicsBody = bind(Body, Ref, {
  convert: materialOf,
  statics: {
    create: (mass?: number, moment?: number) => new Body(mass, moment),
  },
  methods: {
    applyForce(force: copra.Point, point?: copra.Point) {
      applyForce(this, force, point);
    },
    resetForces() {
      resetForces(this);
      this.resetForces();
    },
    applyTorque(torque: number) {
      this.applyTorque(-torque);
    },
    setAngularVelocity(radians: number) {
      this.setAngularVelocity(toDegrees(radians));
    },
    getAngularVelocity() {
      return toRadians(this.getAngularVelocity());
    },
    setMass(mass: number) {
      if (mass > 0) this.setMass(Math.min(mass, MOST_MASS));
    },
    addMass(mass: number) {
      this.setMass(this.getMass() + mass);
    },
    // The framework does not always define PHYSICS_INFINITY, and games pass it all the same.
    setMoment(moment = Infinity) {
      if (moment > MOST_MASS) this.setRotationEnable(false);
      else this.setMoment(moment);
    },
    addMoment(moment: number) {
      this.setMoment(this.getMoment() + moment);
    },
    getShape(tag?: number) {
      return tag === undefined ? this.getFirstShape() : this.getShape(tag);
    },
    setPositionOffset(offset: copra.Point) {
      const change = copra.Vec2.from(offset).subtract(offsets.get(this) ?? copra.Vec2.ZERO);
      moveShapes(this, (point) => point.add(change));
      offsets.set(this, copra.Vec2.from(offset));
    },
    getPositionOffset() {
      return offsets.get(this) ?? copra.Vec2.ZERO;
    },
    setRotationOffset(degrees: number) {
      const change = toRadians(degrees - (turns.get(this) ?? 0));
      moveShapes(this, (point) =>
        point.rotateByAngle(offsets.get(this) ?? copra.Vec2.ZERO, change),
      );
      turns.set(this, degrees);
    },
    getRotationOffset() {
      return turns.get(this) ?? 0;
    },
    setEnable(enabled: boolean) {
      this.setEnabled(enabled);
    },
    ...needless('setResting'),
    ...lacking('setAngularVelocityLimit'),
  },
});
