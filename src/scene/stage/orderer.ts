import { atLeast } from '../../support/buffers.ts';
import { type ChildList, HOLE } from '../child-list.ts';
import {
  BRANCH,
  CULLED,
  HIDDEN,
  LIFTED,
  OVERRIDES_DRAW,
  OVERRIDES_VISIT,
  POLYGONAL,
  QUAD,
  SCOPED,
  SPATIAL,
  UPDATED,
} from '../table.ts';
import type { Branch } from './branches.ts';
import type { Slots } from './slots.ts';

// A negative entry of the order is a stop: a call to make on a row, at that place in every frame.
export const DRAW = 0;
export const VISIT = 1;
export const OPEN_SCOPE = 2;
export const CLOSE_SCOPE = 3;

const stop = (slot: number, call: number): number => ~((slot << 2) | call);
export const slotOfStop = (entry: number): number => ~entry >> 2;
export const callOfStop = (entry: number): number => ~entry & 3;

const IMMEDIATE = OVERRIDES_VISIT | SPATIAL;
const NOT_PLAIN = HIDDEN | BRANCH | SCOPED | IMMEDIATE | OVERRIDES_DRAW | LIFTED | POLYGONAL;
/** Shorter stretches are copied by a loop, which spares making a view of the array. */
const SHORT_COPY = 512;

/** Flattens the tree into the draw order. Subtrees that have not changed are copied from the last. */
export class Orderer {
  /** Where the negative entries are. */
  stops = new Int32Array(0);
  stopCount = 0;
  readonly #slots: Slots;
  #order = new Int32Array(0);
  #previous = new Int32Array(0);
  #shown = HOLE;

  constructor(slots: Slots) {
    this.#slots = slots;
  }

  /** @param shown The slot of the root to draw, or HOLE. */
  run(shown: number): void {
    const { quads, count } = this.#slots;
    const { top } = this.#slots.branches;
    if (!top.reordered && shown === this.#shown) return;
    const spare = this.#previous;
    this.#previous = this.#order;
    this.#order = atLeast(spare, Math.max(count, quads.orderLength));
    let length = this.#addRoot(shown, shown === this.#shown ? 0 : -1);
    if (length > this.#order.length) {
      // A scope takes more entries than rows. What did not fit was only counted, so go again.
      this.#order = atLeast(this.#order, length);
      length = this.#addRoot(shown, -1);
    }
    top.reordered = false;
    this.#shown = shown;
    quads.order = this.#order;
    quads.orderLength = length;
    quads.orderVersion++;
    this.#findStops(length);
  }

  #addRoot(slot: number, previousStart: number): number {
    return slot === HOLE ? 0 : this.#addRow(slot, 0, 0, previousStart);
  }

  /**
   * @param at Where the row's entries go.
   * @param start Where its parent's begin, and `previousStart` where they did last time, or -1.
   * @returns Where the next entry goes.
   */
  #addRow(slot: number, at: number, start: number, previousStart: number): number {
    const flags = this.#slots.table.flags[slot];
    const order = this.#order;
    const branch = flags & BRANCH ? this.#slots.branchOf(slot) : null;
    // While a row is out of the order, nothing tells it that its ancestors move.
    if (flags & HIDDEN || previousStart < 0) this.#slots.table.flags[slot] |= UPDATED;
    if (flags & (HIDDEN | IMMEDIATE)) {
      if (branch) branch.start = -1;
      if ((flags & HIDDEN) === 0) order[at++] = stop(slot, VISIT);
      return at;
    }
    if (flags & SCOPED) order[at++] = stop(slot, OPEN_SCOPE);
    at = branch ? this.#addBranch(branch, at, start, previousStart) : this.#addOwn(slot, at);
    if (flags & SCOPED) order[at++] = stop(slot, CLOSE_SCOPE);
    return at;
  }

  #addOwn(slot: number, at: number): number {
    const flags = this.#slots.table.flags[slot];
    const shows = (flags & (QUAD | CULLED)) === QUAD;
    if (flags & OVERRIDES_DRAW || (shows && flags & (LIFTED | POLYGONAL))) {
      this.#order[at++] = stop(slot, DRAW);
    } else if (shows) {
      this.#order[at++] = slot;
    }
    return at;
  }

  #addBranch(branch: Branch, at: number, parentStart: number, parentPrevious: number): number {
    const previous = parentPrevious < 0 || branch.start < 0 ? -1 : parentPrevious + branch.start;
    branch.start = at - parentStart;
    if (previous >= 0 && !branch.reordered) return this.#copy(previous, at, branch.length);

    const { children } = branch;
    children.sort();
    const { front, order, slots } = children;
    let end = this.#addChildren(children, 0, front, at, at, previous);
    end = this.#addOwn(branch.slot, end);
    end = this.#addChildren(children, front, (order ?? slots).length, end, at, previous);
    branch.length = end - at;
    branch.reordered = false;
    return end;
  }

  #addChildren(
    { slots, order: indices }: ChildList,
    from: number,
    to: number,
    at: number,
    start: number,
    previousStart: number,
  ): number {
    const { flags } = this.#slots.table;
    const order = this.#order;
    for (let i = from; i < to; i++) {
      const slot = slots[indices ? indices[i] : i];
      if (slot === HOLE) continue;
      const kind = flags[slot] & (NOT_PLAIN | QUAD | CULLED);
      if (kind === QUAD) order[at++] = slot;
      else if (kind & NOT_PLAIN) at = this.#addRow(slot, at, start, previousStart);
    }
    return at;
  }

  #copy(from: number, to: number, length: number): number {
    const order = this.#order;
    const previous = this.#previous;
    const fits = to + length <= order.length;
    if (length > SHORT_COPY && fits) order.set(previous.subarray(from, from + length), to);
    else for (let i = 0; i < length; i++) order[to + i] = previous[from + i];
    return to + length;
  }

  #findStops(length: number): void {
    const order = this.#order;
    let count = 0;
    for (let i = 0; i < length; i++) {
      if (order[i] >= 0) continue;
      this.stops = atLeast(this.stops, count + 1);
      this.stops[count++] = i;
    }
    this.stopCount = count;
  }
}
