import type { ChildList } from '../child-list.ts';
import type { Group } from './group.ts';

// A branch's numbers, in `Slots.branchNumbers`. First its placement: from its space to its group's.
/** How many rows were recomputed only for its sake, when it last changed. */
export const CARRIED = 7;
/** Four factors for the children's red, green, blue and opacity. */
export const TINT = 8;
export const BRANCH_SIZE = 12;

/**
 * What the stage keeps about a row that has children; most rows have none. What every move needs is
 * in typed arrays instead, because following objects down a tree waits for memory at each step.
 */
export class Branch {
  readonly id: number;
  readonly slot: number;
  readonly parent: Branch | null;
  readonly children: ChildList;

  /** The group that the children are placed in. */
  group: Group;
  culls = true;
  /** The last frame in which it and its ancestors were known to be up to date. */
  settledAt = -1;

  /** Where its entries lay in the previous order, from the start of its parent's; -1 if nowhere. */
  start = -1;
  length = 0;
  reordered = true;

  constructor(id: number, slot: number, parent: Branch | null, children: ChildList, group: Group) {
    this.id = id;
    this.slot = slot;
    this.parent = parent;
    this.children = children;
    this.group = group;
  }

  markReordered(): void {
    if (this.reordered) return;
    this.reordered = true;
    this.parent?.markReordered();
  }
}
