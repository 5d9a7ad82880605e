import { RUN_QUAD_SIZE, RUN_UV } from '../graphics/geometry-data.ts';
import * as internal from '../graphics/internal.ts';
import type { SpriteFrame } from '../graphics/sprite-frame.ts';
import type { Matrix } from '../math/matrix.ts';
import { StreamBuffer } from './stream-buffer.ts';

/** Words per vertex: x, y, z, u, v, packed colour, surface. */
export const STRIDE = 7;

/** A run of one quad, for drawing a frame. */
const single = new Float32Array(RUN_QUAD_SIZE);

/** Vertices in world space: how small things of any kind share a draw call. */
export class Stream {
  readonly #gl: WebGL2RenderingContext;
  readonly #layout: WebGLVertexArrayObject;
  readonly vertices: StreamBuffer;
  readonly indices: StreamBuffer;

  constructor(gl: WebGL2RenderingContext, Buffer = StreamBuffer) {
    this.#gl = gl;
    gl.bindVertexArray((this.#layout = gl.createVertexArray()));
    this.vertices = new Buffer(gl, gl.ARRAY_BUFFER);
    this.indices = new Buffer(gl, gl.ELEMENT_ARRAY_BUFFER);
    for (let location = 0; location < 4; location++) gl.enableVertexAttribArray(location);
    gl.vertexAttribPointer(0, 3, gl.FLOAT, false, STRIDE * 4, 0);
    gl.vertexAttribPointer(1, 2, gl.FLOAT, false, STRIDE * 4, 12);
    gl.vertexAttribPointer(2, 4, gl.UNSIGNED_BYTE, true, STRIDE * 4, 20);
    gl.vertexAttribIPointer(3, 1, gl.UNSIGNED_INT, STRIDE * 4, 24);
  }

  clear(): void {
    this.vertices.length = this.indices.length = 0;
  }

  /** @param m Places the frame's untrimmed picture, as a unit square. */
  addFrame(frame: SpriteFrame, m: Matrix, color: number, surface: number): void {
    const { [internal.box]: box, [internal.uv]: uv, rotated } = frame;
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
