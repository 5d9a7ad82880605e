import type { Matrix } from '../math/matrix.ts';
import { atLeast } from '../support/buffers.ts';
import { sortByKey } from '../support/sort.ts';
import type { Node } from './node.ts';
import type { Row } from './row.ts';

export const HOLE = -1;

// Scratch arrays, shared by all lists.
let late = new Int32Array(0);
let zs = new Float64Array(0);
let arrivals = new Float64Array(0);
const spareOrder: number[] = [];
const spareRows: (Row | null)[] = [];

/** Up to this many children are laid out in order as soon as they are sorted, so that `order` stays null. */
const FEW = 64;

/** A child with a negative z is drawn before its parent. */
export function isBehindParent(row: Row): boolean {
  return row.localZ < 0;
}

/** A node's children. Sorted, they are in order of local z, then of arrival. */
export class ChildList {
  /** While bound, the slot of each child by its `index`, so that a frame need not touch the rows. */
  readonly slots: number[] = [];
  /**
   * The children's indices in order, or null if that is how they lie. A crowd that is sorted every
   * frame is seldom read, so its rows stay where they are until it is.
   */
  order: number[] | null = null;
  /** Once sorted, where in the order those begin that are drawn after the owner. */
  front = 0;
  count = 0;
  /** No less than the number of levels below the owner. */
  height = 0;
  /** Whether a child may be placed by a fraction of the owner's size. */
  hasNormalized = false;
  /** On stage, the owner's world matrix as a conversion found it, and in which of the table's spells. */
  space: Matrix | null = null;
  spell = -1;
  /** How often it has been searched without an index. */
  walks = 0;
  /** The latest arrival. A double: at a million a second it lasts 285 years. */
  arrivals = 0;
  /** Called when a child comes or goes, or has a new size, scale, anchor, visibility or order. */
  watcher: (() => void) | null = null;
  readonly #rows: (Row | null)[] = [];
  /** Children that arrived no later than this are in order among themselves. */
  #sortedThrough = 0;
  /** No less than the z of any child that is in order. */
  #topZ = -Infinity;
  #snapshot: readonly Row[] | null = null;
  #nodes: readonly Node[] | null = null;
  /** Whether the nodes have been asked for since the last removal. */
  #isRead = false;

  /** In order, with holes left by removals. Do not walk this across a game's callback: walk `snapshot()`. */
  get rows(): readonly (Row | null)[] {
    if (this.order) this.#compact();
    return this.#rows;
  }

  add(row: Row): void {
    row.index = this.#rows.push(row) - 1;
    this.slots.push(HOLE);
    const length = this.order?.push(row.index) ?? this.#rows.length;
    if (this.#sortedThrough === this.arrivals && row.localZ >= this.#topZ) {
      this.#sortedThrough++;
      this.#topZ = row.localZ;
      if (isBehindParent(row)) this.front = length;
    }
    row.arrival = ++this.arrivals;
    this.count++;
    (row.watcher = this.watcher)?.();
    this.#snapshot = this.#nodes = null;
  }

  remove(row: Row): void {
    this.#rows[row.index] = null;
    this.slots[row.index] = HOLE;
    this.count--;
    this.watcher?.();
    row.watcher = null;
    // A game may read its children after each removal. A copy is ten times as quick as a new list.
    const nodes = this.#isRead && this.#nodes && [...this.#nodes];
    if (nodes) nodes.splice(nodes.indexOf(row.node), 1);
    this.#nodes = nodes ? Object.freeze(nodes) : null;
    this.#snapshot = null;
    this.#isRead = false;
    if (this.count * 2 < this.#rows.length) this.#compact();
  }

  /** Makes a child the latest arrival. It stays where it is until the next sort. */
  rearrive(row: Row): void {
    row.arrival = ++this.arrivals;
    this.watcher?.();
  }

  /** Puts a child at an index of `rows`. The caller keeps the list whole, and in order. */
  put(index: number, row: Row): void {
    this.#rows[(row.index = index)] = row;
    this.slots[index] = row.slot;
    this.#snapshot = this.#nodes = null;
  }

  /** The children as they stand. The array never changes. */
  snapshot(): readonly Row[] {
    return (this.#snapshot ??= this.rows.filter((row) => row !== null));
  }

  nodes(): readonly Node[] {
    this.#isRead = true;
    return (this.#nodes ??= Object.freeze(this.snapshot().map((row) => row.node)));
  }

  /** Sorts only the children that are out of place, and merges them with the rest. */
  sort(): void {
    if (this.#sortedThrough === this.arrivals) return;
    const lateCount = this.#listLate();
    sortByKey(late, arrivals, 0, lateCount);
    sortByKey(late, zs, 0, lateCount);
    this.#merge(lateCount);
    this.#sortedThrough = this.arrivals;
    this.#snapshot = this.#nodes = null;
    if (this.count <= FEW) this.#compact();
  }

  /** Fills `zs` and `arrivals` by index, and `late` with the indices of those out of place. */
  #listLate(): number {
    const rows = this.#rows;
    late = atLeast(late, this.count);
    zs = atLeast(zs, rows.length);
    arrivals = atLeast(arrivals, rows.length);
    let lateCount = 0;
    for (let index = 0; index < rows.length; index++) {
      const row = rows[index];
      arrivals[index] = row ? row.arrival : Infinity;
      if (row === null) continue;
      zs[index] = row.localZ;
      if (row.arrival > this.#sortedThrough) late[lateCount++] = index;
    }
    return lateCount;
  }

  #merge(lateCount: number): void {
    const { count } = this;
    const old = this.order;
    const settled = spareOrder;
    let settledCount = 0;
    for (let i = 0; settledCount < count - lateCount; i++) {
      const index = old ? old[i] : i;
      if (arrivals[index] <= this.#sortedThrough) settled[settledCount++] = index;
    }

    const order = (this.order ??= []);
    let front = 0;
    for (let i = 0, next = 0; i < count; i++) {
      // Those in place arrived earlier, so they win ties.
      const takesLate =
        i - next === settledCount || (next < lateCount && zs[late[next]] < zs[settled[i - next]]);
      order[i] = takesLate ? late[next++] : settled[i - next];
      if (zs[order[i]] < 0) front++;
    }
    order.length = count;
    this.front = front;
    if (count > 0) this.#topZ = zs[order[count - 1]];
  }

  /** Lays the rows out in order, without holes. */
  #compact(): void {
    const { slots, order, count } = this;
    const rows = this.#rows;
    for (let i = 0, length = 0; length < count; i++) {
      const row = rows[order ? order[i] : i];
      if (row) spareRows[length++] = row;
    }
    this.front = 0;
    for (let index = 0; index < count; index++) {
      const row = (rows[index] = spareRows[index]!);
      spareRows[index] = null;
      row.index = index;
      slots[index] = row.slot;
      if (isBehindParent(row)) this.front++;
    }
    rows.length = slots.length = count;
    this.order = null;
    if (count === 0) this.#topZ = -Infinity;
  }
}
