import * as column from '../../scene/table.ts';
import { atLeast } from '../../support/buffers.ts';
import type { Triple } from '../box2d/rigid.ts';

// A pose is three numbers: x, y and degrees.
/** The body's pose after the last step, and before it. */
export const POSE = 0;
export const LAST_POSE = 3;
/** The pose at which the node shows it. */
export const SHOWN = 6;
/** x and y of its origin, in the space of the node's parent. */
export const LOCAL = 9;
/** The node's slot on the stage, and then its position and `WATCHED` columns as physics last knew them. */
const SLOT = 11;
export const NODE = 12;
const FLAGS = 21;
const SIZE = 22;

const { ROTATION_X, SCALE_X, SCALE_Y, WIDTH, HEIGHT, ANCHOR_X, ANCHOR_Y } = column;
const WATCHED = [ROTATION_X, SCALE_X, SCALE_Y, WIDTH, HEIGHT, ANCHOR_X, ANCHOR_Y];

// What the game has done to a node.
export const PLACED = 1;
export const TURNED = 2;
export const RESIZED = 4;
export const CARRIED = 8;

/**
 * The numbers of a world's bodies that every frame needs, side by side. A step leaves the processor's
 * caches full of Box2D, which makes numbers in scattered objects slow to reach.
 */
export class Ledger<Owner> {
  numbers = new Float64Array(0);
  readonly #owners: (Owner | null)[] = [];
  readonly #free: number[] = [];

  /** @returns Where the entry's numbers are counted from. */
  open(slot: number, owner: Owner): number {
    const index = this.#free.pop() ?? this.#owners.length;
    this.#owners[index] = owner;
    this.numbers = atLeast(this.numbers, (index + 1) * SIZE);
    this.numbers[index * SIZE + SLOT] = slot;
    return index * SIZE;
  }

  close(at: number): void {
    this.#owners[at / SIZE] = null;
    this.#free.push(at / SIZE);
  }

  poseAt(at: number): Triple {
    return [this.numbers[at], this.numbers[at + 1], this.numbers[at + 2]];
  }

  note(at: number, { positions, numbers: rows, flags }: column.Table): void {
    const known = this.numbers;
    const slot = known[at + SLOT];
    known[at + NODE] = positions[slot * 2];
    known[at + NODE + 1] = positions[slot * 2 + 1];
    known[at + FLAGS] = flags[slot] & column.IGNORES_ANCHOR;
    WATCHED.forEach((field, i) => (known[at + NODE + 2 + i] = rows[column.rowStart(slot) + field]));
  }

  /** How a node differs from what was noted. */
  changes(at: number, { positions, numbers: rows, flags }: column.Table): number {
    const known = this.numbers;
    const slot = known[at + SLOT] | 0;
    const row = column.rowStart(slot);
    const node = at + NODE;
    const isResized =
      rows[row + SCALE_X] !== known[node + 3] ||
      rows[row + SCALE_Y] !== known[node + 4] ||
      rows[row + WIDTH] !== known[node + 5] ||
      rows[row + HEIGHT] !== known[node + 6] ||
      rows[row + ANCHOR_X] !== known[node + 7] ||
      rows[row + ANCHOR_Y] !== known[node + 8] ||
      (flags[slot] & column.IGNORES_ANCHOR) !== known[at + FLAGS];
    return (
      (positions[slot * 2] !== known[node] || positions[slot * 2 + 1] !== known[node + 1]
        ? PLACED
        : 0) |
      (rows[row + ROTATION_X] !== known[node + 2] ? TURNED : 0) |
      (isResized ? RESIZED : 0)
    );
  }

  forEachChanged(table: column.Table, visit: (owner: Owner) => void): void {
    const owners = this.#owners;
    for (let i = 0; i < owners.length; i++) {
      if (owners[i] !== null && this.changes(i * SIZE, table) !== 0) visit(owners[i]!);
    }
  }
}
