import { StreamBuffer } from './stream-buffer.ts';

/** A buffer that is kept from frame to frame, and uploads only the stretch that was written. */
export class PatchedBuffer extends StreamBuffer {
  #uploadedLength = 0;
  #writtenFrom = -1;
  #writtenTo = 0;

  override append(count: number): number {
    const start = super.append(count);
    if (this.#writtenFrom < 0 || start < this.#writtenFrom) this.#writtenFrom = start;
    this.#writtenTo = this.length;
    return start;
  }

  override upload(): void {
    const { gl, target, words, length } = this;
    const from = this.#writtenFrom;
    const count = this.#writtenTo - from;
    this.#writtenFrom = -1;
    if (from < 0 || count === 0) return;
    // Replacing the whole store never waits for the GPU, so patch it only where that saves much.
    const isPatch = count * 4 < length;
    if (isPatch && length <= this.#uploadedLength) {
      gl.bindBuffer(target, this.handle);
      gl.bufferSubData(target, from * 4, words, from, count);
    } else {
      // What grows a little at a time gets room to go on.
      super.upload((this.#uploadedLength = isPatch ? words.length : length));
    }
  }
}
