/** Outlines as one-sided edges, and where a box that moves along an axis first meets one. */
import type { Point } from '../math/vec2.ts';

/** x or y. */
export type Axis = 0 | 1;

export interface Outline {
  readonly points: readonly Point[];
  readonly isClosed: boolean;
}

/** Numbers for each edge: its two ends, with the outside to the right of the way between them, and `ONE_WAY`. */
const STRIDE = 5;
const ONE_WAY = 4;
/** Points. Things that overlap by less than this only touch. */
const TOUCH = 1e-6;

/** @param isOneWay The edges stop only what comes down on them. */
export function edgesOf(outlines: readonly Outline[], isOneWay: boolean): Float64Array {
  const numbers: number[] = [];
  const add = (from: Point, to: Point): unknown =>
    numbers.push(from.x, from.y, to.x, to.y, +isOneWay);
  for (const { points, isClosed } of outlines) {
    const pairs = points.map((point, i) => [point, points[(i + 1) % points.length]]);
    const area = pairs.reduce((sum, [from, to]) => sum + from.x * to.y - to.x * from.y, 0);
    for (const [from, to] of isClosed ? pairs : pairs.slice(0, -1)) {
      if (!isClosed || area >= 0) add(from, to);
      if (!isClosed || area <= 0) add(to, from);
    }
  }
  return Float64Array.from(numbers);
}

/**
 * The place along `axis` at which the front of a box would stop, or infinitely far ahead.
 * @param sign The way that it moves: 1 or -1.
 * @param front Where its front is now.
 * @param low With `high`, its extent along the other axis.
 */
export function firstContact(
  edges: Float64Array,
  axis: Axis,
  sign: number,
  front: number,
  low: number,
  high: number,
): number {
  let nearest = Infinity;
  for (let at = 0; at < edges.length; at += STRIDE) {
    if (edges[at + ONE_WAY] && !(axis === 1 && sign < 0)) continue;
    const start = edges[at + 1 - axis];
    const run = edges[at + 3 - axis] - start;
    const facesTheBox = (axis ? run : -run) * sign > 0;
    const from = Math.min(start, start + run);
    const to = Math.max(start, start + run);
    // A box with no width meets what it only touches, or it would slip between two tiles.
    const least = high - low > 2 * TOUCH ? TOUCH : -TOUCH;
    if (!facesTheBox || to - low <= least || high - from <= least) continue;
    const slope = (edges[at + 2 + axis] - edges[at + axis]) / run;
    const first = edges[at + axis] + slope * (Math.max(from, low) - start);
    const second = edges[at + axis] + slope * (Math.min(to, high) - start);
    const distance = Math.min(sign * first, sign * second);
    if (distance >= sign * front - TOUCH) nearest = Math.min(nearest, distance);
  }
  return sign * nearest;
}
