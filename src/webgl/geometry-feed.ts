import type { DrawItem, DrawList } from '../graphics/draw-list.ts';
import {
  EMPTY,
  type MeshData,
  RUN_COLOR,
  RUN_QUAD_SIZE,
  RUN_TEXTURE,
  type RunData,
} from '../graphics/geometry-data.ts';
import { worldMatrixAt } from '../graphics/record-matrix.ts';
import { multiplyPacked } from '../math/color.ts';
import { identityMatrix, matricesEqual } from '../math/matrix.ts';
import { Copies } from './copies.ts';
import type { Drawer } from './drawer.ts';
import { MESH, PRIMITIVES, RUN } from './geometry-shaders.ts';
import { MeshCopy } from './mesh-copy.ts';
import type { Plan, Step } from './plan.ts';
import { plugins } from './plugins.ts';
import type { Program } from './program.ts';
import { RunCopy } from './run-copy.ts';
import type { Feed } from './shaders.ts';
import { streamMesh, streamPrimitive } from './stream-triangles.ts';
import type { Stream } from './stream.ts';
import type { TableOrder } from './table-order.ts';

/** Fewer quads than this are cheaper to copy into the stream than to give a draw call. */
const LONG = 64;
/** The same for the vertices of a mesh. */
const LARGE = 256;

const scratch = /* @__PURE__ */ identityMatrix();

export function enableGeometry(): void {
  plugins.feedGeometry ??= (gl, drawer) => new GeometryFeed(gl, drawer);
}

/** Plans runs and meshes: small ones go in the stream, and large ones stay on the GPU. */
export class GeometryFeed {
  /** What it adds to the vertex shaders. */
  readonly places: Partial<Record<Feed, string>> = { table: PRIMITIVES, run: RUN, mesh: MESH };
  readonly runs: Copies<RunData, RunCopy>;
  readonly #meshes: Copies<MeshData, MeshCopy>;
  readonly #stream: Stream;
  readonly #order: TableOrder;

  constructor(gl: WebGL2RenderingContext, { stream, table }: Drawer) {
    this.runs = new Copies((run) => new RunCopy(gl, run));
    this.#meshes = new Copies(() => new MeshCopy(gl));
    this.#stream = stream;
    this.#order = table.order;
  }

  /** Binds a step's run or mesh, and gives the program what it is drawn with. */
  load(program: Program, { item, copy, surface }: Step, matrix: Float32Array): void {
    const { gl } = program;
    const { color, run } = item!;
    copy!.bind();
    gl.uniformMatrix4fv(program.uniform('uMatrix'), false, matrix);
    if (run?.recipe) gl.uniform4fv(program.uniform('uRecipe'), run.recipe.uniforms);
    if (color === program.color && surface === program.surface) return;
    program.color = color;
    gl.uniform2ui(program.uniform('uPaint'), color >>> 0, (program.surface = surface));
  }

  /**
   * Adds a mesh. One that is large, and is as it was when it was last drawn, stays on the GPU with
   * those of its node that follow.
   * @returns The index of the last item that it has taken.
   */
  addMeshes(plan: Plan, items: readonly DrawItem[], index: number, length: number): number {
    const item = items[index];
    const { matrix, color, material } = item;
    const mesh = item.mesh!;
    const copy = isSmall(item) ? null : this.#meshes.get(mesh);
    if (!copy || copy.seen !== mesh.version) {
      if (copy) copy.seen = mesh.version;
      streamMesh(this.#stream, mesh, matrix, color, plan.admit(mesh.texture, material));
      return index;
    }
    const batch = plan.batches.open(0);
    const step = plan.addStep('mesh', item, batch);
    step.surface = batch.admit(mesh.texture, material);
    step.copy = copy;
    let nth = 0;
    do batch.count = copy.put(nth, items[index + nth].mesh!);
    while (index + ++nth < length && continues(item, items[index + nth]));
    return index + nth - 1;
  }

  addRun(plan: Plan, item: DrawItem): void {
    const { matrix, color, material } = item;
    const { count, floats, words, texture, textures } = item.run!;
    if (isSmall(item)) {
      for (let at = 0; at < count * RUN_QUAD_SIZE; at += RUN_QUAD_SIZE) {
        const surface = plan.admit(textures?.[words[at + RUN_TEXTURE]] ?? texture, material);
        const tint = multiplyPacked(words[at + RUN_COLOR], color);
        this.#stream.addQuad(floats, at, matrix, tint, surface);
      }
      return;
    }
    const batch = plan.batches.open(0);
    const step = plan.addStep('run', item, batch);
    batch.count = count;
    step.surface = batch.admit(texture, material);
    step.copy = this.runs.get(item.run!);
    // They take the units in turn, so a quad's texture index is its unit.
    for (let i = 1; textures && i < textures.length; i++) batch.admit(textures[i], material);
  }

  /**
   * Streams a short span that lies beside other small things, so that it shares their draw call.
   * @returns Whether it did.
   */
  streamSpan(plan: Plan, list: DrawList, from: number, to: number, next: DrawItem | null): boolean {
    const { starts } = this.#order;
    if (starts[to] - starts[from] >= LONG || !(plan.open || (next && this.#isStreamed(next))))
      return false;
    const stream = this.#stream;
    const quads = list.quads!;
    const { primitives: pool, paints } = quads;
    for (let i = from; i < to; i++) {
      const slot = quads.order[i];
      const first = quads.indexAt(slot);
      const m = worldMatrixAt(scratch, list, slot);
      const color = quads.colorAt(slot);
      if (quads.looks[slot] >= 0) {
        const { texture, material } = paints.items[quads.looks[slot]]!;
        stream.addFrame(quads.frames.items[first]!, m, color, plan.admit(texture, material));
      }
      for (let at = first; at < first + quads.lengthAt(slot) && pool!.kindAt(at) !== EMPTY; at++) {
        const { texture, material } = paints.items[pool!.paints[at]]!;
        streamPrimitive(stream, pool!, at, m, color, plan.admit(texture, material));
      }
    }
    return true;
  }

  endFrame(): void {
    this.runs.endFrame();
    this.#meshes.endFrame();
  }

  destroy(): void {
    this.runs.destroy();
    this.#meshes.destroy();
  }

  #isStreamed(item: DrawItem): boolean {
    const { kind, mesh } = item;
    return isSmall(item) || (kind === 'mesh' && this.#meshes.get(mesh!).seen !== mesh!.version);
  }
}

/** Whether an item is sure to go in the stream, or may, as a span does. */
function isSmall({ kind, run, mesh }: DrawItem): boolean {
  if (kind === 'run') return run!.count < LONG && !run!.recipe;
  if (kind === 'mesh') return mesh!.vertexCount < LARGE || mesh!.version === 0;
  return kind === 'quad' || kind === 'span';
}

/** Whether a mesh can share the draw call, and the copy, of an earlier one. */
function continues(first: DrawItem, next: DrawItem): boolean {
  const { kind, owner, mesh, material, color, matrix } = next;
  return (
    kind === 'mesh' &&
    owner === first.owner &&
    mesh!.version !== 0 &&
    mesh!.texture === first.mesh!.texture &&
    material === first.material &&
    color === first.color &&
    matricesEqual(matrix, first.matrix)
  );
}
