import type { Node } from '../scene/node.ts';
import { nonNegative } from '../support/checks.ts';
import { Creatable } from '../support/create.ts';
import type { ActionRun, Runnable } from '../timing/action-run.ts';
import { EASED } from '../timing/action-track.ts';
import { MAX_NESTING } from '../timing/limits.ts';

const NO_PARTS: readonly Action[] = [];

/**
 * Something that a node does over time. It runs on one node at a time, and can run again once it
 * has ended. To write your own, extend `ActionInterval` or `ActionInstant`.
 */
export abstract class Action extends Creatable implements Runnable {
  static readonly INVALID_TAG = -1;

  /** The node it acts on, from `startWithTarget` until the whole action has ended. */
  protected target: Node | null = null;
  /** @internal Set on the outermost action while it runs. */
  run: ActionRun | null = null;
  /** @internal That outermost action, on it and on each of its parts. */
  root: Action | null = null;
  /** @internal Counts endings, so that a loop can tell when a callback has stopped the action. */
  endings = 0;
  /** @internal Whether its own `RemoveSelf` is what ended it. */
  removedSelf = false;
  #originalTarget: Node | null = null;
  #tag = -1;
  #outcome: boolean | Promise<boolean> | null = null;
  #settle: ((completed: boolean) => void) | null = null;

  /**
   * True once the action completes, false if it is stopped. It never rejects. A part of another
   * action settles when the whole does.
   */
  get finished(): Promise<boolean> {
    return Promise.resolve((this.#outcome ??= new Promise((resolve) => (this.#settle = resolve))));
  }

  getTag(): number {
    return this.#tag;
  }

  setTag(tag: number): void {
    this.#tag = tag;
  }

  getTarget(): Node | null {
    return this.target;
  }

  /** The node that runs it, or ran it last. */
  getOriginalTarget(): Node | null {
    return (this.root ?? this).#originalTarget;
  }

  /** Override to read start values, after `super`. A repeat calls it again for each round. */
  startWithTarget(target: Node): void {
    this.target = target;
  }

  /** @param dt Seconds since the last step. */
  abstract step(dt: number): void;

  abstract isDone(): boolean;

  /** Override to tidy up after completing or being stopped. To stop one, call `node.stopAction`. */
  stop(): void {}

  /** A fresh action that does the same. It has no tag. */
  clone(): Action {
    throw this.lacks('clone');
  }

  /** A fresh action that undoes this one. Those that go to a fixed value have none, and throw. */
  reverse(): Action {
    throw this.lacks('reverse');
  }

  /** @internal */
  lacks(method: 'clone' | 'reverse'): Error {
    const other =
      method === 'reverse' ? 'Use a By action, or ReverseTime, or override' : 'Override';
    return new Error(`${method}: ${this.constructor.name} has no ${method}. ${other} ${method}().`);
  }

  /** @internal The actions that this one is made of. */
  parts(): readonly Action[] {
    return NO_PARTS;
  }

  /** @internal Whether a part that takes time has yet to start. */
  hasTimeAhead(): boolean {
    return this.parts().some((part) => part.hasTimeAhead());
  }

  /** @internal */
  width(): number {
    return this.parts().reduce((most, part) => Math.max(most, part.width()), 1);
  }

  /** @internal */
  forecast(_run: ActionRun): void {}

  /** @internal */
  launch(target: Node): void {
    this.#checkIdle(1);
    this.#join(this);
    this.#originalTarget = target;
    this.removedSelf = false;
    try {
      this.startWithTarget(target);
    } catch (error) {
      this.release(false);
      throw error;
    }
  }

  /** @internal */
  retire(completed: boolean): void {
    completed ||= this.removedSelf && this.isDone() && !this.hasTimeAhead();
    try {
      this.stop();
    } finally {
      this.release(completed);
    }
  }

  /** @internal Lets go of the node, down the tree. */
  release(completed: boolean): void {
    this.target = this.root = this.run = null;
    this.endings++;
    this.#outcome = completed;
    this.#settle?.(completed);
    this.#settle = null;
    for (const part of this.parts()) part.release(completed);
  }

  #checkIdle(level: number): void {
    if (level > MAX_NESTING) {
      throw new RangeError(
        `runAction: actions are nested over ${MAX_NESTING} deep. Give one Sequence all the parts.`,
      );
    }
    if (this.root) {
      throw new Error(
        `runAction: this ${this.constructor.name} is already running. Use a clone() of it.`,
      );
    }
    for (const part of this.parts()) part.#checkIdle(level + 1);
  }

  #join(root: Action): void {
    this.root = root;
    if (!this.#settle) this.#outcome = null;
    for (const part of this.parts()) part.#join(root);
  }
}

/** An action with an end, which can therefore be a part of a sequence, a spawn or a repeat. */
export abstract class FiniteTimeAction extends Action {
  #duration: number;

  /** @param duration Seconds. */
  constructor(duration: number) {
    super();
    this.#duration = nonNegative(new.target.name, 'the duration', duration);
  }

  getDuration(): number {
    return this.#duration;
  }

  /** An action that this one is already a part of keeps its own timing. */
  setDuration(duration: number): void {
    this.#duration = nonNegative('setDuration', 'the duration', duration);
    this.root?.run?.land();
  }

  /** @param t Progress, from 0 to 1. An ease may overshoot either end. */
  abstract update(t: number): void;

  override clone(): FiniteTimeAction {
    throw this.lacks('clone');
  }

  override reverse(): FiniteTimeAction {
    throw this.lacks('reverse');
  }

  /** @internal Narrows a forecast to the part that is moving. */
  focus(run: ActionRun): void {
    this.coastOn(run);
  }

  /** @internal Ends a forecast: this action is that part. */
  coastOn(run: ActionRun): void {
    run.coast(glideByUpdate, this);
  }
}

function glideByUpdate(part: FiniteTimeAction, numbers: Float64Array, at: number): void {
  part.update(numbers[at + EASED]);
}
