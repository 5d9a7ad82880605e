/** Joints that hold points of two bodies. What a joint takes from where they are, it takes at its first step. */
import { RADIANS } from '../../math/scalar.ts';
import { type Point, Vec2 } from '../../math/vec2.ts';
import * as internal from '../../support/internal.ts';
import type { PhysicsBody } from '../body.ts';
import { amount, checkOrder, FARTHEST, place } from '../checks.ts';
import { SHORTEST_EDGE, stretchPoint } from '../geometry/piece.ts';
import { PhysicsJoint, type JointDef } from './joint.ts';
import { Spring } from './spring.ts';

/** The bodies turn freely about one point. */
export class PhysicsJointPin extends PhysicsJoint {
  #pivot: Vec2 | null = null;

  /** Takes a pivot in the world, or an anchor on each body. */
  constructor(a: PhysicsBody, b: PhysicsBody, pivot: Point, anchorB?: Point) {
    super(a, b);
    const point = place(new.target.name, pivot);
    if (anchorB)
      [this[internal.anchorA], this[internal.anchorB]] = [point, place(new.target.name, anchorB)];
    else this.#pivot = point;
  }

  /** @internal */
  protected [internal.definition](): JointDef {
    const pivot = this.#pivot;
    if (pivot) {
      // A body that is scaled to nothing has no point but its origin.
      [this[internal.anchorA], this[internal.anchorB]] = [this.getBodyA(), this.getBodyB()]
        .map((body) => body.world2Local(pivot))
        .map((anchor) => (Number.isFinite(anchor.x + anchor.y) ? anchor : Vec2.ZERO));
      this.#pivot = null;
    }
    return { kind: 'hinge' };
  }
}

/** Welds the bodies together, as they stand. */
export class PhysicsJointFixed extends PhysicsJointPin {
  #degrees: number | undefined;

  /** @internal */
  protected override [internal.definition](): JointDef {
    super[internal.definition]();
    this.#degrees ??= this[internal.angle]();
    return { kind: 'weld', degreesA: this.#degrees * this[internal.handedness]() };
  }
}

/** A joint along the line between an anchor on each body. */
abstract class SpanningJoint extends PhysicsJoint {
  #length: number | undefined;

  constructor(a: PhysicsBody, b: PhysicsBody, anchorA: Point, anchorB: Point) {
    super(a, b);
    this[internal.anchorA] = place(new.target.name, anchorA);
    this[internal.anchorB] = place(new.target.name, anchorB);
  }

  getAnchr1(): Vec2 {
    return this[internal.anchorA];
  }

  setAnchr1(anchor: Point): void {
    this[internal.anchorA] = place('setAnchr1', anchor);
    this[internal.rebuild]();
  }

  getAnchr2(): Vec2 {
    return this[internal.anchorB];
  }

  setAnchr2(anchor: Point): void {
    this[internal.anchorB] = place('setAnchr2', anchor);
    this[internal.rebuild]();
  }

  /** Until it is set or settled, the distance between the anchors. */
  protected getLength(): number {
    return (
      this.#length ??
      this.getBodyA()
        .local2World(this[internal.anchorA])
        .distance(this.getBodyB().local2World(this[internal.anchorB]))
    );
  }

  protected setLength(call: string, length: number): void {
    this.#length = amount(call, 'the length', length, FARTHEST);
    this[internal.rebuild]();
  }

  protected settleLength(): number {
    return (this.#length = this.getLength());
  }
}

/** A rod. */
export class PhysicsJointDistance extends SpanningJoint {
  getDistance(): number {
    return this.getLength();
  }

  setDistance(distance: number): void {
    this.setLength('setDistance', distance);
  }

  /** @internal */
  protected [internal.definition](): JointDef {
    return { kind: 'rod', length: this.settleLength() };
  }
}

/** A rope: the anchors stay between `min` and `max` apart. By default `max` is their distance now. */
export class PhysicsJointLimit extends SpanningJoint {
  #min: number;

  constructor(
    a: PhysicsBody,
    b: PhysicsBody,
    anchorA: Point,
    anchorB: Point,
    min = 0,
    max?: number,
  ) {
    super(a, b, anchorA, anchorB);
    const call = 'PhysicsJointLimit';
    this.#min = amount(call, 'min', min, FARTHEST);
    if (max === undefined) return;
    this.setLength(call, max);
    checkOrder(call, min, max);
  }

  getMin(): number {
    return this.#min;
  }

  setMin(min: number): void {
    this.#min = amount('setMin', 'min', min, FARTHEST);
    this[internal.rebuild]();
  }

  getMax(): number {
    return this.getLength();
  }

  /** It wins over a larger `min`. */
  setMax(max: number): void {
    this.setLength('setMax', max);
  }

  /** @internal */
  protected [internal.definition](): JointDef {
    const max = this.settleLength();
    return { kind: 'rope', min: Math.min(this.#min, max), max };
  }
}

export class PhysicsJointSpring extends SpanningJoint {
  readonly #spring: Spring;

  /**
   * @param stiffness Force for each point of stretch.
   * @param damping Force for each point a second.
   */
  constructor(
    a: PhysicsBody,
    b: PhysicsBody,
    anchorA: Point,
    anchorB: Point,
    stiffness: number,
    damping: number,
  ) {
    super(a, b, anchorA, anchorB);
    this.#spring = new Spring(this, 'PhysicsJointSpring', stiffness, damping);
  }

  getRestLength(): number {
    return this.getLength();
  }

  setRestLength(length: number): void {
    this.setLength('setRestLength', length);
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
    const springiness = this.#spring.springiness((body) => 1 / body.getMass());
    return { kind: 'spring', length: this.settleLength(), ...springiness };
  }
}

/** An anchor on the second body slides, and turns, in a groove on the first. */
export class PhysicsJointGroove extends PhysicsJoint {
  readonly #end: Vec2;

  constructor(a: PhysicsBody, b: PhysicsBody, from: Point, to: Point, anchorB: Point) {
    super(a, b);
    const call = 'PhysicsJointGroove';
    [this[internal.anchorA], this.#end, this[internal.anchorB]] = [from, to, anchorB].map((point) =>
      place(call, point),
    );
    if (this[internal.anchorA].distance(this.#end) < SHORTEST_EDGE) {
      throw new RangeError(`${call}: the groove has no length. Use a PhysicsJointPin.`);
    }
  }

  getGrooveA(): Vec2 {
    return this[internal.anchorA];
  }

  getGrooveB(): Vec2 {
    return this.#end;
  }

  getAnchr2(): Vec2 {
    return this[internal.anchorB];
  }

  /** @internal */
  protected [internal.definition](): JointDef {
    const groove = stretchPoint(
      this.getBodyA()[internal.member]!.link.stretch,
      this.#end.subtract(this[internal.anchorA]),
    );
    return { kind: 'slot', length: groove.length(), degreesA: -groove.getAngle() / RADIANS };
  }
}
