/** The numbers that actions are given, and those that they work out. */
import { clamp } from '../math/scalar.ts';
import type { Point } from '../math/vec2.ts';
import { finite, show } from '../support/checks.ts';

/** Like `lerp`, but it ends on `to` exactly, so that a game can compare with its goal. */
export function between(from: number, to: number, t: number): number {
  return t === 1 ? to : from + (to - from) * t;
}

/** A copy, so that the game may reuse its own. */
export function checkPoint(call: string, point: Point): Point {
  if (typeof point !== 'object' || !point) {
    throw new TypeError(`${call}: expected a point such as { x: 1, y: 2 }, got ${show(point)}.`);
  }
  return { x: finite(call, point.x), y: finite(call, point.y) };
}

export function checkCount(call: string, what: string, count: number): number {
  if (Number.isInteger(count) && count >= 0) return count;
  throw new RangeError(`${call}: ${what} must be a whole number, 0 or more; got ${show(count)}.`);
}

/** One coordinate of a cubic Bézier curve. */
export function bezier(p0: number, p1: number, p2: number, p3: number, t: number): number {
  const u = 1 - t;
  return u * u * (u * p0 + 3 * t * p1) + t * t * (3 * u * p2 + t * p3);
}

/** One coordinate of a cardinal spline. Each stretch is the Bézier curve with its tangents. */
export function spline(
  points: readonly Point[],
  axis: 'x' | 'y',
  tension: number,
  t: number,
): number {
  const last = points.length - 1;
  const i = Math.trunc(t * last);
  const before = points[clamp(i - 1, 0, last)][axis];
  const from = points[clamp(i, 0, last)][axis];
  const to = points[clamp(i + 1, 0, last)][axis];
  const after = points[clamp(i + 2, 0, last)][axis];
  const reach = (1 - tension) / 6;
  return bezier(from, from + reach * (to - before), to - reach * (after - from), to, t * last - i);
}
