import type { Point, Vec3 } from '../../math/vec2.ts';
import * as internal from '../../support/internal.ts';
import {
  coordinatesOf,
  type GridArguments,
  GridBase,
  type GridVertex,
  moveVertex,
  readVertex,
  type VertexLike,
} from './grid-base.ts';

/** A tile's corners: bottom left, bottom right, top left and top right. */
export interface Quad3<Corner = Vec3> {
  bl: Corner;
  br: Corner;
  tl: Corner;
  tr: Corner;
}

/** A corner of a tile, on its way through `deform`. */
export interface TileVertex extends GridVertex {
  /** The tile's number, row by row from the bottom left. */
  readonly tile: number;
  /** The middle of the original tile. */
  readonly middleX: number;
  readonly middleY: number;
}

/** A grid whose cells are separate tiles, so that the picture can come apart. */
export class TiledGrid3D extends GridBase {
  readonly #vertex = { x: 0, y: 0, z: 0, column: 0, row: 0, tile: 0, middleX: 0, middleY: 0 };

  constructor(...args: GridArguments) {
    super(true, ...args);
  }

  /** @param place A column and a row, from (0, 0). */
  getTile(place: Point): Quad3 {
    return readTile(this[internal.vertices], this.#indexOf('getTile', place));
  }

  getOriginalTile(place: Point): Quad3 {
    return readTile(this[internal.originals], this.#indexOf('getOriginalTile', place));
  }

  setTile(place: Point, { bl, br, tl, tr }: Quad3<VertexLike>): void {
    const coordinates = [bl, br, tl, tr].flatMap((corner) => coordinatesOf('setTile', corner));
    this[internal.vertices].set(coordinates, 12 * this.#indexOf('setTile', place));
  }

  deform(move: (vertex: TileVertex) => void): void {
    const { width, height } = this.getGridSize();
    const { [internal.originals]: originals, [internal.vertices]: vertices } = this;
    const vertex = this.#vertex;
    for (let tile = 0; tile < width * height; tile++) {
      vertex.tile = tile;
      vertex.column = tile % width;
      vertex.row = Math.floor(tile / width);
      vertex.middleX = (originals[12 * tile] + originals[12 * tile + 9]) / 2;
      vertex.middleY = (originals[12 * tile + 1] + originals[12 * tile + 10]) / 2;
      for (let i = 4 * tile; i < 4 * tile + 4; i++)
        moveVertex(originals, vertices, i, vertex, move);
    }
  }

  #indexOf(call: string, place: Point): number {
    const { width, height } = this.getGridSize();
    return this[internal.indexOf](call, place, width, height);
  }
}

function readTile(from: Float64Array, tile: number): Quad3 {
  const [bl, br, tl, tr] = [0, 1, 2, 3].map((corner) => readVertex(from, 4 * tile + corner));
  return { bl, br, tl, tr };
}
