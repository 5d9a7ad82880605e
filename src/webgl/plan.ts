import type { DrawItem, DrawList, ItemList } from '../graphics/draw-list.ts';
import type { Material } from '../graphics/material.ts';
import { EMPTY } from '../graphics/primitive-pool.ts';
import { RUN_COLOR, RUN_QUAD_SIZE, RUN_TEXTURE } from '../graphics/quad-run.ts';
import type { Texture2D } from '../graphics/texture.ts';
import { multiplyPacked } from '../math/color.ts';
import { identityMatrix, matricesEqual } from '../math/matrix.ts';
import { type Batch, Batches, NO_ROOM } from './batch.ts';
import type { Drawer } from './drawer.ts';
import type { MeshCopy } from './mesh-copy.ts';
import type { Feed } from './shaders.ts';

/** Fewer quads than this are cheaper to copy into the stream than to give a draw call. */
const LONG = 64;
/** The same for the vertices of a mesh. */
const LARGE = 256;

/** One thing for the painter to do. */
export class Step {
  /** With a batch, how its vertices are fed. An `item` is raw or a scope. */
  kind: Feed | 'item' = 'item';
  /** With a batch, its matrix places the vertices. */
  item: DrawItem | null = null;
  batch: Batch | null = null;
  mesh: MeshCopy | null = null;
  /** For the table: the entries that it draws, which are all in its batch. */
  first = 0;
  count = 0;
  /** For a run or a mesh: what its batch gave it. */
  surface = 0;
  /** For a scope: the steps of its stencil start at `stencil`, and those of its content follow. */
  stencil = 0;
  content = 0;
  end = 0;
}

/** Turns a draw list into draw calls, and fills the stream for them. */
export class Plan {
  readonly steps: Step[] = [];
  length = 0;
  readonly #drawer: Drawer;
  readonly #batches: Batches;
  readonly #matrix = identityMatrix();
  /** The stream batch that the next small thing may join. */
  #open: Batch | null = null;
  #list: DrawList | null = null;

  constructor(drawer: Drawer) {
    this.#drawer = drawer;
    this.#batches = new Batches(drawer.bound.length);
  }

  make(list: DrawList): void {
    while (this.length > 0) this.steps[--this.length].item = this.steps[this.length].mesh = null;
    this.#batches.clear();
    this.#drawer.stream.clear();
    this.#list = list;
    this.#addList(list.root);
  }

  #addList({ items, length }: ItemList): void {
    const { stream } = this.#drawer;
    for (let i = 0; i < length; i++) {
      const item = items[i];
      const { kind, matrix, color, material } = item;
      if (kind === 'span') i = this.#addSpans(items, i, length);
      else if (kind === 'quad')
        stream.addFrame(item.frame!, matrix, color, this.#admit(item.frame!.texture, material));
      else if (kind === 'mesh') i = this.#addMeshes(items, i, length);
      else if (kind === 'run') this.#addRun(item);
      else this.#addScope(item);
    }
    this.#closeBatch();
  }

