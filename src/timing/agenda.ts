import { finite } from '../support/checks.ts';
import {
  Timer,
  type TimerArguments,
  type TimerCallback,
  type TimerKey,
  timerOptions,
} from './timer.ts';
import type { Timetable } from './timetable.ts';

export interface Updatable {
  update(dt: number): void;
}

/** The method by which a target that owns its agenda, as a node does, hands it over. */
export const ownAgenda = Symbol('agenda');

let updatesScheduled = 0;

/** One target's update and timers. They run while the agenda is attached to a timetable. */
export class Agenda {
  rosterIndex = -1;
  readonly target: object;
  /** Of the update; null when none is scheduled. */
  priority: number | null = null;
  /** Orders updates of equal priority. */
  sequence = 0;
  timetable: Timetable | null = null;
  /** Of the update that a cleanup stopped. */
  #stoppedPriority: number | null = null;
  #paused = false;
  #timers: Map<TimerKey, Timer> | null = null;

  constructor(target: object) {
    this.target = target;
  }

  get paused(): boolean {
    return this.#paused;
  }

  set paused(paused: boolean) {
    if (paused === this.#paused) return;
    this.#paused = paused;
    const { timetable } = this;
    if (!timetable) return;
    if (this.priority !== null) timetable.refreshUpdate(this);
    this.#timers?.forEach((timer) => timer.countIn(paused ? null : timetable.timers));
  }

  get timers(): Timer[] {
    return [...(this.#timers?.values() ?? [])];
  }

  attach(timetable: Timetable | null): void {
    const old = this.timetable;
    if (timetable === old) return;
    this.timetable = timetable;
    if (this.priority !== null) {
      old?.removeUpdate(this);
      timetable?.addUpdate(this);
    }
    this.#timers?.forEach((timer) => {
      old?.timers.suspend(timer);
      timetable?.timers.add(timer);
    });
  }

  scheduleUpdate(priority: number): void {
    if (finite('scheduleUpdateWithPriority', priority) === this.priority) return;
    this.unscheduleUpdate();
    this.priority = priority;
    this.sequence = ++updatesScheduled;
    this.timetable?.addUpdate(this);
  }

  unscheduleUpdate(): void {
    this.#stoppedPriority = null;
    if (this.priority === null) return;
    this.timetable?.removeUpdate(this);
    this.priority = null;
  }

  schedule(callback: TimerCallback, args: TimerArguments): void {
    if (typeof callback !== 'function') throw new TypeError('schedule: expected a function first.');
    const { interval, repeat, delay, key = callback } = timerOptions(args);
    const timer = this.#timers?.get(key) ?? this.#add(new Timer(this, key, callback));
    timer.restart(callback, interval, repeat, delay);
  }

  isScheduled(key: TimerKey): boolean {
    return this.#timers?.has(key) ?? false;
  }

  unschedule(key: TimerKey): void {
    const timer = this.#timers?.get(key);
    if (!timer) return;
    this.#timers!.delete(key);
    this.timetable?.timers.remove(timer);
  }

  /** Takes over the work of another agenda for the same target, as if it were scheduled now. */
  absorb(other: Agenda): void {
    const { priority, timers } = other;
    other.clear();
    this.paused ||= other.paused;
    if (priority !== null) this.scheduleUpdate(priority);
    for (const timer of timers) {
      this.unschedule(timer.key);
      timer.agenda = this;
      this.#add(timer);
    }
  }

  clear(): void {
    this.unscheduleUpdate();
    this.#timers?.forEach((timer) => this.unschedule(timer.key));
  }

  /** Like `clear`, but `restartUpdate` can undo it for the update. */
  cleanUp(): void {
    const priority = this.priority ?? this.#stoppedPriority;
    this.clear();
    this.#stoppedPriority = priority;
  }

  restartUpdate(): void {
    if (this.#stoppedPriority !== null) this.scheduleUpdate(this.#stoppedPriority);
  }

  #add(timer: Timer): Timer {
    (this.#timers ??= new Map()).set(timer.key, timer);
    this.timetable?.timers.add(timer);
    return timer;
  }
}
