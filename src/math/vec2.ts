import { clamp, lerp } from './scalar.ts';

/** Any object with an x and a y is accepted where a point is expected. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Point3 extends Point {
  readonly z: number;
}

/** A point or a direction. Immutable: arithmetic returns a new one. */
export class Vec2 implements Point {
  static readonly ZERO = new Vec2(0, 0);
  static readonly ONE = new Vec2(1, 1);
  static readonly ANCHOR_MIDDLE = new Vec2(0.5, 0.5);
  static readonly ANCHOR_BOTTOM_LEFT = Vec2.ZERO;
  static readonly ANCHOR_BOTTOM_RIGHT = new Vec2(1, 0);
  static readonly ANCHOR_TOP_LEFT = new Vec2(0, 1);
  static readonly ANCHOR_TOP_RIGHT = Vec2.ONE;
  static readonly ANCHOR_MIDDLE_LEFT = new Vec2(0, 0.5);
  static readonly ANCHOR_MIDDLE_RIGHT = new Vec2(1, 0.5);
  static readonly ANCHOR_MIDDLE_TOP = new Vec2(0.5, 1);
  static readonly ANCHOR_MIDDLE_BOTTOM = new Vec2(0.5, 0);

  // Declared, not defined: a field that starts as undefined would box every number stored in it.
  declare readonly x: number;
  declare readonly y: number;

  constructor(x = 0, y = 0) {
    this.x = x;
    this.y = y;
  }

  static from({ x, y }: Point): Vec2 {
    return new Vec2(x, y);
  }

  /** The unit vector at an angle, in radians anticlockwise from the x axis. */
  static forAngle(radians: number): Vec2 {
    return new Vec2(Math.cos(radians), Math.sin(radians));
  }

  add({ x, y }: Point): Vec2 {
    return new Vec2(this.x + x, this.y + y);
  }

  subtract({ x, y }: Point): Vec2 {
    return new Vec2(this.x - x, this.y - y);
  }

  scale(factor: number): Vec2 {
    return new Vec2(this.x * factor, this.y * factor);
  }

  negate(): Vec2 {
    return new Vec2(0 - this.x, 0 - this.y);
  }

  dot({ x, y }: Point): number {
    return this.x * x + this.y * y;
  }

  cross({ x, y }: Point): number {
    return this.x * y - this.y * x;
  }

  length(): number {
    return Math.sqrt(this.dot(this));
  }

  lengthSquared(): number {
    return this.dot(this);
  }

  distance(other: Point): number {
    return this.subtract(other).length();
  }

  distanceSquared(other: Point): number {
    return this.subtract(other).lengthSquared();
  }

  /** The same direction at length 1. The zero vector stays zero. */
  getNormalized(): Vec2 {
    const length = this.length() || 1;
    return new Vec2(this.x / length, this.y / length);
  }

  /** Radians anticlockwise: from the x axis to this vector, or from this vector to `other`. */
  getAngle(other?: Point): number {
    return other ? Math.atan2(this.cross(other), this.dot(other)) : Math.atan2(this.y, this.x);
  }

  /** Turned a quarter anticlockwise. */
  getPerp(): Vec2 {
    return new Vec2(0 - this.y, this.x);
  }

  getMidpoint(other: Point): Vec2 {
    return this.lerp(other, 0.5);
  }

  getClampPoint(min: Point, max: Point): Vec2 {
    return new Vec2(clamp(this.x, min.x, max.x), clamp(this.y, min.y, max.y));
  }

  lerp({ x, y }: Point, t: number): Vec2 {
    return new Vec2(lerp(this.x, x, t), lerp(this.y, y, t));
  }

  /** @param radians Anticlockwise about `pivot`. */
  rotateByAngle(pivot: Point, radians: number): Vec2 {
    const { x, y } = this.subtract(pivot);
    const { x: cos, y: sin } = Vec2.forAngle(radians);
    return new Vec2(pivot.x + x * cos - y * sin, pivot.y + x * sin + y * cos);
  }

  equals({ x, y }: Point, tolerance = 0): boolean {
    return Math.abs(this.x - x) <= tolerance && Math.abs(this.y - y) <= tolerance;
  }
}

/** A point in depth, or three angles. Immutable. */
export class Vec3 implements Point3 {
  declare readonly x: number;
  declare readonly y: number;
  declare readonly z: number;

  constructor(x = 0, y = 0, z = 0) {
    this.x = x;
    this.y = y;
    this.z = z;
  }
}
