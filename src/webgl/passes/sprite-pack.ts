import type { DrawItem } from '../../graphics/draw-list.ts';
import type { Material } from '../../graphics/material.ts';
import type { QuadRecipe } from '../../graphics/quad-recipe.ts';
import { placeQuads, QuadRun, RUN_QUAD_SIZE } from '../../graphics/quad-run.ts';
import type { Texture2D } from '../../graphics/texture.ts';
import { type Batch, Batches, NO_ROOM } from '../batch.ts';
import type { Painter } from '../painter.ts';
import { Step } from '../plan.ts';

/** The word of a run's quad that says which texture of its batch it shows, and how that blends. */
export const PACK_SURFACE = 7;

const PLACE = /* @__PURE__ */ placeQuads('unpack(rest.z)', 'rest.w');

/** A run whose quads may have any textures and materials. It is one upload. */
export class SpritePack extends QuadRun implements QuadRecipe {
  readonly recipe: QuadRecipe = this;
  readonly place = PLACE;
  readonly texelsPerQuad = RUN_QUAD_SIZE / 4;
  readonly uniforms = new Float32Array(4);
  readonly batches: Batches;
  #batch: Batch | null = null;

  /** @param units How many textures a draw call takes. */
  constructor(units: number) {
    super();
    this.batches = new Batches(units);
  }

  override clear(): void {
    super.clear();
    this.batches.clear();
    this.#batch = null;
  }

  /** Makes room in a draw call for the next quads. @returns Their `PACK_SURFACE`. */
  admit(texture: Texture2D, material: Material): number {
    const surface = this.#batch?.admit(texture, material) ?? NO_ROOM;
    if (surface !== NO_ROOM) return surface;
    return (this.#batch = this.batches.open(this.count)).admit(texture, material);
  }

  /** Counts in the quads that have been written since the last `admit`. */
  growTo(count: number): void {
    if (this.#batch) this.#batch.count = count - this.#batch.first;
    this.count = count;
  }

  /** Whether any quad has a shader with that stage. */
  hasShader(stage: 'source' | 'vertexSource' = 'source'): boolean {
    const { items, length } = this.batches;
    for (let i = 0; i < length; i++) if (items[i].material.shader?.[stage]) return true;
    return false;
  }

  /** Right but for the textures. */
  toQuads(): QuadRun {
    return this;
  }
}

const call = /* @__PURE__ */ new Step();

export function paintSpritePack(painter: Painter, _step: Step, item: DrawItem): void {
  const { items, length } = (item.run as SpritePack).batches;
  call.item = item;
  for (let i = 0; i < length; i++) {
    call.batch = items[i];
    painter.draw('run', call);
  }
  call.item = call.batch = null;
}
