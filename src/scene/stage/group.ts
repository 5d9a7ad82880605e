import { GROUP_SIZE, MAX_GROUPS, type QuadTable } from '../../graphics/quad-table.ts';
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

/**
 * A large subtree whose root moves. It is placed and culled relative to the root, and the GPU applies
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
  /** The view, likewise. */
  readonly #seen = new Float64Array(4);
  /** The last frame in which it, or a group around it, moved. */
  movedAt = -1;
  /** The last of the placer's passes after which `world` was worked out. */
  placedIn = 0;

  constructor(id: number, root: Branch | null) {
    this.id = id;
    this.root = root;
  }

  /** Works out `world`, given that the group around it has its own. */
  place(quads: QuadTable): void {
    const { world } = this;
    const outer = this.root!.parent!.group;
    this.movedAt = Math.max(this.movedAt, outer.movedAt);
    world.set(this.shift);
    world[4] *= -1;
    world[5] *= -1;
    compose(world, 0, outer.world, 0, compose(world, 0, this.local, 0, world));
    for (let i = 0; i < 6; i++) quads.groups[this.id * GROUP_SIZE + i] = world[i];
  }

  /** Finds the view in the group's space. @returns Whether the kept area no longer suits it. */
  look(view: RectLike): boolean {
    const { world, kept } = this;
    const seen = this.#seen;
    const determinant = world[0] * world[3] - world[1] * world[2];
    const x = view.x + view.width / 2 - world[4];
    const y = view.y + view.height / 2 - world[5];
    const scale = Math.abs(2 * determinant);
    seen[0] = (world[3] * x - world[2] * y) / determinant;
    seen[1] = (world[0] * y - world[1] * x) / determinant;
    seen[2] = (Math.abs(world[3] * view.width) + Math.abs(world[2] * view.height)) / scale;
    seen[3] = (Math.abs(world[1] * view.width) + Math.abs(world[0] * view.height)) / scale;
    if (!Number.isFinite(seen[0] + seen[1] + seen[2] + seen[3])) return false;
    return (
      Math.abs(seen[0] - kept[0]) + seen[2] > kept[2] ||
      Math.abs(seen[1] - kept[1]) + seen[3] > kept[3] ||
      kept[2] * kept[3] > seen[2] * seen[3] * MAX_KEPT_VIEWS
    );
  }

  /** Centres the kept area on the view. @returns Whether the group's origin moved there too. */
  recentre(): boolean {
    const { kept } = this;
    const seen = this.#seen;
    const distance = Math.hypot(seen[0], seen[1]);
    const isFar = distance > (seen[2] + seen[3]) * MAX_VIEWS_FROM_ORIGIN;
    const rebased = isFar && distance < MAX_SHIFT && this.root !== null;
    for (let axis = 0; axis < 2; axis++) {
      if (rebased) this.shift[4 + axis] -= seen[axis];
      kept[axis] = rebased ? 0 : seen[axis];
      kept[2 + axis] = seen[2 + axis] * (1 + 2 * MARGIN);
    }
    return rebased;
  }
}

/** A stage's groups, by id. */
export class Groups {
  readonly world = new Group(0, null);
  readonly all: (Group | null)[] = [this.world];
  /** Set when a subtree moved and there was no group for it. */
  crowded = false;

  /** Gives a branch a group of its own, if one is free. */
  promote(branch: Branch): boolean {
    let id = this.all.indexOf(null);
    if (id < 0) id = this.all.length;
    if (id === MAX_GROUPS) return !(this.crowded = true);
    this.all[id] = branch.group = new Group(id, branch);
    return true;
  }

  /** Ends the group that a branch is the root of, if any. */
  dissolve(branch: Branch): void {
    if (branch.group.root !== branch) return;
    this.all[branch.group.id] = null;
    branch.group = branch.parent!.group;
  }

  /** When groups are scarce, the root of one that has stopped moving. */
  idleRoot(frame: number): Branch | null {
    if (!this.crowded) return null;
    this.crowded = false;
    for (const group of this.all) {
      if (group?.root && frame - group.movedAt > IDLE_FRAMES) return group.root;
    }
    return null;
  }
}
