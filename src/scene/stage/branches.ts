import type { QuadTable } from '../../graphics/quad-table.ts';
import { resized } from '../../support/buffers.ts';
import { ChildList } from '../child-list.ts';
import { type Group, Groups } from './group.ts';
import { identityPlacement } from './placement.ts';

export const NONE = -1;

/** Entries for each branch, in `Branches.links` and in `Branches.placements`. */
export const BRANCH_SIZE = 8;

// In `links`.
export const SLOT = 0;
/** Its children that are branches, linked in no particular order. The first one's previous is the last. */
export const FIRST_CHILD = 1;
export const NEXT = 2;
const PREVIOUS = 3;
/** 1 if a child may be culled, and so must be looked at when the branch moves. */
export const HAS_CULLED = 4;
/** How many rows were looked at only for its sake, when it last changed. */
export const CARRIED = 5;
/** The last of the placer's passes in which it was brought up to date. */
export const PLACED_IN = 6;
/** 1 if a child may show geometry, which may depend on the branch's scale. */
export const HAS_GEOMETRY = 7;

/** In `placements`, after the placement: the last frame in which that changed. */
export const MOVED_AT = 7;

// In `Branches.spans`, which says where its entries lay in the last order.
export const SPAN_SIZE = 2;
/** From the start of its parent's; -1 if nowhere. */
export const START = 0;
/** REORDERED if they have changed since. */
export const LENGTH = 1;
export const REORDERED = -1;

/** What the stage keeps about a row that has children; most rows have none. */
export class Branch {
  readonly id: number;
  readonly slot: number;
  readonly parent: Branch | null;
  readonly children: ChildList;

  /** The group that the children are placed in. */
  group: Group;
  /** False inside a scope that may bring into view what lies outside it. */
  culls = true;

  constructor(id: number, slot: number, parent: Branch | null, children: ChildList, group: Group) {
    this.id = id;
    this.slot = slot;
    this.parent = parent;
    this.children = children;
    this.group = group;
  }
}

/**
 * A stage's branches, by id, which is also the index of their space in the quad table. What every move
 * needs is in typed arrays, because following objects down a tree waits for memory at each step.
 */
export class Branches {
  readonly groups = new Groups();
  /** The parent of every root. */
  readonly top = new Branch(0, NONE, null, new ChildList(), this.groups.world);
  readonly all: (Branch | null)[] = [this.top];
  links = new Int32Array(0);
  spans = new Int32Array(0);
  /** From a branch's space to its group's. */
  placements = new Float64Array(0);
  /** Four factors each, for the children's red, green, blue and opacity. */
  tints = new Float64Array(0);
  readonly #quads: QuadTable;
  readonly #free: number[] = [];

  constructor(quads: QuadTable) {
    this.#quads = quads;
    this.reset();
  }

  /** Gives back the memory. Only the top may be left. */
  reset(): void {
    this.#free.length = 0;
    this.#quads.spaceCount = this.all.length = 1;
    this.#resize(1);
    this.links[SLOT] = this.links[FIRST_CHILD] = NONE;
    this.spans[LENGTH] = REORDERED;
    this.tints.fill(1);
    this.setPlacement(0, identityPlacement());
  }

  add(slot: number, parent: Branch, children: ChildList): Branch {
    const id = this.#free.pop() ?? this.#quads.spaceCount++;
    if (id * BRANCH_SIZE === this.links.length) this.#resize(Math.ceil(id * 1.5) + 8);
    const { links } = this;
    const at = id * BRANCH_SIZE;
    links[at + SLOT] = slot;
    links[at + FIRST_CHILD] = links[at + NEXT] = NONE;
    links[at + HAS_CULLED] = links[at + CARRIED] = links[at + HAS_GEOMETRY] = 0;

    const head = parent.id * BRANCH_SIZE + FIRST_CHILD;
    if (links[head] === NONE) links[head] = id;
    else {
      links[at + PREVIOUS] = links[links[head] * BRANCH_SIZE + PREVIOUS];
      links[links[at + PREVIOUS] * BRANCH_SIZE + NEXT] = id;
    }
    links[links[head] * BRANCH_SIZE + PREVIOUS] = id;
    this.spans[id * SPAN_SIZE + START] = -1;
    this.spans[id * SPAN_SIZE + LENGTH] = REORDERED;
    this.markReordered(parent.id);
    return (this.all[id] = new Branch(id, slot, parent, children, parent.group));
  }

  remove(branch: Branch): void {
    const { links } = this;
    const { id } = branch;
    const head = branch.parent!.id * BRANCH_SIZE + FIRST_CHILD;
    const first = links[head];
    const next = links[id * BRANCH_SIZE + NEXT];
    const previous = links[id * BRANCH_SIZE + PREVIOUS];
    links[id === first ? head : previous * BRANCH_SIZE + NEXT] = next;
    links[(next === NONE ? first : next) * BRANCH_SIZE + PREVIOUS] = previous;
    this.groups.dissolve(branch);
    this.all[id] = null;
    this.#free.push(id);
  }

  /** Notes that a branch's entries have changed, and so have those of every branch above it. */
  markReordered(id: number): void {
    const { spans, links } = this;
    while (spans[id * SPAN_SIZE + LENGTH] !== REORDERED) {
      spans[id * SPAN_SIZE + LENGTH] = REORDERED;
      if (id > 0) id = this.#quads.parents[links[id * BRANCH_SIZE + SLOT]];
    }
  }

  /** The last frame in which it moved in the world. */
  movedAt({ id, group }: Branch): number {
    return Math.max(this.placements[id * BRANCH_SIZE + MOVED_AT], group.movedAt);
  }

  setPlacement(id: number, placement: Float64Array): void {
    this.placements.set(placement, id * BRANCH_SIZE);
    this.#quads.setSpace(id, placement, 0);
  }

  #resize(capacity: number): void {
    this.links = resized(this.links, capacity * BRANCH_SIZE);
    this.spans = resized(this.spans, capacity * SPAN_SIZE);
    this.placements = resized(this.placements, capacity * BRANCH_SIZE);
    this.tints = resized(this.tints, capacity * 4);
    this.#quads.resizeSpaces(capacity);
  }
}
