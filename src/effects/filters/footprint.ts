import type { DrawItem, ItemList } from '../../graphics/draw-list.ts';
import { type Mesh, VERTEX_SIZE } from '../../graphics/mesh.ts';
import { type QuadRun, RUN_QUAD_SIZE } from '../../graphics/quad-run.ts';
import type { QuadTable } from '../../graphics/quad-table.ts';
import { Bounds } from '../../math/bounds.ts';
import { identityMatrix, isFlat, type ReadonlyMatrix } from '../../math/matrix.ts';
import type { RectLike } from '../../math/rect.ts';
import { SpritePack } from '../../webgl/passes/sprite-pack.ts';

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
  measure(list: ItemList, quads: QuadTable | null, screen: RectLike): boolean {
    this.margin = this.#measured = 0;
    return this.clear().#addList(list, quads, screen);
  }

  #addList({ items, length }: ItemList, quads: QuadTable | null, screen: RectLike): boolean {
    for (let i = 0; i < length; i++) {
      if (!this.#addItem(items[i], quads, screen) || this.#takesMostOf(screen)) return false;
    }
    return true;
  }

  #takesMostOf({ x, y, width, height }: RectLike): boolean {
    const across = Math.min(this.right, x + width) - Math.max(this.x, x);
    const up = Math.min(this.top, y + height) - Math.max(this.y, y);
    return across > 0 && across * up > MOST * width * height;
  }

  #addItem(item: DrawItem, quads: QuadTable | null, screen: RectLike): boolean {
    const { kind, matrix, run, mesh } = item;
    if (kind === 'span') return this.#addSpan(item, quads!, screen);
    if (kind === 'target') return true;
    if (kind === 'clip') return this.#addList(item.content!, quads, screen);
    if (item.raw || !isFlat(matrix)) return false;
    if (kind === 'camera') {
      if (!item.pass || item.margin === Infinity) return false;
      this.margin = Math.max(this.margin, item.margin);
      this.addBox(matrix, 0, 0, 1, 1);
      return true;
    }
    if (run instanceof SpritePack)
      return !run.hasShader('vertexSource') && this.#addRun(run, matrix);
    if (item.material.shader?.vertexSource || run?.recipe) return false;
    if (run) return this.#addRun(run, matrix);
    if (mesh) return this.#addMesh(mesh, matrix);
    const { x, y, width, height } = item.frame!.box;
    this.addBox(matrix, x, y, width, height);
    return this.#affords(1);
  }

  #addRun({ floats, count }: QuadRun, m: ReadonlyMatrix): boolean {
    if (!this.#affords(count)) return false;
    for (let at = 0; at < count * RUN_QUAD_SIZE; at += RUN_QUAD_SIZE) {
      for (let corner = 0; corner < 4; corner++) {
        const across = corner & 1;
        const up = corner >> 1;
        const x = floats[at + 4] + across * floats[at] + up * floats[at + 2];
        const y = floats[at + 5] + across * floats[at + 1] + up * floats[at + 3];
        this.addPoint(m, x, y);
      }
    }
    return true;
  }

  #addMesh({ vertices, vertexCount }: Mesh, m: ReadonlyMatrix): boolean {
    if (!this.#affords(vertexCount)) return false;
    for (let at = 0; at < vertexCount * VERTEX_SIZE; at += VERTEX_SIZE) {
      if (vertices[at + 2] !== 0) return false;
      this.addPoint(m, vertices[at], vertices[at + 1]);
    }
    return true;
  }

  #addSpan({ from, to }: DrawItem, quads: QuadTable, screen: RectLike): boolean {
    if (!this.#affords(to - from)) return false;
    for (let i = from; i < to; i++) {
      if (i % 4 === 0 && this.#takesMostOf(screen)) return false;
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
}
