import { Mat4, writable } from '../../math/mat4.ts';
import { type Branch, BRANCH_SIZE, MOVED_AT } from './branches.ts';
import { compose, identityPlacement, localOf } from './placement.ts';
import type { Slots } from './slots.ts';

const NO_STEP = /* @__PURE__ */ identityPlacement();

/** Works out world matrices from what the placer has left. Siblings in a row share most of the work. */
export class Locator {
  /** What `locate` fills. */
  readonly transform = new Mat4();
  /** The last frame in which the located row's parent moved. */
  parentMovedAt = -1;
  readonly #slots: Slots;
  #parent: Branch | null = null;
  readonly #parentPlacement = identityPlacement();
  readonly #placement = identityPlacement();

  constructor(slots: Slots) {
    this.#slots = slots;
  }

  /** Call when the placer has run. */
  forget(): void {
    this.#parent = null;
  }

  /** @param ofParent Gives the matrix of the row's parent instead. */
  locate(slot: number, ofParent = false): Mat4 {
    const { table, rows } = this.#slots;
    const parent = this.#slots.parentOf(slot);
    if (parent !== this.#parent) this.#placeParent(parent);
    const local = ofParent ? NO_STEP : localOf(table, slot, rows);
    const world = compose(this.#placement, 0, this.#parentPlacement, 0, local);
    const m = writable(this.transform);
    m[0] = world[0];
    m[1] = world[1];
    m[4] = world[2];
    m[5] = world[3];
    m[10] = world[6];
    m[12] = world[4];
    m[13] = world[5];
    return this.transform;
  }

  #placeParent(branch: Branch): void {
    const { id, group } = (this.#parent = branch);
    const { placements } = this.#slots.branches;
    const world = this.#parentPlacement;
    compose(world, 0, group.world, 0, compose(world, 0, placements, id * BRANCH_SIZE, NO_STEP));
    this.parentMovedAt = Math.max(placements[id * BRANCH_SIZE + MOVED_AT], group.movedAt);
  }
}
