import * as internal from '../../graphics/internal.ts';
import { RECORD_COLOR, RECORD_SIZE } from '../../graphics/quad-layout.ts';
import { reshapeElaborate, reshapePlain } from '../shape.ts';
import {
  A,
  B,
  C,
  CHANGES,
  COLOR,
  CULLED,
  D,
  ELABORATE,
  FLIPS,
  GEOMETRY,
  HEIGHT,
  KEPT,
  LISTED,
  MOVED,
  OFFSET_X,
  OFFSET_Y,
  OPACITY,
  QUAD,
  REBUILT,
  REDRESSED,
  RESHAPED,
  rowStart,
  TINTED,
  TURNED,
  UNBOUNDED,
  WIDTH,
} from '../table.ts';
import { packTint } from '../tint.ts';
import type { Culler } from './culler.ts';
import type { Slots } from './slots.ts';

/** Writes what has changed of each listed row's record, and empties the list. The placer must have run. */
export function writeRecords(slots: Slots, culler: Culler): void {
  const { table, quads, rows } = slots;
  const { dirty, dirtyCount, numbers, flags: allFlags } = table;
  const { floats, words, parents, recordChanges, positionChanges } = quads;
  const { tints } = slots.branches;
  for (let i = 0; i < dirtyCount; i++) {
    const slot = dirty[i];
    let flags = allFlags[slot];
    if (flags & RESHAPED) {
      if (flags & ELABORATE) reshapeElaborate(rows[slot]!);
      else reshapePlain(numbers, slot, flags);
    }
    if (flags & REDRESSED) dress(slots, slot);
    flags = allFlags[slot];
    allFlags[slot] = flags & ~(CHANGES | LISTED);
    if ((flags & QUAD) === 0) continue;

    if (flags & GEOMETRY) slots.builder!.noteChange(slot, flags);
    const at = rowStart(slot);
    const record = slot * RECORD_SIZE;
    if (flags & (TURNED | REBUILT)) {
      // A frame is a unit square, and geometry is in points.
      const width = flags & GEOMETRY ? 1 : numbers[at + WIDTH];
      const height = flags & GEOMETRY ? 1 : numbers[at + HEIGHT];
      floats[record] = numbers[at + A] * width;
      floats[record + 1] = numbers[at + B] * width;
      floats[record + 2] = numbers[at + C] * height;
      floats[record + 3] = numbers[at + D] * height;
      floats[record + 4] = numbers[at + OFFSET_X];
      floats[record + 5] = numbers[at + OFFSET_Y];
    }
    if (flags & (TINTED | REBUILT)) {
      const color = numbers[at + COLOR] | 0;
      const tint = parents[slot] * 4;
      words[record + RECORD_COLOR] = packTint(
        (color & 255) * tints[tint],
        ((color >> 8) & 255) * tints[tint + 1],
        (color >> 16) * tints[tint + 2],
        numbers[at + OPACITY] * tints[tint + 3],
        flags,
      );
    }
    if (flags & REBUILT) quads.setGroup(slot, slots.parentOf(slot).group.id);
    if (flags & (CULLED | REBUILT) && culler.test(slot)) continue;
    if (flags & (MOVED | REBUILT)) positionChanges.add(slot);
    if (flags & CHANGES & ~MOVED) recordChanges.add(slot);
  }
  table.dirtyCount = 0;
}

function dress(slots: Slots, slot: number): void {
  const { table, quads } = slots;
  const { frame, material } = slots.rows[slot]!;
  const old = table.flags[slot];
  let flags = old & ~(QUAD | UNBOUNDED);
  if (old & GEOMETRY) {
    flags |= QUAD;
  } else if (frame) {
    flags = (flags & ~KEPT) | QUAD | (frame[internal.overflows] ? UNBOUNDED : 0);
    if (!frame[internal.mesh]) quads.setFrame(slot, frame, material, flags & FLIPS);
    else if (!frame[internal.mesh].showAt(quads, slot, material, flags & FLIPS)) flags |= KEPT;
  } else {
    quads.clearLook(slot);
    flags &= ~(CULLED | KEPT);
  }
  if ((flags ^ old) & (QUAD | KEPT)) {
    flags |= REBUILT;
    slots.markReordered(slot);
  }
  table.flags[slot] = flags;
}
