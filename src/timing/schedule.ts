import { finite } from '../support/checks.ts';
import {
  Timer,
  type TimerArguments,
  type TimerCallback,
  type TimerKey,
  timerOptions,
} from './timer.ts';
import type { UpdateQueue } from './update-queue.ts';

export interface Updatable {
  update(dt: number): void;
}

/** The method by which a target that owns its schedule, as a node does, hands it over. */
export const ownSchedule = Symbol('schedule');

let updatesScheduled = 0;

/** One target's update and timers. They run while the schedule is attached to a queue. */
export class Schedule {
  rosterIndex = -1;
  readonly target: object;
  /** Of the update; null when none is scheduled. */
  priority: number | null = null;
  /** Orders updates of equal priority. */
  sequence = 0;
  queue: UpdateQueue | null = null;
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
    const { queue } = this;
    if (!queue) return;
    if (this.priority !== null) queue.refreshUpdate(this);
    this.#timers?.forEach((timer) => timer.countIn(paused ? null : queue.timers));
  }

  get timers(): Timer[] {
    return [...(this.#timers?.values() ?? [])];
  }

  attach(queue: UpdateQueue | null): void {
    const old = this.queue;
    if (queue === old) return;
    this.queue = queue;
    if (this.priority !== null) {
      old?.removeUpdate(this);
      queue?.addUpdate(this);
    }
    this.#timers?.forEach((timer) => {
      old?.timers.suspend(timer);
      queue?.timers.add(timer);
    });
  }

  scheduleUpdate(priority: number): void {
    if (finite('scheduleUpdateWithPriority', priority) === this.priority) return;
    this.unscheduleUpdate();
    this.priority = priority;
    this.sequence = ++updatesScheduled;
    this.queue?.addUpdate(this);
  }

  unscheduleUpdate(): void {
    this.#stoppedPriority = null;
    if (this.priority === null) return;
    this.queue?.removeUpdate(this);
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
    this.queue?.timers.remove(timer);
  }

  /** Takes over the work of another schedule for the same target, as if it were scheduled now. */
  absorb(other: Schedule): void {
    const { priority, timers } = other;
    other.clear();
    this.paused ||= other.paused;
    if (priority !== null) this.scheduleUpdate(priority);
    for (const timer of timers) {
      this.unschedule(timer.key);
      timer.schedule = this;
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
    this.queue?.timers.add(timer);
    return timer;
  }
}
