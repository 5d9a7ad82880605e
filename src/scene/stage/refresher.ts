import type { QuadTable } from '../../graphics/quad-table.ts';
import type { RectLike } from '../../math/rect.ts';
import { HOLE } from '../child-list.ts';
import { reshapeElaborate, reshapePlain } from '../shape.ts';
import {
  A,
  B,
  BRANCH,
  C,
  CASCADES_COLOR,
  CASCADES_OPACITY,
  CHANGES,
  COLOR,
  CULLED,
  D,
  ELABORATE,
  FLIPS,
  GROUPED,
  LISTED,
  MOVED,
  OFFSET_X,
  OFFSET_Y,
  OPACITY,
  POLYGONAL,
  QUAD,
  REBUILT,
  REDRESSED,
  RESHAPED,
  rowStart,
  SCALE_Z,
  SCOPED,
  type Table,
  TINTED,
  TURNED,
  UNBOUNDED,
  X,
  Y,
} from '../table.ts';
import { type Branch, BRANCH_SIZE, CARRIED, TINT } from './branch.ts';
import type { Group } from './group.ts';
import { compose, identityPlacement } from './placement.ts';
import { refreshed, writeRecords } from './records.ts';
import type { Slots } from './slots.ts';

/** A branch whose moves carry at least this many rows along becomes a group. */
const GROUP_ROWS = 256;
/** Drawing a quad that has left the view does no harm, so look for those once in this many frames. */
const SWEEP_FRAMES = 32;

/** Recomputes the rows that changed, and their subtrees, into the quad table. */
export class Refresher {
  frame = 0;
  readonly #slots: Slots;
  readonly #table: Table;
  readonly #quads: QuadTable;
  /** Rows with any of these flags are tested against the kept area when they move. */
  #suspects = 0;
  readonly #single = [0];
  readonly #local = identityPlacement();

  constructor(slots: Slots) {
    this.#slots = slots;
    this.#table = slots.table;
    this.#quads = slots.quads;
  }

  run(view: RectLike): void {
    const { groups } = this.#slots;
    this.#suspects = CULLED | REBUILT | (++this.frame % SWEEP_FRAMES === 0 ? MOVED : 0);
    const idle = groups.idleRoot(this.frame);
    if (idle) {
      groups.dissolve(idle);
      this.#table.flags[idle.slot] &= ~GROUPED;
      this.#table.touch(idle.slot, REBUILT);
    }
    this.#prepareListed();
    this.#refreshListed();
    for (let id = 0; id < groups.all.length; id++)
      if (groups.all[id]) this.#place(groups.all[id]!, view);
    this.#quads.groupCount = groups.all.length;
  }

  /** From a row's space to its parent's. */
  localOf(out: Float64Array, slot: number): Float64Array {
    const { numbers, flags } = this.#table;
    const at = rowStart(slot);
    out[0] = numbers[at + A];
    out[1] = numbers[at + B];
    out[2] = numbers[at + C];
    out[3] = numbers[at + D];
    out[4] = numbers[at + X] + numbers[at + OFFSET_X];
    out[5] = numbers[at + Y] + numbers[at + OFFSET_Y];
    out[6] = numbers[at + SCALE_Z];
    if (flags[slot] & ELABORATE) out[6] = this.#slots.rows[slot]!.extras!.shape!.matrix[10];
    return out;
  }

  /** What depends on a row alone comes first: in a flat loop, no row waits for the one before. */
  #prepareListed(): void {
    const { dirty, dirtyCount, flags, numbers } = this.#table;
    for (let i = 0; i < dirtyCount; i++) {
      const slot = dirty[i];
      const own = flags[slot];
      if ((own & (RESHAPED | REDRESSED)) === 0) continue;
      if (own & RESHAPED && own & ELABORATE) reshapeElaborate(this.#slots.rows[slot]!);
      else if (own & RESHAPED) reshapePlain(numbers, slot, own);
      if (own & REDRESSED) flags[slot] = this.#dress(slot, flags[slot]);
    }
  }

