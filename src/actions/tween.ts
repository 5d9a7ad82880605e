import { between } from '../math/interpolation.ts';
import type { Node } from '../scene/node.ts';
import { finite, show } from '../support/checks.ts';
import { ActionInterval } from './interval.ts';
import { checkCallback } from './values.ts';

abstract class NumberAction extends ActionInterval {
  protected readonly from: number;
  protected readonly to: number;

  constructor(duration: number, from: number, to: number) {
    super(duration);
    this.from = finite(new.target.name, from);
    this.to = finite(new.target.name, to);
  }
}

/** Calls a function every frame with a number on its way from one value to another. */
export class ActionFloat extends NumberAction {
  readonly #callback: (value: number) => unknown;

  constructor(duration: number, from: number, to: number, callback: (value: number) => unknown) {
    super(duration, from, to);
    this.#callback = checkCallback('ActionFloat', callback);
  }

  update(t: number): void {
    this.#callback(between(this.from, this.to, t));
  }

  override clone(): ActionFloat {
    return new ActionFloat(this.getDuration(), this.from, this.to, this.#callback);
  }

  override reverse(): ActionFloat {
    return new ActionFloat(this.getDuration(), this.to, this.from, this.#callback);
  }
}

/** The names of an object's properties that hold numbers. */
export type NumericKey<T> = { [Key in keyof T]-?: T[Key] extends number ? Key : never }[keyof T] &
  string;

/**
 * Takes a numeric property of the node from one value to another.
 * @example ship.runAction(new ActionTween<Ship>(2, 'fuel', 0, 100));
 */
export class ActionTween<T extends Node = Node> extends NumberAction {
  readonly #key: NumericKey<T>;

  constructor(duration: number, key: NumericKey<T>, from: number, to: number) {
    super(duration, from, to);
    this.#key = key;
  }

  override startWithTarget(target: Node): void {
    super.startWithTarget(target);
    if (typeof (target as T)[this.#key] === 'number') return;
    throw new TypeError(
      `ActionTween: ${target.getDescription()} has no numeric property ${show(this.#key)}. ` +
        `Give it one, or use ActionFloat.`,
    );
  }

  update(t: number): void {
    (this.target as unknown as Record<string, number>)[this.#key] = between(this.from, this.to, t);
  }

  override clone(): ActionTween<T> {
    return new ActionTween<T>(this.getDuration(), this.#key, this.from, this.to);
  }

  override reverse(): ActionTween<T> {
    return new ActionTween<T>(this.getDuration(), this.#key, this.to, this.from);
  }
}
