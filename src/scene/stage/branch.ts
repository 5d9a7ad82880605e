import type { ChildList } from '../child-list.ts';
import type { Group } from './group.ts';

/** a, b, c, d, x, y and the z scale, which only a descendant that leaves the plane needs. */
export type Placement = number[];

export function identityPlacement(): Placement {
  // Starting from a fraction makes this an array of doubles.
  const placement = [0.5, 0, 0, 1, 0, 0, 1];
  placement[0] = 1;
  return placement;
}

/** `out` = `outer` × `inner`. `out` may be `inner`, but not `outer`. */
export function compose(out: Placement, outer: Placement, inner: Placement): Placement {
  const a = inner[0];
  const b = inner[1];
  const c = inner[2];
  const d = inner[3];
  const x = inner[4];
  const y = inner[5];
  out[0] = outer[0] * a + outer[2] * b;
  out[1] = outer[1] * a + outer[3] * b;
  out[2] = outer[0] * c + outer[2] * d;
  out[3] = outer[1] * c + outer[3] * d;
  out[4] = outer[0] * x + outer[2] * y + outer[4];
  out[5] = outer[1] * x + outer[3] * y + outer[5];
  out[6] = outer[6] * inner[6];
  return out;
}

/** What the stage keeps about a row that has children. Most rows have none, and need none of it. */
export class Branch {
  readonly id: number;
  readonly slot: number;
  readonly parent: Branch | null;
  readonly children: ChildList;
  /** The children's, one step nearer. */
  readonly slots: number[];

  /** The group that the children are placed in. */
  group: Group;
  /** From the row's space to that group's. */
  readonly placement: Placement = identityPlacement();
  /** What the children's red, green, blue and opacity are multiplied by. */
  readonly tint: number[] = [0.5, 1, 1, 1];
  culls = true;
  /** How many rows were recomputed only for its sake, when it last changed. */
  carried = 0;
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
    this.slots = children.slots;
    this.group = group;
    this.tint[0] = 1;
  }

  markReordered(): void {
    if (this.reordered) return;
    this.reordered = true;
    this.parent?.markReordered();
  }
}
