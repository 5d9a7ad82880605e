import type { RectLike } from '../../math/rect.ts';
import { GROUPED, REBUILT } from '../table.ts';
import { Culler } from './culler.ts';
import { CULLING, type Group, PLACEMENTS } from './group.ts';
import { Placer } from './placer.ts';
import { writeRecords } from './records.ts';
import type { Slots } from './slots.ts';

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

  run(view: RectLike): void {
    const {
      table,
      quads,
      branches: { groups },
    } = this.#slots;
    const { all } = groups;
    const idle = groups.idleRoot(++this.frame);
    if (idle) {
      groups.dissolve(idle);
      table.flags[idle.slot] &= ~GROUPED;
      table.touch(idle.slot, REBUILT);
    }
    const changes = table.dirtyCount;
    // New rows are culled as they are written, so the world's kept area comes first.
    this.#follow(groups.world, view);
    this.#pass();
    for (let id = 1; id < all.length; id++) if (all[id]) this.#follow(all[id]!, view);
    // A group that has moved its origin lists its root again.
    if (table.dirtyCount > 0) this.#pass();
    quads.groupCount = all.length;
    this.#culler.sweep(changes);
  }

  #pass(): void {
    this.#placer.run(this.frame);
    writeRecords(this.#slots, this.#culler);
    const { all } = this.#slots.branches.groups;
    for (let id = 1; id < all.length; id++) all[id]?.place(this.#slots.quads);
  }

  /** Culls a group again if the view has strayed. */
  #follow(group: Group, view: RectLike): void {
    const outdated = group.follow(view);
    if (outdated === PLACEMENTS) this.#slots.table.touch(group.root!.slot, REBUILT);
    if (outdated === CULLING) this.#culler.testBelow(group.root ?? this.#slots.branches.top);
  }
}
