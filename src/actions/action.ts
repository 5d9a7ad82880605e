import type { Node } from '../scene/node.ts';
import { Creatable } from '../support/create.ts';
import type { ActionList, Runnable } from '../timing/action-list.ts';

/** Something that a node does over time. */
export abstract class Action extends Creatable implements Runnable {
  /** @internal */
  rosterIndex = -1;
  /** @internal */
  runsIn: ActionList | null = null;
  protected target: Node | null = null;
  #tag = -1;

  getTag(): number {
    return this.#tag;
  }

  setTag(tag: number): void {
    this.#tag = tag;
  }

  startWithTarget(target: Node): void {
    this.target = target;
  }

  abstract step(dt: number): void;

  abstract isDone(): boolean;

  /** @internal */
  retire(_completed: boolean): void {
    this.target = null;
  }
}
