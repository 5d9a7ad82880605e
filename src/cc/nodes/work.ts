import * as copra from '../../index.ts';
import { type Action, nativeOfAction, recipeOf, startAction } from '../actions/action.ts';
import { type ActionManager, actionManager } from '../actions/manager.ts';
import { type Scheduler, scheduler } from '../app/scheduler.ts';
import { isTimerSet, setTimer, type TimerCallback, unsetTimer } from '../app/timers.ts';
import { toNumber } from '../lenient/values.ts';
import { native, state } from './state.ts';
import { TreeMembers } from './tree.ts';

/** A node's actions and timers. It takes the actions of both engines. */
export class WorkMembers extends TreeMembers {
  override runAction<T extends Action | copra.Action>(action: T): T {
    if (action instanceof copra.Action) {
      // As with the others, running it again ends its earlier run.
      action.getTarget()?.stopAction(action);
      return super.runAction(action);
    }
    startAction(action, this);
    return action;
  }

  override stopAction(action: Action | copra.Action | null): void {
    super.stopAction(nativeOfAction(action));
  }

  override getActionByTag(tag: number): (Action & copra.Action) | null {
    return recipeOf(super.getActionByTag(tag)) as (Action & copra.Action) | null;
  }

  override scheduleUpdateWithPriority(priority: number): void {
    super.scheduleUpdateWithPriority(toNumber(priority, 'scheduleUpdateWithPriority'));
  }

  /** The arguments are the interval, the repeats and the delay, as far as they are given; then any key. */
  override schedule(callback: TimerCallback, ...timing: unknown[]): void {
    // copra's own classes pass options.
    if (typeof timing[0] === 'object' && timing[0]) return super.schedule(callback, timing[0]);
    setTimer(this, callback, timing);
  }

  override scheduleOnce(callback: TimerCallback, delay?: number, key?: string): void {
    setTimer(this, callback, [0, 0, delay, key]);
  }

  override unschedule(callbackOrKey: TimerCallback | string): void {
    unsetTimer(this, callbackOrKey);
  }

  override isScheduled(callbackOrKey: TimerCallback | string): boolean {
    return isTimerSet(this, callbackOrKey);
  }

  override getScheduler(): Scheduler & copra.Scheduler {
    return scheduler as Scheduler & copra.Scheduler;
  }

  override getActionManager(): ActionManager & copra.ActionManager {
    return actionManager as ActionManager & copra.ActionManager;
  }

  pauseSchedulerAndActions(): void {
    this.pause();
  }

  resumeSchedulerAndActions(): void {
    this.resume();
  }

  /** Unlike in copra, it also removes the node's listeners. */
  override cleanup(): void {
    this[state]?.cleanups?.forEach((clean) => clean());
    this[native].cleanup.call(this);
  }
}
