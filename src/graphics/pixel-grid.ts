import type { Matrix } from '../math/matrix.ts';

/** Half a pixel and a little, so that the common ties round alike in float32 and in doubles. */
export const HALF_PIXEL = 0.5 + 1 / 256;

/** Where the target's pixels lie in the world. */
export class PixelGrid {
  /** The corner of any one pixel, in points. */
  x = 0;
  y = 0;
  pixelsPerPoint = 1;
  /** Whether every node is moved onto the grid, as pixel art needs, or only those that ask. */
  snapsAll = false;

  /** Moves a matrix's origin to the nearest corner of a pixel. The vertex shader does the same. */
  snap(m: Matrix): void {
    m[12] += this.#stepToPixel(m[12] - this.x);
    m[13] += this.#stepToPixel(m[13] - this.y);
  }

  #stepToPixel(points: number): number {
    const pixels = points * this.pixelsPerPoint;
    return (Math.floor(pixels + HALF_PIXEL) - pixels) / this.pixelsPerPoint;
  }
}
