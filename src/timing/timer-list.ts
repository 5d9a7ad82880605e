import { atLeast } from '../support/buffers.ts';
import { TIME_EPSILON } from './limits.ts';
import { WorkList } from './work-list.ts';
import type { Timer } from './timer.ts';

/** Timers in order. Their countdowns are in one array, so a frame touches only those that are due. */
export class TimerList extends WorkList<Timer> {
  /** Seconds, by `Timer.slot`. Infinity for a hole, or for a timer that is paused. */
  countdowns = new Float64Array(0);

  override add(timer: Timer): void {
    super.add(timer);
    const slot = (timer.slot = timer.rosterIndex);
    this.countdowns = atLeast(this.countdowns, slot + 1);
    this.countdowns[slot] = Infinity;
    timer.countIn(timer.schedule.paused ? null : this);
  }

  override remove(timer: Timer): void {
    const { length } = this.items;
    timer.countIn(null);
    super.remove(timer);
    this.#followRoster(length);
  }

  run(dt: number): void {
    const { items } = this;
    const { length } = items;
    this.walks++;
    for (let i = this.#nextDue(0, length, dt); i < length; i = this.#nextDue(i + 1, length, dt))
      items[i]!.wake();
    // New timers start in this frame.
    const grown = items.length;
    for (let i = length; i < grown; i++) if (!items[i]?.schedule.paused) items[i]?.start();
    this.endWalk();
    this.#followRoster(grown);
  }

  /** Counts down from `from` on, as far as the first timer that is due. */
  #nextDue(from: number, to: number, dt: number): number {
    const { countdowns } = this;
    let i = from;
    while (i < to && (countdowns[i] -= dt) > TIME_EPSILON) i++;
    return i;
  }

  /** Moves the countdowns along if the roster, which was `length` long, has closed its holes. */
  #followRoster(length: number): void {
    if (this.items.length === length) return;
    for (const timer of this.items as Timer[]) {
      this.countdowns[timer.rosterIndex] = this.countdowns[timer.slot];
      timer.slot = timer.rosterIndex;
    }
  }
}
