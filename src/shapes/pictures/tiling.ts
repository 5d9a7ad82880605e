import * as internal from '../../graphics/internal.ts';
import { FLIP_X, FLIP_Y } from '../../graphics/quad-layout.ts';
import { repeating } from '../../graphics/repeating.ts';
import type { SpriteFrame } from '../../graphics/sprite-frame.ts';
import { TargetTexture } from '../../graphics/target-texture.ts';
import type { Fit, Geometry } from '../../scene/geometry.ts';
import { Sight } from '../../scene/sight.ts';
import { fillLattice } from './lattice.ts';
import { TileAxis } from './tile-axis.ts';

/** Of an atlas frame. Past the first, only those in view are made; past the second, none. */
const FEW_TILES = 64;
const MAX_TILES = 65_536;

const sight = /* @__PURE__ */ new Sight();

/** Offsets are points, and scales are points for each point of the picture. */
export interface Pattern {
  offsetX: number;
  offsetY: number;
  scaleX: number;
  scaleY: number;
}

/** The tiles of a row's frame that one view sees. */
export class Tiling implements Fit {
  followsView = false;
  readonly #pattern: Pattern;
  readonly #across = new TileAxis(0);
  readonly #up = new TileAxis(1);
  #wraps = false;

  constructor(pattern: Pattern) {
    this.#pattern = pattern;
  }

  adapt({ row, matrix, renderer }: Geometry): boolean {
    const { frame, width, height } = row;
    if (!frame) return false;
    const { offsetX, offsetY, scaleX, scaleY } = this.#pattern;
    const wrapped = this.#wraps;
    const tile = frame.originalSize;
    const tiles = Math.ceil(width / scaleX / tile.width) * Math.ceil(height / scaleY / tile.height);
    this.#wraps = canWrap(frame);
    this.followsView = !this.#wraps && tiles > FEW_TILES;
    const seen = this.followsView && sight.lookThrough(matrix, renderer.view) ? sight : null;
    const movedAcross = this.#across.lay(frame, width, row.has(FLIP_X), offsetX, scaleX, seen);
    const movedUp = this.#up.lay(frame, height, row.has(FLIP_Y), offsetY, scaleY, seen);
    return movedAcross || movedUp || wrapped !== this.#wraps;
  }

  fill(geometry: Geometry): void {
    const { frame, width, height, node } = geometry.row;
    const across = this.#across;
    const up = this.#up;
    if (!frame || width <= 0 || height <= 0) return;
    if (this.#wraps) {
      const run = geometry.quads(repeating(frame.texture, true, true));
      fillLattice(run, frame, across.cutWrapped(), up.cutWrapped());
    } else if (Math.max(across.tiles, up.tiles, across.tiles * up.tiles) <= MAX_TILES) {
      fillLattice(geometry.quads(frame.texture), frame, across.cutEach(), up.cutEach());
    } else {
      throw new RangeError(
        `${node.getDescription()} shows ${across.tiles} × ${up.tiles} tiles of an atlas frame, and ` +
          `the limit is ${MAX_TILES}. Give the picture a texture of its own, which has no limit.`,
      );
    }
  }
}

/** Only a whole texture can. One that was drawn into has no source for `repeating` to share. */
function canWrap({ texture, [internal.uv]: uv, [internal.box]: kept }: SpriteFrame): boolean {
  if (uv.width !== 1 || uv.height !== 1 || kept.width !== 1 || kept.height !== 1) return false;
  const { wrapS, wrapT } = texture.getTexParameters();
  return !(texture instanceof TargetTexture) || (wrapS !== 'clamp' && wrapT !== 'clamp');
}
