import { Rect, type RectLike } from '../math/rect.ts';
import { clamp } from '../math/scalar.ts';
import { type Point, Vec2 } from '../math/vec2.ts';
import { Node } from '../scene/node.ts';
import { finite, show } from '../support/checks.ts';
import { Action } from './action.ts';
import { checkPoint } from './values.ts';

/** Scrolls the node that runs it so that a child stays mid-screen, until that child leaves. */
export class Follow extends Action {
  readonly #followed: Node;
  readonly #bounds: Rect | null;
  readonly #offset: Point;

  /** Keeps the followed node at an offset from the middle of the screen. */
  static createWithOffset(followed: Node, x: number, y: number, bounds?: RectLike): Follow {
    return new Follow(followed, bounds, { x, y });
  }

  /** @param bounds The world, beyond which nothing is shown. It is centred if the screen is larger. */
  constructor(followed: Node, bounds: RectLike | null = null, offset: Point = Vec2.ZERO) {
    super();
    if (!(followed instanceof Node)) {
      throw new TypeError(`Follow: expected a Node, got ${show(followed)}.`);
    }
    const { x, y, width, height } = bounds ?? Rect.ZERO;
    for (const value of [x, y, width, height]) finite("Follow's bounds", value);
    this.#followed = followed;
    this.#bounds = width || height ? new Rect(x, y, width, height) : null;
    this.#offset = checkPoint('Follow', offset);
  }

  step(): void {
    const node = this.target!;
    const screen = node.getDirector()?.getWinSize();
    if (!screen) return;
    const bounds = this.#bounds;
    const x = screen.width / 2 + this.#offset.x - this.#followed.getPositionX();
    const y = screen.height / 2 + this.#offset.y - this.#followed.getPositionY();
    node.setPosition(
      bounds ? confine(x, bounds.x, bounds.width, screen.width) : x,
      bounds ? confine(y, bounds.y, bounds.height, screen.height) : y,
    );
  }

  isDone(): boolean {
    return !this.#followed.isRunning();
  }

  override clone(): Follow {
    return new Follow(this.#followed, this.#bounds, this.#offset);
  }

  override reverse(): Follow {
    return this.clone();
  }
}

/** The nearest scroll, on one axis, that shows nothing outside the world. */
function confine(scroll: number, start: number, length: number, screen: number): number {
  const spare = screen - length;
  return (spare > 0 ? spare / 2 : clamp(scroll + start, spare, 0)) - start;
}
