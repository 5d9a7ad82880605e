import { QuadTable } from '../../graphics/quad-table.ts';
import { atLeast, resized, roomFor } from '../../support/buffers.ts';
import { ChildList, HOLE } from '../child-list.ts';
import type { Row } from '../row.ts';
import { BRANCH, LISTED, QUAD, Table } from '../table.ts';
import { Branch, BRANCH_SIZE } from './branch.ts';
import { Groups } from './group.ts';

/** Everything that a stage keeps by slot, and the handing out of slots. */
export class Slots {
  readonly table = new Table(0);
  readonly quads = new QuadTable();
  readonly groups = new Groups();
  readonly rows: (Row | null)[] = [];
  /** By slot: the id of the parent's branch, and of its own if it has the BRANCH flag. */
  parentIds = new Int32Array(0);
  branchIds = new Int32Array(0);
  /** By slot: siblings, linked in no particular order. The first one's previous is the last. */
  nextSiblings = new Int32Array(0);
  #previousSiblings = new Int32Array(0);
  /** By branch id. */
  firstChildren = Int32Array.of(HOLE);
  branchNumbers = Float64Array.of(1, 0, 0, 1, 0, 0, 1, 0, 1, 1, 1, 1);
  /** The parent of every root. */
  readonly top = new Branch(0, -1, null, new ChildList(), this.groups.world);
  readonly branches: (Branch | null)[] = [this.top];
  count = 0;
  /** Since the last frame. */
  #growths = 0;
  readonly #freeSlots: number[] = [];
  readonly #freeBranches: number[] = [];

  parentOf(slot: number): Branch {
    return this.branches[this.parentIds[slot]]!;
  }

  branchOf(slot: number): Branch {
    return this.branches[this.branchIds[slot]]!;
  }

  /** Makes room for this many more rows. */
  reserve(count: number): void {
    const needed = this.count + count;
    if (needed <= this.parentIds.length) return;
    // While a big scene is built, small steps would copy it many times over.
    this.#resize(this.#growths++ === 0 ? roomFor(needed) : 2 * needed);
  }

  /** Call once a frame. Gives back what a burst of growth took and did not use. */
  trim(): void {
    const enough = roomFor(this.quads.size);
    if (this.#growths > 1 && enough < this.parentIds.length) this.#resize(enough);
    this.#growths = 0;
  }

  take(row: Row, parent: Branch): number {
    this.reserve(1);
    const slot = this.#freeSlots.pop() ?? this.quads.size++;
    this.rows[slot] = row;
    this.parentIds[slot] = parent.id;
    this.#link(slot, parent.id);
    this.count++;
    return slot;
  }

  /** The branch of a bound row, made if need be. */
  needBranch({ slot, children }: Row): Branch {
    if (this.table.flags[slot] & BRANCH) return this.branchOf(slot);
    const id = this.#freeBranches.pop() ?? this.branches.length;
    const parent = this.parentOf(slot);
    this.table.flags[slot] |= BRANCH;
    this.branchIds[slot] = id;
    this.firstChildren = atLeast(this.firstChildren, id + 1);
    this.firstChildren[id] = HOLE;
    this.branchNumbers = atLeast(this.branchNumbers, (id + 1) * BRANCH_SIZE);
    parent.markReordered();
    return (this.branches[id] = new Branch(id, slot, parent, children!, parent.group));
  }

  release(slot: number): void {
    const flags = this.table.flags[slot];
    if (flags & QUAD) this.quads.undress(slot);
    if (flags & BRANCH) {
      const branch = this.branchOf(slot);
      this.groups.dissolve(branch);
      this.branches[branch.id] = null;
      this.#freeBranches.push(branch.id);
    }
    // A slot that is on the dirty list stays marked so, or its next row would be listed twice.
    this.table.flags[slot] = flags & LISTED;
    this.rows[slot] = null;
    this.#unlink(slot, this.parentIds[slot]);
    this.#freeSlots.push(slot);
    if (--this.count === 0) this.#reset();
  }

  #link(slot: number, parentId: number): void {
    const previous = this.#previousSiblings;
    const first = this.firstChildren[parentId];
    this.nextSiblings[slot] = HOLE;
    if (first === HOLE) this.firstChildren[parentId] = slot;
    else this.nextSiblings[(previous[slot] = previous[first])] = slot;
    previous[this.firstChildren[parentId]] = slot;
  }

  #unlink(slot: number, parentId: number): void {
    const previous = this.#previousSiblings;
    const first = this.firstChildren[parentId];
    const next = this.nextSiblings[slot];
    if (slot === first) this.firstChildren[parentId] = next;
    else this.nextSiblings[previous[slot]] = next;
    previous[next === HOLE ? first : next] = previous[slot];
  }

  /** Between scenes the stage is empty: give back the memory, and start again in order. */
  #reset(): void {
    this.rows.length = this.#freeSlots.length = this.#freeBranches.length = 0;
    this.branches.length = 1;
    this.firstChildren = resized(this.firstChildren, 1);
    this.branchNumbers = resized(this.branchNumbers, BRANCH_SIZE);
    this.table.dirtyCount = this.quads.size = 0;
    this.#resize(0);
  }

  #resize(capacity: number): void {
    this.table.resize(capacity);
    this.quads.resize(capacity);
    this.parentIds = resized(this.parentIds, capacity);
    this.branchIds = resized(this.branchIds, capacity);
    this.nextSiblings = resized(this.nextSiblings, capacity);
    this.#previousSiblings = resized(this.#previousSiblings, capacity);
  }
}
