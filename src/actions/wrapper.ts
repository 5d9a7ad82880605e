import { Node } from '../scene/node.ts';
import { show } from '../support/checks.ts';
import * as internal from '../support/internal.ts';
import type { Action, FiniteTimeAction } from './action.ts';
import { ActionInterval } from './interval.ts';
import { checkPart } from './parts.ts';

/** An action around one other, which it starts and stops with itself. */
export abstract class ActionWrapper extends ActionInterval {
  protected readonly inner: FiniteTimeAction;

  /** @param rounds How many times as long as the inner action it lasts. */
  constructor(action: FiniteTimeAction, rounds = 1) {
    super(checkPart(new.target.name, action).getDuration() * rounds);
    this.inner = action;
  }

  getInnerAction(): FiniteTimeAction {
    return this.inner;
  }

  override startWithTarget(target: Node): void {
    super.startWithTarget(target);
    this.inner.startWithTarget(target);
  }

  override stop(): void {
    this.inner.stop();
  }

  /** @internal */
  override [internal.parts](): readonly Action[] {
    return [this.inner];
  }

  /** @internal */
  override [internal.isBehind](): boolean {
    return this.inner[internal.isBehind]();
  }
}

/** Plays an action from its end to its start. Unlike `reverse`, it works on To actions. */
export class ReverseTime extends ActionWrapper {
  update(t: number): void {
    this.inner.update(this.inner.getDuration() > 0 ? 1 - t : 1);
  }

  override clone(): ReverseTime {
    return new ReverseTime(this.inner.clone());
  }

  override reverse(): ActionInterval {
    return this.inner.clone() as ActionInterval;
  }
}

/** Has an action act on another node. It still belongs to, and pauses with, the node that runs it. */
export class TargetedAction extends ActionWrapper {
  #forcedTarget!: Node;

  constructor(target: Node, action: FiniteTimeAction) {
    super(action);
    this.setForcedTarget(target);
  }

  getForcedTarget(): Node {
    return this.#forcedTarget;
  }

  /** Counts from the next start. */
  setForcedTarget(target: Node): void {
    if (!(target instanceof Node)) {
      throw new TypeError(`TargetedAction: expected a Node, got ${show(target)}.`);
    }
    this.#forcedTarget = target;
  }

  override startWithTarget(target: Node): void {
    super.startWithTarget(this.#forcedTarget);
    this.target = target;
  }

  update(t: number): void {
    this.inner.update(t);
  }

  override clone(): TargetedAction {
    return new TargetedAction(this.#forcedTarget, this.inner.clone());
  }

  override reverse(): TargetedAction {
    return new TargetedAction(this.#forcedTarget, this.inner.reverse());
  }
}
