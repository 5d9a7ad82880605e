import { checkCount } from '../../actions/values.ts';
import type { Director } from '../../director/director.ts';
import type { Mesh } from '../../geometry/mesh.ts';
import { VERTEX_SIZE } from '../../graphics/geometry-data.ts';
import { WHITE } from '../../math/color.ts';
import type { ReadonlyMatrix } from '../../math/matrix.ts';
import { Rect, type RectLike } from '../../math/rect.ts';
import type { Size, SizeLike } from '../../math/size.ts';
import { type Point, Vec2, Vec3 } from '../../math/vec2.ts';
import { currentDirector } from '../../scene/directors.ts';
import { finite, show } from '../../support/checks.ts';
import { Creatable } from '../../support/create.ts';
import * as internal from '../../support/internal.ts';
import { sortByKey } from '../../support/sort.ts';
import { checkGridRect, checkGridSize } from './arguments.ts';

/** A vertex on its way through `deform`. It starts at its original place. */
export interface GridVertex {
  x: number;
  y: number;
  /** Towards the eye. */
  z: number;
  /** Counted from the bottom left. In a tiled grid, they are its tile's. */
  readonly column: number;
  readonly row: number;
}

/**
 * Cells across and up, and the rectangle that they cover in the grid node's own space. Without one,
 * they cover the director's screen.
 */
export type GridArguments = [
  gridSize: SizeLike,
  rect?: RectLike | null,
  director?: Director | null,
];

/** The corners of a cell are bottom left, bottom right, top left and top right. */
const TRIANGLES = [0, 1, 2, 2, 1, 3];

/** A picture cut into cells whose corners can be moved. A `NodeGrid` shows its subtree on one. */
export abstract class GridBase extends Creatable {
  /** @internal Whether it was given no rectangle, and so is stretched over whatever it is drawn on. */
  readonly [internal.coversScreen]: boolean;
  /** @internal Called when it becomes active or inactive. A grid that a game keeps holds no node. */
  readonly [internal.watchers] = new Set<WeakRef<() => void>>();
  /** @internal x, y and z for each vertex. */
  protected readonly [internal.vertices]: Float64Array;
  /** @internal The same, as actions start from them. */
  protected readonly [internal.originals]: Float64Array;
  /** The same again, as they were cut: which point of the picture each shows. */
  readonly #cut: Float64Array;
  /** Four vertices for each cell. */
  readonly #corners: Int32Array;
  readonly #order: Int32Array;
  readonly #depths: Float64Array;
  readonly #size: Size;
  readonly #rect: Rect;
  #active = false;
  #reuses = 0;

