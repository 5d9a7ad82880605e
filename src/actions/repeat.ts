import type { Node } from '../scene/node.ts';
import * as internal from '../support/internal.ts';
import type { ActionRun } from '../timing/action-run.ts';
import { MAX_CATCH_UP, TIME_EPSILON } from '../timing/limits.ts';
import type { TweenBuilder } from '../timing/tween-builder.ts';
import { Action, type FiniteTimeAction } from './action.ts';
import { ActionInterval } from './interval.ts';
import { checkPart, updatePart } from './parts.ts';
import { checkCount } from './values.ts';
import { ActionWrapper } from './wrapper.ts';

type Budget = Pick<ActionRun, 'repeatDepth' | 'roundsLeft'>;

/**
 * Runs an action a number of times. A long frame skips no round.
 *
 * After 1,000 rounds in one frame, counting those of repeats inside it, the rest follow in later
 * frames. A round that is over cannot be undone: an ease or a `ReverseTime` that goes back waits at
 * the start of the latest round.
 */
export class Repeat extends ActionWrapper {
  readonly #times: number;
  #round = 0;
  /** It has reached `MAX_CATCH_UP`. Whatever contains it then waits for the next frame. */
  #behind = false;

  constructor(action: FiniteTimeAction, times: number) {
    super(action, checkCount('Repeat', 'times', times));
    this.#times = times;
  }

  override startWithTarget(target: Node): void {
    super.startWithTarget(target);
    this.#round = 0;
    this.#behind = false;
  }

  update(t: number): void {
    if (this.#times === 0) return;
    const budget: Budget = this[internal.run] ?? { repeatDepth: 0, roundsLeft: 0 };
    if (budget.repeatDepth++ === 0) budget.roundsLeft = MAX_CATCH_UP;
    this.#behind = false;
    try {
      this.#playUntil(t * this.#times, budget);
    } finally {
      budget.repeatDepth--;
    }
  }

  override clone(): Repeat {
    return new Repeat(this.inner.clone(), this.#times);
  }

  override reverse(): Repeat {
    return new Repeat(this.inner.reverse(), this.#times);
  }

  /** @internal */
  override [internal.flattenPart](tweens: TweenBuilder): void {
    if (this.update !== Repeat.prototype.update) return super[internal.flattenPart](tweens);
    tweens.narrow(this.#round / this.#times, 1 / this.#times);
    this.inner[internal.flattenPart](tweens);
  }

  /** @internal */
  override [internal.isBehind](): boolean {
    return this.#behind || super[internal.isBehind]();
  }

  #playUntil(rounds: number, budget: Budget): void {
    const { inner, [internal.run]: run } = this;
    const slack = TIME_EPSILON / inner.getDuration();
    while (this.#round < this.#times - 1 && rounds + slack >= this.#round + 1) {
      if (budget.roundsLeft <= 0) {
        this.#behind = true;
        return;
      }
      if (!updatePart(this, inner, 1)) return;
      budget.roundsLeft--;
      this.#round++;
      inner.stop();
      if (this[internal.run] === run) inner.startWithTarget(this.target!);
      if (this[internal.run] !== run) return;
    }
    // A round that is over cannot be undone, so an ease that swings back waits at its end.
    const progress = rounds - this.#round;
    inner.update(slack === Infinity ? 1 : this.#round > 0 ? Math.max(progress, 0) : progress);
  }
}

/**
 * Runs an action again and again. Rounds that a long frame skips whole are dropped, and an action
 * that takes no time runs once a frame.
 */
export class RepeatForever extends Action {
  readonly #inner: FiniteTimeAction;

  constructor(action: FiniteTimeAction) {
    super();
    this.#inner = checkPart('RepeatForever', action);
  }

  getInnerAction(): FiniteTimeAction {
    return this.#inner;
  }

  override startWithTarget(target: Node): void {
    super.startWithTarget(target);
    this.#inner.startWithTarget(target);
  }

  step(dt: number): void {
    const run = this[internal.run];
    const inner = this.#inner;
    inner.step(dt);
    if (this[internal.run] !== run || !inner.isDone()) return;
    const length = inner.getDuration();
    const beyond = inner instanceof ActionInterval ? Math.max(inner.getElapsed() - length, 0) : 0;
    inner.stop();
    if (this[internal.run] === run) inner.startWithTarget(this.target!);
    if (length <= TIME_EPSILON) return;
    // The first step of a round is its time zero.
    if (this[internal.run] === run) inner.step(0);
    if (this[internal.run] === run) inner.step(beyond > length ? beyond % length || 0 : beyond);
  }

  isDone(): boolean {
    return false;
  }

  override stop(): void {
    this.#inner.stop();
  }

  override clone(): RepeatForever {
    return new RepeatForever(this.#inner.clone());
  }

  override reverse(): RepeatForever {
    return new RepeatForever(this.#inner.reverse());
  }

  /** @internal */
  override [internal.parts](): readonly Action[] {
    return [this.#inner];
  }

  /** @internal */
  override [internal.flatten](tweens: TweenBuilder): void {
    if (this.constructor === RepeatForever) this.#inner[internal.flatten](tweens);
  }
}
