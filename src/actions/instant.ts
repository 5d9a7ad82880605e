import type { Point } from '../math/vec2.ts';
import type { Node } from '../scene/node.ts';
import * as internal from '../support/internal.ts';
import { FiniteTimeAction } from './action.ts';
import { checkCallback, checkPoint } from './values.ts';

/**
 * An action that takes no time: `update` is called once, in the next frame or at its place in a
 * sequence. Its reverse is its clone, unless that is overridden.
 */
export abstract class ActionInstant extends FiniteTimeAction {
  #done = false;

  constructor() {
    super(0);
  }

  override startWithTarget(target: Node): void {
    super.startWithTarget(target);
    this.#done = false;
  }

  step(): void {
    this.#done = true;
    this.update(1);
  }

  isDone(): boolean {
    return this.#done;
  }

  override reverse(): FiniteTimeAction {
    return this.clone();
  }
}

export class Show extends ActionInstant {
  update(): void {
    this.target!.setVisible(true);
  }

  override clone(): Show {
    return new Show();
  }

  override reverse(): Hide {
    return new Hide();
  }
}

export class Hide extends ActionInstant {
  update(): void {
    this.target!.setVisible(false);
  }

  override clone(): Hide {
    return new Hide();
  }

  override reverse(): Show {
    return new Show();
  }
}

export class ToggleVisibility extends ActionInstant {
  update(): void {
    this.target!.setVisible(!this.target!.isVisible());
  }

  override clone(): ToggleVisibility {
    return new ToggleVisibility();
  }
}

/** Sets the position. */
export class Place extends ActionInstant {
  readonly #position: Point;

  constructor(position: Point) {
    super();
    this.#position = checkPoint('Place', position);
  }

  update(): void {
    this.target!.setPosition(this.#position.x, this.#position.y);
  }

  override clone(): Place {
    return new Place(this.#position);
  }
}

/** Takes the node from its parent. Instant actions that follow it in a sequence still run. */
export class RemoveSelf extends ActionInstant {
  readonly #cleanup: boolean;

  constructor(cleanup = true) {
    super();
    this.#cleanup = cleanup;
  }

  update(): void {
    const run = this[internal.run];
    if (run) run.removedSelf = true;
    this.target!.removeFromParentAndCleanup(this.#cleanup);
    if (run && run === this[internal.run]) run.removedSelf = false;
  }

  override clone(): RemoveSelf {
    return new RemoveSelf(this.#cleanup);
  }
}

export class CallFunc extends ActionInstant {
  readonly #callback: () => unknown;

  constructor(callback: () => unknown) {
    super();
    this.#callback = checkCallback('CallFunc', callback);
  }

  update(): void {
    this.#callback();
  }

  override clone(): CallFunc {
    return new CallFunc(this.#callback);
  }
}

/** Calls a function with the node that the action acts on. */
export class CallFuncN<T extends Node = Node> extends ActionInstant {
  readonly #callback: (node: T) => unknown;

  constructor(callback: (node: T) => unknown) {
    super();
    this.#callback = checkCallback('CallFuncN', callback);
  }

  update(): void {
    this.#callback(this.target as T);
  }

  override clone(): CallFuncN<T> {
    return new CallFuncN(this.#callback);
  }
}
