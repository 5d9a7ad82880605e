import type { ActionList } from './action-list.ts';

/** Maps progress, from 0 to 1, to eased progress. */
export type Curve = (t: number) => number;

/** What the action manager needs of an action. */
export interface Runnable {
  run: ActionRun | null;
  getTag(): number;
  /** Starts it on a target, or throws and changes nothing. */
  launch(target: never): void;
  step(dt: number): void;
  isDone(): boolean;
  /** Says, if it can, which one part will be moving until something else is due. */
  forecast(run: ActionRun): void;
  /** Called once when it leaves its list, whether it completed or was stopped. */
  retire(completed: boolean): void;
}

/** The last stretch of a part is left to a real step, which decides on which frame it ends. */
const NEARLY_OVER = 1 - 1e-6;

/**
 * One running action, as the manager sees it. On most frames all that a tree of repeats, sequences
 * and eases does is pass the time down to one part. The run then coasts: it updates that part
 * itself, and owes the tree the time until the part ends.
 */
export class ActionRun {
  /** The part to coast with, or null to step the action. */
  part: { update(t: number): void } | null = null;
  curve: Curve | null = null;
  /** Of the part, from 0 to 1, at the last real step. */
  progress = 0;
  /** Progress per second. */
  rate = 0;
  /** Seconds coasted since the last real step. */
  owed = 0;
  rosterIndex = -1;
  readonly action: Runnable;
  readonly list: ActionList;

  constructor(action: Runnable, list: ActionList) {
    this.action = action;
    this.list = list;
  }

  advance(dt: number): void {
    const { part, curve } = this;
    const owed = this.owed + dt;
    const t = this.progress + owed * this.rate;
    if (part !== null && t < NEARLY_OVER) {
      this.owed = owed;
      part.update(curve === null ? t : curve(t));
    } else if (!this.list.paused) this.#step(owed);
  }

  /** Narrows the forecast to a stretch of what it covers: both are fractions of that. */
  zoom(start: number, length: number): void {
    this.progress = (this.progress - start) / length;
    this.rate /= length;
  }

  #step(dt: number): void {
    const { action, list } = this;
    this.owed = 0;
    this.part = this.curve = null;
    action.step(dt);
    if (action.run !== this) return;
    if (action.isDone()) list.remove(action, true);
    else if (!list.paused) action.forecast(this);
  }
}
