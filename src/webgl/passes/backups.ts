import type { Texture2D } from '../../graphics/texture.ts';
import type { Painter } from '../painter.ts';
import { readInto, storedPixels } from './painting.ts';

/** Frames without a stroke after which a picture is copied. */
const QUIET_FRAMES = 10;
/** Frames after which it is copied though strokes go on. A wipe starts the count again. */
const MAX_UNSAVED_FRAMES = 120;
/** Bytes on their way at once, and so about the most that one frame copies. */
const BAND_BYTES = 2 ** 20;

interface Progress {
  /** Weak, so that a picture which the game has dropped is not kept to be copied. */
  readonly texture: WeakRef<Texture2D>;
  /** The frames of the first and the last stroke that no copy has begun on. */
  firstStroke: number;
  lastStroke: number;
  /** The next row of the copy that is under way, or 0. */
  row: number;
}

/**
 * Copies painted textures into their sources, from which a new context loads them like any picture.
 * Bands of rows go through pixel buffers, and are collected only once the GPU has filled them.
 */
export class Backups {
  readonly #painter: Painter;
  readonly #progress = new WeakMap<Texture2D, Progress>();
  /** Oldest first. */
  readonly #unsaved = new Set<Progress>();
  readonly #bands: { buffer: WebGLBuffer; fence: WebGLSync; into: Uint8ClampedArray }[] = [];
  #bytesUnderWay = 0;
  #frame = 0;

  constructor(painter: Painter) {
    this.#painter = painter;
  }

  noteStroke(texture: Texture2D, wipes: boolean): void {
    let progress = this.#progress.get(texture);
    if (!progress) {
      progress = { texture: new WeakRef(texture), firstStroke: Infinity, lastStroke: 0, row: 0 };
      this.#progress.set(texture, progress);
    }
    progress.lastStroke = this.#frame;
    if (wipes || progress.firstStroke === Infinity) progress.firstStroke = this.#frame;
    this.#unsaved.add(progress);
  }

  cancel(texture: Texture2D): void {
    this.#unsaved.delete(this.#progress.get(texture)!);
    this.#progress.delete(texture);
  }

  /** Call once a frame. It never waits for the GPU. */
  update(): void {
    const { gl } = this.#painter;
    const frame = ++this.#frame;
    const bands = this.#bands;
    while (bands[0] && gl.getSyncParameter(bands[0].fence, gl.SYNC_STATUS) === gl.SIGNALED)
      this.#collect();
    for (const progress of this.#unsaved) {
      if (this.#bytesUnderWay >= BAND_BYTES) break;
      const isDue =
        frame - progress.lastStroke > QUIET_FRAMES ||
        frame - progress.firstStroke > MAX_UNSAVED_FRAMES;
      if (isDue || progress.row > 0) this.#request(progress, BAND_BYTES);
    }
  }

  /** Copies all that is unsaved, and waits for the GPU. */
  flush(): void {
    // A set's loop also visits what is put back into it.
    for (const progress of this.#unsaved) this.#request(progress, Infinity);
    while (this.#bands.length > 0) this.#collect();
  }

  destroy(): void {
    const { gl } = this.#painter;
    for (const { buffer, fence } of this.#bands.splice(0)) {
      gl.deleteBuffer(buffer);
      gl.deleteSync(fence);
    }
  }

  /** Asks for the next band of a picture. */
  #request(progress: Progress, bytes: number): void {
    const { gl, drawer } = this.#painter;
    const texture = progress.texture.deref();
    if (!texture) return void this.#unsaved.delete(progress);
    // It may have been purged or evicted since.
    if (!drawer.textures.originals.has(texture)) return this.cancel(texture);
    const { width } = texture;
    const y = progress.row;
    const height = Math.min(Math.ceil(bytes / (4 * width)), texture.height - y);
    const into = storedPixels(texture).subarray(4 * width * y, 4 * width * (y + height));
    const buffer = gl.createBuffer();
    gl.bindBuffer(gl.PIXEL_PACK_BUFFER, buffer);
    gl.bufferData(gl.PIXEL_PACK_BUFFER, into.length, gl.STREAM_READ);
    readInto(this.#painter, texture, { x: 0, y, width, height }, null);
    gl.bindBuffer(gl.PIXEL_PACK_BUFFER, null);
    this.#bands.push({ buffer, fence: gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0)!, into });
    gl.flush();
    this.#bytesUnderWay += into.length;

    if (y === 0) progress.firstStroke = Infinity;
    progress.row = (y + height) % texture.height;
    if (progress.row > 0) return;
    // Painted meanwhile, it goes to the back of the queue.
    this.#unsaved.delete(progress);
    if (progress.firstStroke < Infinity) this.#unsaved.add(progress);
  }

  #collect(): void {
    const { gl } = this.#painter;
    const { buffer, fence, into } = this.#bands.shift()!;
    gl.bindBuffer(gl.PIXEL_PACK_BUFFER, buffer);
    gl.getBufferSubData(gl.PIXEL_PACK_BUFFER, 0, into);
    gl.deleteBuffer(buffer);
    gl.deleteSync(fence);
    this.#bytesUnderWay -= into.length;
  }
}
