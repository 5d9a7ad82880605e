import type { LuaError } from '../error.ts';

/** The time that one call into Lua may take, with all that it calls in turn. */
export class Budget {
  /** What the call under way is allowed. */
  seconds: number;
  /** Set once the call under way has run out. It is the call's outcome, whatever the script does. */
  overrun: LuaError | null = null;
  /** Counts the calls. */
  call = 0;
  readonly #full: number;
  #deadline = 0;

  constructor(seconds: number) {
    this.seconds = this.#full = seconds;
  }

  /** Begins a frame, or a call that the game makes itself. */
  refill(): void {
    this.seconds = this.#full;
    this.overrun = null;
  }

  /** Begins a call. Each overrun halves the budget, as a crowd of nodes may share one bad loop. */
  restart(): void {
    if (this.overrun) this.seconds = Math.max(this.seconds / 2, this.#full / 128);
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
