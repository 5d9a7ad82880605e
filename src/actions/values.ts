/** Checks of the values that actions are given. */
import type { Point } from '../math/vec2.ts';
import { finite, show } from '../support/checks.ts';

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

export function checkCallback<T>(call: string, callback: T): T {
  if (typeof callback === 'function') return callback;
  throw new TypeError(`${call}: expected a function, got ${show(callback)}.`);
}
