import { atLeast } from '../support/buffers.ts';
import { sortByKey } from '../support/sort.ts';
import type { Node } from './node.ts';
import type { Row } from './row.ts';
import { LOCAL_Z } from './table.ts';

export const HOLE = -1;

let order = new Int32Array(0);
let zs = new Float64Array(0);
let arrivals = new Float64Array(0);

/** A child with a negative z is drawn before its parent. */
export function isBehindParent(row: Row): boolean {
  return row.get(LOCAL_Z) < 0;
}

/** A node's children. Sorted, they are in order of local z, then of arrival. */
export class ChildList {
  /** A removal leaves a hole. Do not walk this across a game's callback: walk `snapshot()`. */
  rows: (Row | null)[] = [];
  /** While bound, the slot of each of `rows`, so that a frame need not touch them. */
  readonly slots: number[] = [];
  count = 0;
  /** No less than the number of levels below the owner. */
  height = 0;
  /** Whether a child may be placed by a fraction of the owner's size. */
  hasNormalized = false;
  /** The latest arrival. A double: at a million a second it lasts 285 years. */
  arrivals = 0;
  /** Children that arrived no later than this are in order among themselves. */
  #sortedThrough = 0;
  /** No less than the z of any child that is in order. */
  #topZ = -Infinity;
  #snapshot: readonly Row[] | null = null;
  #nodes: readonly Node[] | null = null;

  add(row: Row): void {
    const z = row.get(LOCAL_Z);
    if (this.#sortedThrough === this.arrivals && z >= this.#topZ) {
      this.#sortedThrough++;
      this.#topZ = z;
    }
    row.arrival = ++this.arrivals;
    row.index = this.rows.push(row) - 1;
    this.slots.push(HOLE);
    this.count++;
    this.#snapshot = this.#nodes = null;
  }

  remove(row: Row): void {
    this.rows[row.index] = null;
    this.slots[row.index] = HOLE;
    this.count--;
    this.#snapshot = this.#nodes = null;
    if (this.count * 2 < this.rows.length) this.#closeHoles();
  }

  /** Makes a child the latest arrival. It stays where it is until the next sort. */
  rearrive(row: Row): void {
    row.arrival = ++this.arrivals;
  }

  /** The children as they stand. The array never changes. */
  snapshot(): readonly Row[] {
    return (this.#snapshot ??= this.rows.filter((row) => row !== null));
  }

  nodes(): readonly Node[] {
    return (this.#nodes ??= Object.freeze(this.snapshot().map((row) => row.node)));
  }

  /** In a sorted list, where the children that are drawn after the owner begin. */
  firstInFront(): number {
    const { rows } = this;
    let index = 0;
    while (index < rows.length && (rows[index] === null || isBehindParent(rows[index]!))) index++;
    return index;
  }

  /** Sorts only the children that are out of place, and merges them with the rest. */
  sort(): void {
    if (this.#sortedThrough === this.arrivals) return;
    const { rows, slots, count } = this;
    order = atLeast(order, count);
    zs = atLeast(zs, rows.length);
    arrivals = atLeast(arrivals, rows.length);

    // `order` takes the indices of those in place from the front, and of the others from the back.
    let settled = 0;
    for (let index = rows.length - 1, back = count; index >= 0; index--) {
      const row = rows[index];
      if (row === null) continue;
      zs[index] = row.get(LOCAL_Z);
      arrivals[index] = row.arrival;
      if (row.arrival > this.#sortedThrough) order[--back] = index;
      else order[settled++] = index;
    }
    sortByKey(order, arrivals, settled, count);
    sortByKey(order, zs, settled, count);

    // Those in place were listed backwards. They arrived earlier, so they win ties.
    const sorted = spareRows;
    for (let i = 0, old = settled - 1, moved = settled; i < count; i++) {
      const takeOld = moved === count || (old >= 0 && zs[order[old]] <= zs[order[moved]]);
      const index = order[takeOld ? old-- : moved++];
      sorted[i] = rows[index];
      this.#topZ = zs[index];
    }
    for (let i = 0; i < count; i++) {
      const row = (rows[i] = sorted[i]!);
      sorted[i] = null;
      row.index = i;
      slots[i] = row.slot;
    }
    rows.length = slots.length = count;
    this.#sortedThrough = this.arrivals;
    this.#snapshot = this.#nodes = null;
  }

  #closeHoles(): void {
    const { rows, slots } = this;
    let length = 0;
    for (const row of rows) {
      if (row === null) continue;
      slots[length] = row.slot;
      rows[(row.index = length++)] = row;
    }
    rows.length = slots.length = length;
    if (length === 0) this.#topZ = -Infinity;
  }
}

const spareRows: (Row | null)[] = [];
