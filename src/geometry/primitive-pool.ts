import { ChangeLog } from '../graphics/change-log.ts';
import {
  type DrawCounts,
  EMPTY,
  type MeshData,
  PRIMITIVE_KIND,
  PRIMITIVE_SIZE,
  type Primitives,
  QUAD,
  RUN_QUAD_SIZE,
  type RunData,
  TRIANGLE,
  TRIANGLE_COLORS,
  VERTEX_SIZE,
} from '../graphics/geometry-data.ts';
import type { Paint } from '../graphics/paint.ts';
import { BLOCK_PAINT_SHIFT } from '../graphics/quad-layout.ts';
import type { QuadTable } from '../graphics/quad-table.ts';
import { resized, roomFor } from '../support/buffers.ts';

/** What fits the 2,048 × 2,048 texture that every GPU allows. */
const MAX_PRIMITIVES = 2 ** 20;
/** An entry of the order has room to count so many. */
export const MAX_BLOCK = 1024;

/** Hands out the blocks of a table's primitives, and writes them. */
export class PrimitivePool implements Primitives {
  words = new Int32Array(0);
  floats = new Float32Array(0);
  paints = new Int32Array(0);
  size = 0;
  readonly changes = new ChangeLog();
  readonly #table: QuadTable;
  /** By length: where the free blocks start. */
  readonly #free: number[][] = [];

  static of(table: QuadTable): PrimitivePool {
    return (table.primitives ??= new PrimitivePool(table)) as PrimitivePool;
  }

  constructor(table: QuadTable) {
    this.#table = table;
  }

  /**
   * Gives a slot a block with room for `count` primitives, which the caller then writes and paints,
   * every one. A block that is long enough is kept, and with it the order.
   * @param flags Flips, or SNAPPED.
   * @returns False if there is no room.
   */
  reserve(slot: number, count: number, flags: number): boolean {
    const table = this.#table;
    const had = table.lengthAt(slot);
    let first = table.indexAt(slot);
    if (count > had || count * 4 < had || table.looks[slot] >= 0) {
      table.clearLook(slot);
      if (count === 0) return true;
      // There are few lengths, so that blocks are reused.
      const step = 1 << Math.max(0, 28 - Math.clz32(count));
      const length = Math.ceil(count / step) * step;
      if ((first = this.#free[length]?.pop() ?? this.#append(length)) < 0) return false;
      this.paints.fill(-1, first, first + length);
      table.looks[slot] = ~length;
      table.orderVersion++;
    }
    if (table.setIndex(slot, first | flags)) table.recordChanges.add(slot);
    return true;
  }

  free(first: number, length: number): void {
    for (let i = first; i < first + length; i++) this.#table.paints.release(this.paints[i]);
    (this.#free[length] ??= []).push(first);
  }

  /** Paints a stretch of a slot's block. */
  setPaint(slot: number, from: number, to: number, paint: Paint): void {
    const table = this.#table;
    const { paints, looks } = table;
    const indices = this.paints;
    const common = (~looks[slot] >> BLOCK_PAINT_SHIFT) - 1;
    if (common >= 0 && paints.items[common] === paint) return;
    for (let i = from, index = -1; i < to; i++) {
      const oldIndex = indices[i];
      const old = oldIndex >= 0 ? paints.items[oldIndex]! : null;
      if (old === paint) continue;
      indices[i] = index = index < 0 ? paints.acquire(paint) : paints.share(index);
      table.notePaint(slot, old, paint.material);
      if (old) paints.release(oldIndex);
    }
    const length = table.lengthAt(slot);
    const shared = to - from === length && indices[from] < 2 ** 19 ? indices[from] + 1 : 0;
    looks[slot] = ~(length | (shared << BLOCK_PAINT_SHIFT));
  }

  writeQuads(first: number, { words: source, count }: RunData): void {
    const { words } = this;
    for (let i = 0, from = 0, to = first * PRIMITIVE_SIZE; i < count; i++, to += PRIMITIVE_SIZE) {
      for (let at = to; at < to + RUN_QUAD_SIZE; at += 4, from += 4) {
        words[at] = source[from];
        words[at + 1] = source[from + 1];
        words[at + 2] = source[from + 2];
        words[at + 3] = source[from + 3];
      }
      words[to + PRIMITIVE_KIND] = QUAD;
      this.changes.add(first + i);
    }
  }

  writeTriangles(first: number, { vertices, colors, indices, indexCount }: MeshData): void {
    const { words, floats } = this;
    for (let i = 0, to = first * PRIMITIVE_SIZE; i < indexCount; to += PRIMITIVE_SIZE) {
      for (let corner = 0; corner < 3; corner++, i++) {
        const from = indices[i] * VERTEX_SIZE;
        floats[to + corner * 4] = vertices[from];
        floats[to + corner * 4 + 1] = vertices[from + 1];
        floats[to + corner * 4 + 2] = vertices[from + 3];
        floats[to + corner * 4 + 3] = vertices[from + 4];
        words[to + TRIANGLE_COLORS + corner] = colors[indices[i]];
      }
      words[to + PRIMITIVE_KIND] = TRIANGLE;
      this.changes.add(first++);
    }
  }

  writeEmpty(from: number, to: number): void {
    for (let index = from; index < to; index++) {
      if (this.kindAt(index) === EMPTY) continue;
      this.words[index * PRIMITIVE_SIZE + PRIMITIVE_KIND] = EMPTY;
      this.changes.add(index);
    }
  }

  kindAt(index: number): number {
    return this.words[index * PRIMITIVE_SIZE + PRIMITIVE_KIND];
  }

  count(from: number, to: number, counts: DrawCounts): void {
    const table = this.#table;
    for (const slot of table.order.subarray(from, to)) {
      if (table.looks[slot] >= 0) counts.quads++;
      for (let nth = 0; nth < table.lengthAt(slot); nth++) {
        const kind = this.kindAt(table.indexAt(slot) + nth);
        if (kind === QUAD) counts.quads++;
        if (kind === TRIANGLE) counts.triangles++;
      }
    }
  }

  /** @returns Where the new block starts, or -1. */
  #append(length: number): number {
    if (length > MAX_BLOCK || this.size + length > MAX_PRIMITIVES) return -1;
    if ((this.size += length) > this.paints.length) {
      const capacity = roomFor(this.size);
      this.words = resized(this.words, capacity * PRIMITIVE_SIZE);
      this.floats = new Float32Array(this.words.buffer);
      this.paints = resized(this.paints, capacity);
      this.changes.reset(capacity);
    }
    return this.size - length;
  }
}
