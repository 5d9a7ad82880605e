import type { RectLike } from '../../math/rect.ts';
import { GROUPED, REBUILT } from '../table.ts';
import { Culler } from './culler.ts';
import { CULLING, type Group, PLACEMENTS } from './group.ts';
import { Placer } from './placer.ts';
import { writeRecords } from './records.ts';
import type { Slots } from './slots.ts';

/** Points. Beyond this, float32 could not tell a short way from none. */
const MAX_TRAVEL = 1e7;

/** Brings the quad table up to date with the rows that changed. */
export class Refresher {
  frame = 0;
  readonly #slots: Slots;
  readonly #culler: Culler;
  readonly #placer: Placer;

  constructor(slots: Slots) {
    this.#slots = slots;
    this.#culler = new Culler(slots);
    this.#placer = new Placer(slots, this.#culler);
  }

  /** Call once a frame. */
  run(view: RectLike): void {
    const { table, branches } = this.#slots;
    const { groups } = branches;
    const spare = groups.spareRoot(++this.frame);
    if (spare) {
      groups.dissolve(spare);
      table.flags[spare.slot] &= ~GROUPED;
      table.touch(spare.slot, REBUILT);
    }
    const changes = table.dirtyCount;
    // New rows are culled as they are written, so the world's kept area comes first.
    this.#follow(groups.world, view);
    this.applyChanges();
    const { all } = groups;
    for (let id = 1; id < all.length; id++) if (all[id]) this.#follow(all[id]!, view);
    // A group that has moved its origin lists its root again.
    this.applyChanges();
    this.#culler.sweep(changes);
  }

  applyChanges(): void {
    const { table, quads, branches } = this.#slots;
    if (table.dirtyCount === 0) return;
    this.#placer.run(this.frame);
    writeRecords(this.#slots, this.#culler);
    const { all } = branches.groups;
    quads.groupCount = all.length;
    for (let id = 1; id < all.length; id++) all[id]?.place(quads);
  }

  /** Culls a group again if the view has strayed. */
  #follow(group: Group, view: RectLike): void {
    const outdated = group.follow(view);
    if (outdated === PLACEMENTS) this.#slots.table.touch(group.root!.slot, REBUILT);
    if (outdated !== CULLING) return;
    const startsOver = group.travel > MAX_TRAVEL;
    if (startsOver) group.travel = 0;
    const branch = group.root ?? this.#slots.branches.top;
    this.#culler.testBelow(branch, startsOver ? Infinity : group.travel);
  }
}
