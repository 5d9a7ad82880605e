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

/** A grid whose cells share their corners, so that the picture bends and never tears. */
export class Grid3D extends GridBase {
  readonly #vertex = { x: 0, y: 0, z: 0, column: 0, row: 0 };

  constructor(...args: GridArguments) {
    super(false, ...args);
  }

  /** @param place A column and a row, from (0, 0) to the grid's size. */
  getVertex(place: Point): Vec3 {
    return readVertex(this[internal.vertices], this.#indexOf('getVertex', place));
  }

  getOriginalVertex(place: Point): Vec3 {
    return readVertex(this[internal.originals], this.#indexOf('getOriginalVertex', place));
  }

  setVertex(place: Point, vertex: VertexLike): void {
    this[internal.vertices].set(
      coordinatesOf('setVertex', vertex),
      3 * this.#indexOf('setVertex', place),
    );
  }

  deform(move: (vertex: GridVertex) => void): void {
    const { width, height } = this.getGridSize();
    const vertex = this.#vertex;
    let index = 0;
    for (vertex.row = 0; vertex.row <= height; vertex.row++) {
      for (vertex.column = 0; vertex.column <= width; vertex.column++) {
        moveVertex(this[internal.originals], this[internal.vertices], index++, vertex, move);
      }
    }
  }

  #indexOf(call: string, place: Point): number {
    const { width, height } = this.getGridSize();
    return this[internal.indexOf](call, place, width + 1, height + 1);
  }
}
