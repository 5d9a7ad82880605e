import { type RunData, RUN_QUAD_SIZE } from '../graphics/geometry-data.ts';
import type { Copy } from './copies.ts';
import { SwappingTexture } from './data-texture.ts';
import { RUN_UNIT } from './units.ts';

/** A long run of quads on the GPU. */
export class RunCopy implements Copy {
  usedAt = 0;
  readonly #run: RunData;
  readonly #records: SwappingTexture;
  #version = -1;
  #count = 0;

  constructor(gl: WebGL2RenderingContext, run: RunData) {
    this.#run = run;
    this.#records = new SwappingTexture(gl, RUN_UNIT);
  }

  /** Binds it, and uploads it if it has changed. */
  bind(): void {
    const { words, count, version, recipe } = this.#run;
    if (version === this.#version && count === this.#count) return this.#records.front.bind();
    this.#version = version;
    this.#count = count;
    this.#records.upload(words, count * (recipe?.texelsPerQuad ?? RUN_QUAD_SIZE / 4), version);
  }

  destroy(): void {
    this.#records.destroy();
  }
}
