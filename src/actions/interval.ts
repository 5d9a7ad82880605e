import type { Node } from '../scene/node.ts';
import * as internal from '../support/internal.ts';
import { TIME_EPSILON } from '../timing/limits.ts';
import type { TweenBuilder } from '../timing/tween-builder.ts';
import { FiniteTimeAction, lacks } from './action.ts';

/**
 * An action that takes time. Its first frame applies time zero, however long that frame was.
 *
 * @example
 * class Wobble extends ActionInterval {
 *   update(t: number) {
 *     this.target!.setRotation(20 * (1 - t) * Math.sin(t * 30));
 *   }
 *   override clone() {
 *     return new Wobble(this.getDuration());
 *   }
 * }
 */
export abstract class ActionInterval extends FiniteTimeAction {
  #elapsed = 0;
  #stepped = false;
  #done = false;

  /** Seconds since its first frame. A part of a sequence, spawn, repeat or ease keeps no time. */
  getElapsed(): number {
    return this.#elapsed + (this[internal.run]?.owedTo(this) ?? 0);
  }

  override startWithTarget(target: Node): void {
    super.startWithTarget(target);
    this.#elapsed = 0;
    this.#stepped = this.#done = false;
  }

  step(dt: number): void {
    if (this.#stepped) this.#elapsed += dt;
    this.#stepped = true;
    const duration = this.getDuration();
    this.#done = this.#elapsed + TIME_EPSILON >= duration;
    this.update(this.#done ? 1 : this.#elapsed / duration);
    if (this.#done && this[internal.isBehind]()) this.#done = false;
  }

  isDone(): boolean {
    return this.#done;
  }

  override clone(): ActionInterval {
    throw lacks(this, 'clone');
  }

  override reverse(): ActionInterval {
    throw lacks(this, 'reverse');
  }

  /** @internal */
  override [internal.flatten](tweens: TweenBuilder): void {
    const own = ActionInterval.prototype;
    if (this.step !== own.step || this.isDone !== own.isDone || !this.#stepped) return;
    tweens.setClock(this, this.#elapsed, this.getDuration());
    this[internal.flattenPart](tweens);
  }

  /** @internal */
  [internal.addElapsed](seconds: number): void {
    this.#elapsed += seconds;
  }
}

/** Waits. */
export class DelayTime extends ActionInterval {
  update(): void {}

  override clone(): DelayTime {
    return new DelayTime(this.getDuration());
  }

  override reverse(): DelayTime {
    return this.clone();
  }
}
