import { atLeast } from '../support/buffers.ts';
import { holdFault } from '../support/faults.ts';
import type * as internal from '../support/internal.ts';
import type { ActionRun } from './action-run.ts';
import { WorkList } from './work-list.ts';

/** Maps progress, from 0 to 1, to eased progress. */
export type Curve = (t: number) => number;

/** Does one frame of a moving part, from its row of numbers. */
export type Tween<Subject = never> = (subject: Subject, numbers: Float64Array, at: number) => void;

// The columns of a row.
/** Seconds since the last real step. */
export const OWED = 0;
/** How many may pass before the next is due. */
export const UNTIL = 1;
/** The moving part's progress at that step, and its progress per second. */
export const PROGRESS = 2;
export const RATE = 3;
/** Its progress in this frame, after the curve. */
export const EASED = 4;
/** The first of six that are the tween's own. */
export const OWN = 5;
export const ROW_SIZE = 11;

/** A part that takes back what its tween has changed in its own columns. */
export interface TweenOwner {
  [internal.readTween](numbers: Float64Array, at: number): void;
}

/** The holder of one row. Its row follows it when the table closes holes. */
export class ActionSlot {
  owner!: ActionRun;
  table: ActionTable | null = null;
  tweenOwner: TweenOwner | null = null;
  #index = -1;

  get rosterIndex(): number {
    return this.#index;
  }

  set rosterIndex(index: number) {
    if (index !== this.#index) this.table!.moveRow(this.#index, index);
    this.#index = index;
  }

  /** Called in a frame in which its row has no tween, or sits out. The next may have one. */
  step(_dt: number): void {
    this.table!.numbers[this.#index * ROW_SIZE + OWED] = 0;
  }
}

/**
 * A manager's runs, in order. On most frames all that a tree of repeats, sequences, spawns and eases
 * does is pass the time down to a part or two. Such a run is flattened: a row for each of those
 * parts holds a tween, and the tree, which is slow to read, is left alone until one of them ends.
 */
export class ActionTable extends WorkList<ActionSlot> {
  numbers = new Float64Array(0);
  /** Null where a row has no tween. */
  readonly tweens: (Tween | null)[] = [];
  readonly subjects: unknown[] = [];
  readonly curves: (Curve | null)[] = [];

  /** Gives each row of a range its turn. An action that throws is stopped, and its fault held. */
  advance(from: number, to: number, dt: number): void {
    for (let i = from; (i = this.#runTweens(i, to, dt)) < to; i++) {
      try {
        this.items[i]!.step(dt);
      } catch (error) {
        this.#fail(i, error);
      }
    }
  }

  /** Either index is -1 for a slot that comes or goes. */
  moveRow(from: number, to: number): void {
    const { tweens, subjects, curves } = this;
    if (to >= 0) {
      this.numbers = atLeast(this.numbers, (to + 1) * ROW_SIZE);
      this.clearRow(to);
    }
    if (from < 0) return;
    if (to >= 0) {
      this.numbers.copyWithin(to * ROW_SIZE, from * ROW_SIZE, (from + 1) * ROW_SIZE);
      tweens[to] = tweens[from];
      subjects[to] = subjects[from];
      curves[to] = curves[from];
    }
    this.clearRow(from);
  }

  clearRow(index: number): void {
    this.tweens[index] = this.subjects[index] = this.curves[index] = null;
  }

  /**
   * Kept apart from real steps, so that the compiler inlines curves and setters here.
   * @returns The first row that needs one, or `to`.
   */
  #runTweens(from: number, to: number, dt: number): number {
    const { tweens, subjects, curves, items } = this;
    for (let i = from; i < to; i++) {
      const tween = tweens[i];
      if (tween === null) {
        if (items[i] === null) continue;
        return i;
      }
      const { numbers } = this;
      const at = i * ROW_SIZE;
      const owed = numbers[at + OWED] + dt;
      if (!(owed < numbers[at + UNTIL])) return i;
      const t = numbers[at + PROGRESS] + owed * numbers[at + RATE];
      const curve = curves[i];
      numbers[at + OWED] = owed;
      try {
        numbers[at + EASED] = curve === null ? t : curve(t);
        tween(subjects[i] as never, numbers, at);
      } catch (error) {
        this.#fail(i, error);
      }
    }
    return to;
  }

  #fail(index: number, error: unknown): void {
    holdFault(error);
    const run = this.items[index]?.owner;
    run?.list.drop([run.action]);
  }
}
