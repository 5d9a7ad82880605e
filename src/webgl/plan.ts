import type { DrawItem, DrawList, ItemList } from '../graphics/draw-list.ts';
import type { Material } from '../graphics/material.ts';
import type { Texture2D } from '../graphics/texture.ts';
import { type Batch, Batches, NO_ROOM } from './batch.ts';
import type { Drawer } from './drawer.ts';
import type { Feed } from './shaders.ts';

/** One thing for the painter to do. */
export class Step {
  /** With a batch, how its vertices are fed. An `item` is raw or a scope. */
  kind: Feed | 'item' = 'item';
  /** With a batch, its matrix places the vertices. */
  item: DrawItem | null = null;
  batch: Batch | null = null;
  /** For a run or a mesh: what the GPU has of it. */
  copy: { bind(): void } | null = null;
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
  readonly batches: Batches;
  /** The stream batch that the next small thing may join. */
  open: Batch | null = null;
  #list: DrawList | null = null;

  constructor(drawer: Drawer) {
    this.#drawer = drawer;
    this.batches = new Batches(drawer.bound.length);
  }

  make(list: DrawList): void {
    while (this.length > 0) this.steps[--this.length].item = this.steps[this.length].copy = null;
    this.batches.clear();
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
        stream.addFrame(item.frame!, matrix, color, this.admit(item.frame!.texture, material));
      else if (kind === 'mesh') i = this.#drawer.geometry!.addMeshes(this, items, i, length);
      else if (kind === 'run') this.#drawer.geometry!.addRun(this, item);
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
    const next = index < length ? items[index] : null;
    if (!this.#drawer.geometry?.streamSpan(this, this.#list!, from, to, next))
      this.#pullEntries(starts[from], starts[to]);
    return index - 1;
  }

  #pullEntries(from: number, to: number): void {
    const { order } = this.#drawer.table;
    const { items } = order.batches;
    for (let i = order.batchAt(from); from < to; i++) {
      const step = this.addStep('table', null, items[i]);
      const end = Math.min(to, items[i].first + items[i].count);
      step.first = from;
      step.count = end - from;
      from = end;
    }
  }

  #addScope(item: DrawItem): void {
    const step = this.addStep('item', item, null);
    step.stencil = this.length;
    if (item.stencil) this.#addList(item.stencil);
    step.content = this.length;
    if (item.content) this.#addList(item.content);
    step.end = this.length;
  }

  /** Finds room in a stream batch. @returns The surface to draw with. */
  admit(texture: Texture2D, material: Material): number {
    const surface = this.open ? this.open.admit(texture, material) : NO_ROOM;
    if (surface !== NO_ROOM) return surface;
    const batch = this.batches.open(this.#drawer.stream.indices.length);
    this.addStep('stream', null, batch);
    return (this.open = batch).admit(texture, material);
  }

  #closeBatch(): void {
    if (this.open) this.open.count = this.#drawer.stream.indices.length - this.open.first;
    this.open = null;
  }

  addStep(kind: Step['kind'], item: DrawItem | null, batch: Batch | null): Step {
    this.#closeBatch();
    const step = (this.steps[this.length++] ??= new Step());
    step.kind = kind;
    step.item = item;
    step.batch = batch;
    step.end = this.length;
    return step;
  }
}
