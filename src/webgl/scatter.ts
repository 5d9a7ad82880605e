import { type QuadTable, RECORD_SIZE } from '../graphics/quad-table.ts';
import { atLeast } from '../support/buffers.ts';
import type { DataTexture } from './data-texture.ts';
import { Program } from './program.ts';
import { SCATTER_FRAGMENT, SCATTER_VERTEX } from './shaders.ts';

/** Words per point: which texel, then its four values. */
const POINT_SIZE = 5;

/**
 * Sends a few records that lie anywhere in the table, by drawing them into its texture as points.
 * That is one upload and one call, and the GPU orders it after the frame that is still reading.
 */
export class Scatter {
  readonly #gl: WebGL2RenderingContext;
  readonly #program: Program;
  readonly #framebuffer: WebGLFramebuffer;
  readonly #buffer: WebGLBuffer;
  readonly #layout: WebGLVertexArrayObject;
  #target: WebGLTexture | null = null;
  #points = new Int32Array(0);

  constructor(gl: WebGL2RenderingContext) {
    this.#gl = gl;
    this.#program = new Program(gl, SCATTER_VERTEX, SCATTER_FRAGMENT);
    this.#framebuffer = gl.createFramebuffer();
    gl.bindVertexArray((this.#layout = gl.createVertexArray()));
    gl.bindBuffer(gl.ARRAY_BUFFER, (this.#buffer = gl.createBuffer()));
    gl.enableVertexAttribArray(0);
    gl.enableVertexAttribArray(1);
    gl.vertexAttribIPointer(0, 1, gl.INT, POINT_SIZE * 4, 0);
    gl.vertexAttribIPointer(1, 4, gl.UNSIGNED_INT, POINT_SIZE * 4, 4);
  }

  write({ changed, changeCount, words }: QuadTable, { handle, width, height }: DataTexture): void {
    const points = (this.#points = atLeast(this.#points, changeCount * 2 * POINT_SIZE));
    let to = 0;
    for (let i = 0; i < changeCount * 2; i++) {
      const from = changed[i >> 1] * RECORD_SIZE + (i & 1) * 4;
      points[to++] = from >> 2;
      points[to++] = words[from];
      points[to++] = words[from + 1];
      points[to++] = words[from + 2];
      points[to++] = words[from + 3];
    }

    const gl = this.#gl;
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.#framebuffer);
    gl.useProgram(this.#program.handle);
    if (this.#target !== handle) {
      gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, handle, 0);
      gl.uniform2f(this.#program.uniform('uSize'), width, height);
      this.#target = handle;
    }
    gl.viewport(0, 0, width, height);
    gl.disable(gl.BLEND);
    gl.bindVertexArray(this.#layout);
    gl.bindBuffer(gl.ARRAY_BUFFER, this.#buffer);
    gl.bufferData(gl.ARRAY_BUFFER, points, gl.STREAM_DRAW, 0, to);
    gl.drawArrays(gl.POINTS, 0, changeCount * 2);
  }

  destroy(): void {
    const gl = this.#gl;
    gl.deleteProgram(this.#program.handle);
    gl.deleteFramebuffer(this.#framebuffer);
    gl.deleteBuffer(this.#buffer);
    gl.deleteVertexArray(this.#layout);
  }
}
