import { Mesh } from '../../geometry/mesh.ts';
import type { Fit, Geometry } from '../../scene/geometry.ts';
import { Grain } from './grain.ts';
import { RAMPS } from './paint.ts';
import type { Sheet } from './sheet.ts';

/** A sheet's triangles. */
class SheetMesh extends Mesh {
  /** The sheet's, and the tessellation's, when it was begun. */
  generation = -1;
  grainVersion = -1;
  /** How much of the sheet it stands for. */
  written = 0;
}

/** Only the sheets up to `last` are in use. */
export interface Drawing {
  readonly sheets: Sheet[];
  last: number;
}

const seenGrain = /* @__PURE__ */ new Grain();

/** A drawing's triangles for pixels of one size. Of several sheets, it has those that are in view. */
export class Tessellation implements Fit {
  readonly #drawing: Drawing;
  readonly #grain = new Grain();
  #grainVersion = 0;
  readonly #meshes: SheetMesh[] = [];
  /** By sheet. */
  readonly #isShown: boolean[] = [];

  constructor(drawing: Drawing) {
    this.#drawing = drawing;
  }

  get followsView(): boolean {
    return this.#drawing.last > 0;
  }

  adapt({ matrix, renderer }: Geometry): boolean {
    const { sheets, last } = this.#drawing;
    const hasArea = seenGrain.measure(matrix, renderer.pixelsPerPoint, !renderer.drawsStencil);
    let changed = hasArea && this.#grain.adopt(seenGrain);
    if (changed) this.#grainVersion++;
    for (let i = 0; i <= last; i++) {
      const isShown = hasArea && (last === 0 || renderer.sees(matrix, sheets[i].bounds));
      changed ||= isShown !== this.#isShown[i];
      this.#isShown[i] = isShown;
    }
    return changed;
  }

  fill(geometry: Geometry): void {
    const { sheets, last } = this.#drawing;
    for (let i = 0; i <= last; i++) {
      if (!this.#isShown[i]) continue;
      const sheet = sheets[i];
      const mesh = (this.#meshes[i] ??= new SheetMesh(RAMPS));
      if (mesh.generation !== sheet.generation || mesh.grainVersion !== this.#grainVersion) {
        mesh.generation = sheet.generation;
        mesh.grainVersion = this.#grainVersion;
        mesh.written = 0;
        mesh.clear();
      }
      mesh.written = sheet.write(mesh, this.#grain, mesh.written);
      geometry.addTriangles(mesh.seal());
    }
  }
}
