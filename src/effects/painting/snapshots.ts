import type { DrawItem, ItemList } from '../../graphics/draw-list.ts';
import * as internal from '../../graphics/internal.ts';
import { type Material, materialOf } from '../../graphics/material.ts';
import { Mesh } from '../../geometry/mesh.ts';
import { QuadRun } from '../../geometry/quad-run.ts';
import {
  type MeshData,
  RUN_QUAD_SIZE,
  type RunData,
  VERTEX_SIZE,
} from '../../graphics/geometry-data.ts';
import type { GLProgramState } from '../shaders/gl-program.ts';

class RunSnapshot extends QuadRun {
  #source: RunData | null = null;
  #sourceVersion = 0;

  take(source: RunData): this {
    const { count, version } = source;
    this.texture = source.texture;
    const same = source === this.#source && version === this.#sourceVersion && count === this.count;
    if (same) return this;
    this.#source = source;
    this.#sourceVersion = version;
    this.clear();
    this.reserve((this.count = count));
    this.words.set(source.words.subarray(0, count * RUN_QUAD_SIZE));
    return this;
  }
}

class MeshSnapshot extends Mesh {
  #sourceSeal = 0;

  take(source: MeshData): this {
    const { texture, vertices, colors, indices, vertexCount, indexCount } = source;
    const seal = source.version;
    this.texture = texture;
    if (seal !== 0 && seal === this.#sourceSeal) return this;
    this.#sourceSeal = seal;
    this.clear();
    this.reserve(vertexCount, indexCount);
    this.vertices.set(vertices.subarray(0, vertexCount * VERTEX_SIZE));
    this.colors.set(colors.subarray(0, (this.vertexCount = vertexCount)));
    this.indices.set(indices.subarray(0, (this.indexCount = indexCount)));
    return this.seal();
  }
}

const statesTaken = new WeakMap<GLProgramState, GLProgramState>();

function snapshotOf(material: Material): Material {
  const state = material.shader as GLProgramState | null;
  if (!state?.with) return material;
  let taken = statesTaken.get(state);
  if (!taken?.[internal.equals](state)) statesTaken.set(state, (taken = state.with()));
  return materialOf(material.blend, taken);
}

/**
 * A list refers to its nodes' own runs, meshes and uniforms. A game may change a brush between one
 * visit and the next, so each visit is given copies. Those are reused by the next painting.
 */
export class Snapshots {
  readonly #runs: RunSnapshot[] = [];
  readonly #meshes: MeshSnapshot[] = [];
  #runsUsed = 0;
  #meshesUsed = 0;

  clear(): void {
    this.#runs.length = this.#runsUsed;
    this.#meshes.length = this.#meshesUsed;
    this.#runsUsed = this.#meshesUsed = 0;
  }

  take({ items, length }: ItemList, from = 0): void {
    for (let i = from; i < length; i++) this.#takeItem(items[i]);
  }

  #takeItem(item: DrawItem): void {
    const { kind, run, mesh, stencil, content } = item;
    if (stencil) this.take(stencil);
    if (content) return this.take(content);
    item.material = snapshotOf(item.material);
    // A mixed run is the renderer's own.
    if (kind === 'run' && !run!.recipe && !run!.textures) {
      item.run = (this.#runs[this.#runsUsed++] ??= new RunSnapshot()).take(run!);
    } else if (kind === 'mesh') {
      item.mesh = (this.#meshes[this.#meshesUsed++] ??= new MeshSnapshot()).take(mesh!);
    }
  }
}