  #refreshListed(): void {
    const { dirty, dirtyCount, flags } = this.#table;
    const { parentIds, branches } = this.#slots;
    for (let from = 0, to = 1; from < dirtyCount; from = to++) {
      // Without changes it was released, or refreshed already with an ancestor.
      if ((flags[dirty[from]] & CHANGES) === 0) {
        flags[dirty[from]] &= ~LISTED;
        continue;
      }
      const parentId = parentIds[dirty[from]];
      while (to < dirtyCount && parentIds[dirty[to]] === parentId) to++;
      this.#settle(branches[parentId]!);
      this.#refresh(dirty, from, to, parentId, 0);
    }
    this.#table.dirtyCount = 0;
  }

  /** Brings a branch up to date, from its highest changed ancestor down. */
  #settle(branch: Branch): void {
    const { parent, slot } = branch;
    if (branch.settledAt === this.frame || !parent) return;
    branch.settledAt = this.frame;
    this.#settle(parent);
    if ((this.#table.flags[slot] & CHANGES) === 0) return;
    this.#single[0] = slot;
    this.#refresh(this.#single, 0, 1, parent.id, 0);
  }

  /**
   * Refreshes children of one branch: a stretch of `listed`, or else all of them.
   * @returns How many rows were only carried along, with no change of their own or in between.
   */
  #refresh(
    listed: number[] | null,
    from: number,
    to: number,
    parentId: number,
    inherited: number,
  ): number {
    const slots = this.#slots;
    const suspects = this.#suspects;
    const written = writeRecords(slots, listed, from, to, parentId, inherited, suspects);
    let carried = written >> 1;
    if ((written & 1) === 0) return carried;

    const allFlags = this.#table.flags;
    for (let slot = listed ? listed[from] : slots.firstChildren[parentId]; slot !== HOLE;) {
      const own = allFlags[slot];
      let flags = own | inherited;
      if (flags & (BRANCH | suspects)) {
        if (flags & QUAD && flags & CHANGES) flags = this.#finishRecord(slot, flags);
        allFlags[slot] = refreshed(flags);
        if (flags & BRANCH && flags & CHANGES) {
          const below = this.#refreshBranch(slot, parentId * BRANCH_SIZE, flags, inherited);
          if ((own & CHANGES) === 0) carried += below;
        }
      }
      slot = !listed ? slots.nextSiblings[slot] : ++from < to ? listed[from] : HOLE;
    }
    return carried;
  }

  /** @returns The new flags. */
  #finishRecord(slot: number, flags: number): number {
    if (flags & REBUILT) this.#quads.setGroup(slot, this.#slots.parentOf(slot).group.id);
    if (flags & this.#suspects) flags = this.#cull(slot, flags);
    if ((flags & CULLED) === 0) this.#quads.noteChange(slot);
    return flags;
  }

  #dress(slot: number, old: number): number {
    const { frame, material } = this.#slots.rows[slot]!;
    let flags = old & ~(QUAD | POLYGONAL | UNBOUNDED);
    if (frame) {
      const { box, mesh } = frame;
      const overflows = box.x < 0 || box.y < 0 || box.getMaxX() > 1.001 || box.getMaxY() > 1.001;
      flags |= QUAD | (mesh ? POLYGONAL : 0) | (overflows ? UNBOUNDED : 0);
      if (old & QUAD) this.#quads.redress(slot, frame, material, flags & FLIPS);
      else this.#quads.dress(slot, frame, material, flags & FLIPS);
      if ((old & QUAD) === 0) flags |= REBUILT;
    } else if (old & QUAD) {
      this.#quads.undress(slot);
    }
    if ((flags ^ old) & (QUAD | POLYGONAL)) this.#markReordered(slot, flags);
    return flags;
  }

  /** @returns The new flags. */
  #cull(slot: number, flags: number): number {
    const { group, culls } = this.#slots.parentOf(slot);
    const kept = group.keeps(this.#quads.floats, slot) || !culls || flags & (UNBOUNDED | SCOPED);
    if (!kept === ((flags & CULLED) !== 0)) return flags;
    this.#markReordered(slot, flags);
    return flags ^ CULLED;
  }

  /** A row's own quad is an entry of its branch, if it has one. */
  #markReordered(slot: number, flags: number): void {
    this.#slots.parentOf(slot).markReordered();
    if (flags & BRANCH) this.#slots.branchOf(slot).markReordered();
  }

  /**
   * @param outer Where the parent's numbers are.
   * @returns How many rows it carries along.
   */
  #refreshBranch(slot: number, outer: number, flags: number, inherited: number): number {
    const { branchIds, branchNumbers } = this.#slots;
    const id = branchIds[slot];
    const at = id * BRANCH_SIZE;
    const movesItself =
      (flags & (MOVED | REBUILT | GROUPED)) === MOVED && (inherited & MOVED) === 0;
    if (movesItself && branchNumbers[at + CARRIED] >= GROUP_ROWS)
      flags = this.#promote(slot, flags);
    if (flags & REBUILT) this.#rebuildBranch(slot, flags);

    let passed = flags & (MOVED | TURNED | REBUILT);
    if (passed && flags & GROUPED) passed = this.#moveGroup(slot, outer, flags);
    else if (passed)
      compose(branchNumbers, at, branchNumbers, outer, this.localOf(this.#local, slot));
    if (flags & REBUILT || (flags & TINTED && flags & (CASCADES_COLOR | CASCADES_OPACITY))) {
      this.#tintBranch(slot, at + TINT, outer + TINT, flags);
      passed |= TINTED;
    }
    if (passed) branchNumbers[at + CARRIED] = this.#refresh(null, 0, 0, id, passed);
    return flags & GROUPED ? 0 : branchNumbers[at + CARRIED] | 0;
  }

  /** @returns The new flags. */
  #promote(slot: number, flags: number): number {
    if (!this.#slots.groups.promote(this.#slots.branchOf(slot))) return flags;
    this.#table.flags[slot] |= GROUPED;
    return flags | GROUPED | REBUILT;
  }

  #rebuildBranch(slot: number, flags: number): void {
    const { rows, branchNumbers } = this.#slots;
    const branch = this.#slots.branchOf(slot);
    const parent = branch.parent!;
    branch.culls = parent.culls && !(flags & SCOPED && !rows[slot]!.extras!.scope!.culls);
    if (flags & GROUPED) branchNumbers.set(branch.group.shift, branch.id * BRANCH_SIZE);
    else branch.group = parent.group;
  }

  /** @returns What the children must recompute. */
  #moveGroup(slot: number, outer: number, flags: number): number {
    const { group } = this.#slots.branchOf(slot);
    compose(group.local, 0, this.#slots.branchNumbers, outer, this.localOf(group.local, slot));
    if (flags & MOVED) group.movedAt = this.frame;
    return flags & REBUILT;
  }

  #tintBranch(slot: number, tint: number, outer: number, flags: number): void {
    const { numbers } = this.#table;
    const { branchNumbers } = this.#slots;
    const color = numbers[rowStart(slot) + COLOR];
    for (let i = 0; i < 4; i++) {
      const own = i < 3 ? (color >> (8 * i)) & 255 : numbers[rowStart(slot) + OPACITY];
      const cascades = flags & (i < 3 ? CASCADES_COLOR : CASCADES_OPACITY);
      branchNumbers[tint + i] = cascades ? (own * branchNumbers[outer + i]) / 255 : 1;
    }
  }

  /** Gives a group its matrix, outer groups first, and culls it again if the view has strayed. */
  #place(group: Group, view: RectLike): void {
    if (group.placedAt === this.frame) return;
    group.placedAt = this.frame;
    const { root } = group;
    if (root) this.#place(root.parent!.group, view);
    group.place(this.#quads);
    if (!group.look(view)) return;
    if (group.recentre()) {
      group.place(this.#quads);
      this.#slots.branchNumbers.set(group.shift, root!.id * BRANCH_SIZE);
      this.#refresh(null, 0, 0, root!.id, REBUILT);
    } else {
      this.#cullBelow(root?.id ?? this.#slots.top.id);
    }
  }

  #cullBelow(branchId: number): void {
    const { flags } = this.#table;
    const { firstChildren, nextSiblings, branchIds } = this.#slots;
    for (let slot = firstChildren[branchId]; slot !== HOLE; slot = nextSiblings[slot]) {
      const old = flags[slot];
      if (old & QUAD) flags[slot] = this.#cull(slot, old);
      // What a record missed while it was culled is sent now.
      if (old & ~flags[slot] & CULLED) this.#quads.noteChange(slot);
      if ((old & (BRANCH | GROUPED)) === BRANCH) this.#cullBelow(branchIds[slot]);
    }
  }
}
