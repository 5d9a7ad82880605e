import { RECORD_COLOR, RECORD_SIZE } from '../../graphics/quad-table.ts';
import { HOLE } from '../child-list.ts';
import {
  A,
  B,
  BRANCH,
  C,
  CHANGES,
  COLOR,
  D,
  HEIGHT,
  LISTED,
  MOVED,
  OFFSET_X,
  OFFSET_Y,
  OPACITY,
  QUAD,
  REBUILT,
  rowStart,
  TINTED,
  TURNED,
  UPDATED,
  WIDTH,
  X,
  Y,
} from '../table.ts';
import { packTint } from '../tint.ts';
import { BRANCH_SIZE, TINT } from './branch.ts';
import type { Slots } from './slots.ts';

/** A row's flags once it is up to date. */
export function refreshed(flags: number): number {
  return (flags & ~(CHANGES | LISTED)) | (flags & MOVED ? UPDATED : 0);
}

/**
 * Writes the records of one branch's changed children: a stretch of `listed`, or else all of them.
 * This is the engine's innermost loop. It calls nothing that cannot be inlined, so that the compiler
 * can keep the arrays and the parent's matrix in registers.
 * @param suspects Rows with one of these flags, and branches, are left for the caller to finish.
 * @returns Twice the number of rows with no change of their own, plus 1 if any is left.
 */
export function writeRecords(
  { table, quads, branchNumbers, firstChildren, nextSiblings }: Slots,
  listed: number[] | null,
  from: number,
  to: number,
  parentId: number,
  inherited: number,
  suspects: number,
): number {
  const { numbers, flags: allFlags } = table;
  const { floats, words, changed } = quads;
  const outer = parentId * BRANCH_SIZE;
  const outerA = branchNumbers[outer];
  const outerB = branchNumbers[outer + 1];
  const outerC = branchNumbers[outer + 2];
  const outerD = branchNumbers[outer + 3];
  const outerX = branchNumbers[outer + 4];
  const outerY = branchNumbers[outer + 5];
  let { changeCount } = quads;
  let result = 0;
  for (let slot = listed ? listed[from] : firstChildren[parentId]; slot !== HOLE;) {
    const own = allFlags[slot];
    const flags = own | inherited;
    const writes = (flags & QUAD) !== 0 && (flags & CHANGES) !== 0;
    if (writes) {
      const at = rowStart(slot);
      const record = slot * RECORD_SIZE;
      const x = numbers[at + X] + numbers[at + OFFSET_X];
      const y = numbers[at + Y] + numbers[at + OFFSET_Y];
      floats[record + 4] = outerA * x + outerC * y + outerX;
      floats[record + 5] = outerB * x + outerD * y + outerY;
      if (flags & (TURNED | REBUILT)) {
        const a = numbers[at + A] * numbers[at + WIDTH];
        const b = numbers[at + B] * numbers[at + WIDTH];
        const c = numbers[at + C] * numbers[at + HEIGHT];
        const d = numbers[at + D] * numbers[at + HEIGHT];
        floats[record] = outerA * a + outerC * b;
        floats[record + 1] = outerB * a + outerD * b;
        floats[record + 2] = outerA * c + outerC * d;
        floats[record + 3] = outerB * c + outerD * d;
      }
      if (flags & (TINTED | REBUILT)) {
        const color = numbers[at + COLOR] | 0;
        words[record + RECORD_COLOR] = packTint(
          (color & 255) * branchNumbers[outer + TINT],
          ((color >> 8) & 255) * branchNumbers[outer + TINT + 1],
          (color >> 16) * branchNumbers[outer + TINT + 2],
          numbers[at + OPACITY] * branchNumbers[outer + TINT + 3],
          flags,
        );
      }
    }
    if ((own & CHANGES) === 0) result += 2;
    if (flags & (BRANCH | suspects)) {
      result |= 1;
    } else {
      allFlags[slot] = refreshed(flags);
      if (writes && changeCount++ < changed.length) changed[changeCount - 1] = slot;
    }
    slot = !listed ? nextSiblings[slot] : ++from < to ? listed[from] : HOLE;
  }
  quads.changeCount = changeCount;
  return result;
}
