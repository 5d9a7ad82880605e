import { Rect, type RectLike } from '../math/rect.ts';
import { clamp } from '../math/scalar.ts';
import { type Point, Vec2 } from '../math/vec2.ts';
import { Node, rowOf } from '../scene/node.ts';
import { drawnCorner, snapScroll } from '../scene/pixel-scroll.ts';
import { finite, show } from '../support/checks.ts';
import * as internal from '../support/internal.ts';
import { Action } from './action.ts';
import { checkPoint } from './values.ts';

/** Scrolls the node that runs it so that a child stays mid-screen, until that child leaves. */
export class Follow extends Action {
  readonly #followed: Node;
  readonly #bounds: Rect | null;
  readonly #offset: Point;
  /** From the followed node's position to the corner of its picture, as it first was. */
  #toCorner: Vec2 | undefined;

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
    const screen = node.getDirector()?.[internal.screen];
    if (!screen) return;
    const { width, height } = screen.winSize;
    const followed = this.#followed;
    const bounds = this.#bounds;
    const middleX = width / 2 + this.#offset.x;
    const middleY = height / 2 + this.#offset.y;
    let x = middleX - followed.getPositionX();
    let y = middleY - followed.getPositionY();
    if (bounds) {
      x = confine(x, bounds.x, bounds.width, width);
      y = confine(y, bounds.y, bounds.height, height);
    }
    if (screen.isInteger) {
      this.#toCorner ??= drawnCorner(rowOf(followed), rowOf(node)).subtract(followed.getPosition());
      x = snapScroll(x, middleX + this.#toCorner.x, screen.pixelsPerPoint);
      y = snapScroll(y, middleY + this.#toCorner.y, screen.pixelsPerPoint);
    }
    node.setPosition(x, y);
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
