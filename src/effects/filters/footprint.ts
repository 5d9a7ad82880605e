import type { DrawItem, DrawList, ItemList } from '../../graphics/draw-list.ts';
import { includeMesh, includeQuad, includeRun } from '../../geometry/extent.ts';
import { EMPTY, PRIMITIVE_SIZE, QUAD } from '../../graphics/geometry-data.ts';
import * as internal from '../../graphics/internal.ts';
import { worldMatrixAt } from '../../graphics/record-matrix.ts';
import { Bounds } from '../../math/bounds.ts';
import { identityMatrix, isFlat } from '../../math/matrix.ts';
import type { RectLike } from '../../math/rect.ts';

/** Measuring more quads or vertices than this would cost more than it could save. */
const MAX_MEASURED = 2000;
/** Nor is much to be saved once the box takes this share of the screen. */
const MOST = 0.75;

const scratch = identityMatrix();

/** The box around what a list draws, so that an effect works on no other pixels. */
export class Footprint extends Bounds {
  /** Points of the screen by which effects in what was measured reach beyond the box. */
  margin = 0;
  #measured = 0;

  /** @returns False if the box cannot be told, or is not worth telling. */
  measure(list: ItemList, whole: DrawList, screen: RectLike): boolean {
    this.margin = this.#measured = 0;
    return this.clear().#addList(list, whole, screen);
  }

  #addList({ items, length }: ItemList, whole: DrawList, screen: RectLike): boolean {
    for (let i = 0; i < length; i++) {
      if (!this.#addItem(items[i], whole, screen) || this.#takesMostOf(screen)) return false;
    }
    return true;
  }

  #takesMostOf({ x, y, width, height }: RectLike): boolean {
    const across = Math.min(this.right, x + width) - Math.max(this.x, x);
    const up = Math.min(this.top, y + height) - Math.max(this.y, y);
    return across > 0 && across * up > MOST * width * height;
  }

  #addItem(item: DrawItem, whole: DrawList, screen: RectLike): boolean {
    const { kind, matrix, run, mesh } = item;
    if (kind === 'span') return this.#addSpan(item, whole, screen);
    if (kind === 'target') return true;
    if (kind === 'clip' || kind === 'rectangle') return this.#addList(item.content!, whole, screen);
    if (kind === 'raw' || kind === 'camera' || !isFlat(matrix)) return false;
    if (kind === 'screen') {
      this.margin = Math.max(this.margin, item.margin);
      this.addBox(matrix, 0, 0, 1, 1);
      return item.margin < Infinity;
    }
    if (item.material.shader?.[internal.vertexSource]) return false;
    if (kind === 'run') return this.#affords(run!.count) && includeRun(this, run!, matrix);
    if (kind === 'mesh')
      return this.#affords(mesh!.vertexCount) && includeMesh(this, mesh!, matrix);
    const { x, y, width, height } = item.frame![internal.box];
    this.addBox(matrix, x, y, width, height);
    return this.#affords(1);
  }

  #addSpan({ from, to }: DrawItem, whole: DrawList, screen: RectLike): boolean {
    const quads = whole.quads!;
    const { paints } = quads;
    const primitives = quads.primitives!;
    if (!this.#affords(to - from)) return false;
    for (let i = from; i < to; i++) {
      if (i % 4 === 0 && this.#takesMostOf(screen)) return false;
      const slot = quads.order[i];
      const look = quads.looks[slot];
      const index = quads.indexAt(slot);
      const m = worldMatrixAt(scratch, whole, slot);
      if (look >= 0) {
        const { x, y, width, height } = quads.frames.items[index]![internal.box];
        this.addBox(m, x, y, width, height);
        if (paints.items[look]!.material.shader?.[internal.vertexSource]) return false;
      }
      for (
        let nth = index;
        nth < index + quads.lengthAt(slot) && primitives.kindAt(nth) !== EMPTY;
        nth++
      ) {
        const { shader } = paints.items[primitives.paints[nth]]!.material;
        if (shader?.[internal.vertexSource] || !this.#affords(1)) return false;
        const { floats } = primitives;
        const at = nth * PRIMITIVE_SIZE;
        if (primitives.kindAt(nth) === QUAD) includeQuad(this, floats, at, m);
        else for (let k = at; k < at + 12; k += 4) this.addPoint(m, floats[k], floats[k + 1]);
      }
    }
    return true;
  }

  #affords(count: number): boolean {
    return (this.#measured += count) <= MAX_MEASURED;
  }
}
