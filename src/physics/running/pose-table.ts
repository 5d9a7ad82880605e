import type { Row } from '../../scene/row.ts';
import { changesSince, SNAPSHOT_SIZE } from '../../scene/transform-snapshot.ts';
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
/** A snapshot of the node's transform, as physics last knew it. */
export const NODE = 11;
const SIZE = NODE + SNAPSHOT_SIZE;

/**
 * The numbers of a world's bodies that every frame needs, side by side. A step leaves the processor's
 * caches full of Box2D, which makes numbers in scattered objects slow to reach.
 */
export class PoseTable<Owner> {
  numbers = new Float64Array(0);
  readonly #owners: (Owner | null)[] = [];
  readonly #free: number[] = [];

  /** @returns Where the entry's numbers are counted from. */
  open(owner: Owner): number {
    const index = this.#free.pop() ?? this.#owners.length;
    this.#owners[index] = owner;
    this.numbers = atLeast(this.numbers, (index + 1) * SIZE);
    return index * SIZE;
  }

  close(at: number): void {
    this.#owners[at / SIZE] = null;
    this.#free.push(at / SIZE);
  }

  poseAt(at: number): Triple {
    return [this.numbers[at], this.numbers[at + 1], this.numbers[at + 2]];
  }

  /** Visits those whose nodes the game has changed. They are on the stage of `root`. */
  forEachChanged(root: Row, visit: (owner: Owner) => void): void {
    const owners = this.#owners;
    for (let i = 0; i < owners.length; i++) {
      if (owners[i] !== null && changesSince(root, this.numbers, i * SIZE + NODE) !== 0)
        visit(owners[i]!);
    }
  }
}
