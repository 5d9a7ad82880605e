import type { ChangeLog } from '../graphics/change-log.ts';
import { atLeast } from '../support/buffers.ts';
import { Program } from './program.ts';
import { SCATTER_FRAGMENT, SCATTER_VERTEX } from './shaders.ts';
import { DATA_WIDTH } from './units.ts';

/** Words per point: which texel, then its four values. */
const POINT_SIZE = 5;

interface ProvokingVertex {
  readonly FIRST_VERTEX_CONVENTION_WEBGL: number;
  provokingVertexWEBGL(convention: number): void;
}

/**
 * Sends a few items that lie anywhere in an array, by drawing them into its texture as points.
 * That is one upload and one call, and the GPU orders it after the frame that is still reading.
 */
export class Scatter {
  /** Set by each write, which changes GL's state. */
  hasDrawn = false;
  readonly #gl: WebGL2RenderingContext;
  readonly #program: WebGLProgram;
  readonly #buffer: WebGLBuffer;
  readonly #layout: WebGLVertexArrayObject;
  #points = new Int32Array(0);

  constructor(gl: WebGL2RenderingContext) {
    this.#gl = gl;
    // The values are flat varyings. Metal and Direct3D take those from the first vertex for free.
    const provoking = gl.getExtension('WEBGL_provoking_vertex') as ProvokingVertex | null;
    provoking?.provokingVertexWEBGL(provoking.FIRST_VERTEX_CONVENTION_WEBGL);
    this.#program = new Program(gl, SCATTER_VERTEX, SCATTER_FRAGMENT).handle;
    gl.bindVertexArray((this.#layout = gl.createVertexArray()));
    gl.bindBuffer(gl.ARRAY_BUFFER, (this.#buffer = gl.createBuffer()));
    gl.enableVertexAttribArray(0);
    gl.enableVertexAttribArray(1);
    gl.vertexAttribIPointer(0, 1, gl.INT, POINT_SIZE * 4, 0);
    gl.vertexAttribIPointer(1, 4, gl.UNSIGNED_INT, POINT_SIZE * 4, 4);
  }

  /** Sends the log's latest `count` items to the texture that the bound framebuffer holds. */
  write(words: Uint32Array, texelsEach: number, log: ChangeLog, count: number): void {
    const points = (this.#points = atLeast(this.#points, count * texelsEach * POINT_SIZE));
    let to = 0;
    for (let i = log.total - count; i < log.total; i++) {
      for (let texel = log.at(i) * texelsEach, end = texel + texelsEach; texel < end; texel++) {
        points[to++] = texel;
        points[to++] = words[texel * 4];
        points[to++] = words[texel * 4 + 1];
        points[to++] = words[texel * 4 + 2];
        points[to++] = words[texel * 4 + 3];
      }
    }

    const gl = this.#gl;
    this.hasDrawn = true;
    gl.useProgram(this.#program);
    gl.viewport(0, 0, DATA_WIDTH, DATA_WIDTH);
    gl.disable(gl.BLEND);
    gl.bindVertexArray(this.#layout);
    gl.bindBuffer(gl.ARRAY_BUFFER, this.#buffer);
    gl.bufferData(gl.ARRAY_BUFFER, points, gl.STREAM_DRAW, 0, to);
    gl.drawArrays(gl.POINTS, 0, count * texelsEach);
  }

  destroy(): void {
    const gl = this.#gl;
    gl.deleteProgram(this.#program);
    gl.deleteBuffer(this.#buffer);
    gl.deleteVertexArray(this.#layout);
  }
}
