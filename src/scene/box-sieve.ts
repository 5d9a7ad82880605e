import type { Vec2 } from '../math/vec2.ts';
import { screenToNode } from './hit-test.ts';
import { reshape } from './matrices.ts';
import type { Row } from './row.ts';
import {
  A,
  B,
  C,
  D,
  ELABORATE,
  HEIGHT,
  OFFSET_X,
  OFFSET_Y,
  RESHAPED,
  rowStart,
  type Table,
  WIDTH,
  X,
  Y,
} from './table.ts';

/** Points. So that rounding never overrules the exact test. */
const MARGIN = 1;

/**
 * Finds which of many nodes may be under a point, from the stage's table alone. They may move freely,
 * but must stay bound and keep their parents.
 */
export class BoxSieve<Item extends { readonly row: Row }> {
  readonly #items: readonly Item[];
  readonly #slots: Int32Array;
  readonly #parents: readonly Row[];

  constructor(items: readonly Item[]) {
    this.#items = items;
    this.#slots = new Int32Array(items.map(({ row }) => row.slot));
    this.#parents = items.map(({ row }) => row.parent!);
  }

  /** Those whose content box may hold the point, and those that have no plain box. */
  near(location: Vec2): Item[] {
    const [items, slots, parents] = [this.#items, this.#slots, this.#parents];
    const near: Item[] = [];
    for (let i = 0; i < slots.length;) {
      // Siblings share one conversion of the point.
      const parent = parents[i];
      const { table } = parent;
      const { flags } = table;
      const { x, y } = screenToNode(parent, location);
      for (; i < slots.length && parents[i] === parent; i++) {
        const slot = slots[i];
        if (flags[slot] & RESHAPED) reshape(items[i].row);
        if (flags[slot] & ELABORATE || mayHold(table, slot, x, y)) near.push(items[i]);
      }
    }
    return near;
  }
}

/** The point is in the parent's space. */
function mayHold({ numbers }: Table, slot: number, parentX: number, parentY: number): boolean {
  const at = rowStart(slot);
  const width = numbers[at + WIDTH];
  const height = numbers[at + HEIGHT];
  if (width === 0 && height === 0) return true;
  const x = parentX - numbers[at + X] - numbers[at + OFFSET_X];
  const y = parentY - numbers[at + Y] - numbers[at + OFFSET_Y];
  const scale = 1 / (numbers[at + A] * numbers[at + D] - numbers[at + B] * numbers[at + C]);
  // Measured from the middle, each side takes one comparison, and that one nearly always fails.
  const across = (numbers[at + D] * x - numbers[at + C] * y) * scale - width / 2;
  if (!(Math.abs(across) < width / 2 + MARGIN)) return false;
  const up = (numbers[at + A] * y - numbers[at + B] * x) * scale - height / 2;
  return Math.abs(up) < height / 2 + MARGIN;
}
