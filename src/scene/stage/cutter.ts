import { atLeast } from '../../support/buffers.ts';
import { sortByKey } from '../../support/sort.ts';
import { globalZOf } from '../draw-order.ts';
import { CULLED, GEOMETRY, KEPT, QUAD } from '../table.ts';
import { callOfStop, DRAW, HAS_GEOMETRY, LIFT, slotOfStop } from './orderer.ts';
import type { Slots } from './slots.ts';

const NO_QUAD = -1;
const SPAN = 0;

/** By slot. */
let globalZs = new Float64Array(0);
/** The slots with a global z since the last stop. */
let lifted = new Int32Array(0);

/**
 * Makes the quad table's order of the flattened tree, and cuts it into the pieces that a frame goes
 * through: stops, and between them spans of records. Those are sorted, so that each has one global z.
 */
export class Cutter {
  count = 0;
  /** By piece: a stop, which is negative, or else SPAN. */
  readonly pieces: number[] = [];
  /** By piece: where it ends in the order. A stop takes one entry. */
  readonly ends: number[] = [];
  /** By piece: the global z of a span. */
  readonly zs: number[] = [];
  /** The slots in the order that show geometry. */
  readonly geometries: number[] = [];
  readonly #slots: Slots;

  constructor(slots: Slots) {
    this.#slots = slots;
  }

  run(entries: Int32Array, length: number): void {
    const { quads, table, rows } = this.#slots;
    const { geometries } = this;
    const order = (quads.order = atLeast(quads.order, length));
    quads.orderLength = length;
    quads.orderVersion++;
    this.count = 0;
    let geometryCount = 0;
    let liftedCount = 0;
    let from = 0;
    for (let i = 0; i < length; i++) {
      const entry = entries[i];
      if (entry >= 0) {
        order[i - liftedCount] = entry & ~HAS_GEOMETRY;
        if (entry & HAS_GEOMETRY) geometries[geometryCount++] = entry & ~HAS_GEOMETRY;
        continue;
      }
      const slot = slotOfStop(entry);
      const call = callOfStop(entry);
      const flags = table.flags[slot];
      const isShown = (call === DRAW || call === LIFT) && (flags & (QUAD | CULLED)) === QUAD;
      if (isShown && flags & GEOMETRY) geometries[geometryCount++] = slot;
      if (call === LIFT) {
        (globalZs = atLeast(globalZs, quads.size))[slot] = globalZOf(rows[slot]!);
        (lifted = atLeast(lifted, liftedCount + 1))[liftedCount++] = slot;
        continue;
      }
      this.#addSpans(from, i, liftedCount);
      this.#add(entry, (from = i + 1), (liftedCount = 0));
      // A `draw` that calls `super` shows the record, as a span of one.
      order[i] = isShown && (flags & KEPT) === 0 ? slot : NO_QUAD;
    }
    this.#addSpans(from, length, liftedCount);
    geometries.length = geometryCount;
  }

  /** The order has the entries without a global z, from `from` on. Sorts the lifted ones in. */
  #addSpans(from: number, to: number, liftedCount: number): void {
    const { order } = this.#slots.quads;
    const level = to - from - liftedCount;
    sortByKey(lifted, globalZs, 0, liftedCount);
    let below = 0;
    while (below < liftedCount && globalZs[lifted[below]] < 0) below++;
    if (below > 0) order.copyWithin(from + below, from, from + level);
    for (let i = 0; i <= liftedCount; i++) {
      if (i === below && level > 0) this.#add(SPAN, (from += level), 0);
      if (i === liftedCount) break;
      const z = globalZs[(order[from++] = lifted[i])];
      if (i + 1 === liftedCount || globalZs[lifted[i + 1]] !== z) this.#add(SPAN, from, z);
    }
  }

  #add(piece: number, end: number, z: number): void {
    this.pieces[this.count] = piece;
    this.ends[this.count] = end;
    this.zs[this.count++] = z;
  }
}
