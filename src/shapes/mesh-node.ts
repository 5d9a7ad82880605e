import type { Mesh } from '../geometry/mesh.ts';
import * as internal from '../graphics/internal.ts';
import { type SpriteFrame, WHITE_FRAME } from '../graphics/sprite-frame.ts';
import { Bounds } from '../math/bounds.ts';
import { packColor, type Rgba, WHITE } from '../math/color.ts';
import type { RectLike } from '../math/rect.ts';
import { type Point, Vec2 } from '../math/vec2.ts';
import type { Geometry } from '../scene/geometry.ts';
import { setFrame } from '../scene/look.ts';
import { rowOf } from '../scene/node.ts';
import { invalidateDraw } from '../scene/row.ts';
import { setContentSize } from '../scene/transform.ts';
import { GeometryNode } from '../sprites/geometry-node.ts';
import { frameOf, type Picture } from '../sprites/picture.ts';
import { finite, show } from '../support/checks.ts';
import { paintOf } from './arguments.ts';
import { ConvexPolygon } from './pictures/convex-polygon.ts';
import { addFrameVertex } from './pictures/frame-vertex.ts';
import { fan } from './triangles.ts';

export interface MeshGeometry {
  /** x, y for each vertex, in the node's space. */
  readonly positions: ArrayLike<number>;
  /** u, v for each vertex: fractions of the untrimmed picture, from its top left. */
  readonly uvs?: ArrayLike<number>;
  /** Three for each triangle. By default the vertices are taken in threes. */
  readonly indices?: ArrayLike<number>;
  /** One for each vertex; white by default. */
  readonly colors?: readonly Rgba[];
}

const MAX_GRID_CELLS = 2 ** 20;
/** Numbers for each corner of a piece: s, t, x, y, r, g, b, a. */
const CORNER = 8;
const piece = /* @__PURE__ */ new ConvexPolygon(CORNER);

/** Textured triangles whose vertices the game moves: a flag, a rope, a jelly, a hill. */
export class MeshNode extends GeometryNode {
  /** A picture at its own size, cut into cells. Vertices are counted in rows, from the bottom left. */
  static createGrid(picture: Picture, columns: number, rows: number): MeshNode {
    const whole = Number.isInteger(columns) && Number.isInteger(rows);
    if (!(whole && columns > 0 && rows > 0 && columns * rows <= MAX_GRID_CELLS)) {
      throw new RangeError(
        `createGrid: expected 1 to ${MAX_GRID_CELLS} whole cells, got ${show(columns)} × ${show(rows)}.`,
      );
    }
    const { width, height } = frameOf(picture).originalSize;
    const [positions, uvs, indices]: number[][] = [[], [], []];
    for (let j = 0, at = 0; j <= rows; j++) {
      for (let i = 0; i <= columns; i++, at++) {
        positions.push((width * i) / columns, (height * j) / rows);
        uvs.push(i / columns, 1 - j / rows);
        const below = at - columns - 1;
        if (i > 0 && j > 0) indices.push(below - 1, below, at - 1, at - 1, below, at);
      }
    }
    return this.create(picture, { positions, uvs, indices });
  }

  readonly #bounds = new Bounds();
  #positions = new Float64Array(0);
  #uvs = new Float64Array(0);
  #colors = new Int32Array(0);
  #indices = new Int32Array(0);
  #isMeasured = false;

  /** @param picture It gives the content size. Null draws the colours alone. */
  constructor(picture: Picture | null = null, geometry?: MeshGeometry) {
    super();
    if (picture !== null) {
      setFrame(rowOf(this), frameOf(picture));
      const { width, height } = this.#frame.originalSize;
      setContentSize(rowOf(this), width, height);
    }
    if (geometry) this.#setGeometry('MeshNode', geometry);
  }

  setSpriteFrame(picture: Picture): void {
    setFrame(rowOf(this), frameOf(picture));
  }

  getSpriteFrame(): SpriteFrame | null {
    return rowOf(this).frame;
  }

  /** The numbers are copied. */
  setGeometry(geometry: MeshGeometry): void {
    this.#setGeometry('setGeometry', geometry);
  }

  getVertexCount(): number {
    return this.#colors.length;
  }

  setVertexPosition(index: number, x: number | Point, y?: number): void {
    this.#setPair('setVertexPosition', this.#positions, index, x, y);
  }

