import {
  GROUP_MASK,
  GROUP_SHIFT,
  type QuadTable,
  RECORD_COLOR,
  RECORD_LOOK,
  RECORD_SIZE,
} from '../../graphics/quad-table.ts';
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
  HEIGHT,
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
  UPDATED,
  WIDTH,
  X,
  Y,
} from '../table.ts';
import { packTint } from '../tint.ts';
import { type Branch, compose, type Placement } from './branch.ts';
import type { Group } from './group.ts';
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
      this.#table.touch(idle.slot, REBUILT);
    }
    this.#refreshListed();
    for (const group of groups.all) if (group) this.#place(group, view);
    this.#quads.groupCount = groups.all.length;
  }

  /** From a row's space to its parent's. */
  localOf(out: Placement, slot: number): Placement {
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
      this.#refresh(dirty, from, to, branches[parentId]!, 0);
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
    this.#refresh(this.#single, 0, 1, parent, 0);
  }

  /**
   * Refreshes some children of one branch. This is the engine's innermost loop.
   * @returns How many rows were only carried along, with no change of their own or in between.
   */
  #refresh(slots: number[], from: number, to: number, parent: Branch, inherited: number): number {
    const { numbers, flags: allFlags } = this.#table;
    const quads = this.#quads;
    const { floats } = quads;
    const suspects = this.#suspects;
    const { placement } = parent;
    const outerA = placement[0];
    const outerB = placement[1];
    const outerC = placement[2];
    const outerD = placement[3];
    const outerX = placement[4];
    const outerY = placement[5];
    let carried = 0;
    for (let i = from; i < to; i++) {
      const slot = slots[i];
      if (slot === HOLE) continue;
      const own = allFlags[slot];
      let flags = own | inherited;
      if (flags & (RESHAPED | REDRESSED | REBUILT)) flags = this.#prepare(slot, parent, flags);
      if (flags & QUAD && flags & CHANGES) {
        const at = rowStart(slot);
        const record = slot * RECORD_SIZE;
        const x = numbers[at + X] + numbers[at + OFFSET_X];
        const y = numbers[at + Y] + numbers[at + OFFSET_Y];
        floats[record + 4] = outerA * x + outerC * y + outerX;
        floats[record + 5] = outerB * x + outerD * y + outerY;
        if (flags & (TURNED | REBUILT)) {
          const width = numbers[at + WIDTH];
          const height = numbers[at + HEIGHT];
          floats[record] = (outerA * numbers[at + A] + outerC * numbers[at + B]) * width;
          floats[record + 1] = (outerB * numbers[at + A] + outerD * numbers[at + B]) * width;
          floats[record + 2] = (outerA * numbers[at + C] + outerC * numbers[at + D]) * height;
          floats[record + 3] = (outerB * numbers[at + C] + outerD * numbers[at + D]) * height;
        }
        if (flags & (TINTED | REBUILT)) this.#writeColor(slot, parent.tint, flags);
        if (flags & suspects) flags = this.#cull(slot, parent, flags);
        if ((flags & CULLED) === 0) quads.noteChange(slot);
      }
      allFlags[slot] = (flags & ~(CHANGES | LISTED)) | (flags & MOVED ? UPDATED : 0);
      const descends = flags & BRANCH && flags & CHANGES;
      const below = descends ? this.#refreshBranch(slot, parent, flags, inherited) : 0;
      if ((own & CHANGES) === 0) carried += 1 + below;
    }
    return carried;
  }

  /** The rarer work, kept out of the way of the common. @returns The new flags. */
  #prepare(slot: number, parent: Branch, flags: number): number {
    if (flags & RESHAPED && (flags & ELABORATE) === 0) {
      reshapePlain(this.#table.numbers, slot, flags);
    } else if (flags & RESHAPED) {
      this.#table.flags[slot] = flags;
      reshapeElaborate(this.#slots.rows[slot]!);
      flags = this.#table.flags[slot];
    }
    if (flags & REDRESSED) flags = this.#dress(slot, parent, flags);
    if (flags & REBUILT) {
      const { words } = this.#quads;
      const at = slot * RECORD_SIZE + RECORD_LOOK;
      words[at] = (words[at] & ~GROUP_MASK) | (parent.group.id << GROUP_SHIFT);
    }
    return flags;
  }

  #dress(slot: number, parent: Branch, old: number): number {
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
    if ((flags ^ old) & (QUAD | POLYGONAL)) parent.markReordered();
    if (flags & BRANCH && (flags ^ old) & (QUAD | POLYGONAL))
      this.#slots.branchOf(slot).markReordered();
    return flags;
  }

  #writeColor(slot: number, tint: number[], flags: number): void {
    const { numbers } = this.#table;
    const color = numbers[rowStart(slot) + COLOR];
    this.#quads.words[slot * RECORD_SIZE + RECORD_COLOR] = packTint(
      (color & 255) * tint[0],
      ((color >> 8) & 255) * tint[1],
      (color >> 16) * tint[2],
      numbers[rowStart(slot) + OPACITY] * tint[3],
      flags,
    );
  }

  /** @returns The new flags. */
  #cull(slot: number, parent: Branch, flags: number): number {
    const kept =
      parent.group.keeps(this.#quads.floats, slot) || !parent.culls || flags & (UNBOUNDED | SCOPED);
    if (!kept === ((flags & CULLED) !== 0)) return flags;
    (flags & BRANCH ? this.#slots.branchOf(slot) : parent).markReordered();
    return flags ^ CULLED;
  }

  #refreshBranch(slot: number, parent: Branch, flags: number, inherited: number): number {
    const branch = this.#slots.branchOf(slot);
    let passed = flags & (MOVED | TURNED | REBUILT);
    if (passed) passed = this.#placeBranch(branch, parent, passed, inherited);
    if (flags & REBUILT) {
      branch.culls =
        parent.culls && !(flags & SCOPED && !this.#slots.rows[slot]!.extras!.scope!.culls);
    }
    if (flags & REBUILT || (flags & TINTED && flags & (CASCADES_COLOR | CASCADES_OPACITY))) {
      this.#tintBranch(branch, parent.tint, flags);
      passed |= TINTED;
    }
    if (passed) this.#refreshChildren(branch, passed);
    return branch.group.root === branch ? 0 : branch.carried;
  }

  /** @returns What the children must recompute. */
  #placeBranch(branch: Branch, parent: Branch, changes: number, inherited: number): number {
    const movesItself = (changes & REBUILT) === 0 && (inherited & MOVED) === 0;
    const promotable = movesItself && branch.carried >= GROUP_ROWS && branch.group.root !== branch;
    if (promotable && this.#slots.groups.promote(branch)) changes |= REBUILT;

    const { group } = branch;
    const placement = group.root === branch ? group.local : branch.placement;
    compose(placement, parent.placement, this.localOf(placement, branch.slot));
    if (group.root !== branch) {
      branch.group = parent.group;
      return changes;
    }
    if (changes & MOVED) group.movedAt = this.frame;
    return changes & REBUILT;
  }

  #tintBranch({ slot, tint }: Branch, outer: number[], flags: number): void {
    const { numbers } = this.#table;
    const color = numbers[rowStart(slot) + COLOR];
    for (let i = 0; i < 3; i++) {
      tint[i] = flags & CASCADES_COLOR ? (((color >> (8 * i)) & 255) * outer[i]) / 255 : 1;
    }
    tint[3] = flags & CASCADES_OPACITY ? (numbers[rowStart(slot) + OPACITY] * outer[3]) / 255 : 1;
  }

  #refreshChildren(branch: Branch, changes: number): void {
    const { slots } = branch;
    branch.carried = this.#refresh(slots, 0, slots.length, branch, changes);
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
      this.#refreshChildren(root!, REBUILT);
    } else {
      this.#cullBelow(root ?? this.#slots.top);
    }
  }

  #cullBelow(branch: Branch): void {
    const { flags } = this.#table;
    const { slots } = branch;
    for (let i = 0; i < slots.length; i++) {
      const slot = slots[i];
      if (slot === HOLE) continue;
      const old = flags[slot];
      if (old & QUAD) flags[slot] = this.#cull(slot, branch, old);
      // What a record missed while it was culled is sent now.
      if (old & ~flags[slot] & CULLED) this.#quads.noteChange(slot);
      if ((old & BRANCH) === 0) continue;
      const child = this.#slots.branchOf(slot);
      if (child.group === branch.group) this.#cullBelow(child);
    }
  }
}
