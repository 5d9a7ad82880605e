import { RADIANS } from './scalar.ts';

/**
 * Writes the sine and the cosine of `degrees[index]` to `out[0]` and `out[1]`. Against `Math`, it is
 * several times faster, exact at right angles, and the same in every JavaScript engine. The angle
 * comes in an array because a number passed to a call that is not inlined is allocated.
 */
export function sinCos(out: Float64Array, degrees: Float64Array, index: number): void {
  const angle = Math.abs(degrees[index]) < 1e9 ? degrees[index] : degrees[index] % 360;
  const quarters = Math.floor(angle * (1 / 90) + 0.5);
  const x = (angle - quarters * 90) * RADIANS;
  const y = x * x;
  // Taylor's series. Within 45° of zero, the next terms are below a double's precision.
  // oxfmt-ignore
  const sin = x + x * y * (-1 / 6 + y * (1 / 120 + y * (-1 / 5040 + y * (1 / 362880 +
    y * (-1 / 39916800 + y * (1 / 6227020800 + y * (-1 / 1307674368000)))))));
  // oxfmt-ignore
  const cos = 1 + y * (-1 / 2 + y * (1 / 24 + y * (-1 / 720 + y * (1 / 40320 + y * (-1 / 3628800 +
    y * (1 / 479001600 + y * (-1 / 87178291200 + y * (1 / 20922789888000))))))));
  // Each quarter turn swaps the two, and negates one. A branch here would be mispredicted half the time.
  out[quarters & 1] = sin * (1 - ((quarters + 1) & 2));
  out[~quarters & 1] = cos * (1 - (quarters & 2));
}
