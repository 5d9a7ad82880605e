import { type Mesh, VERTEX_SIZE } from '../graphics/mesh.ts';
import { type QuadRun, RUN_COLOR, RUN_QUAD_SIZE, RUN_UV } from '../graphics/quad-run.ts';
import type { SpriteFrame } from '../graphics/sprite-frame.ts';
import { multiplyPacked } from '../math/color.ts';
import type { Matrix } from '../math/matrix.ts';
import { atLeast } from '../support/buffers.ts';

/** Words per vertex: x, y, z, u, v, packed colour, surface. */
const STRIDE = 7;

/** A run of one quad, for drawing a frame. */
const single = new Float32Array(RUN_QUAD_SIZE);

/** Vertices in world space, written anew each frame: how small things of any kind share a draw call. */
export class Stream {
  indexCount = 0;
  readonly #gl: WebGL2RenderingContext;
  readonly #layout: WebGLVertexArrayObject;
  readonly #vertexBuffer: WebGLBuffer;
  readonly #indexBuffer: WebGLBuffer;
  #words = new Int32Array(0);
  #floats = new Float32Array(0);
  #indices = new Int32Array(0);
  #vertexCount = 0;

  constructor(gl: WebGL2RenderingContext) {
    this.#gl = gl;
    gl.bindVertexArray((this.#layout = gl.createVertexArray()));
    gl.bindBuffer(gl.ARRAY_BUFFER, (this.#vertexBuffer = gl.createBuffer()));
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, (this.#indexBuffer = gl.createBuffer()));
    for (let location = 0; location < 4; location++) gl.enableVertexAttribArray(location);
    gl.vertexAttribPointer(0, 3, gl.FLOAT, false, STRIDE * 4, 0);
    gl.vertexAttribPointer(1, 2, gl.FLOAT, false, STRIDE * 4, 12);
    gl.vertexAttribPointer(2, 4, gl.UNSIGNED_BYTE, true, STRIDE * 4, 20);
    gl.vertexAttribIPointer(3, 1, gl.UNSIGNED_INT, STRIDE * 4, 24);
  }

  clear(): void {
    this.#vertexCount = this.indexCount = 0;
  }

  /** @param m Places the frame's untrimmed picture, as a unit square. */
  addFrame({ box, uv, rotated }: SpriteFrame, m: Matrix, color: number, surface: number): void {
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
    this.#reserve(4, 6);
    this.#addQuad(single, 0, m, color, surface);
  }

  addRun({ count, floats, words }: QuadRun, m: Matrix, color: number, surface: number): void {
    this.#reserve(count * 4, count * 6);
    for (let at = 0; at < count * RUN_QUAD_SIZE; at += RUN_QUAD_SIZE) {
      this.#addQuad(floats, at, m, multiplyPacked(words[at + RUN_COLOR], color), surface);
    }
  }

  addMesh(mesh: Mesh, m: Matrix, color: number, surface: number): void {
    const { vertices, colors, indices, vertexCount, indexCount } = mesh;
    this.#reserve(vertexCount, indexCount);
    const floats = this.#floats;
    const words = this.#words;
    const base = this.#vertexCount;
    // In locals, or each store into the stream would have them read again.
    const {
      0: xx,
      1: xy,
      2: xz,
      4: yx,
      5: yy,
      6: yz,
      8: zx,
      9: zy,
      10: zz,
      12: tx,
      13: ty,
      14: tz,
    } = m;
    for (
      let i = 0, from = 0, to = base * STRIDE;
      i < vertexCount;
      i++, from += VERTEX_SIZE, to += STRIDE
    ) {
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
    const out = this.#indices;
    const first = this.indexCount;
    for (let i = 0; i < indexCount; i++) out[first + i] = base + indices[i];
    this.#vertexCount += vertexCount;
    this.indexCount += indexCount;
  }

  upload(): void {
    if (this.indexCount === 0) return;
    const gl = this.#gl;
    this.bind();
    gl.bindBuffer(gl.ARRAY_BUFFER, this.#vertexBuffer);
    gl.bufferData(gl.ARRAY_BUFFER, this.#words, gl.STREAM_DRAW, 0, this.#vertexCount * STRIDE);
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, this.#indices, gl.STREAM_DRAW, 0, this.indexCount);
  }

  bind(): void {
    this.#gl.bindVertexArray(this.#layout);
  }

  destroy(): void {
    this.#gl.deleteBuffer(this.#vertexBuffer);
    this.#gl.deleteBuffer(this.#indexBuffer);
    this.#gl.deleteVertexArray(this.#layout);
  }

  #reserve(vertices: number, indices: number): void {
    this.#indices = atLeast(this.#indices, this.indexCount + indices);
    const words = (this.#vertexCount + vertices) * STRIDE;
    if (words <= this.#words.length) return;
    this.#words = atLeast(this.#words, words);
    this.#floats = new Float32Array(this.#words.buffer);
  }

  #addQuad(quad: Float32Array, at: number, m: Matrix, color: number, surface: number): void {
    const floats = this.#floats;
    const words = this.#words;
    const base = this.#vertexCount;
    const to = base * STRIDE;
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
    writeQuadIndices(this.#indices, this.indexCount, base);
    this.#vertexCount += 4;
    this.indexCount += 6;
  }
}

/** Two triangles over the corners bottom left, bottom right, top left and top right. */
export function writeQuadIndices(indices: Int32Array, at: number, base: number): void {
  indices[at] = base;
  indices[at + 1] = indices[at + 4] = base + 1;
  indices[at + 2] = indices[at + 3] = base + 2;
  indices[at + 5] = base + 3;
}
