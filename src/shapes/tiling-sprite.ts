import type { RectLike } from '../math/rect.ts';
import type { SizeLike } from '../math/size.ts';
import { type Point, Vec2 } from '../math/vec2.ts';
import type { Geometry } from '../scene/geometry.ts';
import { contentBoxOf } from '../scene/look.ts';
import { rowOf } from '../scene/node.ts';
import { setContentSize } from '../scene/transform.ts';
import type { Picture } from '../sprites/picture.ts';
import { finite, show } from '../support/checks.ts';
import { StretchedSprite } from './pictures/stretched-sprite.ts';
import { Tiling } from './pictures/tiling.ts';

/**
 * Repeats a picture over its content size, from the bottom left.
 *
 * A whole texture is one quad, which reads a repeating copy unless the texture is set to repeat. A
 * frame of an atlas, or a render texture that does not repeat, is laid tile by tile. Of a large one
 * only the tiles in view are made, and more than 65,536 of those are refused.
 */
export class TilingSprite extends StretchedSprite {
  readonly #pattern = { offsetX: 0, offsetY: 0, scaleX: 1, scaleY: 1 };

  /** @param size By default, that of one tile. */
  constructor(picture?: Picture, size?: SizeLike) {
    super(picture);
    if (size) setContentSize(rowOf(this), size.width, size.height);
  }

  /** Slides the pattern right and up, in points. It may grow without end. */
  setTileOffset(x: number | Point, y?: number): void {
    if (typeof x === 'object' && x) ({ x, y } = x);
    finite('setTileOffset', x, this);
    this.#pattern.offsetY = finite('setTileOffset', y, this);
    this.#pattern.offsetX = x;
    this.invalidateDraw();
  }

  getTileOffset(): Vec2 {
    return new Vec2(this.#pattern.offsetX, this.#pattern.offsetY);
  }

  /** Points for each point of the picture. */
  setTileScale(x: number, y = x): void {
    if (!(x > 0 && y > 0 && Number.isFinite(x + y))) {
      throw new RangeError(`setTileScale: scales must be above 0; got ${show(x)} and ${show(y)}.`);
    }
    this.#pattern.scaleX = x;
    this.#pattern.scaleY = y;
    this.invalidateDraw();
  }

  getTileScale(): Vec2 {
    return new Vec2(this.#pattern.scaleX, this.#pattern.scaleY);
  }

  /** Tiles are cut to the content box, even where their frame reaches past its own. */
  override getDrawBounds(): RectLike {
    return contentBoxOf(rowOf(this));
  }

  override buildDraw(geometry: Geometry): void {
    geometry.fitBy(Tiling, this.#pattern).fill(geometry);
  }
}
