import { HOLE } from '../child-list.ts';
import { reshapeElaborate, reshapePlain } from '../shape.ts';
import {
  BRANCH,
  CASCADES_COLOR,
  CASCADES_OPACITY,
  COLOR,
  ELABORATE,
  GROUPED,
  MOVED,
  OPACITY,
  REBUILT,
  RESHAPED,
  rowStart,
  SCOPED,
  TINTED,
  TURNED,
} from '../table.ts';
import {
  type Branch,
  BRANCH_SIZE,
  CARRIED,
  FIRST_CHILD,
  HAS_CULLED,
  HAS_GEOMETRY,
  MOVED_AT,
  NEXT,
  NONE,
  PLACED_IN,
  SLOT,
} from './branches.ts';
import type { Culler } from './culler.ts';
import { compose, localOf, translate } from './placement.ts';
import type { Slots } from './slots.ts';

/** A branch whose moves carry at least this many rows along becomes a group. */
const GROUP_ROWS = 12;

const DISPLACED = MOVED | TURNED;

/**
 * Works out the placement and the tint of each branch that changed, and of the branches below it.
 * Rows without children are not visited: the GPU puts them in their parent's space.
 */
export class Placer {
  /** Counts runs. It wraps, and is only ever tested for equality. */
  #pass = 0;
  readonly #slots: Slots;
  readonly #culler: Culler;
  #frame = 0;

  constructor(slots: Slots, culler: Culler) {
    this.#slots = slots;
    this.#culler = culler;
  }

  /** Rows whose records this outdates are added to the dirty list. */
  run(frame: number): void {
    const { table, branchIds } = this.#slots;
    const { dirty, dirtyCount, flags } = table;
    this.#frame = frame;
    this.#pass = (this.#pass + 1) | 0;
    for (let i = 0; i < dirtyCount; i++)
      if (flags[dirty[i]] & BRANCH) this.#settle(branchIds[dirty[i]]);
  }

  /** Brings a branch up to date, from its highest changed ancestor down. */
  #settle(id: number): void {
    const { links } = this.#slots.branches;
    const at = id * BRANCH_SIZE;
    if (id === 0 || links[at + PLACED_IN] === this.#pass) return;
    const parentId = this.#slots.quads.parents[links[at + SLOT]];
    this.#settle(parentId);
    if (links[at + PLACED_IN] !== this.#pass) this.#place(id, links[at + NEXT], parentId, 0);
  }

  /**
   * Places sibling branches, from `id` up to `end`.
   * @param inherited What has changed about their parent.
   * @returns How many rows were looked at only because something above them moved.
   */
  #place(id: number, end: number, parentId: number, inherited: number): number {
    const { table, quads, branches, rows } = this.#slots;
    const { links, placements } = branches;
    let carried = 0;
    for (; id !== end; id = links[id * BRANCH_SIZE + NEXT]) {
      const at = id * BRANCH_SIZE;
      const slot = links[at + SLOT];
      const own = table.flags[slot];
      links[at + PLACED_IN] = this.#pass;
      if (own & RESHAPED) {
        if (own & ELABORATE) reshapeElaborate(rows[slot]!);
        else reshapePlain(table.numbers, slot, own);
        table.flags[slot] &= ~RESHAPED;
      }

      let passed = (own | inherited) & (DISPLACED | TINTED | REBUILT);
      if (own & GROUPED || passed & ~DISPLACED || links[at + CARRIED] >= GROUP_ROWS)
        passed = this.#revise(branches.all[id]!, own, passed);
      let below = 0;
      if (passed & (DISPLACED | REBUILT) && (table.flags[slot] & GROUPED) === 0) {
        const outer = parentId * BRANCH_SIZE;
        if (passed & (TURNED | REBUILT))
          compose(placements, at, placements, outer, localOf(table, slot));
        else translate(placements, at, outer, table, slot);
        quads.setSpace(id, placements, at);
        placements[at + MOVED_AT] = this.#frame;
        if (passed & TURNED && links[at + HAS_GEOMETRY])
          this.#slots.builder!.doubtChildren(branches.all[id]!);
        if (links[at + HAS_CULLED] && (passed & REBUILT) === 0) {
          this.#culler.testCulled(branches.all[id]!);
          below = branches.all[id]!.children.count;
        }
      }
      if (passed && links[at + FIRST_CHILD] !== NONE)
        below += this.#place(links[at + FIRST_CHILD], NONE, id, passed);
      if (passed & DISPLACED) links[at + CARRIED] = below;
      if ((own & DISPLACED) === 0) carried += 1 + below;
    }
    return carried;
  }

  /** Sees to all but a plain move. @returns What the branches below must work out again. */
  #revise(branch: Branch, own: number, changes: number): number {
    const { table, branches, rows } = this.#slots;
    const { id, slot } = branch;
    const parent = branch.parent!;
    const carried = branches.links[id * BRANCH_SIZE + CARRIED];
    const wantsGroup = carried >= GROUP_ROWS && own & DISPLACED && !(own & GROUPED);
    if (wantsGroup && branches.groups.promote(branch, carried)) {
      table.flags[slot] |= GROUPED;
      changes |= REBUILT;
    }

    const { group } = branch;
    if (group.root === branch) {
      compose(group.local, 0, branches.placements, parent.id * BRANCH_SIZE, localOf(table, slot));
      if (changes & (DISPLACED | REBUILT)) group.movedAt = this.#frame;
      if (changes & REBUILT) branches.setPlacement(id, group.shift);
      changes &= ~DISPLACED;
    } else {
      branch.group = parent.group;
    }

    if (changes & REBUILT) this.#culler.wake(slot);
    if (changes & REBUILT)
      branch.culls = parent.culls && !(own & SCOPED && rows[slot]!.extras!.scope!.culls === false);
    else if ((own & (CASCADES_COLOR | CASCADES_OPACITY)) === 0) changes &= ~TINTED;
    if (changes & (TINTED | REBUILT)) this.#repaint(branch, own, changes & (TINTED | REBUILT));
    return changes;
  }

  /** Works out a branch's tint, and lists its children. */
  #repaint(
    { id, slot, parent, children: { slots } }: Branch,
    flags: number,
    changes: number,
  ): void {
    const { table, branches } = this.#slots;
    const { numbers } = table;
    const { tints } = branches;
    const color = numbers[rowStart(slot) + COLOR];
    for (let i = 0; i < 4; i++) {
      const own = i < 3 ? (color >> (8 * i)) & 255 : numbers[rowStart(slot) + OPACITY];
      const cascades = flags & (i < 3 ? CASCADES_COLOR : CASCADES_OPACITY);
      tints[id * 4 + i] = cascades ? (own * tints[parent!.id * 4 + i]) / 255 : 1;
    }
    for (let i = 0; i < slots.length; i++) if (slots[i] !== HOLE) table.touch(slots[i], changes);
  }
}
