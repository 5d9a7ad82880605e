import { ChangeLog } from '../graphics/change-log.ts';
import { BLOCK_LENGTH_MASK, BLOCK_PAINT_SHIFT } from '../graphics/quad-layout.ts';
import type { QuadTable } from '../graphics/quad-table.ts';
import { atLeast } from '../support/buffers.ts';
import { type Batch, Batches, NO_ROOM } from './batch.ts';
import { plugins } from './plugins.ts';
import { PRIMITIVE_SHIFT, SURFACE_SHIFT } from './units.ts';

/** Past this share of the order, cutting it anew is quicker than changing its entries one by one. */
const MOST_PATCHED = 1 / 16;

/** A quad table's order as the vertex shader reads it, with an entry for each quad, cut into draw calls. */
export class TableOrder {
  /** Two words each: the slot and the surface, then the space and which primitive it is, from 1. */
  entries = new Int32Array(0);
  length = 0;
  /** By texel, which holds two entries. */
  readonly changes = new ChangeLog();
  /** By place in the table's order, and for its end: the first entry. */
  starts = new Int32Array(1);
  /** In order. None crosses a stop. */
  readonly batches: Batches;
  /** By slot: its place in the table's order, if it has one. It is worked out when first needed. */
  #places = new Int32Array(0);
  #hasPlaces = false;
  /** By paint: one more than the batch that last admitted it, and the surface it got. */
  #admitted = new Int32Array(0);
  #batch: Batch | null = null;
  // What it was cut for.
  #orderVersion = -1;
  #shaderVersion = 0;
  #textureChanges = 0;
  #paintsDropped = 0;

  constructor(units: number) {
    this.batches = new Batches(units);
  }

  update(quads: QuadTable): void {
    const { orderVersion, textureChanges, paintsDropped } = quads;
    const shaderVersion = plugins.shading?.versionOf(quads.paints.items) ?? 0;
    const isSame = orderVersion === this.#orderVersion && shaderVersion === this.#shaderVersion;
    if (isSame && paintsDropped !== this.#paintsDropped) this.#dropTextures(quads);
    if (!isSame || !this.#patch(quads)) this.#cut(quads);
    this.#orderVersion = orderVersion;
    this.#shaderVersion = shaderVersion;
    this.#textureChanges = textureChanges.total;
    this.#paintsDropped = paintsDropped;
  }

  /** The index of the batch that holds an entry. */
  batchAt(entry: number): number {
    let low = 0;
    for (let high = this.batches.length; low < high;) {
      const middle = (low + high) >> 1;
      const { first, count } = this.batches.items[middle];
      if (first + count <= entry) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  #cut(quads: QuadTable): void {
    const { order, orderLength, looks, parents, primitives } = quads;
    const room = 2 * (orderLength + (primitives?.size ?? 0) + 2);
    const entries = (this.entries = atLeast(this.entries, room));
    const starts = (this.starts = atLeast(this.starts, orderLength + 1));
    const admitted = (this.#admitted = atLeast(this.#admitted, quads.paints.items.length * 2));
    admitted.fill(0);
    this.batches.clear();
    // In a loop with no jump that depends on them, the processor waits for many at once.
    for (let i = 0; i < orderLength; i++) starts[i] = looks[Math.max(0, order[i])];
    let length = 0;
    // One more than the open batch's index. No paint has been admitted by a batch of -1.
    let open = -1;
    for (let i = 0; i < orderLength; i++) {
      const slot = order[i];
      const look = starts[i];
      starts[i] = length;
      if (slot < 0) {
        this.#closeBatch(length);
        open = -1;
        continue;
      }
      if (look >= 0) {
        if (admitted[look * 2] !== open) open = this.#admit(quads, look, length);
        entries[length * 2] = slot | admitted[look * 2 + 1];
        entries[length++ * 2 + 1] = parents[slot];
        continue;
      }
      const common = (~look >> BLOCK_PAINT_SHIFT) - 1;
      for (let nth = 1; nth <= (~look & BLOCK_LENGTH_MASK); nth++) {
        const paint = common >= 0 ? common : primitives!.paints[quads.indexAt(slot) + nth - 1];
        if (admitted[paint * 2] !== open) open = this.#admit(quads, paint, length);
        entries[length * 2] = slot | admitted[paint * 2 + 1];
        entries[length++ * 2 + 1] = parents[slot] | (nth << PRIMITIVE_SHIFT);
      }
    }
    this.#closeBatch((this.length = starts[orderLength] = length));
    this.changes.reset(entries.length / 4);
    this.#hasPlaces = false;
  }

  /** Finds room for a paint, from an entry on. @returns One more than the index of the batch. */
  #admit(quads: QuadTable, paint: number, entry: number): number {
    const { texture, material } = quads.paints.items[paint]!;
    let surface = this.#batch?.admit(texture, material) ?? NO_ROOM;
    if (surface === NO_ROOM) {
      this.#closeBatch(entry);
      surface = (this.#batch = this.batches.open(entry)).admit(texture, material);
    }
    this.#admitted[paint * 2 + 1] = surface << SURFACE_SHIFT;
    return (this.#admitted[paint * 2] = this.batches.length);
  }

  #closeBatch(end: number): void {
    if (this.#batch) this.#batch.count = end - this.#batch.first;
    this.#batch = null;
  }

  /** Gives the slots that changed texture their new surface. @returns False if one needs another cut. */
  #patch(quads: QuadTable): boolean {
    const { order, orderLength, looks, primitives, textureChanges: log } = quads;
    const count = log.countSince(this.#textureChanges);
    if (count === 0) return true;
    if (count > log.capacity || count > orderLength * MOST_PATCHED) return false;
    const places = (this.#places = atLeast(this.#places, quads.size));
    for (let i = 0; !this.#hasPlaces && i < orderLength; i++)
      if (order[i] >= 0) places[order[i]] = i;
    this.#hasPlaces = true;
    for (let i = log.total - count; i < log.total; i++) {
      const slot = log.at(i);
      const place = places[slot];
      if (place >= orderLength || order[place] !== slot) continue;
      for (let entry = this.starts[place], nth = 0; entry < this.starts[place + 1]; entry++) {
        const paint =
          looks[slot] >= 0 ? looks[slot] : primitives!.paints[quads.indexAt(slot) + nth++];
        const { texture, material } = quads.paints.items[paint]!;
        const surface = this.batches.items[this.batchAt(entry)].admit(texture, material);
        if (surface === NO_ROOM) return false;
        this.entries[entry * 2] = slot | (surface << SURFACE_SHIFT);
        this.changes.add(entry >> 1);
      }
    }
    return true;
  }

  /** A batch that went on binding a texture that nothing shows would keep it on the GPU. */
  #dropTextures(quads: QuadTable): void {
    const shown = new Set(quads.paints.items.map((paint) => paint?.texture));
    for (let i = 0; i < this.batches.length; i++) this.batches.items[i].keepOnly(shown);
  }
}
