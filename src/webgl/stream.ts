import { type Mesh, VERTEX_SIZE } from '../graphics/mesh.ts';
import {
  type PrimitivePool,
  PRIMITIVE_SIZE,
  QUAD,
  TRIANGLE_COLORS,
} from '../graphics/primitive-pool.ts';
import { RUN_COLOR, RUN_QUAD_SIZE, RUN_UV } from '../graphics/quad-run.ts';
import type { SpriteFrame } from '../graphics/sprite-frame.ts';
import { multiplyPacked } from '../math/color.ts';
import type { Matrix, ReadonlyMatrix } from '../math/matrix.ts';
import { StreamBuffer } from './stream-buffer.ts';

/** Words per vertex: x, y, z, u, v, packed colour, surface. */
const STRIDE = 7;

/** A run of one quad, for drawing a frame. */
const single = new Float32Array(RUN_QUAD_SIZE);

/** Vertices in world space: how small things of any kind share a draw call. */
export class Stream {
  readonly #gl: WebGL2RenderingContext;
  readonly #layout: WebGLVertexArrayObject;
  readonly vertices: StreamBuffer;
  readonly indices: StreamBuffer;

  constructor(gl: WebGL2RenderingContext) {
    this.#gl = gl;
    gl.bindVertexArray((this.#layout = gl.createVertexArray()));
    this.vertices = new StreamBuffer(gl, gl.ARRAY_BUFFER);
    this.indices = new StreamBuffer(gl, gl.ELEMENT_ARRAY_BUFFER);
    for (let location = 0; location < 4; location++) gl.enableVertexAttribArray(location);
    gl.vertexAttribPointer(0, 3, gl.FLOAT, false, STRIDE * 4, 0);
    gl.vertexAttribPointer(1, 2, gl.FLOAT, false, STRIDE * 4, 12);
    gl.vertexAttribPointer(2, 4, gl.UNSIGNED_BYTE, true, STRIDE * 4, 20);
    gl.vertexAttribIPointer(3, 1, gl.UNSIGNED_INT, STRIDE * 4, 24);
  }

  get indexCount(): number {
    return this.indices.length;
  }

  clear(): void {
    this.vertices.length = this.indices.length = 0;
  }

  /** @param m Places the frame's untrimmed picture, as a unit square. */
  addFrame(frame: SpriteFrame, m: Matrix, color: number, surface: number): void {
    const { box, uv, rotated } = frame;
    // A rotated frame is stored a quarter turn clockwise, so turn the square back.
    single[0] = rotated ? 0 : box.width;
    single[1] = rotated ? box.height : 0;
    single[2] = rotated ? -box.width : 0;
    single[3] = rotated ? 0 : box.height;
    single[4] = rotated ? box.x + box.width : box.x;
    single[5] = box.y;
    single[RUN_UV] = uv.x;
    single[RUN_UV + 1] = uv.y;
    single[RUN_UV + 2] = uv.width;
    single[RUN_UV + 3] = uv.height;
    this.addQuad(single, 0, m, color, surface);
  }

  /** Leaves it bound. */
  upload(): void {
    this.bind();
    this.vertices.upload();
    this.indices.upload();
  }

  bind(): void {
    this.#gl.bindVertexArray(this.#layout);
  }

  destroy(): void {
    this.vertices.destroy();
    this.indices.destroy();
    this.#gl.deleteVertexArray(this.#layout);
  }

  addMesh(mesh: Mesh, m: ReadonlyMatrix, color: number, surface: number): void {
    const { vertices, colors, indices, vertexCount, indexCount } = mesh;
    let to = this.vertices.append(vertexCount * STRIDE);
    const base = to / STRIDE;
    const { floats, words } = this.vertices;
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
    const first = this.indices.append(indexCount);
    const out = this.indices.words;
    for (let i = 0; i < indexCount; i++) out[first + i] = base + indices[i];
  }

  /** One that is not empty, under a flat matrix. */
  addPrimitive(
    pool: PrimitivePool,
    index: number,
    m: Matrix,
    color: number,
    surface: number,
  ): void {
    const { floats: source, words: colors } = pool;
    const at = index * PRIMITIVE_SIZE;
    if (pool.kindAt(index) === QUAD)
      return this.addQuad(source, at, m, multiplyPacked(colors[at + RUN_COLOR], color), surface);
    let to = this.vertices.append(3 * STRIDE);
    const first = this.indices.append(3);
    const { floats, words } = this.vertices;
    for (let corner = 0, from = at; corner < 3; corner++, from += 4, to += STRIDE) {
      floats[to] = m[0] * source[from] + m[4] * source[from + 1] + m[12];
      floats[to + 1] = m[1] * source[from] + m[5] * source[from + 1] + m[13];
      floats[to + 2] = 0;
      floats[to + 3] = source[from + 2];
      floats[to + 4] = source[from + 3];
      words[to + 5] = multiplyPacked(colors[at + TRIANGLE_COLORS + corner], color);
      words[to + 6] = surface;
      this.indices.words[first + corner] = to / STRIDE;
    }
  }

  /** @param quad Holds a run's quad, from `at` on. */
  addQuad(quad: Float32Array, at: number, m: Matrix, color: number, surface: number): void {
    const to = this.vertices.append(4 * STRIDE);
    const { floats, words } = this.vertices;
    for (let axis = 0; axis < 3; axis++) {
      const fromX = m[axis];
      const fromY = m[4 + axis];
      const across = fromX * quad[at] + fromY * quad[at + 1];
      const up = fromX * quad[at + 2] + fromY * quad[at + 3];
      const origin = fromX * quad[at + 4] + fromY * quad[at + 5] + m[12 + axis];
      floats[to + axis] = origin;
      floats[to + STRIDE + axis] = origin + across;
      floats[to + 2 * STRIDE + axis] = origin + up;
      floats[to + 3 * STRIDE + axis] = origin + across + up;
    }
    const left = quad[at + RUN_UV];
    const top = quad[at + RUN_UV + 1];
    const right = left + quad[at + RUN_UV + 2];
    const bottom = top + quad[at + RUN_UV + 3];
    for (let corner = 0, vertex = to; corner < 4; corner++, vertex += STRIDE) {
      floats[vertex + 3] = corner & 1 ? right : left;
      floats[vertex + 4] = corner & 2 ? top : bottom;
      words[vertex + 5] = color;
      words[vertex + 6] = surface;
    }
    const first = this.indices.append(6);
    writeQuadIndices(this.indices.words, first, to / STRIDE);
  }
}

/** Two triangles over the corners bottom left, bottom right, top left and top right. */
export function writeQuadIndices(indices: Int32Array, at: number, base: number): void {
  indices[at] = base;
  indices[at + 1] = indices[at + 4] = base + 1;
  indices[at + 2] = indices[at + 3] = base + 2;
  indices[at + 5] = base + 3;
}
