import { GROUP_SIZE, MAX_GROUPS } from '../../graphics/quad-layout.ts';
import type { QuadTable } from '../../graphics/quad-table.ts';
import type { RectLike } from '../../math/rect.ts';
import type { Branch } from './branches.ts';
import { compose, identityPlacement } from './placement.ts';

/** Quads are kept this far beyond each edge of the view, as a fraction of its size. */
const MARGIN = 0.25;
/** After zooming in until the kept area is this many views, cull again. */
const MAX_KEPT_VIEWS = 12;
/** The GPU's matrices are float32. This many views from the group's origin, it takes a new one. */
const MAX_VIEWS_FROM_ORIGIN = 16;
/** Points. From an origin beyond this, where a vanishing scale puts the view, doubles find no way back. */
const MAX_SHIFT = 1e15;
/** A group that has been still for this many frames gives way to a subtree that moves. */
const IDLE_FRAMES = 120;

// What following the view outdates.
const NOTHING = 0;
export const CULLING = 1;
/** The group's origin has moved. */
export const PLACEMENTS = 2;

/**
 * A subtree whose root moves. It is placed and culled relative to the root, and the GPU applies
 * one matrix to it all, so scrolling a world costs the same however much is in it.
 */
export class Group {
  readonly id: number;
  /** Null for the stage's own group, which is the world. */
  readonly root: Branch | null;
  /** From the root's space to that of the group around it. */
  readonly local = identityPlacement();
  /** From the root's space to the group's: a step to where the view is. */
  readonly shift = identityPlacement();
  /** From the group's space to the world. */
  readonly world = identityPlacement();
  /** Quads outside this are culled. In the group's space: a centre, then half a width and height. */
  readonly kept = Float64Array.of(0, 0, -1, -1);
  /** Points by which any edge of the kept area may have advanced, in all. */
  travel = 0;
  /** The last frame in which it, or a group around it, moved. */
  movedAt = -1;
  /** How many rows its moves carried along when it was made. */
  readonly weight: number;

  constructor(id: number, root: Branch | null, weight: number) {
    this.id = id;
    this.root = root;
    this.weight = weight;
  }

  /** Works out `world`, after that of the groups around it, which are few. */
  place(quads: QuadTable): void {
    const { world, root } = this;
    if (!root) return;
    const outer = root.parent!.group;
    outer.place(quads);
    this.movedAt = Math.max(this.movedAt, outer.movedAt);
    for (let i = 0; i < world.length; i++) world[i] = this.shift[i];
    world[4] *= -1;
    world[5] *= -1;
    compose(world, 0, outer.world, 0, compose(world, 0, this.local, 0, world));
    for (let i = 0; i < 6; i++) quads.groups[this.id * GROUP_SIZE + i] = world[i];
  }

  /** Centres the kept area on the view, if it no longer suits it. @returns What that has outdated. */
  follow(view: RectLike): number {
    const { world, kept } = this;
    const { 0: a, 1: b, 2: c, 3: d } = world;
    const determinant = a * d - b * c;
    const worldX = view.x + view.width / 2 - world[4];
    const worldY = view.y + view.height / 2 - world[5];
    // The box around the view, in the group's space.
    const x = (d * worldX - c * worldY) / determinant;
    const y = (a * worldY - b * worldX) / determinant;
    const scale = Math.abs(2 * determinant);
    const halfWidth = (Math.abs(d * view.width) + Math.abs(c * view.height)) / scale;
    const halfHeight = (Math.abs(b * view.width) + Math.abs(a * view.height)) / scale;
    if (!Number.isFinite(x + y + halfWidth + halfHeight)) {
      // It is scaled to nothing, which may bring any part of it into view.
      const wasBounded = kept[2] < Infinity;
      kept[2] = kept[3] = this.travel = Infinity;
      return wasBounded ? CULLING : NOTHING;
    }
    const strays =
      Math.abs(x - kept[0]) + halfWidth > kept[2] ||
      Math.abs(y - kept[1]) + halfHeight > kept[3] ||
      kept[2] * kept[3] > halfWidth * halfHeight * MAX_KEPT_VIEWS;
    if (!strays) return NOTHING;

    const across = halfWidth * (1 + 2 * MARGIN);
    const up = halfHeight * (1 + 2 * MARGIN);
    this.travel += Math.max(
      0,
      Math.abs(x - kept[0]) + across - kept[2],
      Math.abs(y - kept[1]) + up - kept[3],
    );
    kept[0] = x;
    kept[1] = y;
    kept[2] = across;
    kept[3] = up;
    const distance = Math.abs(x) + Math.abs(y);
    const isNear = distance <= (halfWidth + halfHeight) * MAX_VIEWS_FROM_ORIGIN;
    if (isNear || distance > MAX_SHIFT || !this.root) return CULLING;
    this.shift[4] -= x;
    this.shift[5] -= y;
    kept[0] = kept[1] = 0;
    return PLACEMENTS;
  }
}

/** A stage's groups, by id. */
export class Groups {
  readonly world = new Group(0, null, 0);
  readonly all: (Group | null)[] = [this.world];
  /** The most rows that a subtree has carried along in this frame, for want of a group. */
  #refused = 0;
  #reservedFor = 0;
  #isFull = false;

  /** Gives a branch a group of its own, if one is free. */
  promote(branch: Branch, weight: number): boolean {
    let id = this.#isFull ? MAX_GROUPS : this.all.indexOf(null);
    if (id < 0) id = this.all.length;
    // A group that has just been freed is for the subtree that it gave way to.
    if ((this.#isFull = id === MAX_GROUPS) || weight * 2 <= this.#reservedFor) {
      this.#refused = Math.max(this.#refused, weight);
      return false;
    }
    this.all[id] = branch.group = new Group(id, branch, weight);
    return true;
  }

  /** Ends the group that a branch is the root of, if any. */
  dissolve(branch: Branch): void {
    if (branch.group.root !== branch) return;
    this.all[branch.group.id] = null;
    this.#isFull = false;
    branch.group = branch.parent!.group;
  }

  /**
   * Call once a frame. When groups are scarce, gives the root of one that should give way: it has
   * stopped moving, or is far lighter than a subtree that was refused.
   */
  spareRoot(frame: number): Branch | null {
    const weight = (this.#reservedFor = this.#refused);
    this.#refused = 0;
    for (let id = 1; weight > 0 && this.#isFull && id < MAX_GROUPS; id++) {
      const group = this.all[id]!;
      if (frame - group.movedAt > IDLE_FRAMES || group.weight * 2 <= weight) return group.root;
    }
    return null;
  }
}
