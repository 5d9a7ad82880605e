/** Arithmetic in place on 4×4 matrices, for the engine's own scratch values. Games use `Mat4`. */

/** 16 numbers, column-major. A plain array: a typed one of this size is far slower to make. */
export type Matrix = number[];
export type ReadonlyMatrix = ArrayLike<number>;

export function identityMatrix(): Matrix {
  // Starting from a fraction makes this an array of doubles, like every matrix that has been used.
  const m = [0.5, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];
  m[0] = 1;
  return m;
}

export const IDENTITY: ReadonlyMatrix = identityMatrix();

export function copyMatrix(out: Matrix, source: ReadonlyMatrix): Matrix {
  for (let i = 0; i < 16; i++) out[i] = source[i];
  return out;
}

/** `out` may be `right`, but not `left`. */
export function multiplyMatrices(out: Matrix, left: ReadonlyMatrix, right: ReadonlyMatrix): Matrix {
  for (let column = 0; column < 16; column += 4) {
    const x = right[column];
    const y = right[column + 1];
    const z = right[column + 2];
    const w = right[column + 3];
    for (let i = 0; i < 4; i++) {
      out[column + i] = left[i] * x + left[4 + i] * y + left[8 + i] * z + left[12 + i] * w;
    }
  }
  return out;
}

/** Whether the matrix keeps the plane z = 0 in place, so that 2×3 arithmetic can stand for it. */
export function isFlat(m: ReadonlyMatrix): boolean {
  return (
    m[2] === 0 &&
    m[6] === 0 &&
    m[14] === 0 &&
    m[8] === 0 &&
    m[9] === 0 &&
    m[3] === 0 &&
    m[7] === 0 &&
    m[11] === 0 &&
    m[15] === 1
  );
}

/** Gauss-Jordan elimination. A matrix without an inverse gives NaN throughout. */
export function invertMatrix(source: ReadonlyMatrix): Matrix {
  const m = copyMatrix(identityMatrix(), source);
  const inverse = identityMatrix();
  for (let step = 0; step < 4; step++) {
    const column = step * 4;
    let pivot = step;
    for (let row = step + 1; row < 4; row++) {
      if (Math.abs(m[column + row]) > Math.abs(m[column + pivot])) pivot = row;
    }
    const divisor = m[column + pivot];
    if (divisor === 0) return inverse.fill(NaN);
    const factors = m.slice(column, column + 4);
    factors[pivot] = factors[step];
    for (const matrix of [m, inverse]) {
      for (let at = 0; at < 16; at += 4) {
        const lead = matrix[at + pivot] / divisor;
        matrix[at + pivot] = matrix[at + step];
        for (let row = 0; row < 4; row++) matrix[at + row] -= factors[row] * lead;
        matrix[at + step] = lead + 0; // Never -0.
      }
    }
  }
  return inverse;
}

export function matricesEqual(first: ReadonlyMatrix, second: ReadonlyMatrix): boolean {
  for (let i = 0; i < 16; i++) if (first[i] !== second[i]) return false;
  return true;
}
