import { nonNegative, show } from '../support/checks.ts';
import { holdFault } from '../support/faults.ts';
import type { Schedule } from './schedule.ts';
import { MAX_CATCH_UP, TIME_EPSILON } from './limits.ts';
import type { TimerList } from './timer-list.ts';

/** @param dt Seconds: the interval or delay that has passed, or the frame's if there is none. */
export type TimerCallback = (dt: number) => unknown;
/** A timer without a key goes by its callback. */
export type TimerKey = string | TimerCallback;

export interface TimerOptions {
  /** Seconds between calls. 0, the default, is every frame. */
  readonly interval?: number;
  /** Calls after the first. The default is for ever. */
  readonly repeat?: number;
  /** Seconds before the first call, in place of the first interval. */
  readonly delay?: number;
  readonly key?: string;
}

/** Options, or Cocos's positional forms: `(key)`, `(interval, key?)`, `(interval, repeat, delay, key?)`. */
export type TimerArguments =
  | [options?: TimerOptions]
  | [key: string]
  | [interval: number, key?: string]
  | [interval: number, repeat: number, delay: number, key?: string];

export function timerOptions(
  args: TimerArguments,
): Required<Omit<TimerOptions, 'key'>> & TimerOptions {
  const [first, second, third] = args;
  const given: TimerOptions =
    typeof first === 'object' && first
      ? first
      : {
          interval: typeof first === 'string' ? 0 : first,
          repeat: typeof second === 'string' ? undefined : second,
          delay: third,
          key: args.find((argument) => typeof argument === 'string'),
        };
  const { interval = 0, repeat = Infinity, delay = 0, key } = given;
  nonNegative('schedule', 'the interval', interval);
  nonNegative('schedule', 'the delay', delay);
  if (!(repeat >= 0)) {
    throw new RangeError(`schedule: repeat is ${show(repeat)}. Leave it out to repeat for ever.`);
  }
  return { interval, repeat, delay, key };
}

/** A countdown that is due in any frame. */
const NOT_STARTED = -Infinity;

export class Timer {
  rosterIndex = -1;
  /** Where its list keeps its countdown. */
  slot = -1;
  schedule: Schedule;
  readonly key: TimerKey;
  /** The schedule's, kept here to spare each call a read from far away. */
  readonly #target: object;
  #callback: TimerCallback;
  #interval = 0;
  /** Seconds from the last call to the next: the delay at first, then the interval. */
  #wait = 0;
  #callsLeft = 0;
  /** What counts it down. Null while it is paused or off stage. */
  #list: TimerList | null = null;
  #keptCountdown = NOT_STARTED;

  constructor(schedule: Schedule, key: TimerKey, callback: TimerCallback) {
    this.schedule = schedule;
    this.key = key;
    this.#target = schedule.target;
    this.#callback = callback;
  }

  restart(callback: TimerCallback, interval: number, repeat: number, delay: number): void {
    this.#callback = callback;
    this.#interval = interval;
    this.#wait = delay || interval;
    this.#callsLeft = Math.floor(repeat) + 1;
    this.#countdown = NOT_STARTED;
  }

  /** Seconds between calls, seconds until the next (-Infinity before it starts), and calls left. */
  get status(): [interval: number, countdown: number, callsLeft: number] {
    return [this.#interval, this.#countdown, this.#callsLeft];
  }

  /** Hands its countdown to the list that it is in, or with null takes it back. */
  countIn(list: TimerList | null): void {
    const countdown = this.#countdown;
    this.#countdown = Infinity;
    this.#list = list;
    this.#countdown = countdown;
  }

  /** The frame in which a timer starts is mostly over, so its time does not count. */
  start(): void {
    if (this.#countdown === NOT_STARTED) this.#countdown = this.#wait;
  }

  /** Its countdown has run out. */
  wake(): void {
    if (this.#countdown === NOT_STARTED) return this.start();
    for (let calls = 0; calls < MAX_CATCH_UP; calls++) {
      // Without a wait, a call stands for all the time that has passed.
      const passed = this.#wait || 0 - this.#countdown;
      this.#countdown += passed - this.#wait + this.#interval;
      this.#wait = this.#interval;
      if (--this.#callsLeft === 0) this.schedule.unschedule(this.key);
      try {
        this.#callback.call(this.#target, passed);
      } catch (error) {
        holdFault(error);
      }
      const countdown = this.#countdown;
      const interrupted = !this.#list || countdown === NOT_STARTED;
      if (interrupted || this.#wait === 0 || countdown > TIME_EPSILON) return;
    }
    this.#countdown = this.#wait;
  }

  /** Seconds until the next call. Below zero when it is late. */
  get #countdown(): number {
    return this.#list ? this.#list.countdowns[this.slot] : this.#keptCountdown;
  }

  set #countdown(seconds: number) {
    if (this.#list) this.#list.countdowns[this.slot] = seconds;
    else this.#keptCountdown = seconds;
  }
}
