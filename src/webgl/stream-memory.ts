import { UNKNOWN } from '../graphics/vertex-stream.ts';
import type { ReadonlyMatrix } from '../math/matrix.ts';
import { atLeast } from '../support/buffers.ts';
import type { StreamBuffer } from './stream-buffer.ts';

/** Per addition: the matrix, then the six other numbers that tell it from another. */
const ENTRY_SIZE = 22;

/** What was added to a stream last time, so that what has not changed is not written again. */
export class StreamMemory {
  readonly #sources: object[] = [];
  #numbers = new Float64Array(0);
  #count = 0;
  readonly #vertices: StreamBuffer;
  readonly #indices: StreamBuffer;

  constructor(vertices: StreamBuffer, indices: StreamBuffer) {
    this.#vertices = vertices;
    this.#indices = indices;
  }

  rewind(): void {
    this.#count = 0;
  }

  /** Forgets what was not added this time. */
  close(): void {
    this.#sources.length = this.#count;
  }

  /**
   * Notes the next addition, and steps over it if the buffers hold just that at this place already.
   * @returns Whether it did.
   */
  keeps(
    source: object,
    version: number,
    m: ReadonlyMatrix,
    color: number,
    surface: number,
    vertexWords: number,
    indexCount: number,
  ): boolean {
    const start = this.#vertices.length;
    const end = start + vertexWords;
    const firstIndex = this.#indices.length;
    const at = this.#count * ENTRY_SIZE;
    const numbers = (this.#numbers = atLeast(this.#numbers, at + ENTRY_SIZE));
    const turn = this.#count++;
    const known = turn < this.#sources.length && this.#sources[turn] === source;
    if (!known || version === UNKNOWN || numbers[at + 16] !== version) {
      // What has just changed is likely to again, so its matrix is not worth noting yet.
      this.#sources[turn] = source;
      numbers[at + 16] = version;
      numbers[at + 19] = -1;
      return false;
    }
    let same =
      numbers[at + 17] === color &&
      numbers[at + 18] === surface &&
      numbers[at + 19] === start &&
      numbers[at + 20] === end &&
      numbers[at + 21] === firstIndex;
    // Backwards: the translation is what most often differs.
    for (let i = 15; same && i >= 0; i--) same = numbers[at + i] === m[i];
    if (same) {
      this.#vertices.length = end;
      this.#indices.length += indexCount;
      return true;
    }
    for (let i = 0; i < 16; i++) numbers[at + i] = m[i];
    numbers[at + 17] = color;
    numbers[at + 18] = surface;
    numbers[at + 19] = start;
    numbers[at + 20] = end;
    numbers[at + 21] = firstIndex;
    return false;
  }
}
