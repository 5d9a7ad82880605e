import { multiplyPacked, WHITE } from '../math/color.ts';
import type { ReadonlyMatrix } from '../math/matrix.ts';
import { atLeast } from '../support/buffers.ts';
import type { Stream } from '../webgl/stream.ts';
import { type Texture2D, WHITE_TEXTURE } from './texture.ts';
import { STRIDE, UNKNOWN } from './vertex-stream.ts';

/** Floats per vertex: x, y, z, u, v. */
export const VERTEX_SIZE = 5;

let seals = 0;

/** Textured triangles in a node's own space. Refilling one after `clear()` allocates nothing. */
export class Mesh {
  texture: Texture2D;
  /** x, y, z, u, v for each vertex. v runs down from the texture's top. */
  vertices = new Float32Array(0);
  /** One for each vertex, from `packPremultiplied`. */
  colors = new Int32Array(0);
  indices = new Int32Array(0);
  vertexCount = 0;
  indexCount = 0;
  /** @internal Tells one sealed state from another; 0 while it is not sealed. */
  sealedAt = 0;
  /** @internal Has the GPU place it, in a draw call of its node's own, so that moving it is free. */
  roams = false;

  constructor(texture = WHITE_TEXTURE) {
    this.texture = texture;
  }

  clear(): void {
    this.vertexCount = this.indexCount = this.sealedAt = 0;
  }

  /**
   * Promises that the arrays will not be written before `clear`, `reserve` or an `add`. A view then
   * does no work for the mesh while its node stands still.
   */
  seal(): this {
    this.sealedAt ||= ++seals;
    return this;
  }

  /** Makes room for this many more, for code that fills the arrays itself. */
  reserve(vertices: number, indices: number): void {
    this.sealedAt = 0;
    this.colors = atLeast(this.colors, this.vertexCount + vertices);
    this.vertices = atLeast(this.vertices, (this.vertexCount + vertices) * VERTEX_SIZE);
    this.indices = atLeast(this.indices, this.indexCount + indices);
  }

  /** @returns The index to give to `addTriangle`. */
  addVertex(x: number, y: number, u = 0, v = 0, color = WHITE, z = 0): number {
    this.reserve(1, 0);
    const { vertices } = this;
    const at = this.vertexCount * VERTEX_SIZE;
    vertices[at] = x;
    vertices[at + 1] = y;
    vertices[at + 2] = z;
    vertices[at + 3] = u;
    vertices[at + 4] = v;
    this.colors[this.vertexCount] = color;
    return this.vertexCount++;
  }

  addTriangle(first: number, second: number, third: number): void {
    this.reserve(0, 3);
    this.indices[this.indexCount++] = first;
    this.indices[this.indexCount++] = second;
    this.indices[this.indexCount++] = third;
  }

  /** @internal */
  writeTo(stream: Stream, m: ReadonlyMatrix, color: number, surface: number): void {
    const { vertices, colors, indices, vertexCount, indexCount, sealedAt } = this;
    const size = vertexCount * STRIDE;
    if (stream.memory.keeps(this, sealedAt || UNKNOWN, m, color, surface, size, indexCount)) return;
    let to = stream.vertices.append(size);
    const base = to / STRIDE;
    const { floats, words } = stream.vertices;
    // In locals, or each store into the stream would have them read again.
    const { 0: xx, 1: xy, 2: xz, 4: yx, 5: yy, 6: yz } = m;
    const { 8: zx, 9: zy, 10: zz, 12: tx, 13: ty, 14: tz } = m;
    for (let i = 0, from = 0; i < vertexCount; i++, from += VERTEX_SIZE, to += STRIDE) {
      const x = vertices[from];
      const y = vertices[from + 1];
      const z = vertices[from + 2];
      floats[to] = xx * x + yx * y + zx * z + tx;
      floats[to + 1] = xy * x + yy * y + zy * z + ty;
      floats[to + 2] = xz * x + yz * y + zz * z + tz;
      floats[to + 3] = vertices[from + 3];
      floats[to + 4] = vertices[from + 4];
      words[to + 5] = multiplyPacked(colors[i], color);
      words[to + 6] = surface;
    }
    const first = stream.indices.append(indexCount);
    const out = stream.indices.words;
    for (let i = 0; i < indexCount; i++) out[first + i] = base + indices[i];
  }
}
