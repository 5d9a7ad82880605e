/** Joints on the angle of the second body less that of the first. They hold no point: add a pin for that. */
import { clamp } from '../../math/scalar.ts';
import * as internal from '../../support/internal.ts';
import type { PhysicsBody } from '../body.ts';
import { amount, bounded, checkOrder } from '../checks.ts';
import { PhysicsJoint, type JointDef } from './joint.ts';
import { Spring } from './spring.ts';

/** The share of an overshoot that a rotary limit takes back in one step. */
const RECOVERY = 0.3;

/** Keeps the angle between `min` and `max` degrees. */
export class PhysicsJointRotaryLimit extends PhysicsJoint {
  #min: number;
  #max: number;
  /** 1 while it holds the angle at `max`, and -1 at `min`. */
  #side = 0;

  constructor(a: PhysicsBody, b: PhysicsBody, min = 0, max = 0) {
    super(a, b);
    const call = 'PhysicsJointRotaryLimit';
    this.#min = bounded(call, min);
    this.#max = bounded(call, max);
    checkOrder(call, min, max);
  }

  getMin(): number {
    return this.#min;
  }

  setMin(degrees: number): void {
    this.#min = bounded('setMin', degrees);
    this[internal.rebuild]();
  }

  getMax(): number {
    return this.#max;
  }

  /** It wins over a larger `min`. */
  setMax(degrees: number): void {
    this.#max = bounded('setMax', degrees);
    this[internal.rebuild]();
  }

  /** @internal */
  protected [internal.definition](): JointDef {
    this.#side = 0;
    return { kind: 'motor' };
  }

  /** @internal Box2D has no such joint, so a motor steps in at a limit, and lets go when it has to pull. */
  override [internal.beforeStep](seconds: number): void {
    const { [internal.constraint]: constraint } = this;
    if (!constraint) return;
    const [a, b] = [this.getBodyA(), this.getBodyB()];
    const least = Math.min(this.#min, this.#max);
    const [min, max] = this[internal.handedness]() > 0 ? [least, this.#max] : [-this.#max, -least];
    const angle = b[internal.member]!.pose[2] - a[internal.member]!.pose[2];
    const coming = angle + (b.getAngularVelocity() - a.getAngularVelocity()) * seconds;
    const isPressed = this.#side * constraint.getTorque() < 0;
    if (!isPressed) this.#side = Math.sign(Math.round((coming - clamp(coming, min, max)) * 100));
    const gap = (this.#side > 0 ? max : min) - angle;
    const rate = (gap * this.#side < 0 ? gap * RECOVERY : gap) / seconds;
    constraint.drive(rate, this.#side !== 0 || min === max ? Infinity : 0);
  }
}

/** Pulls the angle to its rest angle, by the shorter way round. */
export class PhysicsJointRotarySpring extends PhysicsJoint {
  readonly #spring: Spring;
  #restAngle: number | undefined;

  /**
   * @param stiffness Torque for each radian, so that with the moment it gives the period.
   * @param damping Torque for each radian a second.
   */
  constructor(a: PhysicsBody, b: PhysicsBody, stiffness: number, damping: number) {
    super(a, b);
    this.#spring = new Spring(this, 'PhysicsJointRotarySpring', stiffness, damping);
  }

  /** Degrees. By default, the angle at its first step. */
  getRestAngle(): number {
    return this.#restAngle ?? this[internal.angle]();
  }

  setRestAngle(degrees: number): void {
    this.#restAngle = bounded('setRestAngle', degrees);
    this[internal.rebuild]();
  }

  getStiffness(): number {
    return this.#spring.stiffness;
  }

  setStiffness(stiffness: number): void {
    this.#spring.set('setStiffness', stiffness, this.#spring.damping);
  }

  getDamping(): number {
    return this.#spring.damping;
  }

  setDamping(damping: number): void {
    this.#spring.set('setDamping', this.#spring.stiffness, damping);
  }

  /** @internal */
  protected [internal.definition](): JointDef {
    const lightness = (body: PhysicsBody): number =>
      body.isRotationEnabled() && body.getMoment() > 0 ? 1 / body.getMoment() : 0;
    this.#restAngle = this.getRestAngle();
    return {
      kind: 'twist',
      degreesA: this.#restAngle * this[internal.handedness](),
      ...this.#spring.springiness(lightness),
    };
  }
}

/** Turns the second body against the first, at `rate` degrees a second, clockwise. */
export class PhysicsJointMotor extends PhysicsJoint {
  #rate: number;
  #maxTorque = Infinity;

  constructor(a: PhysicsBody, b: PhysicsBody, rate: number) {
    super(a, b);
    this.#rate = bounded('PhysicsJointMotor', rate);
  }

  getRate(): number {
    return this.#rate;
  }

  setRate(rate: number): void {
    if (bounded('setRate', rate) !== this.#rate) this[internal.rebuild]();
    this.#rate = rate;
  }

  getMaxForce(): number {
    return this.#maxTorque;
  }

  /** The most torque that it uses. `Infinity` by default. */
  setMaxForce(torque: number): void {
    if (torque !== Infinity) amount('setMaxForce', 'the torque', torque);
    if (torque !== this.#maxTorque) this[internal.rebuild]();
    this.#maxTorque = torque;
  }

  /** @internal */
  protected [internal.definition](): JointDef {
    return { kind: 'motor' };
  }

  /** @internal */
  override [internal.beforeStep](): void {
    this[internal.constraint]?.drive(this.#rate * this[internal.handedness](), this.#maxTorque);
  }
}
