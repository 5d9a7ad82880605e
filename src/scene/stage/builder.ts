import { includeMesh, includeRun } from '../../geometry/extent.ts';
import { RECORD_SIZE } from '../../graphics/quad-layout.ts';
import { Bounds } from '../../math/bounds.ts';
import { copyMatrix, IDENTITY, identityMatrix, type ReadonlyMatrix } from '../../math/matrix.ts';
import type { RectLike } from '../../math/rect.ts';
import { atLeast } from '../../support/buffers.ts';
import { holdFault } from '../../support/faults.ts';
import { HOLE } from '../child-list.ts';
import type { Drawable } from '../drawable.ts';
import { type Fit, Geometry } from '../geometry.ts';
import { planeToWorld } from '../matrices.ts';
import type { Renderer } from '../renderer.ts';
import { A, GEOMETRY, KEPT, MOVED, REBUILT, rowStart, TINTED, TURNED } from '../table.ts';
import { type Branch, BRANCH_SIZE, HAS_GEOMETRY } from './branches.ts';
import { storePrimitives } from './primitives.ts';
import type { Slots } from './slots.ts';

/** A copy, since building runs a game's code. */
const world = /* @__PURE__ */ identityMatrix();

const BOX_SIZE = 4;
const ANYWHERE = { x: NaN, y: NaN, width: NaN, height: NaN };

const bounds = /* @__PURE__ */ new Bounds();

/**
 * Has nodes build their geometry: when it is invalid or no longer fits, and only once they are shown.
 * A game's code runs here and may edit the tree, so no array is kept across a call.
 */
export class Builder {
  /** By slot: x, y, width and height around the geometry, in the row's space. With a NaN it is never culled. */
  boxes = new Float32Array(0);
  readonly #slots: Slots;
  /** Most geometry is copied into the table, and so can be built in this one. */
  #scratch = new Geometry();
  /** Those that were invalidated, and wait to be measured. */
  readonly #listed: Drawable[] = [];
  /** The slots whose geometry may have to be built again, and by slot, 1 for each of those. */
  readonly #doubtful: number[] = [];
  #isDoubtful = new Uint8Array(0);
  /** By id, for a group that has had geometry: its axes in the world when they were last looked at. */
  readonly #groups: { axes: number[]; hasTurned: boolean }[] = [];
  readonly #restless: number[] = [];
  /** Counts orders. */
  #order = 1;
  /** By slot: the last order that had it. */
  #shownIn = new Int32Array(0);
  #pixelsPerPoint = 0;
  /** The stage's, but only between its frames. */
  #idleRenderer: Renderer | null = null;
  /** What fits draw from and sizes depend on, and the epoch that each was last seen in. */
  readonly #sources: { readonly source: NonNullable<Fit['source']>; epoch: number }[] = [];

  constructor(slots: Slots) {
    this.#slots = slots;
  }

