import { QuadRun } from '../geometry/quad-run.ts';
import type { SpriteFrame } from '../graphics/sprite-frame.ts';
import type { Pool } from './pool.ts';
import { ParticleRecipe } from './recipe.ts';

/** With fewer particles, sharing a draw call saves more than the vertex shader does. */
const FEWEST_FOR_GPU = 64;

/** A pool's records, as a run that the vertex shader turns into quads. */
export class ParticleRun extends QuadRun {
  readonly recipe: ParticleRecipe;
  readonly #pool: Pool;

  constructor(pool: Pool) {
    super();
    this.#pool = pool;
    this.recipe = new ParticleRecipe(pool);
  }

  setFrame(frame: SpriteFrame): void {
    this.texture = frame.texture;
    this.recipe.setFrame(frame);
  }

  /** What to draw, once the recipe is prepared. */
  current(): QuadRun {
    const { count, length, words, version } = this.#pool;
    if (count < FEWEST_FOR_GPU) return this.recipe.toQuads();
    this.count = length;
    this.words = words;
    this.version = version;
    return this;
  }
}
