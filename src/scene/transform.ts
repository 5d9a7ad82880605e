/** Setting a node's place and shape. Each setter checks everything before it changes anything. */
import type { Mat4Like } from '../math/mat4.ts';
import { copyMatrix, identityMatrix, type Matrix } from '../math/matrix.ts';
import type { Point } from '../math/vec2.ts';
import { finite, notFinite } from '../support/checks.ts';
import { invalidateDraw, type Row } from './row.ts';
import { Shape } from './shape.ts';
import {
  ANCHOR_X,
  BRANCH,
  CULLED,
  CUSTOM_MATRIX,
  ELABORATE,
  HEIGHT,
  IGNORES_ANCHOR,
  MOVED,
  NORMALIZED,
  QUAD,
  RESHAPED,
  ROTATION_X,
  rowStart,
  TURNED,
  UPDATED,
  WIDTH,
} from './table.ts';

const RESHAPE = RESHAPED | TURNED | UPDATED;

/** Stands in for the shape of a node that has none. */
const PLAIN: Readonly<Shape> = /* @__PURE__ */ new Shape();

export function shapeOf(row: Row): Readonly<Shape> {
  return row.extras?.shape ?? PLAIN;
}

function needShape(row: Row): Shape {
  return (row.needExtras().shape ??= new Shape());
}

/** Any change of shape ends a matrix given by `setNodeToParentTransform`. */
function reshaped(row: Row): void {
  row.table.flags[row.slot] &= ~CUSTOM_MATRIX;
  row.touch(RESHAPE);
}

/** Of these flags, a row that is drawn from its position alone has just the first two. */
const WATCHED = QUAD | UPDATED | BRANCH | CULLED;

export function setPosition(row: Row, x: number, y: number): void {
  if (!Number.isFinite(x) || !Number.isFinite(y)) throw badPair('setPosition', row, x, y);
  const { table, slot } = row;
  const { positions } = table;
  const flags = table.flags[slot];
  if (flags & (NORMALIZED | CUSTOM_MATRIX)) endDerivedPosition(row);
  if (positions[slot * 2] === x && positions[slot * 2 + 1] === y) return;
  positions[slot * 2] = x;
  positions[slot * 2 + 1] = y;
  // The GPU reads positions, so a plain sprite's move leaves the frame nothing to work out.
  if ((flags & WATCHED) === (QUAD | UPDATED)) table.moves.add(slot);
  else table.touch(slot, MOVED | UPDATED);
}

function endDerivedPosition(row: Row): void {
  row.toggle(NORMALIZED, false);
  if (row.has(CUSTOM_MATRIX)) reshaped(row);
}

function badPair(call: string, row: Row, first: number, second: number): Error {
  return notFinite(call, Number.isFinite(first) ? second : first, row.node);
}

/** Sets one of the columns that the matrix is derived from. */
export function setColumn(row: Row, call: string, column: number, value: number): void {
  if (!Number.isFinite(value)) throw notFinite(call, value, row.node);
  if (row.put(column, value)) reshaped(row);
}

/** Sets such a column and the next. */
export function setPair(row: Row, call: string, column: number, x: number, y: number): boolean {
  if (!Number.isFinite(x) || !Number.isFinite(y)) throw badPair(call, row, x, y);
  const { numbers } = row.table;
  const at = rowStart(row.slot) + column;
  if (numbers[at] === x && numbers[at + 1] === y) return false;
  numbers[at] = x;
  numbers[at + 1] = y;
  reshaped(row);
  if (column !== ROTATION_X) row.watcher?.();
  return true;
}

export function setAnchorPoint(row: Row, x: number, y: number): void {
  setPair(row, 'setAnchorPoint', ANCHOR_X, x, y);
}

export function setContentSize(row: Row, width: number, height: number): void {
  if (!setPair(row, 'setContentSize', WIDTH, width, height)) return;
  invalidateDraw(row);
  if (!row.children?.hasNormalized) return;
  for (const child of row.children.rows) if (child) applyNormalizedPosition(child);
}

export function setIgnoresAnchor(row: Row, ignores: boolean): void {
  if (!row.toggle(IGNORES_ANCHOR, ignores)) return;
  reshaped(row);
  row.watcher?.();
}

type ShapeNumber = 'z' | 'pitch' | 'yaw' | 'skewX' | 'skewY';

export function setShapeNumber(row: Row, call: string, field: ShapeNumber, value: number): void {
  if (finite(call, value, row.node) === shapeOf(row)[field]) return;
  needShape(row)[field] = value;
  row.toggle(ELABORATE, true);
  reshaped(row);
}

/** The turns about x and y. The one about z is only checked, so that a bad one changes nothing. */
export function setTilt(row: Row, x: number, y: number, z: number): void {
  const call = 'setRotation3D';
  finite(call, y, row.node);
  finite(call, z, row.node);
  setShapeNumber(row, call, 'pitch', x);
  setShapeNumber(row, call, 'yaw', y);
}

export function setNormalizedPosition(row: Row, { x, y }: Point): void {
  if (!Number.isFinite(x) || !Number.isFinite(y)) throw badPair('setPositionNormalized', row, x, y);
  const shape = needShape(row);
  shape.normalizedX = x;
  shape.normalizedY = y;
  row.toggle(NORMALIZED, true);
  applyNormalizedPosition(row);
}

export function hasNormalizedPosition(row: Row): boolean {
  return row.has(NORMALIZED);
}

/** Called whenever the parent, or its size, is new. */
export function applyNormalizedPosition(row: Row): void {
  const { parent } = row;
  if (!parent || !row.has(NORMALIZED)) return;
  parent.children!.hasNormalized = true;
  const { normalizedX, normalizedY } = shapeOf(row);
  setPosition(row, normalizedX * parent.get(WIDTH), normalizedY * parent.get(HEIGHT));
  row.toggle(NORMALIZED, true);
}

export function setAdditionalMatrix(row: Row, matrix: Mat4Like | null): void {
  const { additional } = shapeOf(row);
  if (!matrix && !additional) return;
  const copy = matrix && checkedCopy(row, 'setAdditionalTransform', additional, matrix);
  needShape(row).additional = copy;
  row.touch(RESHAPE | ELABORATE);
}

export function setCustomMatrix(row: Row, matrix: Mat4Like): void {
  const copy = checkedCopy(row, 'setNodeToParentTransform', shapeOf(row).custom, matrix);
  needShape(row).custom = copy;
  row.touch(RESHAPE | ELABORATE | CUSTOM_MATRIX);
}

/** Copies over `old`, if there is one, so that a matrix that is set every frame allocates nothing. */
function checkedCopy(row: Row, call: string, old: Matrix | null, { m }: Mat4Like): Matrix {
  for (let i = 0; i < 16; i++)
    if (!Number.isFinite(m?.[i])) throw notFinite(call, m?.[i], row.node);
  return copyMatrix(old ?? identityMatrix(), m);
}