  /** @param tiled Whether each cell has corners of its own. */
  constructor(tiled: boolean, ...[gridSize, rect, director]: GridArguments) {
    super();
    const call = new.target.name;
    const { width: columns, height: rows } = (this.#size = checkGridSize(call, gridSize));
    const given = checkGridRect(call, rect);
    this[internal.coversScreen] = !given;
    const { x, y, width, height } = (this.#rect = given ?? screenRect(call, director));

    const cells = columns * rows;
    this.#corners = new Int32Array(4 * cells);
    this.#order = new Int32Array(cells);
    this.#depths = new Float64Array(cells);
    this.#cut = new Float64Array(3 * (tiled ? 4 * cells : (columns + 1) * (rows + 1)));
    for (let i = 0; i < 4 * cells; i++) {
      const column = ((i >> 2) % columns) + (i & 1);
      const row = Math.floor((i >> 2) / columns) + ((i >> 1) & 1);
      const vertex = (this.#corners[i] = tiled ? i : row * (columns + 1) + column);
      this.#cut[3 * vertex] = x + (width * column) / columns;
      this.#cut[3 * vertex + 1] = y + (height * row) / rows;
    }
    this[internal.vertices] = this.#cut.slice();
    this[internal.originals] = this.#cut.slice();
  }

  /** Puts every vertex where `move` leaves it. The object that it is given is reused. */
  abstract deform(move: (vertex: GridVertex) => void): void;

  /** While it is inactive, as it is at first, its node draws as a plain one. */
  setActive(active: boolean): void {
    if (active === this.#active) return;
    this.#active = active;
    for (const watcher of this[internal.watchers]) watcher.deref()?.();
  }

  isActive(): boolean {
    return this.#active;
  }

  getGridSize(): Size {
    return this.#size;
  }

  getGridRect(): Rect {
    return this.#rect;
  }

  /** The size of a cell, in points. */
  getStep(): Vec2 {
    return new Vec2(this.#rect.width / this.#size.width, this.#rect.height / this.#size.height);
  }

  /** @param times How many of the next actions start from this grid as they find it. */
  setReuseGrid(times: number): void {
    this.#reuses = checkCount('setReuseGrid', 'times', times);
  }

  getReuseGrid(): number {
    return this.#reuses;
  }

  /** Spends one reuse, if any is left: the vertices become the originals. */
  reuse(): void {
    if (this.#reuses === 0) return;
    this.#reuses--;
    this[internal.originals].set(this[internal.vertices]);
  }

  /** @internal @param toTexture From the grid's space to u and v. */
  [internal.fill](mesh: Mesh, toTexture: ReadonlyMatrix): void {
    const { [internal.vertices]: vertices } = this;
    const cut = this.#cut;
    const count = cut.length / 3;
    mesh.clear();
    mesh.reserve(count, 6 * this.#order.length);
    mesh.vertexCount = count;
    mesh.colors.fill(WHITE, 0, count);
    const out = mesh.vertices;
    const { 0: ux, 1: vx, 4: uy, 5: vy, 12: u, 13: v } = toTexture;
    for (let from = 0, to = 0; from < cut.length; from += 3, to += VERTEX_SIZE) {
      out[to] = vertices[from];
      out[to + 1] = vertices[from + 1];
      out[to + 2] = vertices[from + 2];
      out[to + 3] = ux * cut[from] + uy * cut[from + 1] + u;
      out[to + 4] = vx * cut[from] + vy * cut[from + 1] + v;
    }
    this.#addCells(mesh);
  }

  /** @internal Throws unless `place` counts a column and a row below these. */
  protected [internal.indexOf](call: string, place: Point, columns: number, rows: number): number {
    const { x, y } = place ?? {};
    const whole = Number.isInteger(x) && Number.isInteger(y);
    if (whole && x >= 0 && x < columns && y >= 0 && y < rows) return y * columns + x;
    throw new RangeError(
      `${call}: expected whole numbers from (0, 0) to (${columns - 1}, ${rows - 1}), ` +
        `got (${show(x)}, ${show(y)}).`,
    );
  }

  /** Far cells first, since there is no depth buffer. */
  #addCells(mesh: Mesh): void {
    const { [internal.vertices]: vertices } = this;
    const corners = this.#corners;
    const order = this.#order;
    for (let cell = 0; cell < order.length; cell++) {
      let depth = 0;
      for (let i = 4 * cell; i < 4 * cell + 4; i++) depth += vertices[3 * corners[i] + 2];
      this.#depths[(order[cell] = cell)] = depth;
    }
    sortByKey(order, this.#depths, 0, order.length);
    const { indices } = mesh;
    for (let i = 0; i < order.length; i++) {
      for (let k = 0; k < 6; k++) indices[6 * i + k] = corners[4 * order[i] + TRIANGLES[k]];
    }
    mesh.indexCount = 6 * order.length;
  }
}

function screenRect(call: string, director?: Director | null): Rect {
  const size = (director ?? currentDirector())?.getWinSize();
  if (size) return new Rect(0, 0, size.width, size.height);
  throw new Error(`${call}: there is no screen to cover. Make a Director, or give a rectangle.`);
}

export type VertexLike = Point & { readonly z?: number };

export function readVertex(from: Float64Array, index: number): Vec3 {
  return new Vec3(from[3 * index], from[3 * index + 1], from[3 * index + 2]);
}

export function coordinatesOf(call: string, vertex: VertexLike): number[] {
  return [finite(call, vertex?.x), finite(call, vertex.y), finite(call, vertex.z ?? 0)];
}

/** Passes one vertex through `move`, in `scratch`. */
export function moveVertex<V extends GridVertex>(
  from: Float64Array,
  to: Float64Array,
  index: number,
  scratch: V,
  move: (vertex: V) => void,
): void {
  scratch.x = from[3 * index];
  scratch.y = from[3 * index + 1];
  scratch.z = from[3 * index + 2];
  move(scratch);
  to[3 * index] = scratch.x;
  to[3 * index + 1] = scratch.y;
  to[3 * index + 2] = scratch.z;
}
