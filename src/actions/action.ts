import type { Node } from '../scene/node.ts';
import { nonNegative } from '../support/checks.ts';
import { Creatable } from '../support/create.ts';
import * as internal from '../support/internal.ts';
import type { ActionList } from '../timing/action-list.ts';
import { ActionRun } from '../timing/action-run.ts';
import { EASED } from '../timing/action-table.ts';
import { MAX_NESTING } from '../timing/limits.ts';
import type { TweenBuilder } from '../timing/tween-builder.ts';

const NO_PARTS: readonly Action[] = [];

/**
 * Something that a node does over time. It runs on one node at a time, and can run again once it
 * has ended. To write your own, extend `ActionInterval` or `ActionInstant`.
 *
 * - `runAction` reads the start values at once. The parts of a sequence read theirs in their turn.
 * - A stopped action does nothing more, even within the frame.
 * - An action that throws is stopped. The frame is finished, and `mainLoop` then throws.
 * - One action may stand twice in a `Sequence`, but not in two parts of a `Spawn` if it takes time.
 * - A chain of actions that start actions runs 100 links in a frame, and the rest in the next.
 * - Actions nest up to 1,000 deep. One `Sequence` takes any number of parts, also as an array.
 */
export abstract class Action extends Creatable {
  static readonly INVALID_TAG = -1;

  /** The node it acts on, from `startWithTarget` until the whole action has ended. */
  protected target: Node | null = null;
  /** @internal Set on the outermost action and on each of its parts, while it runs. */
  [internal.run]: ActionRun | null = null;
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
    this[internal.run]?.list.indexTag(this);
  }

  getTarget(): Node | null {
    return this.target;
  }

  /** The node that runs it, or ran it last. */
  getOriginalTarget(): Node | null {
    return this[internal.run]?.list.target ?? this.#originalTarget;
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
    throw lacks(this, 'clone');
  }

  /** A fresh action that undoes this one. Those that go to a fixed value have none, and throw. */
  reverse(): Action {
    throw lacks(this, 'reverse');
  }

  /** @internal The actions that this one is made of. */
  [internal.parts](): readonly Action[] {
    return NO_PARTS;
  }

  /** @internal Whether a part that takes time has yet to start. */
  [internal.hasTimeAhead](): boolean {
    return this[internal.parts]().some((part) => part[internal.hasTimeAhead]());
  }

  /** @internal Whether a repeat in it has rounds left over from the last update. */
  [internal.isBehind](): boolean {
    return false;
  }

  /** @internal The most parts of it that move at once. */
  [internal.tweenCount](): number {
    return this[internal.parts]().reduce(
      (most, part) => Math.max(most, part[internal.tweenCount]()),
      1,
    );
  }

  /** @internal Adds tweens, if it can say which parts will be moving until something else is due. */
  [internal.flatten](_tweens: TweenBuilder): void {}

  /** @internal Starts it on a list's node, or throws and changes nothing. */
  [internal.launch](list: ActionList): ActionRun {
    this.#checkIdle(1);
    const run = new ActionRun(this, list);
    this.#join(run);
    this.#originalTarget = list.target;
    try {
      this.startWithTarget(list.target);
    } catch (error) {
      this.#release(false);
      throw error;
    }
    return run;
  }

  /** @internal Called once when it leaves its list, whether it completed or was stopped. */
  [internal.retire](completed: boolean): void {
    completed ||=
      this[internal.run]!.removedSelf && this.isDone() && !this[internal.hasTimeAhead]();
    try {
      this.stop();
    } finally {
      this.#release(completed);
    }
  }

  /** Lets go of the node, down the tree. */
  #release(completed: boolean): void {
    this.target = this[internal.run] = null;
    this.#outcome = completed;
    this.#settle?.(completed);
    this.#settle = null;
    for (const part of this[internal.parts]()) part.#release(completed);
  }

  #checkIdle(level: number): void {
    if (level > MAX_NESTING) {
      throw new RangeError(
        `runAction: actions are nested over ${MAX_NESTING} deep. Give one Sequence all the parts.`,
      );
    }
    if (this[internal.run]) {
      throw new Error(
        `runAction: this ${this.constructor.name} is already running. Use a clone() of it.`,
      );
    }
    for (const part of this[internal.parts]()) part.#checkIdle(level + 1);
  }

  #join(run: ActionRun): void {
    this[internal.run] = run;
    if (!this.#settle) this.#outcome = null;
    for (const part of this[internal.parts]()) part.#join(run);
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
    this[internal.run]?.dropTweens();
  }

  /** @param t Progress, from 0 to 1. An ease may overshoot either end. */
  abstract update(t: number): void;

  override clone(): FiniteTimeAction {
    throw lacks(this, 'clone');
  }

  override reverse(): FiniteTimeAction {
    throw lacks(this, 'reverse');
  }

  /** @internal Adds tweens for the parts of it that are moving. */
  [internal.flattenPart](tweens: TweenBuilder): void {
    this[internal.addTween](tweens);
  }

  /** @internal Adds one tween that stands for `update`. */
  [internal.addTween](tweens: TweenBuilder): void {
    tweens.add(tweenByUpdate, this);
  }
}

function tweenByUpdate(part: FiniteTimeAction, numbers: Float64Array, at: number): void {
  part.update(numbers[at + EASED]);
}

/** The error for an action that cannot be cloned or reversed. */
export function lacks(action: Action, method: 'clone' | 'reverse'): Error {
  const other = method === 'reverse' ? 'Use a By action, or ReverseTime, or override' : 'Override';
  return new Error(`${method}: ${action.constructor.name} has no ${method}. ${other} ${method}().`);
}
