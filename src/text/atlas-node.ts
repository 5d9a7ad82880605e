import { QuadRun } from '../geometry/quad-run.ts';
import type { Texture2D } from '../graphics/texture.ts';
import type { Geometry } from '../scene/geometry.ts';
import { rowOf } from '../scene/node.ts';
import { invalidateDraw, swapHeld } from '../scene/row.ts';
import { setContentSize } from '../scene/transform.ts';
import { GeometryNode } from '../sprites/geometry-node.ts';
import type { Picture } from '../sprites/picture.ts';
import * as internal from '../support/internal.ts';
import { BitmapFont } from './bitmap-font.ts';

/** A row of items from a picture that is a grid of them, such as hearts or digits. */
export class AtlasNode extends GeometryNode {
  readonly #grid: BitmapFont;
  readonly #itemWidth: number;
  readonly #run: QuadRun;
  #items: readonly number[] = [];

  /** @param itemsToRender It starts with this many of the grid's first items. */
  constructor(picture: Picture, itemWidth: number, itemHeight: number, itemsToRender = 0) {
    super();
    this.#grid = BitmapFont.fromCharMap(picture, itemWidth, itemHeight, 0);
    this.#itemWidth = itemWidth;
    this.#run = new QuadRun(this.#grid[internal.textures][0]);
    swapHeld(rowOf(this), null, this.#run.texture);
    this.#show(Array.from({ length: itemsToRender }, (_, i) => i));
  }

  /** @param items Counted along the grid's rows from its top left. One that it lacks leaves a gap. */
  setItems(items: readonly number[]): void {
    this.#show([...items]);
  }

  getItems(): readonly number[] {
    return this.#items;
  }

  getQuadsToDraw(): number {
    return this.#run.count;
  }

  getTexture(): Texture2D {
    return this.#run.texture;
  }

  override buildDraw(geometry: Geometry): void {
    geometry.addQuads(this.#run);
  }

  #show(items: readonly number[]): void {
    this.#items = items;
    this.#run.clear();
    invalidateDraw(rowOf(this));
    for (const [i, item] of items.entries()) {
      const image = this.#grid[internal.imageAt](item);
      if (!image) continue;
      this.#run.add(
        i * this.#itemWidth + image.left,
        image.bottom,
        image.width,
        image.height,
        image.uv,
      );
    }
    setContentSize(rowOf(this), items.length * this.#itemWidth, this.#grid.lineHeight);
  }
}
