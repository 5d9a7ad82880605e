import { Mesh } from '../../graphics/mesh.ts';
import { FLIP_X, FLIP_Y } from '../../graphics/quad-table.ts';
import { repeating } from '../../graphics/repeating.ts';
import type { SpriteFrame } from '../../graphics/sprite-frame.ts';
import { TargetTexture } from '../../graphics/target-texture.ts';
import type { ReadonlyMatrix } from '../../math/matrix.ts';
import type { RectLike } from '../../math/rect.ts';
import type { Row } from '../../scene/row.ts';
import { Sight } from '../../scene/sight.ts';
import { HEIGHT, WIDTH } from '../../scene/table.ts';
import { fillLattice } from './lattice.ts';
import { TileAxis } from './tile-axis.ts';

/** Of an atlas frame, in view at once. */
const MAX_TILES = 65_536;

const sight = /* @__PURE__ */ new Sight();

/** The tiles of a row's frame that one view sees, as a mesh. */
export class Tiling {
  readonly across = new TileAxis(0);
  readonly up = new TileAxis(1);
  readonly #mesh = new Mesh();
  // What the mesh was made for.
  #frame: SpriteFrame | null = null;
  #wraps = false;

  /** Takes on another's offset and scale. */
  follow({ across, up }: Tiling): this {
    this.across.offset = across.offset;
    this.across.scale = across.scale;
    this.up.offset = up.offset;
    this.up.scale = up.scale;
    return this;
  }

  meshFor(row: Row, m: ReadonlyMatrix, view: RectLike | null): Mesh {
    const frame = row.frame!;
    const wraps = canWrap(frame);
    const seen = !wraps && sight.lookThrough(m, view) ? sight : null;
    const movedAcross = this.across.lay(frame, row.get(WIDTH), row.has(FLIP_X), seen);
    const movedUp = this.up.lay(frame, row.get(HEIGHT), row.has(FLIP_Y), seen);
    if (movedAcross || movedUp || frame !== this.#frame || wraps !== this.#wraps)
      this.#build(row, frame, wraps);
    if (wraps) this.#mesh.texture = repeating(frame.texture, true, true);
    return this.#mesh.seal();
  }

  #build({ node }: Row, frame: SpriteFrame, wraps: boolean): void {
    const { across, up } = this;
    this.#frame = null;
    if (wraps) {
      fillLattice(this.#mesh, frame, across.cutWrapped(), up.cutWrapped());
    } else if (Math.max(across.tiles, up.tiles, across.tiles * up.tiles) <= MAX_TILES) {
      fillLattice(this.#mesh, frame, across.cutEach(), up.cutEach());
    } else {
      throw new RangeError(
        `${node.getDescription()} shows ${across.tiles} × ${up.tiles} tiles of an atlas frame, and ` +
          `the limit is ${MAX_TILES}. Give the picture a texture of its own, which has no limit.`,
      );
    }
    this.#frame = frame;
    this.#wraps = wraps;
  }
}

/** Only a whole texture can. One that was drawn into has no source for `repeating` to share. */
function canWrap({ texture, uv, box: kept }: SpriteFrame): boolean {
  if (uv.width !== 1 || uv.height !== 1 || kept.width !== 1 || kept.height !== 1) return false;
  const { wrapS, wrapT } = texture.getTexParameters();
  return !(texture instanceof TargetTexture) || (wrapS !== 'clamp' && wrapT !== 'clamp');
}
