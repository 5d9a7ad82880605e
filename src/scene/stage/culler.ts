import { RECORD_SIZE } from '../../graphics/quad-layout.ts';
import { HOLE } from '../child-list.ts';
import { BRANCH, CULLED, GEOMETRY, GROUPED, QUAD, SCOPED, UNBOUNDED } from '../table.ts';
import { type Branch, BRANCH_SIZE, HAS_CULLED, SLOT } from './branches.ts';
import type { Slots } from './slots.ts';

/** The sweep looks at one row for this many that changed, and at no fewer than `LEAST_SWEPT`. */
const CHANGES_PER_SWEPT = 32;
const LEAST_SWEPT = 64;
/** Each quad that it culls earns it this many more, since others are likely to have gone too. */
const SWEPT_PER_FIND = 8;
/** In each frame it overlooks a quad that has left for this many rows in the table. */
const ROWS_PER_STRAY = 1024;

/**
 * Leaves quads out of the order while they are outside their group's kept area. One that is culled is
 * tested whenever it may have come back. One that has left does no harm, and waits for the sweep.
 */
export class Culler {
  readonly #slots: Slots;
  /** The last slot that was swept. */
  #cursor = 0;
  /** How many more slots must be swept for every change to have been seen. */
  #unswept = 0;
  #seenMoves = 0;
  /** How many more strays the running sweep lets be. */
  #patience = 0;
  readonly #single = [0];
  /** Points from the kept area to the last row tested. Returned, it would be allocated in every test. */
  #gap = Infinity;

  constructor(slots: Slots) {
    this.#slots = slots;
  }

  /** Culls a quad, or brings it back. @returns Whether it is culled. */
  test(slot: number): boolean {
    this.#single[0] = slot;
    this.#testAmong(this.#single, this.#slots.parentOf(slot), QUAD);
    this.wake(slot);
    return (this.#slots.table.flags[slot] & CULLED) !== 0;
  }

  /** Tests the culled children of a branch that has moved. */
  testCulled(branch: Branch): void {
    this.#slots.branches.links[branch.id * BRANCH_SIZE + HAS_CULLED] = 0;
    this.#testAmong(branch.children.slots, branch, CULLED);
    this.wake(branch.slot);
  }

  /**
   * Tests what is below a branch and in its group, but for subtrees that the view cannot have reached.
   * @param travel The group's. Infinity tests everything.
   * @returns How far the kept area will have travelled before it can reach any of it.
   */
  testBelow(branch: Branch, travel: number): number {
    const { table, wakes } = this.#slots;
    const { slots } = branch.children;
    let least = Infinity;
    for (let i = 0; i < slots.length; i++) {
      const slot = slots[i];
      if (slot === HOLE) continue;
      if (wakes[slot] <= travel) {
        this.#single[0] = slot;
        this.#testAmong(this.#single, branch, QUAD);
        const gap = this.#gap;
        const isBranch = (table.flags[slot] & (BRANCH | GROUPED)) === BRANCH;
        const below = isBranch ? this.testBelow(this.#slots.branchOf(slot), travel) : Infinity;
        wakes[slot] = Math.min(gap > 0 ? branch.group.travel + gap : 0, below);
      }
      if (wakes[slot] < least) least = wakes[slot];
    }
    return least;
  }

  /** Has the next `testBelow` look at a row that has changed, and so at its ancestors. */
  wake(slot: number): void {
    const { wakes, quads, branches } = this.#slots;
    do wakes[slot] = 0;
    while (
      (slot = branches.links[quads.parents[slot] * BRANCH_SIZE + SLOT]) >= 0 &&
      wakes[slot] > 0
    );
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
    // Culling one quad has the whole order rebuilt, which in a crowd costs more than drawing a few.
    this.#patience = Math.min(budget / SWEPT_PER_FIND, quads.size / ROWS_PER_STRAY) | 0;
    for (; budget > 0 && this.#unswept > 0; budget--, this.#unswept--) {
      if (++this.#cursor >= quads.size) this.#cursor = 0;
      const isShown = (flags[this.#cursor] & (QUAD | CULLED)) === QUAD;
      if (isShown && this.test(this.#cursor)) budget += SWEPT_PER_FIND;
    }
    this.#patience = 0;
  }

  /** Tests those of some children that have a flag. */
  #testAmong(children: number[], { id, culls, group: { kept } }: Branch, flag: number): void {
    const { table, quads, branches, builder, wakes } = this.#slots;
    const { flags, positions } = table;
    const { floats } = quads;
    const { placements, links } = branches;
    const outer = id * BRANCH_SIZE;
    const outerA = placements[outer];
    const outerB = placements[outer + 1];
    const outerC = placements[outer + 2];
    const outerD = placements[outer + 3];
    // Distances are doubled, which spares halving each box.
    const outerX = 2 * (placements[outer + 4] - kept[0]);
    const outerY = 2 * (placements[outer + 5] - kept[1]);
    const width = culls ? 2 * kept[2] : Infinity;
    const height = culls ? 2 * kept[3] : Infinity;
    let gap = Infinity;
    for (let i = 0; i < children.length; i++) {
      const slot = children[i];
      if (slot === HOLE || (flags[slot] & flag) === 0) continue;
      const at = slot * RECORD_SIZE;
      let a = floats[at];
      let b = floats[at + 1];
      let c = floats[at + 2];
      let d = floats[at + 3];
      let x = positions[slot * 2] + floats[at + 4];
      let y = positions[slot * 2 + 1] + floats[at + 5];
      if (flags[slot] & GEOMETRY) {
        const { boxes } = builder!;
        const box = slot * 4;
        x += a * boxes[box] + c * boxes[box + 1];
        y += b * boxes[box] + d * boxes[box + 1];
        a *= boxes[box + 2];
        b *= boxes[box + 2];
        c *= boxes[box + 3];
        d *= boxes[box + 3];
      }
      x = 2 * x + a + c;
      y = 2 * y + b + d;
      const across = Math.abs(outerA * a + outerC * b) + Math.abs(outerA * c + outerC * d);
      const up = Math.abs(outerB * a + outerD * b) + Math.abs(outerB * c + outerD * d);
      const gapX = Math.abs(outerA * x + outerC * y + outerX) - width - across;
      const gapY = Math.abs(outerB * x + outerD * y + outerY) - height - up;
      gap = flags[slot] & (UNBOUNDED | SCOPED) ? 0 : Math.max(gapX, gapY) / 2;
      const culled = Number(gap > 0);
      wakes[slot] = 0;
      links[outer + HAS_CULLED] |= culled;
      if (culled * CULLED !== (flags[slot] & CULLED)) this.#flip(slot);
    }
    this.#gap = gap;
  }

  #flip(slot: number): void {
    if (--this.#patience >= 0) return;
    const { table, quads } = this.#slots;
    this.#slots.markReordered(slot);
    if ((table.flags[slot] ^= CULLED) & CULLED) return;
    // What it missed while it was culled is sent now.
    quads.recordChanges.add(slot);
    quads.positionChanges.add(slot);
  }
}
