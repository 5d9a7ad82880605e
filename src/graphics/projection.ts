import { copyMatrix, IDENTITY, type Matrix } from '../math/matrix.ts';
import type { RectLike } from '../math/rect.ts';

export const Projection = {
  /** Orthographic: depth changes nothing. */
  _2D: 'orthographic',
  /**
   * Perspective, the default. The plane z = 0 maps exactly to the design size. The eye is at z =
   * height / 1.1566.
   */
  _3D: 'perspective',
} as const;
export type Projection = (typeof Projection)[keyof typeof Projection];

/** Points nearer to the eye than this are cut off. */
const NEAR = 10;

/** How far the eye is in front of the plane z = 0: about 60° of view over `height` points. */
export function eyeDistance(height: number): number {
  return height / 1.1566;
}

/**
 * Fills `out` with the matrix that maps `area` of the plane z = 0 to the whole of clip space.
 * @param eye Distance of the eye from the area's centre. Infinity is orthographic.
 */
export function project(out: Matrix, area: RectLike, eye = Infinity): Matrix {
  copyMatrix(out, IDENTITY);
  out[0] = 2 / area.width;
  out[5] = 2 / area.height;
  out[12] = -1 - area.x * out[0];
  out[13] = -1 - area.y * out[5];
  out[10] = out[11] = -1 / eye;
  out[14] = eye === Infinity ? 0 : 1 - 2 * Math.min(NEAR / eye, 0.5);
  return out;
}
