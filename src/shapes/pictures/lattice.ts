/** A picture cut along upright and level lines, with each cell stretched to a new place. */
import type { Mesh } from '../../geometry/mesh.ts';
import type { SpriteFrame } from '../../graphics/sprite-frame.ts';
import { atLeast } from '../../support/buffers.ts';
import { stitch } from '../triangles.ts';
import { addFrameVertex } from './frame-vertex.ts';

/** The lines along one axis. No cell is drawn between two whose sources run backwards. */
export class Cuts {
  count = 0;
  /** Points of the node. */
  places = new Float64Array(4);
  /** Fractions of the untrimmed picture. */
  sources = new Float64Array(4);

  /** Makes room for `count` lines, which the caller then writes. */
  resize(count: number): void {
    this.count = count;
    this.places = atLeast(this.places, count);
    this.sources = atLeast(this.sources, count);
  }

  mirror(size: number): void {
    for (let i = 0; i < this.count; i++) this.places[i] = size - this.places[i];
  }
}

/** Fills an empty mesh. */
export function fillLattice(mesh: Mesh, frame: SpriteFrame, across: Cuts, up: Cuts): void {
  const columns = across.count;
  mesh.reserve(columns * up.count, 6 * Math.max(0, columns - 1) * Math.max(0, up.count - 1));
  for (let j = 0; j < up.count; j++) {
    for (let i = 0; i < columns; i++) {
      const s = across.sources[i];
      const t = up.sources[j];
      const corner = addFrameVertex(mesh, frame, across.places[i], up.places[j], s, t);
      if (i === 0 || j === 0 || s < across.sources[i - 1] || t < up.sources[j - 1]) continue;
      stitch(mesh, corner - columns - 1, corner - 1, 2, false);
    }
  }
}
