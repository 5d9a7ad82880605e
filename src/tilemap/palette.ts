import { RUN_QUAD_SIZE } from '../graphics/geometry-data.ts';
import * as internal from '../graphics/internal.ts';
import { Mat4 } from '../math/mat4.ts';
import { Rect } from '../math/rect.ts';
import type { Grid } from './grid.ts';
import { matrixOf, poseOf } from './pose.ts';
import type { Tile, Tiles } from './tiles.ts';

/** Gids below this, which have no flip bits, are looked up in an array. */
const COMMON_GIDS = 2 ** 16;
const UNIT_SQUARE = /* @__PURE__ */ new Rect(0, 0, 1, 1);

/** A tile with its flips, ready to be copied into a run. */
export interface TileQuad {
  readonly tile: Tile;
  /** For each of the tile's frames, the floats of a quad in a cell at the origin. */
  readonly quads: Float32Array;
}

/** The quads of one layer, and how far they stick out of their cells. */
export class Palette {
  /** Around everything that is drawn for a cell at the origin. */
  reach: Rect;
  readonly #grid: Grid;
  readonly #tiles: Tiles;
  readonly #common: (TileQuad | null)[] = [];
  readonly #rare = new Map<number, TileQuad>();

  constructor(grid: Grid, tiles: Tiles, gids: Uint32Array) {
    this.#grid = grid;
    this.#tiles = tiles;
    this.reach = new Rect(0, 0, grid.tileWidth, grid.tileHeight);
    for (let i = 0, last = 0; i < gids.length; i++) {
      if (gids[i] !== last && gids[i] !== 0) this.quadOf((last = gids[i] | 0));
    }
  }

  /** @param gid With its flip bits, as a signed number. */
  quadOf(gid: number): TileQuad | null {
    const common = this.#common;
    return (gid >= 0 && gid < common.length ? common[gid] : this.#rare.get(gid)) ?? this.#add(gid);
  }

  #add(gid: number): TileQuad | null {
    const tile = this.#tiles.get(gid);
    if (!tile) return null;
    const matrix = matrixOf(poseOf(tile, gid, this.#grid));
    const { a, b, c, d, tx, ty } = matrix;
    this.reach = this.reach.unionWithRect(Mat4.fromAffine(matrix).transformRect(UNIT_SQUARE));
    const tileQuad = { tile, quads: new Float32Array(tile.frames.length * RUN_QUAD_SIZE) };
    tile.frames.forEach(({ [internal.uv]: uv }, i) => {
      tileQuad.quads.set(
        [a, b, c, d, tx, ty, 0, 0, uv.x, uv.y, uv.width, uv.height],
        i * RUN_QUAD_SIZE,
      );
    });
    if (gid < 0 || gid >= COMMON_GIDS) return this.#rare.set(gid, tileQuad).get(gid)!;
    while (this.#common.length <= gid) this.#common.push(null);
    return (this.#common[gid] = tileQuad);
  }
}