  /** Adds a span, with those that carry on where it ends. @returns The index of the last. */
  #addSpans(items: readonly DrawItem[], index: number, length: number): number {
    const { starts } = this.#drawer.table.order;
    const { from } = items[index];
    let { to } = items[index++];
    while (index < length && items[index].kind === 'span' && items[index].from === to)
      to = items[index++].to;
    const mayShare = this.#open || (index < length && isSmall(items[index]));
    if (starts[to] - starts[from] < LONG && mayShare) this.#streamSpan(from, to);
    else this.#pullEntries(starts[from], starts[to]);
    return index - 1;
  }

  #pullEntries(from: number, to: number): void {
    const { order } = this.#drawer.table;
    const { items } = order.batches;
    for (let i = order.batchAt(from); from < to; i++) {
      const step = this.#addStep('table', null, items[i]);
      const end = Math.min(to, items[i].first + items[i].count);
      step.first = from;
      step.count = end - from;
      from = end;
    }
  }

  #streamSpan(from: number, to: number): void {
    const { stream } = this.#drawer;
    const quads = this.#list!.quads!;
    const { primitives, paints } = quads;
    for (let i = from; i < to; i++) {
      const slot = quads.order[i];
      const look = quads.looks[slot];
      const index = quads.indexAt(slot);
      const m = quads.worldMatrixAt(this.#matrix, slot, this.#list!.grid);
      const color = quads.colorAt(slot);
      if (look >= 0) {
        const { texture, material } = paints.items[look]!;
        stream.addFrame(quads.frames.items[index]!, m, color, this.#admit(texture, material));
      }
      for (
        let at = index;
        at < index + quads.lengthAt(slot) && primitives.kindAt(at) !== EMPTY;
        at++
      ) {
        const { texture, material } = paints.items[primitives.paints[at]]!;
        stream.addPrimitive(primitives, at, m, color, this.#admit(texture, material));
      }
    }
  }

  /**
   * Adds a mesh. One that is large, and is as it was when it was last drawn, stays on the GPU with
   * those of its node that follow.
   * @returns The index of the last item that it has taken.
   */
  #addMeshes(items: readonly DrawItem[], index: number, length: number): number {
    const item = items[index];
    const { matrix, color, material } = item;
    const mesh = item.mesh!;
    const seal = mesh.version;
    const copy = isSmall(item) ? null : this.#drawer.meshes.get(mesh);
    if (!copy || copy.seen !== seal) {
      if (copy) copy.seen = seal;
      this.#drawer.stream.addMesh(mesh, matrix, color, this.#admit(mesh.texture, material));
      return index;
    }
    const batch = this.#batches.open(0);
    const step = this.#addStep('mesh', item, batch);
    step.surface = batch.admit(mesh.texture, material);
    step.mesh = copy;
    let nth = 0;
    do batch.count = copy.put(nth, items[index + nth].mesh!);
    while (index + ++nth < length && continues(item, items[index + nth]));
    return index + nth - 1;
  }

  #addRun(item: DrawItem): void {
    const { matrix, color, material } = item;
    const { count, floats, words, texture, textures } = item.run!;
    if (isSmall(item)) {
      for (let at = 0; at < count * RUN_QUAD_SIZE; at += RUN_QUAD_SIZE) {
        const surface = this.#admit(textures?.[words[at + RUN_TEXTURE]] ?? texture, material);
        const tint = multiplyPacked(words[at + RUN_COLOR], color);
        this.#drawer.stream.addQuad(floats, at, matrix, tint, surface);
      }
      return;
    }
    const batch = this.#batches.open(0);
    batch.count = count;
    this.#addStep('run', item, batch).surface = batch.admit(texture, material);
    // They take the units in turn, so a quad's texture index is its unit.
    for (let i = 1; textures && i < textures.length; i++) batch.admit(textures[i], material);
  }

  #addScope(item: DrawItem): void {
    const step = this.#addStep('item', item, null);
    step.stencil = this.length;
    if (item.stencil) this.#addList(item.stencil);
    step.content = this.length;
    if (item.content) this.#addList(item.content);
    step.end = this.length;
  }

  /** Finds room in a stream batch. @returns The surface to draw with. */
  #admit(texture: Texture2D, material: Material): number {
    const surface = this.#open ? this.#open.admit(texture, material) : NO_ROOM;
    if (surface !== NO_ROOM) return surface;
    const batch = this.#batches.open(this.#drawer.stream.indexCount);
    this.#addStep('stream', null, batch);
    return (this.#open = batch).admit(texture, material);
  }

  #closeBatch(): void {
    if (this.#open) this.#open.count = this.#drawer.stream.indexCount - this.#open.first;
    this.#open = null;
  }

  #addStep(kind: Step['kind'], item: DrawItem | null, batch: Batch | null): Step {
    this.#closeBatch();
    const step = (this.steps[this.length++] ??= new Step());
    step.kind = kind;
    step.item = item;
    step.batch = batch;
    step.end = this.length;
    return step;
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
