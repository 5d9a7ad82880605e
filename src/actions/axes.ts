import { between } from '../math/interpolation.ts';
import type { Node } from '../scene/node.ts';
import { finite } from '../support/checks.ts';
import * as internal from '../support/internal.ts';
import { EASED, type Tween, OWN } from '../timing/action-table.ts';
import type { TweenBuilder } from '../timing/tween-builder.ts';
import { ActionInterval } from './interval.ts';

export type Axes = readonly [x: number, y: number, z: number];

/** Up to three numbers of a node that are set together, such as its scales. */
export interface Property {
  readonly set: (node: Node, x: number, y: number, z: number) => void;
  /** Its own columns are the three starts, and then the three ends. */
  readonly tween: Tween<Node>;
}

export function property(set: Property['set']): Property {
  function tween(node: Node, numbers: Float64Array, at: number): void {
    const t = numbers[at + EASED];
    const own = at + OWN;
    set(
      node,
      between(numbers[own], numbers[own + 3], t),
      between(numbers[own + 1], numbers[own + 4], t),
      between(numbers[own + 2], numbers[own + 5], t),
    );
  }
  return { set, tween };
}

/** Takes a property straight from a start to an end. */
export abstract class AxesAction extends ActionInterval {
  /** The goal of a To action, or the change of a By action. */
  protected readonly given: Axes;
  readonly #property: Property;
  /** The three starts, and then the three ends. */
  readonly #range = [NaN, NaN, NaN, NaN, NaN, NaN];

  constructor(duration: number, changed: Property, x: number, y: number, z: number) {
    super(duration);
    const call = new.target.name;
    this.given = [finite(call, x), finite(call, y), finite(call, z)];
    this.#property = changed;
  }

  update(t: number): void {
    const range = this.#range;
    this.#property.set(
      this.target!,
      between(range[0], range[3], t),
      between(range[1], range[4], t),
      between(range[2], range[5], t),
    );
  }

  /** @internal */
  override [internal.addTween](tweens: TweenBuilder): void {
    if (this.update !== AxesAction.prototype.update) return super[internal.addTween](tweens);
    for (let i = 0; i < 6; i++) tweens.put(OWN + i, this.#range[i]);
    tweens.add(this.#property.tween, this.target!);
  }

  /** Takes the node's values, from `startWithTarget`. */
  protected begin(x: number, y = 0, z = 0): void {
    const range = this.#range;
    range[0] = x;
    range[1] = y;
    range[2] = z;
    for (let i = 0; i < 3; i++) range[3 + i] = this.endOf(range[i], this.given[i]);
  }

  protected endOf(_start: number, given: number): number {
    return given;
  }

  protected negated(): Axes {
    const [x, y, z] = this.given;
    return [-x, -y, -z];
  }
}