  /** Takes in a row that has just been bound. */
  admit(drawable: Drawable): void {
    const { slot } = drawable.row;
    (this.#shownIn = atLeast(this.#shownIn, slot + 1))[slot] = 0;
    this.#isDoubtful = atLeast(this.#isDoubtful, slot + 1);
    (this.boxes = atLeast(this.boxes, (slot + 1) * BOX_SIZE))[slot * BOX_SIZE] = NaN;
    drawable.isStale = true;
    this.#follow(drawable.sizeSource);
    this.list(drawable);
  }

  list(drawable: Drawable): void {
    drawable.isListed = true;
    this.#listed.push(drawable);
  }

  /** Call before a listed row's record is written. */
  noteChange(slot: number, flags: number): void {
    const { table, quads, branches } = this.#slots;
    let changed = (flags & (TINTED | REBUILT)) !== 0;
    for (let i = 0; i < 4 && !changed && flags & TURNED; i++) {
      const axis = Math.fround(table.numbers[rowStart(slot) + A + i]);
      changed = axis !== quads.floats[slot * RECORD_SIZE + i];
    }
    if (changed) this.#doubt(slot);
    if ((flags & REBUILT) === 0) return;
    const { id, group } = this.#slots.parentOf(slot);
    branches.links[id * BRANCH_SIZE + HAS_GEOMETRY] = 1;
    this.#groups[group.id] ??= { axes: [], hasTurned: false };
  }

  /** Call when a branch has been turned or scaled within its group. */
  doubtChildren({ children: { slots } }: Branch): void {
    const { flags } = this.#slots.table;
    for (let i = 0; i < slots.length; i++)
      if (slots[i] !== HOLE && flags[slots[i]] & GEOMETRY) this.#doubt(slots[i]);
  }

  /** Gives the invalidated rows their boxes, for the culler. */
  measure(renderer: Renderer): void {
    this.#idleRenderer = null;
    for (let i = 0; i < this.#sources.length; i++) this.#watch(this.#sources[i]);
    const listed = this.#listed;
    // What is invalidated from here on waits for the next frame.
    const { length } = listed;
    for (let i = 0; i < length; i++) {
      const drawable = listed[i];
      // One that has left and come back is here twice.
      if (!drawable.isListed || !this.#holds(drawable)) continue;
      drawable.isListed = false;
      const box = this.#boxOf(drawable, renderer);
      if (this.#holds(drawable)) this.#setBox(drawable, box);
    }
    listed.copyWithin(0, length).length -= length;
  }

  /**
   * Brings what is shown up to date.
   * @param shown The slots with geometry that are in the order.
   */
  build(renderer: Renderer, shown: readonly number[], isNewOrder: boolean): void {
    const slots = this.#slots;
    const rescaled = renderer.pixelsPerPoint !== this.#pixelsPerPoint;
    this.#pixelsPerPoint = renderer.pixelsPerPoint;
    const previous = isNewOrder ? this.#order++ : this.#order;
    const hasTurned = this.#lookAtGroups();
    if (isNewOrder || rescaled || hasTurned) {
      const shownIn = this.#shownIn;
      for (let i = 0; i < shown.length; i++) {
        const slot = shown[i];
        const turned = hasTurned && this.#groups[slots.parentOf(slot).group.id].hasTurned;
        // Nothing tells a row that is out of the order how its ancestors change.
        if (rescaled || turned || shownIn[slot] !== previous) this.#doubt(slot);
        shownIn[slot] = this.#order;
      }
    }
    while (this.#restless.length > 0) this.#doubt(this.#restless.pop()!);

    const doubtful = this.#doubtful;
    for (let i = 0; i < doubtful.length; i++) {
      const slot = doubtful[i];
      const drawable = slots.rows[slot]?.extras?.drawable;
      this.#isDoubtful[slot] = 0;
      if (!drawable) continue;
      const isShown = this.#shownIn[slot] === this.#order;
      if (!isShown && drawable.isStale && drawable.hasReleased) this.#drop(drawable);
      if (!isShown || drawable.kept) continue;
      if (drawable.isStale || drawable.fit)
        this.#update(drawable, renderer, copyMatrix(world, planeToWorld(drawable.row)));
    }
    doubtful.length = 0;
  }

  /**
   * Builds a shown row's geometry now, as it was last fitted, and not when the frame is drawn: for a
   * node that has its data at hand.
   */
  buildEarly(drawable: Drawable): void {
    const { row, fit, kept } = drawable;
    const isShown = this.#shownIn[row.slot] === this.#order;
    const renderer = this.#idleRenderer;
    if (!isShown || !fit || fit.followsView || kept || !renderer) return;
    this.#idleRenderer = null;
    this.#update(drawable, renderer, null);
    this.#idleRenderer = renderer;
  }

  /** Draws geometry that is `kept`, at its stop. */
  drawKept(drawable: Drawable, renderer: Renderer, matrix: ReadonlyMatrix): void {
    this.#update(drawable, renderer, matrix).submit(renderer, matrix);
  }

  /** Builds a row's geometry, unless it is still good. @returns It, if it has been built or is kept. */
  #update(drawable: Drawable, renderer: Renderer, matrix: ReadonlyMatrix | null): Geometry {
    const { row } = drawable;
    const { slot } = row;
    const geometry = drawable.kept ?? this.#scratch;
    geometry.fit = drawable.fit;
    geometry.isStale = drawable.isStale;
    drawable.isStale = false;
    const isNew = geometry.update(row, drawable.source, renderer, matrix);
    if (!this.#holds(drawable) || row.slot !== slot) return geometry;
    const fit = (drawable.fit = geometry.fit);
    if (fit?.isRestless) this.#restless.push(slot);
    if (!isNew) return geometry;

    this.#follow(fit?.source);
    drawable.hasReleased = false;
    const keeps = !storePrimitives(this.#slots.quads, slot, geometry);
    drawable.kept = keeps ? geometry : null;
    if (keeps && geometry === this.#scratch) this.#scratch = new Geometry();
    if (row.toggle(KEPT, keeps)) this.#slots.markReordered(slot);
    drawable.dropStaleCopies();
    return geometry;
  }

  /** What was built for a row that is not shown would otherwise pin a texture until it is. */
  #drop(drawable: Drawable): void {
    drawable.hasReleased = false;
    this.#slots.quads.clearLook(drawable.row.slot);
    drawable.kept?.release();
    drawable.dropStaleCopies();
  }

  #follow(source: Fit['source']): void {
    if (source && this.#sources.every((known) => known.source !== source))
      this.#sources.push({ source, epoch: source.epoch });
  }

  /** Lets go of the last node that was built. Call when the frame is drawn. */
  rest(renderer: Renderer): void {
    this.#idleRenderer = renderer;
    if (this.#scratch.row) this.#scratch.release();
  }

  #doubt(slot: number): void {
    if (this.#isDoubtful[slot] === 0) this.#doubtful.push(slot);
    this.#isDoubtful[slot] = 1;
  }

  /** @returns Whether any has been turned or scaled since the last frame. */
  #lookAtGroups(): boolean {
    const { all } = this.#slots.branches.groups;
    let hasTurned = false;
    for (let id = 1; id < this.#groups.length; id++) {
      const known = this.#groups[id];
      const world = all[id]?.world;
      if (!known || !world) continue;
      known.hasTurned = false;
      for (let i = 0; i < 4; i++) {
        if (known.axes[i] !== world[i]) hasTurned = known.hasTurned = true;
        known.axes[i] = world[i];
      }
    }
    return hasTurned;
  }

  #holds({ row }: Drawable): boolean {
    return row.table === this.#slots.table;
  }

  /** Null if it may show anywhere. */
  #boxOf(drawable: Drawable, renderer: Renderer): RectLike | null {
    try {
      const declared = drawable.source.getDrawBounds();
      if (declared || !this.#holds(drawable)) return declared;
    } catch (error) {
      holdFault(error);
      return null;
    }
    // It may have been built since it was listed, but the scratch geometry has moved on.
    drawable.isStale = true;
    const { parts, count } = this.#update(drawable, renderer, IDENTITY);
    bounds.clear();
    for (let i = 0; i < count; i++) {
      const { run, mesh } = parts[i];
      if (!(run ? includeRun(bounds, run, IDENTITY) : includeMesh(bounds, mesh!, IDENTITY)))
        return null;
    }
    return bounds;
  }

  #setBox({ row, isStale }: Drawable, box: RectLike | null): void {
    const { boxes } = this;
    const at = row.slot * BOX_SIZE;
    const { x, y, width, height } = box ?? ANYWHERE;
    const isSame =
      boxes[at] === x && boxes[at + 1] === y && boxes[at + 2] === width && boxes[at + 3] === height;
    if (!isSame) {
      boxes[at] = x;
      boxes[at + 1] = y;
      boxes[at + 2] = width;
      boxes[at + 3] = height;
      // The culler then looks at it again.
      row.touch(MOVED);
    }
    if (isStale) this.#doubt(row.slot);
  }

  /** In a new epoch, drops all that was built from a source, or hidden nodes would pin the old. */
  #watch(known: { readonly source: { readonly epoch: number }; epoch: number }): void {
    const { epoch } = known.source;
    if (epoch === known.epoch) return;
    known.epoch = epoch;
    for (const row of this.#slots.rows) {
      const drawable = row?.extras?.drawable;
      if (drawable?.sizeSource === known.source) drawable.invalidate();
      if (drawable?.fit?.source !== known.source) continue;
      this.#slots.quads.clearLook(drawable.row.slot);
      drawable.invalidate();
    }
  }
}
