/**
 * Lays a tileset's tiles out again, each ringed by a copy of its own edge. A pixel on a tile's border
 * then never samples the tile next to it in the image, whatever the zoom, the filter or the shader.
 */
import type { Pixels } from '../../graphics/texture.ts';
import type { SizeLike } from '../../math/size.ts';
import type { Point } from '../../math/vec2.ts';
import { withinLimit } from '../limits.ts';
import type { TMXTilesetInfo } from './model.ts';

/** The largest texture that every GPU takes. */
const PAGE_SIDE = 2048;
const MAX_PIXELS = 2 ** 27;

export type Cut = Pick<TMXTilesetInfo, 'tileWidth' | 'tileHeight' | 'margin' | 'spacing'>;

export class PaddedLayout {
  /** Tiles in the image. As in Tiled, the image decides this and not the file. */
  readonly count: number;
  readonly tilesPerPage: number;
  readonly #cut: Cut;
  readonly #sourceColumns: number;
  readonly #columns: number;

  constructor(image: SizeLike, cut: Cut, where: string) {
    const { tileWidth, tileHeight, margin, spacing } = (this.#cut = cut);
    const fitting = (side: number, tile: number): number =>
      Math.max(0, Math.floor((side - margin + spacing) / (tile + spacing)));
    const perSide = (tile: number): number => Math.max(1, Math.floor(PAGE_SIDE / (tile + 2)));
    this.#sourceColumns = fitting(image.width, tileWidth);
    this.count = this.#sourceColumns * fitting(image.height, tileHeight);
    withinLimit(this.count * (tileWidth + 2) * (tileHeight + 2), MAX_PIXELS, 'pixels', where);
    this.#columns = Math.max(1, Math.min(this.#sourceColumns, perSide(tileWidth)));
    this.tilesPerPage = this.#columns * perSide(tileHeight);
  }

  /** The top left of a tile on its page. */
  placeOf(id: number): Point {
    const index = id % this.tilesPerPage;
    return {
      x: (index % this.#columns) * (this.#cut.tileWidth + 2) + 1,
      y: Math.floor(index / this.#columns) * (this.#cut.tileHeight + 2) + 1,
    };
  }

  /** @param image Null where there are no pixels to copy, which gives bare sizes. */
  makePages(image: Pixels | null): (Pixels | SizeLike)[] {
    const pages = [];
    for (let first = 0; first < this.count; first += this.tilesPerPage) {
      const end = Math.min(first + this.tilesPerPage, this.count);
      const width = this.#columns * (this.#cut.tileWidth + 2);
      const height = this.placeOf(end - 1).y + this.#cut.tileHeight + 1;
      const data = image && this.#copyTiles(image, first, end, width, height);
      pages.push(data ? { width, height, data } : { width, height });
    }
    return pages;
  }

  #copyTiles(image: Pixels, first: number, end: number, width: number, height: number): Uint8Array {
    const { tileWidth, tileHeight, margin, spacing } = this.#cut;
    const source = new Uint32Array(image.data.buffer, image.data.byteOffset, image.data.length / 4);
    const page = new Uint32Array(width * height);
    for (let id = first; id < end; id++) {
      const left = margin + (id % this.#sourceColumns) * (tileWidth + spacing);
      const top = margin + Math.floor(id / this.#sourceColumns) * (tileHeight + spacing);
      const place = this.placeOf(id);
      for (let y = -1; y <= tileHeight; y++) {
        const from = (top + Math.min(Math.max(y, 0), tileHeight - 1)) * image.width + left;
        const to = (place.y + y) * width + place.x;
        for (let x = 0; x < tileWidth; x++) page[to + x] = source[from + x];
        page[to - 1] = page[to];
        page[to + tileWidth] = page[to + tileWidth - 1];
      }
    }
    return new Uint8Array(page.buffer);
  }
}
