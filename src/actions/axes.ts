import type { Node } from '../scene/node.ts';
import { finite } from '../support/checks.ts';
import { ActionInterval } from './interval.ts';
import { between } from './values.ts';

export type Axes = readonly [x: number, y: number, z: number];

/** Takes up to three numbers of a node, such as its scales, straight from a start to an end. */
export abstract class AxesAction extends ActionInterval {
  #startX = 0;
  #startY = 0;
  #startZ = 0;
  #endX = 0;
  #endY = 0;
  #endZ = 0;
  /** The goal of a To action, or the change of a By action. */
  protected readonly given: Axes;

  constructor(duration: number, x: number, y: number, z = 0) {
    super(duration);
    const call = new.target.name;
    this.given = [finite(call, x), finite(call, y), finite(call, z)];
  }

  update(t: number): void {
    this.apply(
      this.target!,
      between(this.#startX, this.#endX, t),
      between(this.#startY, this.#endY, t),
      between(this.#startZ, this.#endZ, t),
    );
  }

  /** Takes the node's values, from `startWithTarget`. */
  protected begin(x: number, y: number, z = 0): void {
    const { given } = this;
    this.#endX = this.endOf((this.#startX = x), given[0]);
    this.#endY = this.endOf((this.#startY = y), given[1]);
    this.#endZ = this.endOf((this.#startZ = z), given[2]);
  }

  protected endOf(_start: number, given: number): number {
    return given;
  }

  protected negated(): Axes {
    const [x, y, z] = this.given;
    return [-x, -y, -z];
  }

  protected abstract apply(node: Node, x: number, y: number, z: number): void;
}