  getVertexPosition(index: number): Vec2 {
    const at = 2 * this.#checkIndex('getVertexPosition', index);
    return new Vec2(this.#positions[at], this.#positions[at + 1]);
  }

  setVertexUV(index: number, u: number | Point, v?: number): void {
    this.#setPair('setVertexUV', this.#uvs, index, u, v);
  }

  getVertexUV(index: number): Vec2 {
    const at = 2 * this.#checkIndex('getVertexUV', index);
    return new Vec2(this.#uvs[at], this.#uvs[at + 1]);
  }

  setVertexColor(index: number, color: Rgba): void {
    this.#colors[this.#checkIndex('setVertexColor', index)] = paintOf('setVertexColor', color);
    this.#invalidate();
  }

  override getDrawBounds(): RectLike {
    const bounds = this.#bounds;
    const positions = this.#positions;
    if (this.#isMeasured) return bounds;
    this.#isMeasured = true;
    bounds.clear();
    for (let i = 0; i < positions.length; i += 2) bounds.add(positions[i], positions[i + 1]);
    return bounds;
  }

  override buildDraw(geometry: Geometry): void {
    const { texture, [internal.box]: box } = this.#frame;
    const mesh = geometry.triangles(texture);
    if (box.width < 1 || box.height < 1) this.#buildTrimmed(mesh);
    else this.#build(mesh);
  }

  get #frame(): SpriteFrame {
    return rowOf(this).frame ?? WHITE_FRAME;
  }

  #invalidate(): void {
    this.#isMeasured = false;
    invalidateDraw(rowOf(this));
  }

  #setGeometry(call: string, { positions, uvs, indices, colors }: MeshGeometry): void {
    const count = positions?.length / 2;
    const fail = (problem: string): never => {
      throw new RangeError(`${call}: ${problem}.`);
    };
    if (!Number.isInteger(count)) fail('positions must be a list of x, y pairs');
    if (uvs && uvs.length !== 2 * count)
      fail(`${count} vertices need ${2 * count} uvs, not ${uvs.length}`);
    if (colors && colors.length !== count)
      fail(`${count} vertices need ${count} colors, not ${colors.length}`);
    const corners = indices?.length ?? count;
    if (corners % 3 !== 0) fail(`triangles have three corners each, and there are ${corners}`);

    const numbers = (list: ArrayLike<number>) =>
      Float64Array.from(list, (value) => finite(call, value));
    [this.#positions, this.#uvs, this.#colors, this.#indices] = [
      numbers(positions),
      uvs ? numbers(uvs) : new Float64Array(2 * count),
      Int32Array.from({ length: count }, (_, i) => (colors ? paintOf(call, colors[i]) : WHITE)),
      Int32Array.from({ length: corners }, (_, i) =>
        this.#checkIndex(call, indices ? indices[i] : i, count),
      ),
    ];
    this.#invalidate();
  }

  #checkIndex(call: string, index: number, count = this.#colors.length): number {
    if (Number.isInteger(index) && index >= 0 && index < count) return index;
    throw new RangeError(`${call}: there is no vertex ${show(index)} among ${count}.`);
  }

  #setPair(call: string, pairs: Float64Array, index: number, x: number | Point, y?: number): void {
    if (typeof x === 'object' && x) ({ x, y } = x);
    const at = 2 * this.#checkIndex(call, index);
    finite(call, x, this);
    pairs[at + 1] = finite(call, y, this);
    pairs[at] = x;
    this.#invalidate();
  }

  #build(mesh: Mesh): void {
    const frame = this.#frame;
    const positions = this.#positions;
    const uvs = this.#uvs;
    mesh.reserve(this.#colors.length, this.#indices.length);
    for (let at = 0; at < positions.length; at += 2) {
      const color = this.#colors[at >> 1];
      addFrameVertex(
        mesh,
        frame,
        positions[at],
        positions[at + 1],
        uvs[at],
        1 - uvs[at + 1],
        color,
      );
    }
    mesh.indices.set(this.#indices);
    mesh.indexCount = this.#indices.length;
  }

  /** Cuts each triangle down to the kept pixels: the trimmed margin belongs to other frames. */
  #buildTrimmed(mesh: Mesh): void {
    const frame = this.#frame;
    for (let triangle = 0; triangle < this.#indices.length; triangle += 3) {
      piece.count = 3;
      for (let i = 0; i < 3; i++) this.#writeCorner(i * CORNER, this.#indices[triangle + i]);
      piece.keepInside(frame[internal.box]);
      const { corners: c } = piece;
      const first = mesh.vertexCount;
      mesh.reserve(piece.count, 3 * piece.count);
      for (let i = 0, at = 0; i < piece.count; i++, at += CORNER) {
        const color = packColor(c[at + 4], c[at + 5], c[at + 6], c[at + 7]);
        addFrameVertex(mesh, frame, c[at + 2], c[at + 3], c[at], c[at + 1], color);
      }
      fan(mesh, first, piece.count);
    }
  }

  #writeCorner(at: number, vertex: number): void {
    const { corners } = piece;
    corners[at] = this.#uvs[2 * vertex];
    corners[at + 1] = 1 - this.#uvs[2 * vertex + 1];
    corners[at + 2] = this.#positions[2 * vertex];
    corners[at + 3] = this.#positions[2 * vertex + 1];
    for (let i = 0; i < 4; i++) corners[at + 4 + i] = (this.#colors[vertex] >>> (8 * i)) & 255;
  }
}
