import { atLeast } from '../support/buffers.ts';
import { Roster } from '../support/roster.ts';
import type { ActionRun } from './action-run.ts';

/** Maps progress, from 0 to 1, to eased progress. */
export type Curve = (t: number) => number;

/** Does one frame of a coasting run, from its row of numbers. */
export type Glide<Subject = never> = (subject: Subject, numbers: Float64Array, at: number) => void;

// The columns of a row.
/** Seconds coasted since the last real step. */
export const OWED = 0;
/** The moving part's progress at that step, and its progress per second. */
export const PROGRESS = 1;
export const RATE = 2;
/** Its progress in this frame, after the curve. */
export const EASED = 3;
/** The first of six that are the glide's own. */
export const OWN = 4;
export const ROW_SIZE = 10;

/** The last stretch of a part is left to a real step, which decides on which frame it ends. */
const NEARLY_OVER = 1 - 1e-6;

/**
 * A manager's runs, in order, with a row for each. On most frames all that a tree of repeats,
 * sequences and eases does is pass the time down to one part. Such a run coasts: its row says how
 * that part moves, and the tree, which is slow to read, is left alone until the part ends.
 */
export class ActionTrack extends Roster<ActionRun> {
  numbers = new Float64Array(0);
  /** Null where the run is not coasting. */
  readonly glides: (Glide | null)[] = [];
  readonly subjects: unknown[] = [];
  readonly curves: (Curve | null)[] = [];

  /** Gives the run at an index, if there is one, its turn. */
  advance(index: number, dt: number): void {
    const glide = this.glides[index];
    if (glide !== null) {
      const { numbers } = this;
      const at = index * ROW_SIZE;
      const owed = numbers[at + OWED] + dt;
      const t = numbers[at + PROGRESS] + owed * numbers[at + RATE];
      if (t < NEARLY_OVER) {
        const curve = this.curves[index];
        numbers[at + OWED] = owed;
        numbers[at + EASED] = curve === null ? t : curve(t);
        return glide(this.subjects[index] as never, numbers, at);
      }
    }
    this.items[index]?.step(dt);
  }

  /** Follows a run to another index. Either is -1 for a run that comes or goes. */
  moveRow(from: number, to: number): void {
    const { glides, subjects, curves } = this;
    if (to >= 0) {
      this.numbers = atLeast(this.numbers, (to + 1) * ROW_SIZE);
      this.clearRow(to);
    }
    if (from < 0) return;
    if (to >= 0) {
      this.numbers.copyWithin(to * ROW_SIZE, from * ROW_SIZE, (from + 1) * ROW_SIZE);
      glides[to] = glides[from];
      subjects[to] = subjects[from];
      curves[to] = curves[from];
    }
    this.clearRow(from);
  }

  clearRow(index: number): void {
    this.glides[index] = this.subjects[index] = this.curves[index] = null;
  }
}
