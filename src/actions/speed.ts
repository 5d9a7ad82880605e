import type { Node } from '../scene/node.ts';
import { nonNegative, show } from '../support/checks.ts';
import * as internal from '../support/internal.ts';
import type { TweenBuilder } from '../timing/tween-builder.ts';
import { Action } from './action.ts';

/** Runs an action faster or slower, at a pace that can change meanwhile. It goes outermost. */
export class Speed extends Action {
  readonly #inner: Action;
  #speed: number;

  /** @param speed 2 is twice as fast, and 0 holds the action. */
  constructor(action: Action, speed: number) {
    super();
    if (!(action instanceof Action)) {
      throw new TypeError(`Speed: expected an action, got ${show(action)}.`);
    }
    this.#inner = action;
    this.#speed = nonNegative('Speed', 'the speed', speed);
  }

  getSpeed(): number {
    return this.#speed;
  }

  setSpeed(speed: number): void {
    this.#speed = nonNegative('setSpeed', 'the speed', speed);
    this[internal.run]?.dropTweens();
  }

  getInnerAction(): Action {
    return this.#inner;
  }

  override startWithTarget(target: Node): void {
    super.startWithTarget(target);
    this.#inner.startWithTarget(target);
  }

  step(dt: number): void {
    this.#inner.step(dt * this.#speed);
  }

  isDone(): boolean {
    return this.#inner.isDone();
  }

  override stop(): void {
    this.#inner.stop();
  }

  override clone(): Speed {
    return new Speed(this.#inner.clone(), this.#speed);
  }

  override reverse(): Speed {
    return new Speed(this.#inner.reverse(), this.#speed);
  }

  /** @internal */
  override [internal.parts](): readonly Action[] {
    return [this.#inner];
  }

  /** @internal */
  override [internal.flatten](tweens: TweenBuilder): void {
    const run = this[internal.run];
    if (this.constructor !== Speed || run?.action !== this) return;
    run.speed = this.#speed;
    this.#inner[internal.flatten](tweens);
  }
}
