import { atLeast } from '../support/buffers.ts';

/** A GL buffer, with the words that fill it. It uploads only the stretch that was written. */
export class StreamBuffer {
  words = new Int32Array(0);
  /** The same memory as `words`. */
  floats = new Float32Array(0);
  length = 0;
  readonly #gl: WebGL2RenderingContext;
  readonly #target: number;
  readonly #handle: WebGLBuffer;
  #uploadedLength = 0;
  #writtenFrom = -1;
  #writtenTo = 0;

  /** Leaves it bound. */
  constructor(gl: WebGL2RenderingContext, target: number) {
    this.#gl = gl;
    this.#target = target;
    gl.bindBuffer(target, (this.#handle = gl.createBuffer()));
  }

  /** Adds words for the caller to write. @returns Where they start. */
  append(count: number): number {
    const start = this.length;
    if (this.#writtenFrom < 0 || start < this.#writtenFrom) this.#writtenFrom = start;
    this.#writtenTo = this.length += count;
    if (this.length > this.words.length) {
      this.words = atLeast(this.words, this.length);
      this.floats = new Float32Array(this.words.buffer);
    }
    return start;
  }

  upload(): void {
    const gl = this.#gl;
    const { words, length } = this;
    const from = this.#writtenFrom;
    const count = this.#writtenTo - from;
    this.#writtenFrom = -1;
    if (from < 0 || count === 0) return;
    gl.bindBuffer(this.#target, this.#handle);
    // Replacing the whole store never waits for the GPU, so patch it only where that saves much.
    const isPatch = count * 4 < length;
    if (isPatch && length <= this.#uploadedLength) {
      gl.bufferSubData(this.#target, from * 4, words, from, count);
    } else {
      // What grows a little at a time gets room to go on.
      this.#uploadedLength = isPatch ? words.length : length;
      gl.bufferData(this.#target, words, gl.DYNAMIC_DRAW, 0, this.#uploadedLength);
    }
  }

  destroy(): void {
    this.#gl.deleteBuffer(this.#handle);
  }
}
