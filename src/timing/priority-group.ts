import { holdFault } from '../support/faults.ts';
import type { Schedule, Updatable } from './schedule.ts';
import { WorkList } from './work-list.ts';

/** The updates of one priority, in the order in which they were scheduled. */
export class PriorityGroup extends WorkList<Schedule> {
  readonly priority: number;
  /** How many groups, each made by an update of the one before, led to it in this frame. */
  links: number;
  /** What to update, beside each schedule, so that a frame need not read those. Null for none. */
  readonly #targets: (Updatable | null)[] = [];
  #latest = 0;
  #inOrder = true;

  constructor(priority: number, links: number) {
    super();
    this.priority = priority;
    this.links = links;
  }

  override add(schedule: Schedule): void {
    super.add(schedule);
    this.refresh(schedule);
    // An update that was scheduled off stage takes the place it was given then.
    if (schedule.sequence < this.#latest || schedule !== this.items.at(-1)) this.#inOrder = false;
    this.#latest = Math.max(this.#latest, schedule.sequence);
  }

  override remove(schedule: Schedule): void {
    this.#targets[schedule.rosterIndex] = null;
    super.remove(schedule);
    if (this.#targets.length !== this.items.length) this.#refreshAll();
  }

  /** Notes whether a schedule is paused. */
  refresh({ rosterIndex, paused, target }: Schedule): void {
    this.#targets[rosterIndex] = paused ? null : (target as Updatable);
  }

  run(dt: number): void {
    if (!this.#inOrder && this.walks === 0) {
      this.sort((a, b) => a.sequence - b.sequence);
      this.#refreshAll();
      this.#inOrder = true;
    }
    this.walks++;
    const targets = this.#targets;
    // Not past the present length, or an update that schedules itself anew would never end.
    for (let i = 0, length = targets.length; i < length; i++) {
      const target = targets[i];
      if (target === null) continue;
      try {
        target.update(dt);
      } catch (error) {
        holdFault(error);
      }
    }
    this.endWalk();
    if (targets.length !== this.items.length) this.#refreshAll();
  }

  /** After the roster has closed its holes. */
  #refreshAll(): void {
    this.#targets.length = this.items.length;
    for (const schedule of this.items as Schedule[]) this.refresh(schedule);
  }
}
