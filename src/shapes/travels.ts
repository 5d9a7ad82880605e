import type { Mesh } from '../graphics/mesh.ts';
import type { ReadonlyMatrix } from '../math/matrix.ts';

/** From this many vertices on, writing a mesh anew costs more than a draw call. */
const LARGE = 400;

/** Tells whether a node's meshes are better placed by the GPU: those that are large, once it has moved. */
export class Travels {
  /** A digest of the last matrix. A move that it misses only costs time. */
  #place = NaN;
  #hasMoved = false;

  note(m: ReadonlyMatrix): void {
    const place = m[0] + m[12] + m[13] * Math.PI;
    this.#hasMoved ||= Math.abs(place - this.#place) > 0;
    this.#place = place;
  }

  mark(mesh: Mesh): Mesh {
    mesh.roams = this.#hasMoved && mesh.vertexCount >= LARGE;
    return mesh;
  }
}
