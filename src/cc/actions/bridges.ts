/** Actions of copra's that call the methods of a game's own action. */
import * as copra from '../../index.ts';
import type { Action } from './action.ts';

/** For a class that overrides `update`. */
export class TimedBridge extends copra.ActionInterval {
  readonly #own: Action;

  constructor(own: Action, duration: number) {
    super(duration);
    this.#own = own;
  }

  override startWithTarget(target: copra.Node): void {
    super.startWithTarget(target);
    this.#own.startWithTarget(target);
  }

  update(t: number): void {
    this.#own.update(t);
  }

  override stop(): void {
    this.#own.stop();
  }
}

/** For a class that keeps its own time in `step`. */
export class SteppedBridge extends copra.Action {
  readonly #own: Action;

  constructor(own: Action) {
    super();
    this.#own = own;
  }

  override startWithTarget(target: copra.Node): void {
    super.startWithTarget(target);
    this.#own.startWithTarget(target);
  }

  step(dt: number): void {
    this.#own.step(dt);
  }

  isDone(): boolean {
    return this.#own.isDone();
  }

  override stop(): void {
    this.#own.stop();
  }
}
