import type { ReadonlyMatrix } from '../../math/matrix.ts';

/** How far the side of a polygon may stray from the arc through its corners, in pixels. */
const TOLERANCE = 0.16;
const MAX_QUARTER_STEPS = 256;
/** Triangles are kept until the area of a pixel has changed by this fraction. */
const SLACK = 0.04;

/** The size and shape of a pixel in a node's own space. Moving or turning the node leaves it alone. */
export class Grain {
  /** Pixels for each point, along the longer axis. */
  pixels = NaN;
  // The squared half pixel across an edge, as a quadratic form of its normal.
  #xx = NaN;
  #xy = NaN;
  #yy = NaN;

  /**
   * @param soft False asks for hard edges.
   * @returns False if the matrix leaves no area to draw in.
   */
  measure(m: ReadonlyMatrix, pixelsPerPoint: number, soft: boolean): boolean {
    const across = m[0] * m[0] + m[1] * m[1] + m[2] * m[2];
    const up = m[4] * m[4] + m[5] * m[5] + m[6] * m[6];
    const lean = m[0] * m[4] + m[1] * m[5] + m[2] * m[6];
    const area = (across * up - lean * lean) * pixelsPerPoint * pixelsPerPoint;
    const scale = soft ? 0.25 / area : 0;
    this.#xx = up * scale;
    this.#xy = -lean * scale;
    this.#yy = across * scale;
    this.pixels = Math.sqrt(Math.max(across, up)) * pixelsPerPoint;
    return area > 0;
  }

  /** Becomes a copy of `other`, unless it is much the same already. @returns Whether it did. */
  adopt(other: Grain): boolean {
    const xx = other.#xx;
    const yy = other.#yy;
    const alike =
      Math.abs(this.pixels - other.pixels) <= other.pixels * SLACK &&
      Math.abs(this.#xx - xx) <= xx * SLACK &&
      Math.abs(this.#yy - yy) <= yy * SLACK &&
      Math.abs(this.#xy - other.#xy) <= Math.min(xx, yy) * SLACK;
    if (alike) return false;
    this.pixels = other.pixels;
    this.#xx = xx;
    this.#xy = other.#xy;
    this.#yy = yy;
    return true;
  }

  /** Half a pixel, in points, across an edge with this unit normal: how far the edge fades each way. */
  feather(x: number, y: number): number {
    return Math.sqrt(Math.abs(this.#xx * x * x + 2 * this.#xy * x * y + this.#yy * y * y));
  }

  /** Whether edges are soft, and equally so in every direction. */
  isEven(): boolean {
    return Math.abs(this.#xx - this.#yy) + Math.abs(this.#xy) < this.#xx * SLACK;
  }

  /** How many sides make a quarter circle look round. */
  quarterSteps(radius: number): number {
    const steps = (Math.PI / 4) * Math.sqrt((radius * this.pixels) / (2 * TOLERANCE));
    return Math.min(Math.ceil(steps), MAX_QUARTER_STEPS);
  }
}
