import * as internal from '../../graphics/internal.ts';
import type { SpriteFrame } from '../../graphics/sprite-frame.ts';
import { clamp } from '../../math/scalar.ts';
import type { Sight } from '../../scene/sight.ts';
import { Cuts } from './lattice.ts';

/** Where the tiles of a repeating picture lie along one axis of a node. */
export class TileAxis {
  /** How many are in view. */
  tiles = 0;
  readonly #isY: boolean;
  readonly #cuts = new Cuts();
  /** Points. */
  #offset = 0;
  #size = 0;
  #flipped = false;
  /** Points for each tile, and where the first in view starts. */
  #period = 0;
  #start = 0;
  // Fractions of the untrimmed picture.
  #keptFrom = 0;
  #keptTo = 0;
  #halfTexel = 0;

  constructor(axis: 0 | 1) {
    this.#isY = axis === 1;
  }

  /**
   * Finds the tiles in view.
   * @param sight Null sees them all.
   * @returns Whether they, or their places, are new.
   */
  lay(
    frame: SpriteFrame,
    size: number,
    flipped: boolean,
    offset: number,
    scale: number,
    sight: Sight | null,
  ): boolean {
    const isY = this.#isY;
    const natural = isY ? frame.originalSize.height : frame.originalSize.width;
    const period = natural * scale;
    let from = 0;
    let to = size;
    if (sight) {
      const seen = isY ? sight.centerY : sight.centerX;
      const middle = flipped ? size - seen : seen;
      const reach = isY ? sight.halfHeight : sight.halfWidth;
      from = Math.max(0, middle - reach);
      to = Math.min(size, middle + reach);
    }
    const start = offset + Math.floor((from - offset) / period) * period;
    const tiles = Math.max(0, Math.ceil((to - start) / period)) || 0;
    const same =
      start === this.#start &&
      tiles === this.tiles &&
      period === this.#period &&
      size === this.#size &&
      flipped === this.#flipped;
    this.#offset = offset;
    this.#start = start;
    this.tiles = tiles;
    this.#period = period;
    this.#size = size;
    this.#flipped = flipped;
    this.#keptFrom = isY ? frame[internal.box].y : frame[internal.box].x;
    this.#keptTo = this.#keptFrom + (isY ? frame[internal.box].height : frame[internal.box].width);
    this.#halfTexel = 0.5 / (natural * frame.texture.resolution);
    return !same;
  }

  /** One cell, for a texture that repeats by itself. */
  cutWrapped(): Cuts {
    const cuts = this.#cuts;
    // Two periods, as a texture that wraps by mirroring takes that long to repeat.
    const start = this.#offset % (2 * this.#period);
    cuts.resize(2);
    for (let i = 0; i < 2; i++) {
      cuts.places[i] = i * this.#size;
      cuts.sources[i] = (i * this.#size - start) / this.#period;
    }
    if (this.#flipped) cuts.mirror(this.#size);
    return cuts;
  }

  /**
   * Three cells for each tile. The outer two, half a texel wide, hold the edge's colour, so that
   * filtering never reaches the frame's neighbours in the atlas.
   */
  cutEach(): Cuts {
    const cuts = this.#cuts;
    const period = this.#period;
    const low = this.#keptFrom + this.#halfTexel;
    const high = Math.max(low, this.#keptTo - this.#halfTexel);
    cuts.resize(4 * this.tiles);
    for (let i = 0; i < cuts.count; i++) {
      const origin = this.#start + (i >> 2) * period;
      const line = i & 3;
      const along =
        line === 0 ? this.#keptFrom : line === 1 ? low : line === 2 ? high : this.#keptTo;
      const place = (cuts.places[i] = clamp(origin + along * period, 0, this.#size));
      // A tile's first source is lowered a hair, so that the gap before it always runs backwards.
      cuts.sources[i] = clamp((place - origin) / period, low, high) - (line === 0 ? 1e-9 : 0);
    }
    if (this.#flipped) cuts.mirror(this.#size);
    return cuts;
  }
}
