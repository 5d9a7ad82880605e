import { nonNegative, show } from '../support/checks.ts';
import { faultMark, throwFaults } from '../support/faults.ts';
import * as internal from '../support/internal.ts';
import { Schedule, ownSchedule, type Updatable } from './schedule.ts';
import type { TimerArguments, TimerCallback, TimerKey } from './timer.ts';
import { UpdateQueue } from './update-queue.ts';

/** Cocos's scheduler also takes whether to pause the target, before the key. */
type PausingArguments =
  | [interval: number, paused: boolean, key?: string]
  | [interval: number, repeat: number, delay: number, paused: boolean, key?: string];

/**
 * Runs updates and timers. Nodes own theirs and bring them along while they run; any other object
 * can be a target too. A scheduler of your own runs when you call `update`, or when you schedule it
 * on another: `director.getScheduler().scheduleUpdate(slowMotion)`. It holds a target that is not a
 * node until that is unscheduled.
 */
export class Scheduler {
  /** The priority at which a director's actions run. `unscheduleAll` leaves it alone. */
  static readonly PRIORITY_SYSTEM = -(2 ** 31);

  /** @internal */
  [internal.queue] = new UpdateQueue();
  /** @internal Schedules that wait off stage, but that bulk removals should reach. */
  [internal.waiting]: () => Schedule[] = () => [];
  #schedules = new WeakMap<object, Schedule>();

  getTimeScale(): number {
    return this[internal.queue].timeScale;
  }

  /** Below 1 is slow motion. At 0 updates are still called, with no time. */
  setTimeScale(scale: number): void {
    this[internal.queue].timeScale = nonNegative('setTimeScale', 'the scale', scale);
  }

  /** @param dt Seconds, before the time scale. */
  update(dt: number): void {
    const mark = faultMark();
    this[internal.queue].run(nonNegative('update', 'dt', dt) * this[internal.queue].timeScale);
    throwFaults(mark);
  }

  /** Calls `target.update(dt)` every frame. Lower priorities go first. */
  scheduleUpdate(target: Updatable, priority = 0, paused = false): void {
    if (typeof target?.update !== 'function') {
      throw new TypeError('scheduleUpdate: the target has no update method.');
    }
    this.#scheduleOf(target).scheduleUpdate(priority);
    if (paused) this.pauseTarget(target);
  }

  unscheduleUpdate(target: Updatable): void {
    this.#scheduleOf(target).unscheduleUpdate();
  }

  schedule(
    callback: TimerCallback,
    target: object,
    ...options: TimerArguments | PausingArguments
  ): void {
    const timing = options.filter((option) => typeof option !== 'boolean') as TimerArguments;
    this.#scheduleOf(target).schedule(callback, timing);
    if (options.some((option) => option === true)) this.pauseTarget(target);
  }

  isScheduled(key: TimerKey, target: object): boolean {
    return this.#scheduleOf(target).isScheduled(key);
  }

  unschedule(key: TimerKey, target: object): void {
    this.#scheduleOf(target).unschedule(key);
  }

  unscheduleAllForTarget(target: object): void {
    this.#scheduleOf(target).clear();
  }

  /** Reaches covered scenes too. */
  unscheduleAll(): void {
    for (const schedule of [...this.#gameSchedules(), ...this[internal.waiting]()])
      schedule.clear();
  }

  /** Holds the target's update and timers, but not its actions. */
  pauseTarget(target: object): void {
    this.#scheduleOf(target).paused = true;
  }

  resumeTarget(target: object): void {
    this.#scheduleOf(target).paused = false;
  }

  isTargetPaused(target: object): boolean {
    return this.#scheduleOf(target).paused;
  }

  /** @returns The targets that were running, for `resumeTargets`. */
  pauseAllTargets(): object[] {
    const running = this.#gameSchedules().filter((schedule) => !schedule.paused);
    for (const schedule of running) schedule.paused = true;
    return running.map((schedule) => schedule.target);
  }

  resumeTargets(targets: Iterable<object>): void {
    for (const target of targets) this.resumeTarget(target);
  }

  /** @internal Makes a stand-in, which took work off stage, one with the real scheduler. */
  [internal.mergeInto](real: Scheduler): void {
    for (const schedule of this[internal.queue].schedules())
      real.#scheduleOf(schedule.target).absorb(schedule);
    if (this.getTimeScale() !== 1) real.setTimeScale(this.getTimeScale());
    this[internal.queue] = real[internal.queue];
    this[internal.waiting] = real[internal.waiting];
    this.#schedules = real.#schedules;
  }

  #gameSchedules(): Schedule[] {
    const all = [...this[internal.queue].schedules()];
    return all.filter((schedule) => schedule.priority !== Scheduler.PRIORITY_SYSTEM);
  }

  #scheduleOf(target: object): Schedule {
    if (Object(target) !== target) {
      throw new TypeError(`Scheduler: expected an object as the target, got ${show(target)}.`);
    }
    if (ownSchedule in target) return (target[ownSchedule] as () => Schedule)();
    let schedule = this.#schedules.get(target);
    if (!schedule) {
      this.#schedules.set(target, (schedule = new Schedule(target)));
      schedule.attach(this[internal.queue]);
    }
    return schedule;
  }
}
