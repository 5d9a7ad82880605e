import { type QuadRun, RUN_QUAD_SIZE } from '../graphics/quad-run.ts';
import type { Copy } from './copies.ts';
import { SwappingTexture } from './data-texture.ts';
import { RECORDS_UNIT } from './shaders.ts';

/** A long run of quads on the GPU. */
export class RunCopy implements Copy {
  usedAt = 0;
  readonly #run: QuadRun;
  readonly #records: SwappingTexture;
  #version = -1;

  constructor(gl: WebGL2RenderingContext, run: QuadRun) {
    this.#run = run;
    this.#records = new SwappingTexture(gl, RECORDS_UNIT);
  }

  /** Binds it, and uploads it if it has changed. */
  bind(): void {
    const { words, count, version } = this.#run;
    if (version === this.#version) return this.#records.front.bind();
    this.#version = version;
    this.#records.upload(words, (count * RUN_QUAD_SIZE) / 4);
  }

  destroy(): void {
    this.#records.destroy();
  }
}
