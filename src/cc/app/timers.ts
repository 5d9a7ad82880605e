/**
 * Timers as the old engine ran them: at most one call a frame, and the time left over is dropped.
 * copra's catch up, which would speed up a game whose interval is shorter than a frame.
 */
import { toAmount } from '../lenient/values.ts';
import { warnOnce } from '../lenient/warn.ts';
import { getDirector } from './current.ts';

/** @param dt Seconds since the last call. */
export type TimerCallback = (dt: number) => unknown;

interface Timer {
  readonly key: string | undefined;
  /** What copra's scheduler calls every frame. */
  readonly tick: TimerCallback;
  interval: number;
}

const timersByTarget = new WeakMap<object, Map<TimerCallback, Timer>>();

/**
 * A callback that is scheduled already only takes the new interval.
 * @param timing The interval, the repeats and the delay, as far as they are given; then any key.
 */
export function setTimer(target: object, callback: TimerCallback, timing: unknown[]): void {
  if (typeof callback !== 'function')
    return warnOnce(`schedule: expected a function, got ${String(callback)}.`);
  const key = timing.find((value) => typeof value === 'string' && Number.isNaN(Number(value)));
  const numbers = timing.map((value) => (value === key ? undefined : value));
  const interval = toAmount(numbers[0], 'schedule');
  let repeatsLeft = Number(numbers[1] ?? Infinity);
  let delay = toAmount(numbers[2], 'schedule');

  let timers = timersByTarget.get(target);
  if (!timers) timersByTarget.set(target, (timers = new Map()));
  if (isTimerSet(target, callback)) {
    timers.get(callback)!.interval = interval;
    return;
  }
  let elapsed = 0;
  const tick = (dt: number): void => {
    const passed = (elapsed += dt);
    if (passed < (delay || timer.interval)) return;
    elapsed = delay ? passed - delay : 0;
    delay = 0;
    if (--repeatsLeft < 0) unsetTimer(target, callback);
    callback.call(target, passed);
  };
  const timer: Timer = { key: key as string | undefined, tick, interval };
  timers.set(callback, timer);
  getDirector().getScheduler().schedule(tick, target);
}

function callbackOf(target: object, callbackOrKey: TimerCallback | string): TimerCallback {
  if (typeof callbackOrKey !== 'string') return callbackOrKey;
  const entries = [...(timersByTarget.get(target) ?? [])];
  return entries.findLast(([, { key }]) => key === callbackOrKey)?.[0] as TimerCallback;
}

export function isTimerSet(target: object, callbackOrKey: TimerCallback | string): boolean {
  const timer = timersByTarget.get(target)?.get(callbackOf(target, callbackOrKey));
  return getDirector()
    .getScheduler()
    .isScheduled(timer?.tick ?? callbackOrKey, target);
}

export function unsetTimer(target: object, callbackOrKey: TimerCallback | string): void {
  const callback = callbackOf(target, callbackOrKey);
  const timer = timersByTarget.get(target)?.get(callback);
  timersByTarget.get(target)?.delete(callback);
  getDirector()
    .getScheduler()
    .unschedule(timer?.tick ?? callbackOrKey, target);
}
