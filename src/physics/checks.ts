/** Box2D works in float32, where a number that is finite here may overflow. */
import { type Point, Vec2 } from '../math/vec2.ts';
import { checkPoint } from '../shapes/arguments.ts';
import { finite, nonNegative, show } from '../support/checks.ts';
import * as internal from '../support/internal.ts';
import type { PhysicsBody } from './body.ts';

/** Points. Beyond this, float32 cannot tell neighbouring points apart well enough to collide. */
export const FARTHEST = 1e6;
const LARGEST = 1e18;

export function bounded(call: string, value: number, limit = LARGEST): number {
  if (Math.abs(finite(call, value)) <= limit) return value;
  throw new RangeError(`${call}: ${value} is beyond ±${limit.toExponential()}.`);
}

export function amount(call: string, what: string, value: number, limit?: number): number {
  return bounded(call, nonNegative(call, what, value), limit);
}

export function positive(call: string, what: string, value: number, limit?: number): number {
  if (Number.isFinite(value) && value > 0) return bounded(call, value, limit);
  throw new RangeError(`${call}: ${what} must be a finite number above 0; got ${show(value)}.`);
}

/** A checked copy. */
export function vector(call: string, point: Point, limit?: number): Vec2 {
  const { x, y } = checkPoint(call, point);
  return new Vec2(bounded(call, x, limit), bounded(call, y, limit));
}

export function place(call: string, point: Point): Vec2 {
  return vector(call, point, FARTHEST);
}

/** Signed or unsigned, so that both `0xffffffff` and `~PLAYER` will do. */
export function bitmask(call: string, bits: number): number {
  if (Number.isInteger(bits) && bits >= -(2 ** 31) && bits < 2 ** 32) return bits >>> 0;
  throw new RangeError(`${call}: expected a whole number of 32 bits, got ${show(bits)}.`);
}

export function checkOrder(call: string, min: number, max: number): void {
  if (min > max) throw new RangeError(`${call}: min ${min} is above max ${max}.`);
}

/** Told by a field, as the class imports those who ask. */
export function checkedBody(call: string, body: PhysicsBody): PhysicsBody {
  if (body?.[internal.joints]) return body;
  throw new TypeError(`${call}: expected a PhysicsBody, got ${show(body)}.`);
}
