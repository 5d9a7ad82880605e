import {
  type DrawItem,
  type DrawList,
  type ItemKind,
  ItemList,
  type RawDraw,
} from '../graphics/draw-list.ts';
import * as internal from '../graphics/internal.ts';
import type { BlendFunc } from '../graphics/material.ts';
import type { Mesh } from '../geometry/mesh.ts';
import type { QuadRun } from '../geometry/quad-run.ts';
import type { Shader } from '../graphics/shader.ts';
import type { SpriteFrame } from '../graphics/sprite-frame.ts';
import { WHITE } from '../math/color.ts';
import { Mat4, type Mat4Like } from '../math/mat4.ts';
import { copyMatrix, type Matrix, type ReadonlyMatrix } from '../math/matrix.ts';
import type { RectLike } from '../math/rect.ts';
import type { SizeLike } from '../math/size.ts';
import { globalZOf } from './draw-order.ts';
import { frameRectOf } from './look.ts';
import { materialFor } from './material.ts';
import type { Row } from './row.ts';
import { packedTint } from './tint.ts';
import { callVisit } from './visit.ts';

/**
 * What `draw` submits to. Everything is queued, placed by the global z of the node being drawn, and
 * takes that node's displayed colour and opacity, blend function and shader. Runs and meshes are read
 * when the frame ends, so give each submission its own.
 */
export class Renderer {
  /** @internal The renderer of the render texture that is open, for `visit()` without arguments. */
  static open: Renderer | null = null;

  /** @internal */
  readonly list: DrawList;
  /** @internal The node being drawn. */
  row: Row | null = null;
  /** The part of the world that can be seen, or null if anything might be. */
  view: RectLike | null = null;
  /** True while the stencil of a clip is drawn, where soft edges would count as solid. */
  drawsStencil = false;

  /** @internal By depth: the view before that scope was opened. */
  readonly outerViews: (RectLike | null)[] = [];
  readonly #outerItems: ItemList[] = [];
  #items: ItemList;
  readonly #lists: ItemList[] = [];
  #listsUsed = 0;
  readonly #matrices: Mat4[] = [];
  #matricesUsed = 0;

  /** @internal */
  constructor(list: DrawList) {
    this.list = list;
    this.#items = list.root;
  }

  /** Pixels of the target for each point of the world, for drawing that must be sharp. */
  get pixelsPerPoint(): number {
    return this.list.grid.pixelsPerPoint;
  }

