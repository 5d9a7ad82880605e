import type { DrawItem, ItemList } from '../graphics/draw-list.ts';
import { VERTEX_SIZE } from '../graphics/mesh.ts';
import { RUN_QUAD_SIZE } from '../graphics/quad-run.ts';
import type { QuadTable } from '../graphics/quad-table.ts';
import { identityMatrix, isFlat, type ReadonlyMatrix } from '../math/matrix.ts';
import type { RectLike } from '../math/rect.ts';

/** Measuring more quads or vertices than this would cost more than it could save. */
const MAX_MEASURED = 2000;

const scratch = identityMatrix();

/** An upright box in the world that grows around what it is given. */
export class Bounds implements RectLike {
  x = Infinity;
  y = Infinity;
  /** Points of the screen by which effects in what was measured reach beyond the box. */
  margin = 0;
  #right = -Infinity;
  #top = -Infinity;
  #measured = 0;

  get width(): number {
    return Math.max(0, this.#right - this.x);
  }

  get height(): number {
    return Math.max(0, this.#top - this.y);
  }

  get isEmpty(): boolean {
    return this.x === Infinity;
  }

  clear(): this {
    this.x = this.y = Infinity;
    this.#right = this.#top = -Infinity;
    this.margin = this.#measured = 0;
    return this;
  }

  addBox(m: ReadonlyMatrix, x: number, y: number, width: number, height: number): void {
    this.#addQuad(m, width, 0, 0, height, x, y);
  }

  limitTo({ x, y, width, height }: RectLike): void {
    this.x = Math.max(this.x, x);
    this.y = Math.max(this.y, y);
    this.#right = Math.min(this.#right, x + width);
    this.#top = Math.min(this.#top, y + height);
  }

  /** Takes in what a list draws. @returns False if that cannot be told, or not cheaply. */
  addList({ items, length }: ItemList, quads: QuadTable | null): boolean {
    for (let i = 0; i < length; i++) if (!this.#addItem(items[i], quads)) return false;
    return true;
  }

  #addItem(item: DrawItem, quads: QuadTable | null): boolean {
    const { kind, matrix, run, mesh } = item;
    if (kind === 'span') return this.#addSpan(item, quads!);
    if (kind === 'target') return true;
    if (kind === 'clip') return this.addList(item.content!, quads);
    if (kind === 'raw' || !isFlat(matrix)) return false;
    if (kind === 'camera') {
      if (!item.pass || item.margin === Infinity) return false;
      this.margin = Math.max(this.margin, item.margin);
      this.addBox(matrix, 0, 0, 1, 1);
      return true;
    }
    const count = run?.count ?? mesh?.vertexCount ?? 1;
    if (item.material.shader?.vertexSource || run?.recipe || !this.#affords(count)) return false;
    if (run) {
      const { floats: q } = run;
      for (let at = 0; at < count * RUN_QUAD_SIZE; at += RUN_QUAD_SIZE) {
        this.#addQuad(matrix, q[at], q[at + 1], q[at + 2], q[at + 3], q[at + 4], q[at + 5]);
      }
    } else if (mesh) {
      const { vertices } = mesh;
      for (let at = 0; at < count * VERTEX_SIZE; at += VERTEX_SIZE) {
        if (vertices[at + 2] !== 0) return false;
        this.#addPoint(matrix, vertices[at], vertices[at + 1]);
      }
    } else {
      const { x, y, width, height } = item.frame!.box;
      this.addBox(matrix, x, y, width, height);
    }
    return true;
  }

  #addSpan({ from, to }: DrawItem, quads: QuadTable): boolean {
    if (!this.#affords(to - from)) return false;
    for (let i = from; i < to; i++) {
      const slot = quads.order[i];
      if (quads.materials.items[quads.materialIndices[slot]]!.shader?.vertexSource) return false;
      const { x, y, width, height } = quads.frames.items[quads.frameIndexAt(slot)]!.box;
      this.addBox(quads.worldMatrixAt(scratch, slot), x, y, width, height);
    }
    return true;
  }

  #affords(count: number): boolean {
    return (this.#measured += count) <= MAX_MEASURED;
  }

  #addQuad(
    m: ReadonlyMatrix,
    a: number,
    b: number,
    c: number,
    d: number,
    x: number,
    y: number,
  ): void {
    this.#addPoint(m, x, y);
    this.#addPoint(m, x + a, y + b);
    this.#addPoint(m, x + c, y + d);
    this.#addPoint(m, x + a + c, y + b + d);
  }

  #addPoint(m: ReadonlyMatrix, localX: number, localY: number): void {
    const x = m[0] * localX + m[4] * localY + m[12];
    const y = m[1] * localX + m[5] * localY + m[13];
    if (x < this.x) this.x = x;
    if (y < this.y) this.y = y;
    if (x > this.#right) this.#right = x;
    if (y > this.#top) this.#top = y;
  }
}
