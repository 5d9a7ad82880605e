import { ActionInterval } from '../actions/interval.ts';
import { between } from '../math/interpolation.ts';
import type { Node } from '../scene/node.ts';
import { finite } from '../support/checks.ts';

/** A `ProgressTimer`, or any other node with these two methods. */
interface Gauge extends Node {
  getPercentage(): number;
  setPercentage(percentage: number): void;
}

function gaugeOf(call: string, node: Node): Gauge {
  if ('getPercentage' in node && 'setPercentage' in node) return node as Gauge;
  throw new TypeError(
    `${call}: ${node.getDescription()} has no percentage. Run it on a ProgressTimer.`,
  );
}

/**
 * Takes a progress timer from where it is to a percentage. Like `ProgressFromTo`, it runs on any
 * node that has `getPercentage` and `setPercentage`.
 */
export class ProgressTo extends ActionInterval {
  #from = 0;
  readonly #to: number;

  constructor(duration: number, percentage: number) {
    super(duration);
    this.#to = finite('ProgressTo', percentage);
  }

  override startWithTarget(target: Node): void {
    this.#from = gaugeOf('ProgressTo', target).getPercentage();
    super.startWithTarget(target);
  }

  update(t: number): void {
    (this.target as Gauge).setPercentage(between(this.#from, this.#to, t));
  }

  override clone(): ProgressTo {
    return new ProgressTo(this.getDuration(), this.#to);
  }
}

/** Takes a progress timer from one percentage to another. It can be repeated and reversed. */
export class ProgressFromTo extends ActionInterval {
  readonly #from: number;
  readonly #to: number;

  constructor(duration: number, from: number, to: number) {
    super(duration);
    this.#from = finite('ProgressFromTo', from);
    this.#to = finite('ProgressFromTo', to);
  }

  override startWithTarget(target: Node): void {
    super.startWithTarget(gaugeOf('ProgressFromTo', target));
  }

  update(t: number): void {
    (this.target as Gauge).setPercentage(between(this.#from, this.#to, t));
  }

  override clone(): ProgressFromTo {
    return new ProgressFromTo(this.getDuration(), this.#from, this.#to);
  }

  override reverse(): ProgressFromTo {
    return new ProgressFromTo(this.getDuration(), this.#to, this.#from);
  }
}
