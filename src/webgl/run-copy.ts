import { type RunData, RUN_QUAD_SIZE } from '../graphics/geometry-data.ts';
import type { Copy } from './copies.ts';
import { SwappingTexture } from './data-texture.ts';
import { RUN_UNIT } from './units.ts';

/** A long run of quads on the GPU. */
export class RunCopy implements Copy {
  usedAt = 0;
  readonly #run: RunData;
  readonly #records: SwappingTexture;
  /** What each of the two textures has. Within one version, a run is only appended to. */
  #front = { version: -1, texels: 0 };
  #back = { version: -1, texels: 0 };

  constructor(gl: WebGL2RenderingContext, run: RunData) {
    this.#run = run;
    this.#records = new SwappingTexture(gl, RUN_UNIT);
  }

  /** Binds it, and uploads it if it has changed. */
  bind(): void {
    const { words, count, version, recipe } = this.#run;
    const texels = count * (recipe?.texelsPerQuad ?? RUN_QUAD_SIZE / 4);
    const front = this.#front;
    const back = this.#back;
    if (version === front.version && texels === front.texels) return this.#records.front.bind();
    this.#records.upload(words, texels, version === back.version ? back.texels : 0);
    back.version = version;
    back.texels = texels;
    this.#front = back;
    this.#back = front;
  }

  destroy(): void {
    this.#records.destroy();
  }
}
