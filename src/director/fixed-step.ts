import { MAX_CATCH_UP, TIME_EPSILON } from '../timing/limits.ts';

/** Cuts frames of any length into steps of one length. */
export class FixedStep {
  readonly seconds: number;
  /** Steps that time has paid for and that have not run. Below zero when one ran early. */
  #owed = 0;

  constructor(seconds: number) {
    this.seconds = seconds;
  }

  /** @returns How many steps a frame of `dt` seconds runs. */
  take(dt: number): number {
    const paid = dt / this.seconds;
    const owed = this.#owed + paid;
    // A step may run up to half a step early. Otherwise the jitter of a display that runs at the
    // step's own rate would give some frames no step and others two.
    const usual = Math.round(paid);
    const steps = Math.max(Math.floor(owed + TIME_EPSILON), owed > usual - 0.5 ? usual : 0);
    this.#owed = steps < MAX_CATCH_UP ? owed - steps : 0;
    return Math.min(steps, MAX_CATCH_UP);
  }
}
