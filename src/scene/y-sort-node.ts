import { atLeast } from '../support/buffers.ts';
import { sortByKey } from '../support/sort.ts';
import { Node, rowOf } from './node.ts';
import type { Row } from './row.ts';

// Scratch arrays, by a child's place in the list.
let keys = new Float64Array(0);
let arrivals = new Float64Array(0);
let places = new Int32Array(0);
let order = new Int32Array(0);
const before: (Row | null)[] = [];

/**
 * Draws its children from the top of the screen down, so that those lower down stand in front. It
 * goes by each child's y, so anchor a child at its feet. Local z still comes first.
 */
export class YSortNode extends Node {
  #unsubscribe: (() => void) | undefined;

  override onEnter(): void {
    this.#unsubscribe = this.getDirector()?.on('beforeDraw', () => sortByY(rowOf(this)));
    super.onEnter();
  }

  override onExit(): void {
    this.#unsubscribe?.();
    super.onExit();
  }

  override sortAllChildren(): void {
    sortByY(rowOf(this));
  }
}

function sortByY(parent: Row): void {
  const list = parent.children;
  if (!list) return;
  list.sort();
  const { rows } = list;
  keys = atLeast(keys, rows.length);
  arrivals = atLeast(arrivals, rows.length);
  places = atLeast(places, rows.length);
  order = atLeast(order, rows.length);
  let count = 0;
  let from = 0;
  let z = NaN;
  for (let place = 0; place < rows.length; place++) {
    const row = rows[place];
    if (!row) continue;
    if (row.localZ !== z) {
      sortByKey(order, keys, from, count);
      from = count;
      z = row.localZ;
    }
    keys[place] = -row.y;
    order[count] = places[count++] = place;
  }
  sortByKey(order, keys, from, count);

  // A child takes the arrival of the place that it moves to, so that touches go by the same order.
  let moved: Row | null = null;
  for (let i = 0; i < count; i++) {
    if (order[i] !== places[i])
      arrivals[places[i]] = (before[places[i]] = rows[places[i]]!).arrival;
  }
  for (let i = 0; i < count; i++) {
    if (order[i] === places[i]) continue;
    moved = before[order[i]]!;
    before[order[i]] = null;
    moved.arrival = arrivals[places[i]];
    list.put(places[i], moved);
  }
  if (moved) moved.stage?.resort(moved);
}
