import { atLeast } from '../../support/buffers.ts';
import { sortByKey } from '../../support/sort.ts';
import { globalZOf } from '../draw-order.ts';
import { CULLED, POLYGONAL, QUAD } from '../table.ts';
import { callOfStop, DRAW, LIFT, slotOfStop } from './orderer.ts';
import type { Slots } from './slots.ts';

const NO_QUAD = -1;
const SPAN = 0;

/** By slot. */
let globalZs = new Float64Array(0);

/**
 * Makes the quad table's order of the flattened tree, and cuts it into the pieces that a frame goes
 * through: stops, and between them spans of quads. Those are sorted, so that each has one global z.
 */
export class Cutter {
  count = 0;
  /** By piece: a stop, which is negative, or else SPAN. */
  readonly pieces: number[] = [];
  /** By piece: where it ends in the order. A stop takes one entry. */
  readonly ends: number[] = [];
  /** By piece: the global z of a span. */
  readonly zs: number[] = [];
  readonly #slots: Slots;

  constructor(slots: Slots) {
    this.#slots = slots;
  }

  run(entries: Int32Array, length: number): void {
    const { quads, table } = this.#slots;
    const order = (quads.order = atLeast(quads.order, length));
    quads.orderLength = length;
    quads.orderVersion++;
    this.count = 0;
    let from = 0;
    let hasLifted = false;
    for (let i = 0; i < length; i++) {
      const entry = (order[i] = entries[i]);
      if (entry >= 0) continue;
      const slot = (order[i] = slotOfStop(entry));
      if (callOfStop(entry) === LIFT) {
        hasLifted = true;
        continue;
      }
      this.#addSpans(from, i, hasLifted);
      this.#add(entry, (from = i + 1), 0);
      hasLifted = false;
      // A `draw` that calls `super` shows the record, as a span of one.
      const hasRecord = (table.flags[slot] & (QUAD | CULLED | POLYGONAL)) === QUAD;
      if (!hasRecord || callOfStop(entry) !== DRAW) order[i] = NO_QUAD;
    }
    this.#addSpans(from, length, hasLifted);
  }

  #addSpans(from: number, to: number, hasLifted: boolean): void {
    if (from === to) return;
    if (!hasLifted) return this.#add(SPAN, to, 0);
    const { quads, rows } = this.#slots;
    const { order } = quads;
    const zs = (globalZs = atLeast(globalZs, quads.size));
    for (let i = from; i < to; i++) zs[order[i]] = globalZOf(rows[order[i]]!);
    sortByKey(order, zs, from, to);
    for (let end = from + 1; end <= to; end++) {
      const z = zs[order[end - 1]];
      if (end === to || zs[order[end]] !== z) this.#add(SPAN, end, z);
    }
  }

  #add(piece: number, end: number, z: number): void {
    this.pieces[this.count] = piece;
    this.ends[this.count] = end;
    this.zs[this.count++] = z;
  }
}
