import * as copra from '../../index.ts';
import { Class } from '../base/class.ts';
import { toAmount, toOptionalNumber } from '../lenient/values.ts';
import { leniently } from '../lenient/warn.ts';
import { getDirector } from './current.ts';
import { isTimerSet, setTimer, type TimerCallback, unsetTimer } from './timers.ts';

/** Every one of these stands for the director's. */
export class Scheduler extends Class {
  static readonly PRIORITY_SYSTEM = copra.Scheduler.PRIORITY_SYSTEM;
  static readonly PRIORITY_NON_SYSTEM = copra.Scheduler.PRIORITY_SYSTEM + 1;

  getTimeScale(): number {
    return native().getTimeScale();
  }

  setTimeScale(scale: number): void {
    native().setTimeScale(toAmount(scale, 'setTimeScale', 1));
  }

  /** After the target come the interval, the repeats and the delay; whether to pause; and a key. */
  schedule(callback: TimerCallback, target: object, ...rest: unknown[]): void {
    setTimer(
      target,
      callback,
      rest.filter((value) => typeof value !== 'boolean'),
    );
    if (rest.includes(true)) this.#pauseIfRunning(target);
  }

  scheduleUpdate(target: copra.Updatable, priority?: number, paused = false): void {
    const order = toOptionalNumber(priority, 'scheduleUpdate', 0);
    leniently(() => native().scheduleUpdate(target, order));
    if (paused) this.#pauseIfRunning(target);
  }

  isScheduled(callbackOrKey: TimerCallback | string, target: object): boolean {
    return isTimerSet(target, callbackOrKey);
  }

  unschedule(callbackOrKey: TimerCallback | string, target: object | null): void {
    if (target) unsetTimer(target, callbackOrKey);
  }

  unscheduleUpdate(target: copra.Updatable | null): void {
    if (target) native().unscheduleUpdate(target);
  }

  unscheduleAllForTarget(target: object | null): void {
    if (target) native().unscheduleAllForTarget(target);
  }

  unscheduleAll(): void {
    native().unscheduleAll();
  }

  pauseTarget(target: object): void {
    native().pauseTarget(target);
  }

  resumeTarget(target: object): void {
    native().resumeTarget(target);
  }

  isTargetPaused(target: object): boolean {
    return native().isTargetPaused(target);
  }

  /** Like the old engine's, it holds all actions too. */
  pauseAllTargets(): object[] {
    const actions = getDirector().getActionManager();
    this.pauseTarget(actions);
    return [actions, ...this.pauseAllTargetsWithMinPriority()];
  }

  pauseAllTargetsWithMinPriority(_priority?: number): object[] {
    return native().pauseAllTargets();
  }

  resumeTargets(targets: object[] | null): void {
    native().resumeTargets(targets ?? []);
  }

  /** The director runs the updates and timers. */
  update(_dt: number): void {}

  // The names before 3.4.

  scheduleCallbackForTarget(target: object, callback: TimerCallback, ...rest: unknown[]): void {
    this.schedule(callback, target, ...rest);
  }

  scheduleUpdateForTarget(target: copra.Updatable, priority?: number, paused?: boolean): void {
    this.scheduleUpdate(target, priority, paused);
  }

  unscheduleCallbackForTarget(target: object, callback: TimerCallback): void {
    this.unschedule(callback, target);
  }

  unscheduleUpdateForTarget(target: copra.Updatable): void {
    this.unscheduleUpdate(target);
  }

  unscheduleAllCallbacksForTarget(target: object): void {
    this.unscheduleAllForTarget(target);
  }

  unscheduleAllCallbacks(): void {
    this.unscheduleAll();
  }

  unscheduleAllWithMinPriority(_priority: number): void {
    this.unscheduleAll();
  }

  unscheduleAllCallbacksWithMinPriority(_priority: number): void {
    this.unscheduleAll();
  }

  /** A node that is off stage waits anyway, and starts when it enters. */
  #pauseIfRunning(target: object): void {
    if (!(target instanceof copra.Node) || target.isRunning()) this.pauseTarget(target);
  }
}

function native(): copra.Scheduler {
  return getDirector().getScheduler();
}

export const scheduler = new Scheduler();
