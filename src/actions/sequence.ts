import type { Node } from '../scene/node.ts';
import * as internal from '../support/internal.ts';
import type { ActionRun } from '../timing/action-run.ts';
import { TIME_EPSILON } from '../timing/limits.ts';
import type { TweenBuilder } from '../timing/tween-builder.ts';
import type { Action, FiniteTimeAction } from './action.ts';
import { ActionInterval } from './interval.ts';
import { checkParts, type PartList, updatePart } from './parts.ts';

/** Runs actions one after another. A long frame skips none of them. */
export class Sequence extends ActionInterval {
  readonly #parts: readonly FiniteTimeAction[];
  /** Seconds at which each part starts, and then the total. */
  readonly #marks: readonly number[];
  /** The part whose turn it is. */
  #index = 0;
  /** How many parts have been started. An ease that swings back returns to them as they were. */
  #started = 0;
  /** The part that is owed a `stop`. */
  #open: FiniteTimeAction | null = null;

  static createWithTwoActions(first: FiniteTimeAction, second: FiniteTimeAction): Sequence {
    return this.create(first, second);
  }

  constructor(...actions: PartList) {
    const parts = checkParts('Sequence', actions);
    const marks = [0];
    for (const part of parts) marks.push(marks.at(-1)! + part.getDuration());
    super(marks.at(-1)!);
    this.#parts = parts;
    this.#marks = marks;
  }

  override startWithTarget(target: Node): void {
    super.startWithTarget(target);
    this.#index = this.#started = 0;
    this.#open = null;
  }

  update(t: number): void {
    const run = this[internal.run];
    const target = this.target!;
    const parts = this.#parts;
    const marks = this.#marks;
    const time = t * marks[parts.length];
    if (!this.#rewind(time)) return;
    for (let i = this.#index; i < parts.length; this.#index = ++i) {
      const part = parts[i];
      const length = marks[i + 1] - marks[i];
      const over = time + TIME_EPSILON >= marks[i + 1];
      if (length === 0 && i < this.#started && part !== this.#open) continue;
      this.#open = part;
      if (i === this.#started) {
        this.#started++;
        part.startWithTarget(target);
        if (this[internal.run] !== run) return;
      }
      // The last part stays open, so that an ease can overshoot with it.
      const stays = length > 0 && (!over || i === parts.length - 1);
      const progress = stays && !(over && t <= 1) ? (time - marks[i]) / length : 1;
      if (!updatePart(this, part, i > 0 ? Math.max(progress, 0) : progress)) {
        if (over && run?.removedSelf) this.#finishInstants(i + 1, target, run);
        return;
      }
      if (stays) return;
      this.#close();
      if (this[internal.run] !== run) return;
    }
  }

  override stop(): void {
    this.#close();
  }

  override clone(): Sequence {
    return new Sequence(this.#parts.map((part) => part.clone()));
  }

  override reverse(): Sequence {
    return new Sequence(this.#parts.map((part) => part.reverse()).toReversed());
  }

  /** @internal */
  override [internal.parts](): readonly Action[] {
    return this.#parts;
  }

  /** @internal */
  override [internal.hasTimeAhead](): boolean {
    return (
      this.#marks[this.#started] < this.#marks.at(-1)! || !!this.#open?.[internal.hasTimeAhead]()
    );
  }

  /** @internal */
  override [internal.isBehind](): boolean {
    return this.#open?.[internal.isBehind]() ?? false;
  }

  /** @internal */
  override [internal.flattenPart](tweens: TweenBuilder): void {
    if (this.update !== Sequence.prototype.update || !this.#open)
      return super[internal.flattenPart](tweens);
    const marks = this.#marks;
    const total = marks[this.#parts.length];
    const start = marks[this.#index];
    tweens.narrow(start / total, (marks[this.#index + 1] - start) / total);
    this.#open[internal.flattenPart](tweens);
  }

  #close(): void {
    const open = this.#open;
    this.#open = null;
    open?.stop();
  }

  /** Undoes the parts that `time` has gone back before. Instants stay done. */
  #rewind(time: number): boolean {
    const marks = this.#marks;
    for (let i = this.#index; i > 0 && time + TIME_EPSILON < marks[i]; this.#index = --i) {
      if (marks[i + 1] > marks[i] && !updatePart(this, this.#parts[i], 0)) return false;
      this.#close();
    }
    return true;
  }

  /** The action has ended, through its own `RemoveSelf`. */
  #finishInstants(from: number, target: Node, run: ActionRun): void {
    for (const part of this.#parts.slice(from)) {
      // One of the instants may have started the action again.
      if (part.getDuration() > 0 || this[internal.run]) run.removedSelf = false;
      if (!run.removedSelf) return;
      part.startWithTarget(target);
      part.update(1);
      if (!part[internal.run]) part[internal.retire](true);
    }
  }
}
