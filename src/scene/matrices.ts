/** A node's matrices at any moment, on stage or off. */
import {
  copyMatrix,
  IDENTITY,
  identityMatrix,
  isFlat,
  type Matrix,
  multiplyMatrices,
  type ReadonlyMatrix,
} from '../math/matrix.ts';
import type { Row } from './row.ts';
import { reshapeElaborate, reshapePlain } from './shape.ts';
import {
  A,
  B,
  C,
  D,
  ELABORATE,
  OFFSET_X,
  OFFSET_Y,
  RESHAPED,
  rowStart,
  SCALE_Z,
  SPATIAL,
} from './table.ts';

/** Brings the derived columns up to date. */
export function reshape(row: Row): void {
  const { table, slot } = row;
  const flags = table.flags[slot];
  if ((flags & RESHAPED) === 0) return;
  if (flags & ELABORATE) return reshapeElaborate(row);
  reshapePlain(table.numbers, slot, flags);
  table.flags[slot] = flags & ~RESHAPED;
}

const local = identityMatrix();

/** `out` = `parent` × node-to-parent. `out` may be `parent`. */
export function appendLocal(out: Matrix, parent: ReadonlyMatrix, row: Row): Matrix {
  reshape(row);
  const { numbers } = row.table;
  const at = rowStart(row.slot);
  if (row.has(ELABORATE)) {
    const shape = copyMatrix(local, row.extras!.shape!.matrix);
    shape[12] += row.x;
    shape[13] += row.y;
    return copyMatrix(out, multiplyMatrices(shape, parent, shape));
  }
  const x = row.x + numbers[at + OFFSET_X];
  const y = row.y + numbers[at + OFFSET_Y];
  const a = numbers[at + A];
  const b = numbers[at + B];
  const c = numbers[at + C];
  const d = numbers[at + D];
  const scaleZ = numbers[at + SCALE_Z];
  for (let i = 0; i < 4; i++) {
    const across = parent[i];
    const up = parent[4 + i];
    out[i] = across * a + up * b;
    out[4 + i] = across * c + up * d;
    out[8 + i] = parent[8 + i] * scaleZ;
    out[12 + i] = across * x + up * y + parent[12 + i];
  }
  return out;
}

/** From the node's space to that of an ancestor, or of the world. */
export function matrixUpTo(out: Matrix, row: Row, ancestor: Row | null = null): Matrix {
  const { parent } = row;
  return appendLocal(
    out,
    parent && parent !== ancestor ? matrixUpTo(out, parent, ancestor) : IDENTITY,
    row,
  );
}

// The rest is for points of a node's own plane. It is several times as fast, with 2×3 arithmetic
// wherever that will do. Each call overwrites the last one's result.

const flat = identityMatrix();
const spatial = identityMatrix();
export const NO_SPELL = -1;

export function planeToParent(row: Row): ReadonlyMatrix {
  return appendFlat(flat, IDENTITY, row) ? flat : appendLocal(spatial, IDENTITY, row);
}

export function planeToWorld(row: Row): ReadonlyMatrix {
  const { table } = row;
  if (table.spacesOutdated) table.spell++;
  table.spacesOutdated = false;
  // Off stage, a row's ancestors are in other tables, which hear of their changes alone.
  const spell = row.stage ? table.spell : NO_SPELL;
  return flatToWorld(flat, row, spell) ? flat : matrixUpTo(spatial, row);
}

/** Whether one of those results keeps the plane z = 0 in place. */
export function staysFlat(m: ReadonlyMatrix): boolean {
  return m === flat || isFlat(m);
}

/** @returns False, with nothing written, if the row or an ancestor leaves the plane. */
function flatToWorld(out: Matrix, row: Row, spell: number): boolean {
  const { parent } = row;
  if (!parent) return appendFlat(out, IDENTITY, row);
  const siblings = parent.children!;
  if (siblings.spell !== spell || spell === NO_SPELL) {
    if (!flatToWorld((siblings.space ??= identityMatrix()), parent, spell)) return false;
    siblings.spell = spell;
  }
  return appendFlat(out, siblings.space!, row);
}

function appendFlat(out: Matrix, parent: ReadonlyMatrix, row: Row): boolean {
  if (row.has(RESHAPED | SPATIAL)) {
    reshape(row);
    if (row.has(SPATIAL)) return false;
  }
  const { numbers } = row.table;
  const at = rowStart(row.slot);
  const x = row.x + numbers[at + OFFSET_X];
  const y = row.y + numbers[at + OFFSET_Y];
  for (let i = 0; i < 2; i++) {
    const across = parent[i];
    const up = parent[4 + i];
    out[i] = across * numbers[at + A] + up * numbers[at + B];
    out[4 + i] = across * numbers[at + C] + up * numbers[at + D];
    out[12 + i] = across * x + up * y + parent[12 + i];
  }
  out[10] =
    parent[10] * (row.has(ELABORATE) ? row.extras!.shape!.matrix[10] : numbers[at + SCALE_Z]);
  return true;
}
