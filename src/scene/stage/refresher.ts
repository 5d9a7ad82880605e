import type { RectLike } from '../../math/rect.ts';
import { GROUPED, REBUILT } from '../table.ts';
import { Culler } from './culler.ts';
import type { Group } from './group.ts';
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
    const { table, quads } = this.#slots;
    const { groups } = this.#slots.branches;
    const idle = groups.idleRoot(++this.frame);
    if (idle) {
      groups.dissolve(idle);
      table.flags[idle.slot] &= ~GROUPED;
      table.touch(idle.slot, REBUILT);
    }
    const changes = table.dirtyCount;
    // New rows are culled as they are written, so the world's kept area comes first.
    this.#look(groups.world, view);
    this.#pass();
    const { all } = groups;
    for (let id = 1; id < all.length; id++) if (all[id]) this.#look(all[id]!, view);
    // A group that has moved its origin lists its root again.
    if (table.dirtyCount > 0) this.#pass();
    quads.groupCount = all.length;
    this.#culler.sweep(changes);
  }

  #pass(): void {
    const { all } = this.#slots.branches.groups;
    this.#placer.run(this.frame);
    writeRecords(this.#slots, this.#culler);
    for (let id = 1; id < all.length; id++) this.#place(all[id]);
  }

  /** Gives a group its matrix, outer groups first. */
  #place(group: Group | null): void {
    if (!group?.root || group.placedIn === this.#placer.pass) return;
    group.placedIn = this.#placer.pass;
    this.#place(group.root.parent!.group);
    group.place(this.#slots.quads);
  }

  /** Culls a group again if the view has strayed. */
  #look(group: Group, view: RectLike): void {
    if (!group.look(view)) return;
    if (group.recentre()) this.#slots.table.touch(group.root!.slot, REBUILT);
    else this.#culler.testBelow(group.root ?? this.#slots.branches.top);
  }
}
