export { ActionManager } from './action-manager.ts';
export type { Updatable } from './schedule.ts';
export { Scheduler } from './scheduler.ts';
export type { TimerCallback, TimerKey, TimerOptions } from './timer.ts';
