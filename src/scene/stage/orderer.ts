import { atLeast } from '../../support/buffers.ts';
import { type ChildList, HOLE } from '../child-list.ts';
import {
  BRANCH,
  CULLED,
  GEOMETRY,
  HIDDEN,
  KEPT,
  LIFTED,
  OVERRIDES_DRAW,
  OVERRIDES_VISIT,
  QUAD,
  SCOPED,
  SPATIAL,
  UPDATED,
} from '../table.ts';
import { LENGTH, REORDERED, SPAN_SIZE, START } from './branches.ts';
import type { Slots } from './slots.ts';

// An entry is a slot, or it is negative and a stop: a call to make on a row, there, in every frame.
export const DRAW = 0;
export const VISIT = 1;
export const OPEN_SCOPE = 2;
export const CLOSE_SCOPE = 3;
/** No call: this marks a record with a global z. */
export const LIFT = 4;
/** Added to the slot of an entry that is no stop, if the row shows geometry. */
export const HAS_GEOMETRY = 1 << 24;

const stop = (slot: number, call: number): number => ~((slot << 3) | call);
const entryOf = (slot: number, flags: number): number =>
  slot | Math.imul(flags & GEOMETRY, HAS_GEOMETRY / GEOMETRY);
export const slotOfStop = (entry: number): number => ~entry >> 3;
export const callOfStop = (entry: number): number => ~entry & 7;

const IMMEDIATE = OVERRIDES_VISIT | SPATIAL;
const NOT_PLAIN = HIDDEN | BRANCH | SCOPED | IMMEDIATE | OVERRIDES_DRAW | LIFTED | KEPT;

/** Flattens the tree into a list of entries. Subtrees that have not changed are copied from the last. */
export class Orderer {
  entries = new Int32Array(0);
  length = 0;
  readonly #slots: Slots;
  #previous = new Int32Array(0);
  #shown = HOLE;

  constructor(slots: Slots) {
    this.#slots = slots;
  }

  /**
   * @param shown The slot of the root to draw, or HOLE.
   * @returns Whether the entries are new.
   */
  run(shown: number): boolean {
    const { spans } = this.#slots.branches;
    if (spans[LENGTH] !== REORDERED && shown === this.#shown) return false;
    const spare = this.#previous;
    this.#previous = this.entries;
    this.entries = atLeast(spare, Math.max(this.#slots.count, this.length));
    this.length = shown === HOLE ? 0 : this.#addRow(shown, 0, 0, shown === this.#shown ? 0 : -1);
    if (this.length > this.entries.length) {
      // A scope takes more entries than rows. What did not fit was only counted, so go again.
      this.entries = atLeast(this.entries, this.length);
      this.#addRow(shown, 0, 0, -1);
    }
    spans[LENGTH] = this.length;
    this.#shown = shown;
    return true;
  }

  /**
   * @param at Where the row's entries go.
   * @param start Where its parent's begin, and `previousStart` where they did last time, or -1.
   * @returns Where the next entry goes.
   */
  #addRow(slot: number, at: number, start: number, previousStart: number): number {
    const flags = this.#slots.table.flags[slot];
    const order = this.entries;
    // While a row is out of the order, nothing tells it that its ancestors move.
    if (flags & HIDDEN || previousStart < 0) this.#slots.table.flags[slot] |= UPDATED;
    if (flags & (HIDDEN | IMMEDIATE)) {
      if (flags & BRANCH)
        this.#slots.branches.spans[this.#slots.branchIds[slot] * SPAN_SIZE + START] = -1;
      if ((flags & HIDDEN) === 0) order[at++] = stop(slot, VISIT);
      return at;
    }
    if (flags & SCOPED) order[at++] = stop(slot, OPEN_SCOPE);
    at = flags & BRANCH ? this.#addBranch(slot, at, start, previousStart) : this.#addOwn(slot, at);
    if (flags & SCOPED) order[at++] = stop(slot, CLOSE_SCOPE);
    return at;
  }

  #addOwn(slot: number, at: number): number {
    const flags = this.#slots.table.flags[slot];
    const shows = (flags & (QUAD | CULLED)) === QUAD;
    if (flags & OVERRIDES_DRAW || (shows && flags & KEPT)) {
      this.entries[at++] = stop(slot, DRAW);
    } else if (shows) {
      this.entries[at++] = flags & LIFTED ? stop(slot, LIFT) : entryOf(slot, flags);
    }
    return at;
  }

  #addBranch(slot: number, at: number, parentStart: number, parentPrevious: number): number {
    const { branches, branchIds } = this.#slots;
    const { spans } = branches;
    const span = branchIds[slot] * SPAN_SIZE;
    const start = spans[span + START];
    const previous = parentPrevious < 0 || start < 0 ? -1 : parentPrevious + start;
    spans[span + START] = at - parentStart;
    if (previous >= 0 && spans[span + LENGTH] !== REORDERED)
      return this.#copy(previous, at, spans[span + LENGTH]);
    const end = this.#addFamily(slot, at, previous);
    spans[span + LENGTH] = end - at;
    return end;
  }

  #addFamily(slot: number, at: number, previous: number): number {
    const { children } = this.#slots.branchOf(slot);
    children.sort();
    const { front, order, slots } = children;
    let end = this.#addChildren(children, 0, front, at, at, previous);
    end = this.#addOwn(slot, end);
    return this.#addChildren(children, front, (order ?? slots).length, end, at, previous);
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
    const order = this.entries;
    for (let i = from; i < to; i++) {
      const slot = slots[indices ? indices[i] : i];
      if (slot === HOLE) continue;
      const kind = flags[slot] & (NOT_PLAIN | QUAD | CULLED);
      if (kind === QUAD) order[at++] = entryOf(slot, flags[slot]);
      else if ((kind & NOT_PLAIN) === BRANCH && previousStart >= 0)
        at = this.#addBranch(slot, at, start, previousStart);
      else if (kind & NOT_PLAIN) at = this.#addRow(slot, at, start, previousStart);
    }
    return at;
  }

  #copy(from: number, to: number, length: number): number {
    const order = this.entries;
    const previous = this.#previous;
    for (let i = 0; i < length; i++) order[to + i] = previous[from + i];
    return to + length;
  }
}
