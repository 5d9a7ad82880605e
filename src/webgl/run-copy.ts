import type { QuadRun } from '../graphics/quad-run.ts';
import type { Copy } from './copies.ts';
import { SwappingTexture } from './data-texture.ts';
import { RECORDS_UNIT } from './shaders.ts';

/** A long run of quads on the GPU. */
export class RunCopy implements Copy {
  usedAt = 0;
  readonly #run: QuadRun;
  readonly #records: SwappingTexture;
  #version = -1;
  #count = 0;

  constructor(gl: WebGL2RenderingContext, run: QuadRun) {
    this.#run = run;
    this.#records = new SwappingTexture(gl, RECORDS_UNIT);
  }

  /** Binds it, and uploads it if it has changed. */
  bind(): void {
    const { words, count, version, format } = this.#run;
    const restless = format.restlessTexels;
    if (version === this.#version && count === this.#count && !restless)
      return this.#records.front.bind();
    this.#version = version;
    this.#count = count;
    this.#records.upload(words, count * format.texelsPerQuad, version, restless);
  }

  destroy(): void {
    this.#records.destroy();
  }
}
