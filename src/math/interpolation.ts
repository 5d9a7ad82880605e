import { clamp } from './scalar.ts';
import type { Point } from './vec2.ts';

/** Like `lerp`, but it ends on `to` exactly, so that a game can compare with its goal. */
export function between(from: number, to: number, t: number): number {
  return t === 1 ? to : from + (to - from) * t;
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
