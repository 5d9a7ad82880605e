import { nonNegative, show } from '../support/checks.ts';
import { holdFault } from '../support/faults.ts';
import type { Agenda } from './agenda.ts';
import { MAX_CATCH_UP, TIME_EPSILON } from './limits.ts';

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
    typeof first === 'object'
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

const NOT_STARTED = -1;

export class Timer {
  rosterIndex = -1;
  readonly agenda: Agenda;
  readonly key: TimerKey;
  #callback: TimerCallback;
  #interval = 0;
  /** Seconds until the next call is due: the delay at first, then the interval. */
  #wait = 0;
  #elapsed = NOT_STARTED;
  #callsLeft = 0;

  constructor(agenda: Agenda, key: TimerKey, callback: TimerCallback) {
    this.agenda = agenda;
    this.key = key;
    this.#callback = callback;
  }

  restart(callback: TimerCallback, interval: number, repeat: number, delay: number): void {
    this.#callback = callback;
    this.#interval = interval;
    this.#wait = delay || interval;
    this.#callsLeft = Math.floor(repeat) + 1;
    this.#elapsed = NOT_STARTED;
  }

  /** The frame in which a timer starts is mostly over, so its time does not count. */
  start(): void {
    if (this.#elapsed === NOT_STARTED) this.#elapsed = 0;
  }

  advance(dt: number): void {
    if (this.#elapsed === NOT_STARTED) this.start();
    else if ((this.#elapsed += dt) + TIME_EPSILON >= this.#wait) this.#fire();
  }

  #fire(): void {
    for (let calls = 0; calls < MAX_CATCH_UP; calls++) {
      const passed = this.#wait || this.#elapsed;
      this.#elapsed -= passed;
      this.#wait = this.#interval;
      if (--this.#callsLeft === 0) this.agenda.unschedule(this.key);
      try {
        this.#callback.call(this.agenda.target, passed);
      } catch (error) {
        holdFault(error);
      }
      const interrupted = this.rosterIndex < 0 || this.agenda.paused;
      if (interrupted || this.#wait === 0 || this.#elapsed + TIME_EPSILON < this.#wait) return;
    }
    this.#elapsed = 0;
  }
}
