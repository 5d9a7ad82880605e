import {
  copyMatrix,
  IDENTITY,
  identityMatrix,
  isFlat,
  type Matrix,
  multiplyMatrices,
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
  additional: Matrix | null = null;
  custom: Matrix | null = null;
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

const product = identityMatrix();

/** The same for a row with a `Shape`, in the order that `Node` documents. */
export function reshapeElaborate(row: Row): void {
  const shape = row.extras!.shape!;
  const { matrix: m } = shape;
  if (row.has(CUSTOM_MATRIX)) {
    copyMatrix(m, shape.custom!);
    m[12] -= row.x;
    m[13] -= row.y;
  } else {
    composeShape(row, shape);
  }
  if (shape.additional) copyMatrix(m, multiplyMatrices(product, m, shape.additional));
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
  copyMatrix(m, IDENTITY);
  m[0] = row.get(A);
  m[1] = row.get(B);
  m[4] = row.get(C);
  m[5] = row.get(D);
  m[10] = row.get(SCALE_Z);
  m[12] = row.get(OFFSET_X);
  m[13] = row.get(OFFSET_Y);
  m[14] = z;

  // With skew, the anchor offset must apply first: take it back out, and put it in last.
  const skewed = skewX !== 0 || skewY !== 0;
  const anchorX = row.get(ANCHOR_X) * row.get(WIDTH);
  const anchorY = row.get(ANCHOR_Y) * row.get(HEIGHT);
  if (skewed) shift(m, anchorX, anchorY);
  if (yaw !== 0) turn(m, 2, 0, yaw);
  if (pitch !== 0) turn(m, 1, 2, pitch);
  if (!skewed) return;
  mixAxes(m, 0, 1, 1, skewY && Math.tan(skewY * RADIANS), skewX && Math.tan(skewX * RADIANS));
  shift(m, -anchorX, -anchorY);
}

/** Moves the origin along the matrix's own axes, in x and y only. */
function shift(m: Matrix, x: number, y: number): void {
  m[12] += m[0] * x + m[4] * y;
  m[13] += m[1] * x + m[5] * y;
}

/** Turns the matrix's own axis `from` towards its axis `to`. x is axis 0. */
function turn(m: Matrix, from: number, to: number, degrees: number): void {
  const sin = Math.sin(degrees * RADIANS);
  mixAxes(m, from, to, Math.cos(degrees * RADIANS), sin, -sin);
}

/** Makes each of two axes `own` times itself, plus a share of the other. */
function mixAxes(
  m: Matrix,
  first: number,
  second: number,
  own: number,
  toFirst: number,
  toSecond: number,
): void {
  for (let i = 0; i < 3; i++) {
    const one = m[first * 4 + i];
    const other = m[second * 4 + i];
    m[first * 4 + i] = one * own + other * toFirst + 0; // Never -0.
    m[second * 4 + i] = other * own + one * toSecond + 0;
  }
}
