import type { DrawItem, DrawList, ItemList } from '../graphics/draw-list.ts';
import type { Material } from '../graphics/material.ts';
import { type QuadTable, RECORD_COLOR, RECORD_SIZE } from '../graphics/quad-table.ts';
import type { Texture2D } from '../graphics/texture.ts';
import { IDENTITY, identityMatrix, matricesEqual } from '../math/matrix.ts';
import { type Batch, Batches, NO_ROOM } from './batch.ts';
import type { Stream } from './stream.ts';
import type { TableCopy } from './table-copy.ts';

/** Fewer quads than this are cheaper to copy into the stream than to give a draw call. */
const LONG = 64;

/** One thing for the painter to do. */
export class Step {
  /** With a batch, how its vertices are fed. An `item` is raw or a scope. */
  kind: 'table' | 'run' | 'stream' | 'item' = 'item';
  /** With a batch, its matrix places the vertices. */
  item: DrawItem | null = null;
  batch: Batch | null = null;
  /** For the table: the entries of the order that it draws, which are all in its batch. */
  first = 0;
  count = 0;
  /** For a run: what its batch gave it. */
  surface = 0;
  /** For a scope: the steps of its stencil start at `stencil`, and those of its content follow. */
  stencil = 0;
  content = 0;
  end = 0;
}

/** Turns a draw list into draw calls, and fills the stream for them. It touches no GL state. */
export class Plan {
  readonly steps: Step[] = [];
  length = 0;
  readonly #stream: Stream;
  readonly #table: TableCopy;
  readonly #batches: Batches;
  readonly #matrix = identityMatrix();
  /** The stream batch that the next small thing may join. */
  #open: Batch | null = null;
  /** The item in whose space its vertices are, if not in the world's. */
  #space: DrawItem | null = null;
  #quads: QuadTable | null = null;

  constructor(stream: Stream, table: TableCopy) {
    this.#stream = stream;
    this.#table = table;
    this.#batches = new Batches(table.batches.units);
  }

  make(list: DrawList): void {
    while (this.length > 0) this.steps[--this.length].item = null;
    this.#batches.clear();
    this.#stream.clear();
    this.#quads = list.quads;
    this.#addList(list.root);
  }

  #addList({ items, length }: ItemList): void {
    const stream = this.#stream;
    for (let i = 0; i < length; i++) {
      const item = items[i];
      const { kind, matrix, color, material } = item;
      if (kind === 'span') i = this.#addSpans(items, i, length);
      else if (kind === 'quad')
        stream.addFrame(item.frame!, matrix, color, this.#admit(item.frame!.texture, material));
      else if (kind === 'mesh') this.#addMesh(item);
      else if (kind === 'run') this.#addRun(item);
      else this.#addScope(item);
    }
    this.#closeBatch();
  }

  /** Adds a span, with those that carry on where it ends. @returns The index of the last. */
  #addSpans(items: readonly DrawItem[], index: number, length: number): number {
    const { from } = items[index];
    let { to } = items[index++];
    while (index < length && items[index].kind === 'span' && items[index].from === to)
      to = items[index++].to;
    const mayShare = this.#open || (index < length && !items[index].content);
    if (to - from < LONG && mayShare) this.#streamSpan(from, to);
    else this.#pullSpan(from, to);
    return index - 1;
  }

  #pullSpan(from: number, to: number): void {
    const { items } = this.#table.batches;
    for (let i = this.#table.batchAt(from); from < to; i++) {
      const step = this.#addStep('table', null, items[i]);
      const end = Math.min(to, items[i].first + items[i].count);
      step.first = from;
      step.count = end - from;
      from = end;
    }
  }

  #streamSpan(from: number, to: number): void {
    const quads = this.#quads!;
    for (let i = from; i < to; i++) {
      const slot = quads.order[i];
      const frame = quads.frames.items[quads.frameIndexAt(slot)]!;
      const surface = this.#admit(
        frame.texture,
        quads.materials.items[quads.materialIndices[slot]]!,
      );
      const color = quads.words[slot * RECORD_SIZE + RECORD_COLOR];
      this.#stream.addFrame(frame, quads.worldMatrixAt(this.#matrix, slot), color, surface);
    }
  }

  #addMesh(item: DrawItem): void {
    const { owner, matrix, color, material } = item;
    const mesh = item.mesh!;
    let space = mesh.roams ? item : null;
    const open = this.#space;
    if (open?.owner === owner && matricesEqual(open.matrix, matrix)) space = open;
    const surface = this.#admit(mesh.texture, material, space);
    mesh.writeTo(this.#stream, space ? IDENTITY : matrix, color, surface);
  }

  #addRun(item: DrawItem): void {
    const { matrix, color, material } = item;
    const run = item.run!;
    if (run.count < LONG && !run.recipe)
      return run.writeTo(this.#stream, matrix, color, this.#admit(run.texture, material));
    const batch = this.#batches.open(0);
    batch.count = run.count;
    this.#addStep('run', item, batch).surface = batch.admit(run.texture, material);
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
  #admit(texture: Texture2D, material: Material, space: DrawItem | null = null): number {
    const surface =
      this.#open && space === this.#space ? this.#open.admit(texture, material) : NO_ROOM;
    if (surface !== NO_ROOM) return surface;
    const batch = this.#batches.open(this.#stream.indexCount);
    this.#addStep('stream', space, batch);
    this.#open = batch;
    this.#space = space;
    return batch.admit(texture, material);
  }

  #closeBatch(): void {
    if (this.#open) this.#open.count = this.#stream.indexCount - this.#open.first;
    this.#open = this.#space = null;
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
