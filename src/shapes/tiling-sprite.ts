import type { Mat4 } from '../math/mat4.ts';
import type { SizeLike } from '../math/size.ts';
import { type Point, Vec2 } from '../math/vec2.ts';
import { rowOf } from '../scene/node.ts';
import { Prominence } from '../scene/prominence.ts';
import type { Renderer } from '../scene/renderer.ts';
import { HEIGHT, WIDTH } from '../scene/table.ts';
import { setContentSize } from '../scene/transform.ts';
import type { Picture } from '../sprites/picture.ts';
import { finite, show } from '../support/checks.ts';
import { StretchedSprite } from './pictures/stretched-sprite.ts';
import { Tiling } from './pictures/tiling.ts';

const box = { x: 0, y: 0, width: 0, height: 0 };

/** Repeats a picture over its content size, from the bottom left. */
export class TilingSprite extends StretchedSprite {
  readonly #tiling = new Tiling();
  #lesserTiling: Tiling | null = null;
  readonly #prominence = new Prominence();

  /** @param size By default, that of one tile. */
  constructor(picture?: Picture, size?: SizeLike) {
    super(picture);
    if (size) setContentSize(rowOf(this), size.width, size.height);
  }

  /** Slides the pattern right and up, in points. It may grow without end. */
  setTileOffset(x: number | Point, y?: number): void {
    if (typeof x === 'object' && x) ({ x, y } = x);
    finite('setTileOffset', x, this);
    this.#tiling.up.offset = finite('setTileOffset', y, this);
    this.#tiling.across.offset = x;
  }

  getTileOffset(): Vec2 {
    return new Vec2(this.#tiling.across.offset, this.#tiling.up.offset);
  }

  /** Points for each pixel of the picture. */
  setTileScale(x: number, y = x): void {
    if (!(x > 0 && y > 0 && Number.isFinite(x + y))) {
      throw new RangeError(`setTileScale: scales must be above 0; got ${show(x)} and ${show(y)}.`);
    }
    this.#tiling.across.scale = x;
    this.#tiling.up.scale = y;
  }

  getTileScale(): Vec2 {
    return new Vec2(this.#tiling.across.scale, this.#tiling.up.scale);
  }

  override draw(renderer: Renderer, transform: Mat4): void {
    const row = rowOf(this);
    const width = (box.width = row.get(WIDTH));
    const height = (box.height = row.get(HEIGHT));
    if (!row.frame || width <= 0 || height <= 0 || !renderer.isInView(transform, box)) return;
    const tiling = this.#prominence.isLesser(renderer)
      ? (this.#lesserTiling ??= new Tiling()).follow(this.#tiling)
      : this.#tiling;
    renderer.drawTriangles(tiling.meshFor(row, transform.m, renderer.view), transform);
  }
}
