import {
  copyMatrix,
  identityMatrix,
  invertMatrix,
  type Matrix,
  multiplyMatrices,
} from './matrix.ts';
import { boundsOf, type Rect, type RectLike } from './rect.ts';
import { type Point, Vec3 } from './vec2.ts';

/** Any object with 16 column-major numbers in `m` is accepted where a matrix is expected. */
export interface Mat4Like {
  readonly m: ArrayLike<number>;
}

/** Maps (x, y) to (a·x + c·y + tx, b·x + d·y + ty). */
export interface AffineTransform {
  readonly a: number;
  readonly b: number;
  readonly c: number;
  readonly d: number;
  readonly tx: number;
  readonly ty: number;
}

/** A 4×4 matrix for column vectors. Arithmetic returns a new one. Angles are radians, anticlockwise. */
export class Mat4 implements Mat4Like {
  static readonly IDENTITY = new Mat4();

  /** Column-major: the translation is in `m[12]`, `m[13]` and `m[14]`. */
  readonly m: readonly number[] = identityMatrix();

  constructor(values?: ArrayLike<number>) {
    if (values) copyMatrix(writable(this), values);
  }

  static createTranslation(x: number, y: number, z = 0): Mat4 {
    return identityWith({ 12: x, 13: y, 14: z });
  }

  static createScale(x: number, y: number, z = 1): Mat4 {
    return identityWith({ 0: x, 5: y, 10: z });
  }

  static createRotationX(radians: number): Mat4 {
    return rotation(1, 2, radians);
  }

  static createRotationY(radians: number): Mat4 {
    return rotation(2, 0, radians);
  }

  static createRotationZ(radians: number): Mat4 {
    return rotation(0, 1, radians);
  }

  static fromAffine({ a, b, c, d, tx, ty }: AffineTransform): Mat4 {
    return identityWith({ 0: a, 1: b, 4: c, 5: d, 12: tx, 13: ty });
  }

  /** This × `other`: `other` applies first. */
  multiply(other: Mat4Like): Mat4 {
    const product = new Mat4();
    multiplyMatrices(writable(product), this.m, other.m);
    return product;
  }

  /** All NaN if there is no inverse, so that no point converted through it hits anything. */
  getInversed(): Mat4 {
    return new Mat4(invertMatrix(this.m));
  }

  transformPoint({ x, y, z = 0 }: Point & { readonly z?: number }): Vec3 {
    const { m } = this;
    const along = (i: number): number => m[i] * x + m[4 + i] * y + m[8 + i] * z + m[12 + i];
    return new Vec3(along(0), along(1), along(2));
  }

  /** The upright box around a transformed rectangle. */
  transformRect({ x, y, width, height }: RectLike): Rect {
    return boundsOf(this.m, x, y, width, height);
  }

  toAffine(): AffineTransform {
    const { m } = this;
    return { a: m[0], b: m[1], c: m[4], d: m[5], tx: m[12], ty: m[13] };
  }

  equals({ m }: Mat4Like, tolerance = 0): boolean {
    return this.m.every((value, i) => Math.abs(value - m[i]) <= tolerance);
  }
}

/** For filling a matrix that no game has seen yet, or one that is documented as reused. */
export function writable(matrix: Mat4): Matrix {
  return matrix.m as Matrix;
}

function identityWith(entries: Record<number, number>): Mat4 {
  const matrix = new Mat4();
  Object.assign(matrix.m, entries);
  return matrix;
}

/** A turn of the axis `from` towards the axis `to`. x is axis 0. */
function rotation(from: number, to: number, radians: number): Mat4 {
  const matrix = new Mat4();
  const m = writable(matrix);
  m[from * 5] = m[to * 5] = Math.cos(radians);
  m[from * 4 + to] = Math.sin(radians);
  m[to * 4 + from] = 0 - Math.sin(radians);
  return matrix;
}
