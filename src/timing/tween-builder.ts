import type { ActionRun, Clock } from './action-run.ts';
import {
  type ActionSlot,
  type Curve,
  OWED,
  PROGRESS,
  RATE,
  ROW_SIZE,
  type Tween,
  type TweenOwner,
  UNTIL,
} from './action-table.ts';

/** The last stretch of a part is left to a real step, which decides on which frame it ends. */
const NEARLY_OVER = 1 - 1e-6;

/** Passed down a tree of actions, to fill a row of the table for each part that is moving. */
export class TweenBuilder {
  /** The progress of the action that it has reached, and that per second. */
  progress = 0;
  rate = 0;
  /** Seconds until the first of the tweens ends. */
  #until = 0;
  #count = 0;
  #run: ActionRun | null = null;

  begin(run: ActionRun): void {
    this.#run = run;
    this.#count = 0;
    this.#until = Infinity;
  }

  end(): void {
    const run = this.#run!;
    for (let i = 0; i < this.#count; i++)
      run.table!.numbers[run.slot(i)!.rosterIndex * ROW_SIZE + UNTIL] = this.#until;
    this.#run = null;
  }

  /** Names the action that counts the time. It is `elapsed` seconds into its `duration`. */
  setClock(clock: Clock, elapsed: number, duration: number): void {
    const run = this.#run!;
    run.clock = clock;
    this.progress = elapsed / duration;
    this.rate = run.speed / duration;
  }

  /** Moves on to a part that covers a stretch of the present action. Both are fractions of that. */
  narrow(start: number, length: number): void {
    this.progress = (this.progress - start) / length;
    this.rate /= length;
  }

  /** Eases the next tween. */
  setCurve(curve: Curve): void {
    this.#run!.table!.curves[this.#next.rosterIndex] = curve;
  }

  /** Sets a column of the next tween. */
  put(column: number, value: number): void {
    this.#run!.table!.numbers[this.#next.rosterIndex * ROW_SIZE + column] = value;
  }

  add<Subject>(tween: Tween<Subject>, subject: Subject, owner: TweenOwner | null = null): void {
    const { progress, rate } = this;
    const { tweens, subjects, numbers } = this.#run!.table!;
    const slot = this.#next;
    const at = slot.rosterIndex * ROW_SIZE;
    // The other slots have their turn later in this frame, and must sit it out.
    numbers[at + OWED] = this.#count++ === 0 ? 0 : Infinity;
    numbers[at + PROGRESS] = progress;
    numbers[at + RATE] = rate;
    this.#until = Math.min(this.#until, (NEARLY_OVER - progress) / rate);
    tweens[slot.rosterIndex] = tween;
    subjects[slot.rosterIndex] = subject;
    slot.tweenOwner = owner;
  }

  get #next(): ActionSlot {
    return this.#run!.slot(this.#count)!;
  }
}
