import type { Schedule } from './schedule.ts';
import { MAX_CHAIN } from './limits.ts';
import { TimerList } from './timer-list.ts';
import { PriorityGroup } from './priority-group.ts';

/** What a scheduler runs: updates from low priority to high, then timers. */
export class UpdateQueue {
  timeScale = 1;
  readonly timers = new TimerList();
  readonly #groups: PriorityGroup[] = [];
  /** For a group that is made now. */
  #links = 0;

  addUpdate(schedule: Schedule): void {
    const priority = schedule.priority!;
    const at = this.#firstGroupFrom(priority);
    if (this.#groups[at]?.priority !== priority)
      this.#groups.splice(at, 0, new PriorityGroup(priority, this.#links));
    this.#groups[at].add(schedule);
  }

  /** Notes that a schedule with an update has been paused or resumed. */
  refreshUpdate(schedule: Schedule): void {
    this.#groups[this.#firstGroupFrom(schedule.priority!)].refresh(schedule);
  }

  removeUpdate(schedule: Schedule): void {
    const group = this.#groups[this.#firstGroupFrom(schedule.priority!)];
    group.suspend(schedule);
    this.#dropIfIdle(group);
  }

  /** Every schedule with something to run. */
  schedules(): Set<Schedule> {
    const updating = this.#groups.flatMap((group) => group.toArray());
    return new Set([...updating, ...this.timers.toArray().map((timer) => timer.schedule)]);
  }

  run(dt: number): void {
    const groups = this.#groups;
    for (let at = 0; at < groups.length; at++) groups[at].links = 0;
    for (let at = 0; at < groups.length; at++) {
      const group = groups[at];
      // An update that kept moving itself to a later priority would never let the frame end.
      this.#links = group.links + 1;
      if (this.#links <= MAX_CHAIN) group.run(dt);
      this.#dropIfIdle(group);
      if (groups[at] === group) continue;
      // An update added or emptied a group: find the place again.
      at = this.#firstGroupFrom(group.priority);
      if (groups[at]?.priority !== group.priority) at--;
    }
    this.timers.run(dt);
  }

  #dropIfIdle({ size, walks, priority }: PriorityGroup): void {
    if (size === 0 && walks === 0) this.#groups.splice(this.#firstGroupFrom(priority), 1);
  }

  #firstGroupFrom(priority: number): number {
    let low = 0;
    for (let high = this.#groups.length; low < high;) {
      const middle = (low + high) >> 1;
      if (this.#groups[middle].priority < priority) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
