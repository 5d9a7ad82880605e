/** `scheduleScriptFunc`, whose timers keep to rules of their own. */
import { toAmount } from '../../../cc/lenient/values.ts';
import * as copra from '../../../index.ts';
import { bind } from '../bridge/definition.ts';
import { isVersionAtLeast } from '../bridge/framework.ts';
import { Ref } from './ref.ts';

interface Entry {
  readonly id: number;
  readonly callback: (dt: number) => unknown;
  readonly interval: number;
  /** Seconds since it last ran. Null until the frame after it was made, which does not count. */
  elapsed: number | null;
  isStopped: boolean;
}

/** Lets a timer of 0.1 s run in the sixth frame, and not the seventh. */
const ROUNDING = 1e-6;

class ScriptTimers {
  #entries: Entry[] = [];
  readonly #byId = new Map<number, Entry>();
  #lastId = 0;

  /** One that starts paused can never be resumed. */
  add(callback: Entry['callback'], interval: number, isStopped: boolean): number {
    const entry = { id: ++this.#lastId, callback, interval, elapsed: null, isStopped };
    this.#entries.push(entry);
    this.#byId.set(entry.id, entry);
    return entry.id;
  }

  remove(id: number): void {
    const entry = this.#byId.get(id);
    if (entry) entry.isStopped = this.#byId.delete(id);
  }

  /** The newest runs first. Games depend on it. */
  readonly update = (dt: number): void => {
    const entries = this.#entries;
    const catchesUp = entries.length > 0 && isVersionAtLeast(8);
    for (let i = entries.length - 1; i >= 0; i--) advance(entries[i], dt, catchesUp);
    if (entries.length > this.#byId.size)
      this.#entries = entries.filter(({ id }) => this.#byId.has(id));
  };
}

/** @param catchesUp Whether it runs once for each interval that has passed, or at most once. */
function advance(entry: Entry, dt: number, catchesUp: boolean): void {
  if (entry.elapsed === null) return void (entry.elapsed = 0);
  entry.elapsed += dt;
  while (!entry.isStopped && entry.elapsed + ROUNDING >= entry.interval) {
    const passed: number = (catchesUp && entry.interval) || entry.elapsed;
    entry.elapsed -= passed;
    entry.callback(passed);
    if (entry.elapsed <= 0) return;
  }
}

const timers = new WeakMap<copra.Scheduler, ScriptTimers>();

function timersOf(scheduler: copra.Scheduler): ScriptTimers {
  const own = timers.get(scheduler) ?? new ScriptTimers();
  timers.set(scheduler, own);
  if (!scheduler.isScheduled(own.update, own)) scheduler.schedule(own.update, own);
  return own;
}

/** @internal */
export const Scheduler = bind(copra.Scheduler, Ref, {
  statics: { create: () => new copra.Scheduler() },
  methods: {
    scheduleScriptFunc(callback: (dt: number) => unknown, interval: number, paused?: boolean) {
      if (typeof callback !== 'function')
        throw new TypeError('scheduleScriptFunc: expected a function.');
      return timersOf(this).add(
        callback,
        toAmount(interval, 'scheduleScriptFunc'),
        Boolean(paused),
      );
    },
    unscheduleScriptEntry(id: number) {
      timers.get(this)?.remove(id);
    },
  },
});
