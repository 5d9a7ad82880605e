import type { LuaError } from '../error.ts';

/** The time that one call into Lua may take, with all that it calls in turn. */
export class Budget {
  readonly seconds: number;
  /** Set once the call under way has run out. It is the call's outcome, whatever the script does. */
  overrun: LuaError | null = null;
  /** Counts the calls. */
  call = 0;
  #deadline = 0;

  constructor(seconds: number) {
    this.seconds = seconds;
  }

  restart(): void {
    this.call++;
    this.overrun = null;
    this.#deadline = 0;
  }

  /** The clock starts at the first look, so that a short call never reads it. */
  isSpent(): boolean {
    const now = performance.now();
    this.#deadline ||= now + this.seconds * 1000;
    return now > this.#deadline;
  }
}
