import type { LuaError } from '../error.ts';

/** What halving leaves of the budget, so that the rest of a game can finish the frame. */
const LEAST_SHARE = 1 / 128;

/** The time that one call into Lua may take, with all that it calls in turn. */
export class Budget {
  /** What the call under way is allowed. */
  seconds: number;
  /** Set once the call under way has run out. It is the call's outcome, whatever the script does. */
  overrun: LuaError | null = null;
  /** Counts the calls. */
  call = 0;
  readonly #full: number;
  /** The tracebacks of this frame's overruns. */
  readonly #loops = new Set<string>();
  #deadline = 0;

  constructor(seconds: number) {
    this.seconds = this.#full = seconds;
  }

  /** Begins a frame, or a call that the game makes itself. */
  refill(): void {
    this.seconds = this.#full;
    this.overrun = null;
    if (this.#loops.size > 0) this.#loops.clear();
  }

  /** Begins a call. Each overrun halves the budget, as a crowd of nodes may share one bad loop. */
  restart(): void {
    if (this.overrun) {
      this.seconds = Math.max(this.seconds / 2, this.#full * LEAST_SHARE);
      this.#loops.add(this.overrun.traceback);
    }
    this.call++;
    this.overrun = null;
    this.#deadline = 0;
  }

  /**
   * The clock starts at the first look, so that a short call never reads it. Once halving is at an
   * end, a call that is found where another overran has no more time.
   * @param traceback Of thread `L`, where the call is now.
   */
  isSpent(L: number, traceback: (L: number) => string): boolean {
    const now = performance.now();
    if (this.#deadline === 0) this.#deadline = now + this.seconds * 1000;
    else if (this.seconds === this.#full * LEAST_SHARE && this.#loops.has(traceback(L)))
      this.#deadline = -1;
    return now > this.#deadline;
  }
}
