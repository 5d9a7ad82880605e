import { resized, roomFor } from '../support/buffers.ts';
import { ChangeLog } from './change-log.ts';
import { type Mesh, VERTEX_SIZE } from './mesh.ts';
import { type QuadRun, RUN_QUAD_SIZE } from './quad-run.ts';

/**
 * 32-bit words per primitive:
 *
 * |            | 0-11                      | 12-14              | 15       |
 * | a quad     | as in a `QuadRun`         | unused             | QUAD     |
 * | a triangle | x, y, u, v of each corner | its packed colours | TRIANGLE |
 */
export const PRIMITIVE_SIZE = 16;
export const TRIANGLE_COLORS = 12;
export const PRIMITIVE_KIND = 15;
/** Room that a node does not use at present. It draws nothing. */
export const EMPTY = 0;
export const QUAD = 1;
export const TRIANGLE = 2;

/** What fits the 2,048 × 2,048 texture that every GPU allows. */
const MAX_PRIMITIVES = 2 ** 20;
/** An entry of the order has room to count so many. */
export const MAX_BLOCK = 1024;

/** The quads and triangles of a stage's nodes, each in its node's own space. A node has one block. */
export class PrimitivePool {
  words = new Int32Array(0);
  /** The same memory as `words`. */
  floats = new Float32Array(0);
  /** By primitive: an index among the table's paints. */
  paints = new Int32Array(0);
  /** One more than the highest primitive that has been handed out. */
  size = 0;
  readonly changes = new ChangeLog();
  /** By length: where the free blocks start. */
  readonly #free: number[][] = [];

  /** The length of a block for so many primitives. There are few lengths, so that blocks are reused. */
  static lengthFor(count: number): number {
    const step = 1 << Math.max(0, 28 - Math.clz32(count));
    return Math.ceil(count / step) * step;
  }

  /** @returns Where the block starts, or -1 if there is no room. */
  allocate(length: number): number {
    const reused = this.#free[length]?.pop();
    if (reused !== undefined) return reused;
    if (length > MAX_BLOCK || this.size + length > MAX_PRIMITIVES) return -1;
    if ((this.size += length) > this.paints.length) this.#resize(roomFor(this.size));
    return this.size - length;
  }

  free(first: number, length: number): void {
    (this.#free[length] ??= []).push(first);
  }

  /** Gives back the memory. No block may be in use. */
  reset(): void {
    this.#resize((this.size = this.#free.length = 0));
  }

  writeQuads(first: number, { words: source, count }: QuadRun): void {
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

  writeTriangles(first: number, { vertices, colors, indices, indexCount }: Mesh): void {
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

  #resize(capacity: number): void {
    this.words = resized(this.words, capacity * PRIMITIVE_SIZE);
    this.floats = new Float32Array(this.words.buffer);
    this.paints = resized(this.paints, capacity);
    this.changes.reset(capacity);
  }
}
