import type { ReadonlyMatrix } from './matrix.ts';
import { Size, type SizeLike } from './size.ts';
import { type Point, Vec2 } from './vec2.ts';

export interface RectLike extends Point, SizeLike {}

/** An upright rectangle from its least corner. Immutable. Its edges count as inside. */
export class Rect implements RectLike {
  static readonly ZERO = new Rect();

  declare readonly x: number;
  declare readonly y: number;
  declare readonly width: number;
  declare readonly height: number;

  constructor(x = 0, y = 0, width = 0, height = 0) {
    this.x = x;
    this.y = y;
    this.width = width;
    this.height = height;
  }

  static from({ x, y, width, height }: RectLike): Rect {
    return new Rect(x, y, width, height);
  }

  /** The smallest rectangle that holds all the points. */
  static around(points: readonly Point[]): Rect {
    if (points.length === 0) return Rect.ZERO;
    let [left, bottom, right, top] = [Infinity, Infinity, -Infinity, -Infinity];
    for (const { x, y } of points) {
      left = Math.min(left, x);
      bottom = Math.min(bottom, y);
      right = Math.max(right, x);
      top = Math.max(top, y);
    }
    return new Rect(left, bottom, right - left, top - bottom);
  }

  get origin(): Vec2 {
    return Vec2.from(this);
  }

  get size(): Size {
    return Size.from(this);
  }

  getMinX(): number {
    return this.x;
  }

  getMidX(): number {
    return this.x + this.width / 2;
  }

  getMaxX(): number {
    return this.x + this.width;
  }

  getMinY(): number {
    return this.y;
  }

  getMidY(): number {
    return this.y + this.height / 2;
  }

  getMaxY(): number {
    return this.y + this.height;
  }

  containsPoint({ x, y }: Point): boolean {
    return x >= this.x && x <= this.getMaxX() && y >= this.y && y <= this.getMaxY();
  }

  intersectsRect({ x, y, width, height }: RectLike): boolean {
    return (
      x <= this.getMaxX() && x + width >= this.x && y <= this.getMaxY() && y + height >= this.y
    );
  }

  intersectsCircle(center: Point, radius: number): boolean {
    const corner = new Vec2(this.getMaxX(), this.getMaxY());
    return Vec2.from(center).getClampPoint(this, corner).distance(center) <= radius;
  }

  unionWithRect(other: RectLike): Rect {
    return Rect.around([...cornersOf(this), ...cornersOf(other)]);
  }

  equals(other: RectLike): boolean {
    return this.x === other.x && this.y === other.y && this.size.equals(other);
  }
}

/** Anticlockwise from the bottom left. */
export function cornersOf({ x, y, width, height }: RectLike): Vec2[] {
  const [right, top] = [x + width, y + height];
  return [new Vec2(x, y), new Vec2(right, y), new Vec2(right, top), new Vec2(x, top)];
}

/** The upright box around a rectangle of the plane z = 0, after a matrix. */
export function boundsOf(
  m: ReadonlyMatrix,
  x: number,
  y: number,
  width: number,
  height: number,
): Rect {
  // Where the bottom edge and the left edge point to.
  const acrossX = m[0] * width;
  const acrossY = m[1] * width;
  const upX = m[4] * height;
  const upY = m[5] * height;
  return new Rect(
    m[0] * x + m[4] * y + m[12] + Math.min(acrossX, 0) + Math.min(upX, 0),
    m[1] * x + m[5] * y + m[13] + Math.min(acrossY, 0) + Math.min(upY, 0),
    Math.abs(acrossX) + Math.abs(upX),
    Math.abs(acrossY) + Math.abs(upY),
  );
}
