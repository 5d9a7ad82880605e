import { WHITE } from '../math/color.ts';
import { identityMatrix, type Matrix } from '../math/matrix.ts';
import { atLeast } from '../support/buffers.ts';
import { sortByKey } from '../support/sort.ts';
import type { MeshData, RunData } from './geometry-data.ts';
import { DEFAULT_MATERIAL, type Material } from './material.ts';
import { PixelGrid } from './pixel-grid.ts';
import type { QuadTable } from './quad-table.ts';
import type { SpriteFrame } from './sprite-frame.ts';
import type { Texture2D } from './texture.ts';

/**
 * - `span`: the entries `from` to `to` of the quad table's order.
 * - `quad`: one frame over the unit square, under `matrix`.
 * - `run`, `mesh`: quads or triangles in local space, under `matrix` and `color`.
 * - `raw`: a game's callback that is given the GL context.
 */
export type ItemKind = 'span' | 'quad' | 'run' | 'mesh' | 'raw' | ScopeKind;

/**
 * Each has `content`, which is:
 * - `clip`: shown only where `stencil` draws, or, if `inverted`, where it does not.
 * - `rectangle`: shown only in the unit square under `matrix`.
 * - `target`: drawn into `texture`, just as it would have been drawn here.
 * - `camera`: moved by `matrix` before the projection.
 * - `screen`: placed in points of the screen, whatever cameras are open.
 */
export type ScopeKind = 'clip' | 'rectangle' | 'target' | 'camera' | 'screen';

/** What a scope, or a raw call, is to a game that reads the list. */
export function shownKindOf(kind: ItemKind): 'clip' | 'target' | 'camera' | 'raw' {
  return kind === 'rectangle' ? 'clip' : kind === 'screen' ? 'camera' : (kind as 'raw');
}

/** @param matrix From the node's space to clip space, column-major. */
export type RawDraw = (gl: WebGL2RenderingContext, matrix: Float32Array) => void;

/** One class serves every kind, so that items can be reused and reading them stays fast. */
export class DrawItem {
  kind: ItemKind = 'span';
  /** The node that submitted it. */
  owner: object | null = null;
  globalZ = 0;
  readonly matrix: Matrix = identityMatrix();
  /** Packed and premultiplied. */
  color = WHITE;
  material: Material = DEFAULT_MATERIAL;
  from = 0;
  to = 0;
  frame: SpriteFrame | null = null;
  run: RunData | null = null;
  mesh: MeshData | null = null;
  raw: RawDraw | null = null;
  content: ItemList | null = null;
  stencil: ItemList | null = null;
  inverted = false;
  /** Stencil pixels count where their alpha is above this. At 1, all of them count. */
  alphaThreshold = 1;
  texture: Texture2D | null = null;
  /** Points by which a `target` or a `screen` may paint beyond the unit square under `matrix`. */
  margin = 0;
  /** How many scopes are open around a `clip`. */
  depth = 0;
}

let order = new Int32Array(0);
let keys = new Float64Array(0);
const unsorted: DrawItem[] = [];

/** The items of one scope. Only the first `length` of `items` are in use; the rest wait for reuse. */
export class ItemList {
  readonly items: DrawItem[] = [];
  length = 0;
  #used = 0;
  #lifted = false;

  clear(): void {
    this.length = 0;
    this.#lifted = false;
  }

  add(kind: ItemKind, globalZ: number): DrawItem {
    if (this.length === this.items.length) this.items.push(new DrawItem());
    const item = this.items[this.length++];
    if (item.kind !== kind) forget(item);
    item.kind = kind;
    item.globalZ = globalZ;
    if (globalZ !== 0) this.#lifted = true;
    return item;
  }

  /** Orders the items by global z, and lets go of what only an earlier frame drew. */
  close(): void {
    const { items, length } = this;
    for (let i = length; i < this.#used; i++) forget(items[i]);
    this.#used = length;
    if (!this.#lifted) return;
    order = atLeast(order, length);
    keys = atLeast(keys, length);
    for (let i = 0; i < length; i++) {
      order[i] = i;
      keys[i] = (unsorted[i] = items[i]).globalZ;
    }
    sortByKey(order, keys, 0, length);
    for (let i = 0; i < length; i++) items[i] = unsorted[order[i]];
    unsorted.fill(SPARE, 0, length);
  }
}

const SPARE = /* @__PURE__ */ new DrawItem();

function forget(item: DrawItem): void {
  item.owner = item.frame = item.run = item.mesh = item.raw = null;
  item.content = item.stencil = item.texture = null;
  item.material = DEFAULT_MATERIAL;
}

/** What one frame draws, as plain data. It says nothing of how a GPU is fed. */
export class DrawList {
  readonly root = new ItemList();
  /** What the `span` items refer to. */
  readonly quads: QuadTable | null;
  /** From world points to clip space. */
  readonly projection: Matrix = identityMatrix();
  readonly grid = new PixelGrid();
  /** Packed and premultiplied. */
  clearColor = 0xff << 24;
  /** Seconds of game time, for shaders. */
  time = 0;

  constructor(quads: QuadTable | null = null) {
    this.quads = quads;
  }
}
