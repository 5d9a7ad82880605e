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
  /** Where each run of siblings ends. They share one conversion of the point. */
  readonly #runEnds: number[] = [];

  constructor(items: readonly Item[]) {
    this.#items = items;
    this.#slots = new Int32Array(items.map(({ row }) => row.slot));
    items.forEach(({ row }, i) => {
      if (row.parent !== items[i + 1]?.row.parent) this.#runEnds.push(i + 1);
    });
  }

  /** Those whose content box may hold the point, and those that have no plain box. */
  near(location: Vec2): Item[] {
    const near: Item[] = [];
    let from = 0;
    for (const to of this.#runEnds) {
      const parent = this.#items[from].row.parent!;
      this.#sift(near, parent.table, screenToNode(parent, location), from, to);
      from = to;
    }
    return near;
  }

  /** @param point In the space of the run's parent. */
  #sift(
    near: Item[],
    { positions, numbers, flags }: Table,
    point: Vec2,
    from: number,
    to: number,
  ): void {
    const slots = this.#slots;
    const { x: pointX, y: pointY } = point;
    for (let i = from; i < to; i++) {
      const slot = slots[i];
      const state = flags[slot];
      if (state & RESHAPED) reshape(this.#items[i].row);
      const at = rowStart(slot);
      const halfWidth = numbers[at + WIDTH] * 0.5;
      const halfHeight = numbers[at + HEIGHT] * 0.5;
      if ((state & ELABORATE) === 0 && halfWidth + halfHeight !== 0) {
        const a = numbers[at + A];
        const b = numbers[at + B];
        const c = numbers[at + C];
        const d = numbers[at + D];
        const x = pointX - positions[slot * 2] - numbers[at + OFFSET_X];
        const y = pointY - positions[slot * 2 + 1] - numbers[at + OFFSET_Y];
        // Distances from the middle of the box, times the determinant to spare a division.
        const determinant = a * d - b * c;
        const area = Math.abs(determinant);
        if (Math.abs(d * x - c * y - halfWidth * determinant) > (halfWidth + MARGIN) * area)
          continue;
        if (Math.abs(a * y - b * x - halfHeight * determinant) > (halfHeight + MARGIN) * area)
          continue;
      }
      near.push(this.#items[i]);
    }
  }
}
