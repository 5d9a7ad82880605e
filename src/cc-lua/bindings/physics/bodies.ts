import { getDirector } from '../../../cc/app/current.ts';
import * as copra from '../../../index.ts';
import * as physics from '../../../physics/index.ts';
import { bind, needless } from '../bridge/definition.ts';
import { isVersionAtLeast } from '../bridge/framework.ts';
import { Ref } from '../cc/ref.ts';
import { materialOf, shiftShapes } from './shapes.ts';
import { toDegrees, toRadians } from './units.ts';

const { PhysicsBody: Body } = physics;

/** Cocos's `PHYSICS_INFINITY`, and `math.huge`, are beyond what the engine takes. */
const MOST_MASS = 1e12;

/** What ends each force that acts on a body. */
const forces = new WeakMap<physics.PhysicsBody, Set<() => void>>();

/**
 * Chipmunk moves a body before it adds the step's forces, so a script sees the new velocity, and may
 * cap it, before the body has travelled at it. A force is therefore an impulse after the step.
 */
function applyForce(body: physics.PhysicsBody, force: copra.Point, point?: copra.Point): void {
  const director = getDirector();
  const stops = forces.get(body) ?? new Set();
  const stop = director.on('beforeDraw', () => {
    const world = body.getWorld();
    body.applyImpulse(
      copra.Vec2.from(force).scale(director.getDeltaTime() * (world?.getSpeed() ?? 1)),
      point,
    );
    // In the early versions, a force acts until it is reset.
    if (world && !isVersionAtLeast('3.8')) return;
    stop();
    stops.delete(stop);
  });
  forces.set(body, stops.add(stop));
}

/** Where each body's shapes have been moved to, from where they were made. */
const offsets = new WeakMap<physics.PhysicsBody, copra.Vec2>();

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
      for (const stop of forces.get(this) ?? []) stop();
      forces.delete(this);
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
      shiftShapes(this, copra.Vec2.from(offset).subtract(offsets.get(this) ?? copra.Vec2.ZERO));
      offsets.set(this, copra.Vec2.from(offset));
    },
    getPositionOffset() {
      return offsets.get(this) ?? copra.Vec2.ZERO;
    },
    setEnable(enabled: boolean) {
      this.setEnabled(enabled);
    },
    ...needless('setResting', 'setAngularVelocityLimit'),
  },
});
