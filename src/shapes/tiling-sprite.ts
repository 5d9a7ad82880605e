import { Mesh } from '../graphics/mesh.ts';
import { FLIP_X, FLIP_Y } from '../graphics/quad-table.ts';
import { repeating } from '../graphics/repeating.ts';
import type { SpriteFrame } from '../graphics/sprite-frame.ts';
import { TargetTexture } from '../graphics/target-texture.ts';
import type { Mat4 } from '../math/mat4.ts';
import type { SizeLike } from '../math/size.ts';
import { type Point, Vec2 } from '../math/vec2.ts';
import { rowOf } from '../scene/node.ts';
import type { Renderer } from '../scene/renderer.ts';
import { Sight } from '../scene/sight.ts';
import { HEIGHT, WIDTH } from '../scene/table.ts';
import { setContentSize } from '../scene/transform.ts';
import type { Picture } from '../sprites/picture.ts';
import { finite, show } from '../support/checks.ts';
import { fillLattice } from './pictures/lattice.ts';
import { StretchedSprite } from './pictures/stretched-sprite.ts';
import { TileAxis } from './pictures/tile-axis.ts';

/** Of an atlas frame, in view at once. */
const MAX_TILES = 65_536;

const box = { x: 0, y: 0, width: 0, height: 0 };
const sight = /* @__PURE__ */ new Sight();

/** Repeats a picture over its content size, from the bottom left. */
export class TilingSprite extends StretchedSprite {
  readonly #mesh = new Mesh();
  readonly #across = new TileAxis(0);
  readonly #up = new TileAxis(1);
  /** What the mesh was made for. */
  #frame: SpriteFrame | null = null;
  #wraps = false;

  /** @param size By default, that of one tile. */
  constructor(picture?: Picture, size?: SizeLike) {
    super(picture);
    if (size) setContentSize(rowOf(this), size.width, size.height);
  }

  /** Slides the pattern right and up, in points. It may grow without end. */
  setTileOffset(x: number | Point, y?: number): void {
    if (typeof x === 'object' && x) ({ x, y } = x);
    finite('setTileOffset', x, this);
    this.#up.offset = finite('setTileOffset', y, this);
    this.#across.offset = x;
  }

  getTileOffset(): Vec2 {
    return new Vec2(this.#across.offset, this.#up.offset);
  }

  /** Points for each pixel of the picture. */
  setTileScale(x: number, y = x): void {
    if (!(x > 0 && y > 0 && Number.isFinite(x + y))) {
      throw new RangeError(`setTileScale: scales must be above 0; got ${show(x)} and ${show(y)}.`);
    }
    this.#across.scale = x;
    this.#up.scale = y;
  }

  getTileScale(): Vec2 {
    return new Vec2(this.#across.scale, this.#up.scale);
  }

  override draw(renderer: Renderer, transform: Mat4): void {
    const row = rowOf(this);
    const { frame } = row;
    const width = (box.width = row.get(WIDTH));
    const height = (box.height = row.get(HEIGHT));
    if (!frame || width <= 0 || height <= 0 || !renderer.isInView(transform, box)) return;
    const across = this.#across;
    const up = this.#up;
    const wraps = canWrap(frame);
    const seen = !wraps && sight.lookThrough(transform.m, renderer.view) ? sight : null;
    const movedAcross = across.lay(frame, width, row.has(FLIP_X), seen);
    const movedUp = up.lay(frame, height, row.has(FLIP_Y), seen);
    if (movedAcross || movedUp || frame !== this.#frame || wraps !== this.#wraps)
      this.#build(frame, wraps);
    if (wraps) this.#mesh.texture = repeating(frame.texture, true, true);
    renderer.drawTriangles(this.#mesh.seal(), transform);
  }

  #build(frame: SpriteFrame, wraps: boolean): void {
    const across = this.#across;
    const up = this.#up;
    this.#frame = null;
    if (wraps) {
      fillLattice(this.#mesh, frame, across.cutWrapped(), up.cutWrapped());
    } else if (Math.max(across.tiles, up.tiles, across.tiles * up.tiles) <= MAX_TILES) {
      fillLattice(this.#mesh, frame, across.cutEach(), up.cutEach());
    } else {
      throw new RangeError(
        `${this.getDescription()} shows ${across.tiles} × ${up.tiles} tiles of an atlas frame, and ` +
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
