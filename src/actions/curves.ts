/** Each curve starts slowly, at 0, and ends at 1. `out` and `inOut` make the other two forms. */
import type { Curve } from '../timing/action-table.ts';

/** The same curve, backwards: it ends slowly. */
export function out(curve: Curve): Curve {
  return (t) => 1 - curve(1 - t);
}

export function inOut(curve: Curve): Curve {
  return (t) => (t < 0.5 ? curve(2 * t) / 2 : 1 - curve(2 - 2 * t) / 2);
}

/** Keeps the sign, since another ease may pass on an overshoot. */
export function power(t: number, exponent: number): number {
  return t < 0 ? -((-t) ** exponent) : t ** exponent;
}

export const quadratic: Curve = (t) => t * t;
export const cubic: Curve = (t) => t * t * t;
export const quartic: Curve = (t) => t * t * t * t;
export const quintic: Curve = (t) => t * t * t * t * t;
export const sine: Curve = (t) => 2 * sineInOut(t / 2);
export const circle: Curve = (t) => 1 - Math.sqrt(Math.max(1 - t * t, 0));
export const exponential: Curve = (t) => (t === 0 ? 0 : 2 ** (10 * (t - 1)));

/** `(1 - cos(πt)) / 2`. The series is good to 1e-11, and several times as fast as `Math.cos`. */
export function sineInOut(t: number): number {
  if (t <= 0 || t >= 1) return (1 - Math.cos(t * Math.PI)) / 2;
  const x = (t - 0.5) * Math.PI;
  const s = x * x;
  const tail = 1 / 362880 - s * (1 / 39916800 - s * (1 / 6227020800 - s / 1307674368000));
  return 0.5 + 0.5 * x * (1 - s * (1 / 6 - s * (1 / 120 - s * (1 / 5040 - s * tail))));
}

/** Cocos lowers this one form by what the curve is worth at its start. */
export const exponentialIn: Curve = (t) => (t === 0 || t === 1 ? t : exponential(t) - 0.001);

/** Draws back by a tenth of the way. */
export const back: Curve = (t) => t * t * (t + 1.70158 * (t - 1));

/** Draws back by a fifth, which is a tenth again when it makes half of the way. */
export const backHalf: Curve = (t) => t * t * (t + 2.5949095 * (t - 1));

/** @param period Of one swing, as a fraction of the duration. */
export function elastic(t: number, period: number): number {
  return exponential(t) * Math.cos(((t - 1) * 2 * Math.PI) / period);
}

/** Arcs of one parabola, each a quarter as high as the next. Time is in elevenths. */
export const bounce: Curve = (t) => {
  const time = 11 * t;
  const half = time < 1 ? 0.5 : time < 3 ? 1 : time < 7 ? 2 : 4;
  const fromTop = time - (3 * half - 1);
  return (half * half - fromTop * fromTop) / 16;
};
