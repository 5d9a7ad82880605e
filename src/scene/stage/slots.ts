import { NO_LOOK } from '../../graphics/quad-layout.ts';
import { QuadTable } from '../../graphics/quad-table.ts';
import { resized, roomFor } from '../../support/buffers.ts';
import type { Row } from '../row.ts';
import { BRANCH, LISTED, Table } from '../table.ts';
import { type Branch, Branches } from './branches.ts';
import type { Builder } from './builder.ts';

/** Everything that a stage keeps by slot, and the handing out of slots. */
export class Slots {
  readonly table = new Table(0);
  readonly quads = new QuadTable(this.table.moves);
  readonly branches = new Branches(this.quads);
  readonly rows: (Row | null)[] = [];
  /** By slot: the id of its own branch, if it has the BRANCH flag. */
  branchIds = new Int32Array(0);
  /** By slot: until its group's `travel` is this, all of the row's subtree is sure to stay culled. */
  wakes = new Float32Array(0);
  count = 0;
  /** Made by the first row that shows geometry. */
  builder: Builder | null = null;
  /** How often the arrays have grown since the last frame. */
  #growths = 0;
  readonly #free: number[] = [];

  parentOf(slot: number): Branch {
    return this.branches.all[this.quads.parents[slot]]!;
  }

  branchOf(slot: number): Branch {
    return this.branches.all[this.branchIds[slot]]!;
  }

  /** Notes that a row's entries in the order have changed. Its own quad is in its branch, if it has one. */
  markReordered(slot: number): void {
    this.branches.markReordered(this.quads.parents[slot]);
    if (this.table.flags[slot] & BRANCH) this.branches.markReordered(this.branchIds[slot]);
  }

  /** Makes room for this many more rows. */
  reserve(count: number): void {
    const needed = this.count + count;
    if (needed <= this.branchIds.length) return;
    // While a big scene is built, small steps would copy it many times over.
    this.#resize(this.#growths++ === 0 ? roomFor(needed) : 2 * needed);
  }

  /** Call once a frame. Gives back what a burst of growth took and did not use. */
  trim(): void {
    const enough = roomFor(this.quads.size);
    if (this.#growths > 1 && enough < this.branchIds.length) this.#resize(enough);
    this.#growths = 0;
  }

  take(row: Row, parent: Branch): number {
    this.reserve(1);
    const slot = this.#free.pop() ?? this.quads.size++;
    this.rows[slot] = row;
    this.quads.parents[slot] = parent.id;
    this.quads.looks[slot] = NO_LOOK;
    this.wakes[slot] = 0;
    this.count++;
    return slot;
  }

  /** The branch of a bound row, made if need be. */
  needBranch({ slot, children }: Row): Branch {
    if (this.table.flags[slot] & BRANCH) return this.branchOf(slot);
    const branch = this.branches.add(slot, this.parentOf(slot), children!);
    this.table.flags[slot] |= BRANCH;
    this.branchIds[slot] = branch.id;
    return branch;
  }

  /** Takes a row out of the tree. Its children must have gone first. Its record lasts until `release`. */
  vacate(slot: number): void {
    if (this.table.flags[slot] & BRANCH) this.branches.remove(this.branchOf(slot));
    this.rows[slot] = null;
  }

  release(slot: number): void {
    const flags = this.table.flags[slot];
    this.quads.clearLook(slot);
    // A slot that is on the dirty list stays marked so, or its next row would be listed twice.
    this.table.flags[slot] = flags & LISTED;
    this.#free.push(slot);
    if (--this.count === 0) this.#reset();
  }

  /** Between scenes the stage is empty: give back the memory, and start again in order. */
  #reset(): void {
    this.rows.length = this.#free.length = 0;
    this.branches.reset();
    this.table.dirtyCount = this.quads.size = 0;
    this.#resize(0);
  }

  #resize(capacity: number): void {
    this.table.resize(capacity);
    this.quads.resize(capacity);
    this.quads.positions = this.table.positions;
    this.wakes = resized(this.wakes, capacity);
    this.branchIds = resized(this.branchIds, capacity);
  }
}
