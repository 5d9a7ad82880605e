import { RECORD_SIZE } from '../../graphics/quad-table.ts';
import { HOLE } from '../child-list.ts';
import { BRANCH, CULLED, GROUPED, QUAD, SCOPED, UNBOUNDED } from '../table.ts';
import { type Branch, BRANCH_SIZE, HAS_CULLED } from './branches.ts';
import type { Slots } from './slots.ts';

/** The sweep looks at one row for this many that changed, and at no fewer than `LEAST_SWEPT`. */
const CHANGES_PER_SWEPT = 32;
const LEAST_SWEPT = 64;
/** Each quad that it culls earns it this many more, since others are likely to have gone too. */
const SWEPT_PER_FIND = 8;

/**
 * Leaves quads out of the order while they are outside their group's kept area. One that is culled is
 * tested whenever it may have come back. One that has left does no harm, and waits for the sweep.
 */
export class Culler {
  readonly #slots: Slots;
  /** The last slot that was swept, and how many must be for every change to have been seen. */
  #cursor = 0;
  #unswept = 0;
  #seenMoves = 0;

  constructor(slots: Slots) {
    this.#slots = slots;
  }

  /** Culls a quad, or brings it back. @returns Whether it is culled. */
  test(slot: number): boolean {
    const { table, quads, branches } = this.#slots;
    const flags = table.flags[slot];
    const parent = this.#slots.parentOf(slot);
    const culled = parent.culls && !(flags & (UNBOUNDED | SCOPED)) && this.#isOut(slot, parent);
    if (culled) branches.links[parent.id * BRANCH_SIZE + HAS_CULLED] = 1;
    if (culled === ((flags & CULLED) !== 0)) return culled;
    table.flags[slot] = flags ^ CULLED;
    this.#slots.markReordered(slot);
    if (culled) return true;
    // What it missed while it was culled is sent now.
    quads.recordChanges.add(slot);
    quads.positionChanges.add(slot);
    return false;
  }

  /** Tests the culled children of a branch that has moved. */
  testCulled({ id, children: { slots } }: Branch): void {
    const { table, branches } = this.#slots;
    branches.links[id * BRANCH_SIZE + HAS_CULLED] = 0;
    for (let i = 0; i < slots.length; i++)
      if (slots[i] !== HOLE && table.flags[slots[i]] & CULLED) this.test(slots[i]);
  }

  /** Tests all that is below a branch and in its group. */
  testBelow({ children: { slots } }: Branch): void {
    const { flags } = this.#slots.table;
    for (let i = 0; i < slots.length; i++) {
      const slot = slots[i];
      if (slot === HOLE) continue;
      if (flags[slot] & QUAD) this.test(slot);
      if ((flags[slot] & (BRANCH | GROUPED)) === BRANCH) this.testBelow(this.#slots.branchOf(slot));
    }
  }

  /**
   * Goes on round the table, looking for quads that have left.
   * @param changes How many rows this frame has changed, apart from those that only moved.
   */
  sweep(changes: number): void {
    const { table, quads } = this.#slots;
    const { flags, moves } = table;
    changes += moves.countSince(this.#seenMoves);
    this.#seenMoves = moves.total;
    if (changes > 0) this.#unswept = quads.size;
    let budget = Math.max(LEAST_SWEPT, (changes / CHANGES_PER_SWEPT) | 0);
    for (; budget > 0 && this.#unswept > 0; budget--, this.#unswept--) {
      if (++this.#cursor >= quads.size) this.#cursor = 0;
      const isShown = (flags[this.#cursor] & (QUAD | CULLED)) === QUAD;
      if (isShown && this.test(this.#cursor)) budget += SWEPT_PER_FIND;
    }
  }

  /** Whether a record's box misses the kept area. */
  #isOut(slot: number, { id, group: { kept } }: Branch): boolean {
    const { floats, positions } = this.#slots.quads;
    const { placements } = this.#slots.branches;
    const at = slot * RECORD_SIZE;
    const a = floats[at] / 2;
    const b = floats[at + 1] / 2;
    const c = floats[at + 2] / 2;
    const d = floats[at + 3] / 2;
    const x = positions[slot * 2] + floats[at + 4] + a + c;
    const y = positions[slot * 2 + 1] + floats[at + 5] + b + d;
    for (let axis = 0, outer = id * BRANCH_SIZE; axis < 2; axis++, outer++) {
      const fromX = placements[outer];
      const fromY = placements[outer + 2];
      const centre = fromX * x + fromY * y + placements[outer + 4];
      const reach = Math.abs(fromX * a + fromY * b) + Math.abs(fromX * c + fromY * d);
      if (Math.abs(centre - kept[axis]) > kept[2 + axis] + reach) return true;
    }
    return false;
  }
}
