import type { ChangeLog } from '../graphics/change-log.ts';
import { type Data, SwappingTexture } from './data-texture.ts';
import type { Scatter } from './scatter.ts';

/** Up to this many texels, sending all of them costs less than the calls that would send a few. */
const SMALL = 2048;

/** A GPU copy of an array of items, which follows the array's log of changes. */
export class GpuArray extends SwappingTexture {
  readonly #gl: WebGL2RenderingContext;
  readonly #texelsEach: number;
  readonly #scatter: Scatter;
  readonly #framebuffer: WebGLFramebuffer;
  #attached: WebGLTexture | null = null;
  #log: ChangeLog | null = null;
  #seen = 0;

  constructor(gl: WebGL2RenderingContext, unit: number, texelsEach: number, scatter: Scatter) {
    super(gl, unit);
    this.#gl = gl;
    this.#texelsEach = texelsEach;
    this.#scatter = scatter;
    this.#framebuffer = gl.createFramebuffer();
  }

  /** Sends what has changed among the first `count` items. It may change any GL state. */
  sync(data: Data, count: number, log: ChangeLog): void {
    const { front } = this;
    const texels = count * this.#texelsEach;
    // An array that is dropped and made anew starts another log, whose total says nothing of this copy.
    const changes = log === this.#log ? log.countSince(this.#seen) : Infinity;
    this.#log = log;
    this.#seen = log.total;
    const fits = texels <= front.width * front.height;
    if (fits && changes === 0) return;
    // Both textures grow at once, so that a later frame need not grow the other.
    front.reserve(data, texels);
    if (!fits || changes > log.capacity || texels <= SMALL) return this.upload(data, texels);

    const gl = this.#gl;
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.#framebuffer);
    if (this.#attached !== front.handle) {
      this.#attached = front.handle;
      gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, front.handle, 0);
    }
    this.#scatter.write(front.words, this.#texelsEach, log, changes);
  }

  override destroy(): void {
    super.destroy();
    this.#gl.deleteFramebuffer(this.#framebuffer);
  }
}