  /** Draws a frame over a rectangle of the node's space; by default from the origin, at its own size. */
  drawSpriteFrame(
    frame: SpriteFrame,
    transform: Mat4Like,
    rect?: RectLike,
    blend?: BlendFunc,
  ): void {
    const {
      x = 0,
      y = 0,
      width,
      height,
    }: SizeLike & Partial<RectLike> = rect ?? frame.originalSize;
    const { [internal.box]: box, [internal.mesh]: mesh } = frame;
    const { m } = transform;
    const left = x + box.x * width;
    const bottom = y + box.y * height;
    if (!this.#sees(m, left, bottom, box.width * width, box.height * height)) return;
    const item = this.submit(mesh ? 'mesh' : 'quad', m, blend);
    item.frame = frame;
    item.mesh = mesh;
    mapUnitSquare(item.matrix, x, y, width, height);
    this.snap(item);
  }

  /** @param blend With `shader`, stands in for the node's own. */
  drawQuads(run: QuadRun, transform: Mat4Like, blend?: BlendFunc, shader?: Shader | null): void {
    if (run.count > 0) this.snap(this.submit('run', transform.m, blend, shader)).run = run;
  }

  drawTriangles(mesh: Mesh, transform: Mat4Like, blend?: BlendFunc, shader?: Shader | null): void {
    if (mesh.indexCount === 0) return;
    const item = this.snap(this.submit('mesh', transform.m, blend, shader));
    item.mesh = mesh;
    item.frame = null;
  }

  /**
   * Has `callback` called with the GL context at this place in the order. Headless, it never is.
   *
   * Blending is premultiplied, and no vertex array is bound. Afterwards the engine restores its
   * bindings, viewport, tests, masks, blending and unpack settings, but you must unbind any sampler
   * object yourself. There is no depth buffer, and the stencil buffer belongs to the clips. In an
   * effect or a render texture the matrix flips y, and so the winding.
   */
  drawRaw(callback: RawDraw, transform: Mat4Like): void {
    this.submit('raw', transform.m).raw = callback;
  }

  /** False only if the rectangle, in the node's space, is sure to be out of sight. */
  isInView(transform: Mat4Like, rect: RectLike): boolean {
    return this.sees(transform.m, rect);
  }

  /** @internal */
  sees(m: ReadonlyMatrix, { x, y, width, height }: RectLike): boolean {
    return this.#sees(m, x, y, width, height);
  }

  /** What is drawn from here to `endScope` is moved by `matrix` in world space. */
  beginCamera(matrix: Mat4Like): void {
    const item = this.submit('camera', matrix.m);
    item.content = this.openList(null);
  }

  endScope(): void {
    if (this.depth === 0) throw new Error('endScope: no scope is open.');
    this.#items.close();
    this.#items = this.#outerItems.pop()!;
    this.view = this.outerViews[this.depth];
  }

  /** @internal What the open scope was last given, which a node may add to. */
  get lastItem(): DrawItem | undefined {
    const { items, length } = this.#items;
    return length > 0 ? items[length - 1] : undefined;
  }

  /** @internal How many scopes are open. */
  get depth(): number {
    return this.#outerItems.length;
  }

  /** @internal The item of an open scope. The outermost is at 0. */
  scopeAt(depth: number): DrawItem {
    const { items, length } = this.#outerItems[depth];
    return items[length - 1];
  }

  /** @internal Adds an item for the node being drawn. The caller fills in what its kind needs. */
  submit(kind: ItemKind, m: ReadonlyMatrix, blend?: BlendFunc, shader?: Shader | null): DrawItem {
    const { row } = this;
    const item = this.#items.add(kind, row ? globalZOf(row) : 0);
    item.owner = row && row.node;
    item.color = row ? packedTint(row) : WHITE;
    item.material = materialFor(row, blend, shader);
    copyMatrix(item.matrix, m);
    return item;
  }

  /** @internal Takes what is submitted from here to `endScope`. */
  openList(view: RectLike | null): ItemList {
    const list = (this.#lists[this.#listsUsed++] ??= new ItemList());
    list.clear();
    this.outerViews[this.depth] = this.view;
    this.#outerItems.push(this.#items);
    this.view = view;
    return (this.#items = list);
  }

  /** @internal */
  endScopesTo(depth: number): void {
    while (this.depth > depth) this.endScope();
  }

  /** @internal Empties the list. */
  begin(view: RectLike | null, pixelsPerPoint: number): void {
    this.view = view;
    const { grid } = this.list;
    grid.x = view ? view.x : 0;
    grid.y = view ? view.y : 0;
    grid.pixelsPerPoint = pixelsPerPoint;
    this.#listsUsed = 0;
    this.list.root.clear();
  }

  /** @internal */
  end(): void {
    this.endScopesTo(0);
    this.list.root.close();
    this.#lists.length = this.#listsUsed;
    this.row = null;
  }

  /** @internal Entries of the stage's order, which are drawn from their records. */
  drawSpan(from: number, to: number, globalZ: number): void {
    const item = this.#items.add('span', globalZ);
    item.from = from;
    item.to = to;
  }

  /** @internal Visits those of a stretch of `children` that a callback has not taken from `parent`. */
  visitChildren(
    parent: Row,
    children: readonly Row[],
    from: number,
    to: number,
    transform: Mat4,
    updated: boolean,
  ): void {
    for (let i = from; i < to; i++) {
      if (children[i].parent === parent) callVisit(children[i], this, transform, updated);
    }
  }

  /** @internal A row's own frame, over its content box. */
  drawOwnFrame(row: Row, transform: Mat4Like): void {
    const outer = this.row;
    this.row = row;
    this.drawSpriteFrame(row.frame!, transform, frameRectOf(row));
    this.row = outer;
  }

  /** @internal A matrix to fill, until the matching `returnMatrix`. */
  borrowMatrix(): Mat4 {
    return (this.#matrices[this.#matricesUsed++] ??= new Mat4());
  }

  /** @internal @returns How many are still out. At 0, the outermost visit has ended. */
  returnMatrix(): number {
    return --this.#matricesUsed;
  }

  /** @internal Moves an item onto the pixel grid, if it asks for that or the view does. */
  snap(item: DrawItem, asks = false): DrawItem {
    const { grid } = this.list;
    if (asks || grid.snapsAll) grid.snap(item.matrix);
    return item;
  }

  #sees(m: ReadonlyMatrix, x: number, y: number, width: number, height: number): boolean {
    const { view } = this;
    if (!view || m[2] !== 0 || m[6] !== 0 || m[14] !== 0) return true;
    const middleX = x + width / 2;
    const middleY = y + height / 2;
    const apartX = m[0] * middleX + m[4] * middleY + m[12] - view.x - view.width / 2;
    const apartY = m[1] * middleX + m[5] * middleY + m[13] - view.y - view.height / 2;
    return (
      2 * Math.abs(apartX) <= view.width + Math.abs(m[0] * width) + Math.abs(m[4] * height) &&
      2 * Math.abs(apartY) <= view.height + Math.abs(m[1] * width) + Math.abs(m[5] * height)
    );
  }
}

/** Changes `m` to place the unit square where it placed the given rectangle. */
export function mapUnitSquare(
  m: Matrix,
  x: number,
  y: number,
  width: number,
  height: number,
): void {
  for (let i = 0; i < 3; i++) {
    m[12 + i] += m[i] * x + m[4 + i] * y;
    m[i] *= width;
    m[4 + i] *= height;
  }
}
