import type { Node } from '../scene/node.ts';
import type { ActionRun } from '../timing/action-run.ts';
import { MAX_CATCH_UP, TIME_EPSILON } from '../timing/limits.ts';
import { Action, type FiniteTimeAction } from './action.ts';
import { ActionInterval } from './interval.ts';
import { catchUp, checkPart, updatePart } from './parts.ts';
import { checkCount } from './values.ts';
import { ActionWrapper } from './wrapper.ts';

/** Repeats inside one another share a budget of rounds, or their caps would multiply. */
let depth = 0;
let roundsLeft = 0;

/** Runs an action a number of times. A long frame skips no round. */
export class Repeat extends ActionWrapper {
  readonly #times: number;
  #round = 0;

  constructor(action: FiniteTimeAction, times: number) {
    super(action, checkCount('Repeat', 'times', times));
    this.#times = times;
  }

  override startWithTarget(target: Node): void {
    super.startWithTarget(target);
    this.#round = 0;
  }

  update(t: number): void {
    if (this.#times === 0) return;
    if (depth++ === 0) roundsLeft = MAX_CATCH_UP;
    try {
      this.#playUntil(t * this.#times);
    } finally {
      depth--;
    }
  }

  override clone(): Repeat {
    return new Repeat(this.inner.clone(), this.#times);
  }

  override reverse(): Repeat {
    return new Repeat(this.inner.reverse(), this.#times);
  }

  /** @internal */
  override focus(run: ActionRun): void {
    if (this.update !== Repeat.prototype.update) return super.focus(run);
    run.zoom(this.#round / this.#times, 1 / this.#times);
    this.inner.focus(run);
  }

  #playUntil(rounds: number): void {
    const { inner, endings } = this;
    const slack = TIME_EPSILON / inner.getDuration();
    while (this.#round < this.#times - 1 && rounds + slack >= this.#round + 1) {
      if (roundsLeft <= 0) {
        catchUp.stalls++;
        return;
      }
      if (!updatePart(this, inner, 1)) return;
      roundsLeft--;
      this.#round++;
      inner.stop();
      if (this.endings === endings) inner.startWithTarget(this.target!);
      if (this.endings !== endings) return;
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
    const { endings } = this;
    const inner = this.#inner;
    inner.step(dt);
    if (this.endings !== endings || !inner.isDone()) return;
    const length = inner.getDuration();
    const beyond = inner instanceof ActionInterval ? Math.max(inner.getElapsed() - length, 0) : 0;
    inner.stop();
    if (this.endings === endings) inner.startWithTarget(this.target!);
    if (length <= TIME_EPSILON) return;
    // The first step of a round is its time zero.
    if (this.endings === endings) inner.step(0);
    if (this.endings === endings) inner.step(beyond > length ? beyond % length || 0 : beyond);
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
  override parts(): readonly Action[] {
    return [this.#inner];
  }

  /** @internal */
  override forecast(run: ActionRun): void {
    if (this.constructor === RepeatForever) this.#inner.forecast(run);
  }
}
