import { atLeast } from '../support/buffers.ts';

/** A GL buffer, with the words that fill it. */
export class StreamBuffer {
  words = new Int32Array(0);
  /** The same memory as `words`. */
  floats = new Float32Array(0);
  length = 0;
  protected readonly gl: WebGL2RenderingContext;
  protected readonly target: number;
  protected readonly handle: WebGLBuffer;

  /** Leaves it bound. */
  constructor(gl: WebGL2RenderingContext, target: number) {
    this.gl = gl;
    this.target = target;
    gl.bindBuffer(target, (this.handle = gl.createBuffer()));
  }

  /** Adds words for the caller to write. @returns Where they start. */
  append(count: number): number {
    const start = this.length;
    this.length += count;
    if (this.length > this.words.length) {
      this.words = atLeast(this.words, this.length);
      this.floats = new Float32Array(this.words.buffer);
    }
    return start;
  }

  /** @param length Of the buffer, in words. */
  upload(length = this.length): void {
    this.gl.bindBuffer(this.target, this.handle);
    this.gl.bufferData(this.target, this.words, this.gl.DYNAMIC_DRAW, 0, length);
  }

  destroy(): void {
    this.gl.deleteBuffer(this.handle);
  }
}
