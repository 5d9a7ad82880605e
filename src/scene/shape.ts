import type { Mat4 } from '../math/mat4.ts';
import {
  copyMatrix,
  IDENTITY,
  identityMatrix,
  isFlat,
  type Matrix,
  multiplyMatrices,
  type ReadonlyMatrix,
  rotationMatrix,
} from '../math/matrix.ts';
import { RADIANS } from '../math/scalar.ts';
import { sinCos } from '../math/trigonometry.ts';
import type { Row } from './row.ts';
import {
  A,
  ANCHOR_X,
  ANCHOR_Y,
  B,
  C,
  CUSTOM_MATRIX,
  D,
  HEIGHT,
  IGNORES_ANCHOR,
  OFFSET_X,
  OFFSET_Y,
  RESHAPED,
  ROTATION_X,
  ROTATION_Y,
  rowStart,
  SCALE_X,
  SCALE_Y,
  SCALE_Z,
  SPATIAL,
  WIDTH,
} from './table.ts';

/** The parts of a transform that few nodes use. Angles are degrees. */
export class Shape {
  z = 0;
  pitch = 0;
  yaw = 0;
  skewX = 0;
  skewY = 0;
  normalizedX = 0;
  normalizedY = 0;
  additional: Mat4 | null = null;
  custom: Mat4 | null = null;
  /** Node to parent, less the position in x and y, which changes too often to be part of it. */
  readonly matrix: Matrix = identityMatrix();
}

const turned = new Float64Array(2);

/** Works out the derived columns of a row from its rotation, scale and anchor. */
export function reshapePlain(numbers: Float64Array, slot: number, flags: number): void {
  const at = rowStart(slot);
  const turnX = numbers[at + ROTATION_X];
  const turnY = numbers[at + ROTATION_Y];
  let a = numbers[at + SCALE_X];
  let b = 0;
  let c = 0;
  let d = numbers[at + SCALE_Y];
  if (turnX !== 0 || turnY !== 0) {
    sinCos(turned, numbers, at + ROTATION_Y);
    b = 0 - turned[0] * a;
    a *= turned[1];
    if (turnX !== turnY) sinCos(turned, numbers, at + ROTATION_X);
    c = turned[0] * d;
    d *= turned[1];
  }
  const anchorX = numbers[at + ANCHOR_X] * numbers[at + WIDTH];
  const anchorY = numbers[at + ANCHOR_Y] * numbers[at + HEIGHT];
  const ignored = flags & IGNORES_ANCHOR ? 1 : 0;
  numbers[at + A] = a;
  numbers[at + B] = b;
  numbers[at + C] = c;
  numbers[at + D] = d;
  numbers[at + OFFSET_X] = ignored * anchorX - a * anchorX - c * anchorY;
  numbers[at + OFFSET_Y] = ignored * anchorY - b * anchorX - d * anchorY;
}

const factor = identityMatrix();
const product = identityMatrix();

/** The same for a row with a `Shape`, in the order given in the manual's page on nodes. */
export function reshapeElaborate(row: Row): void {
  const shape = row.extras!.shape!;
  const { matrix: m } = shape;
  if (row.has(CUSTOM_MATRIX)) {
    copyMatrix(m, shape.custom!.m);
    m[12] -= row.x;
    m[13] -= row.y;
  } else {
    composeShape(row, shape);
  }
  if (shape.additional) append(m, shape.additional.m);
  row.put(A, m[0]);
  row.put(B, m[1]);
  row.put(C, m[4]);
  row.put(D, m[5]);
  row.put(OFFSET_X, m[12]);
  row.put(OFFSET_Y, m[13]);
  row.toggle(RESHAPED, false);
  row.toggleOrdering(SPATIAL, !isFlat(m));
}

function composeShape(row: Row, { matrix: m, z, pitch, yaw, skewX, skewY }: Shape): void {
  const { numbers, flags } = row.table;
  reshapePlain(numbers, row.slot, flags[row.slot]);
  flatMatrixOf(m, row, row.get(OFFSET_X), row.get(OFFSET_Y));
  m[14] = z;

  // With skew, the anchor offset must apply first: take it back out, and put it in last.
  const skewed = skewX !== 0 || skewY !== 0;
  const anchorX = row.get(ANCHOR_X) * row.get(WIDTH);
  const anchorY = row.get(ANCHOR_Y) * row.get(HEIGHT);
  if (skewed) shift(m, anchorX, anchorY);
  if (yaw !== 0) turn(m, 2, 0, yaw);
  if (pitch !== 0) turn(m, 1, 2, pitch);
  if (!skewed) return;
  copyMatrix(factor, IDENTITY);
  factor[1] = Math.tan(skewY * RADIANS);
  factor[4] = Math.tan(skewX * RADIANS);
  append(m, factor);
  shift(m, -anchorX, -anchorY);
}

/** Fills `out` from the derived columns, with the given translation. */
export function flatMatrixOf(out: Matrix, row: Row, x: number, y: number): Matrix {
  copyMatrix(out, IDENTITY);
  out[0] = row.get(A);
  out[1] = row.get(B);
  out[4] = row.get(C);
  out[5] = row.get(D);
  out[10] = row.get(SCALE_Z);
  out[12] = x;
  out[13] = y;
  return out;
}

function append(m: Matrix, right: ReadonlyMatrix): void {
  copyMatrix(m, multiplyMatrices(product, m, right));
}

/** Moves the origin along the matrix's own axes, in x and y only. */
function shift(m: Matrix, x: number, y: number): void {
  m[12] += m[0] * x + m[4] * y;
  m[13] += m[1] * x + m[5] * y;
}

function turn(m: Matrix, from: number, to: number, degrees: number): void {
  append(m, rotationMatrix(factor, from, to, degrees * RADIANS));
}
