import { roomFor } from '../support/buffers.ts';
import { writeQuadIndices } from './stream.ts';

/** The only buffer that pulled quads need: the vertex shader finds the rest from `gl_VertexID`. */
export class QuadIndices {
  readonly #gl: WebGL2RenderingContext;
  readonly #layout: WebGLVertexArrayObject;
  readonly #buffer: WebGLBuffer;
  #quads = 0;

  constructor(gl: WebGL2RenderingContext) {
    this.#gl = gl;
    gl.bindVertexArray((this.#layout = gl.createVertexArray()));
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, (this.#buffer = gl.createBuffer()));
  }

  bind(): void {
    this.#gl.bindVertexArray(this.#layout);
  }

  /** Call while it is bound. */
  reserve(quads: number): void {
    if (quads <= this.#quads) return;
    const gl = this.#gl;
    this.#quads = roomFor(quads);
    const indices = new Int32Array(this.#quads * 6);
    for (let quad = 0; quad < this.#quads; quad++) writeQuadIndices(indices, quad * 6, quad * 4);
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, indices, gl.STATIC_DRAW);
  }

  destroy(): void {
    this.#gl.deleteBuffer(this.#buffer);
    this.#gl.deleteVertexArray(this.#layout);
  }
}
