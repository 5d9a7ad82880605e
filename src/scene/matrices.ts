/** A node's matrices at any moment, on stage or off. Nothing here allocates. */
import {
  copyMatrix,
  IDENTITY,
  identityMatrix,
  type Matrix,
  multiplyMatrices,
  type ReadonlyMatrix,
} from '../math/matrix.ts';
import type { Row } from './row.ts';
import { reshapeElaborate, reshapePlain } from './shape.ts';
import { A, B, C, D, ELABORATE, OFFSET_X, OFFSET_Y, RESHAPED, rowStart, SCALE_Z } from './table.ts';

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
