import type { Director } from '../director/director.ts';
import { ONE_BY_ONE, type Touch } from '../events/touch.ts';
import { Vec2 } from '../math/vec2.ts';
import * as internal from '../support/internal.ts';
import { GestureListener } from './gesture-listener.ts';
import type { Node } from './node.ts';
import { emit, Press } from './press.ts';

/** CSS pixels that a touch may stray and still be a tap. */
const SLOP = 8;

/** A director's presses and hovers. It looks at them every frame, so that none is left stuck. */
export class GestureTracker {
  /** Whether a modal lies over a node. The widgets set it, if the game has any. */
  isCovered: ((node: Node) => boolean) | null = null;
  readonly #director: Director;
  readonly #presses = new Set<Press>();
  #hovered: GestureListener[] = [];
  #mouse = Vec2.ZERO;
  #mouseIsOver = false;
  #mouseMoved = false;

  constructor(director: Director) {
    this.#director = director;
  }

  press(hit: GestureListener, touch: Touch): Press {
    const { winSize, viewport } = this.#director[internal.screen];
    const others = [...this.#presses];
    const press = new Press(touch.getLocation(), (SLOP * winSize.width) / viewport.width);
    this.#presses.add(press);
    // A node follows one finger at a time.
    const isFree = (listener: GestureListener): boolean =>
      !others.some(({ pressed }) => pressed.has(listener));
    if (isFree(hit)) press.begin(hit.chain().filter(isFree));
    return press;
  }

  /** Takes their touches from the pressed nodes that pass a test. */
  cancel(test: (node: Node) => boolean): void {
    for (const press of this.#presses)
      for (const listener of press.pressed) if (test(listener.row.node)) press.cancel(listener);
  }

  /** Takes every touch from the nodes that pass a test: from their listeners as well as their gestures. */
  cancelAll(test: (node: Node) => boolean): void {
    this.cancel(test);
    this.#director.getEventDispatcher()[internal.cancelTouches](test);
  }

  /** Cancels the touches of listeners that have missed their end, or that a modal has covered. */
  reviewListeners(): void {
    this.#director.getEventDispatcher()[internal.cancelTouches](this.isCovered);
  }

  moveMouse(location: Vec2, isOver: boolean): void {
    this.#mouse = location;
    this.#mouseIsOver = isOver;
    this.#mouseMoved = true;
  }

  scroll(delta: Vec2): void {
    const mouse = this.#mouse;
    this.chainAt(mouse).some(
      (listener) => listener.wants('wheel') && emit(listener, 'wheel', mouse, delta),
    );
  }

  /** The topmost listening node at a point, and its listening ancestors. */
  chainAt(location: Vec2): GestureListener[] {
    const { [internal.switchboard]: switchboard } = this.#director.getEventDispatcher();
    // Nothing would be hit, and a sieve made in a transition would be wrong after it: nodes change slots.
    if (switchboard.holds > 0) return [];
    const isHit = (listener: unknown): listener is GestureListener =>
      listener instanceof GestureListener && listener.isLive() && listener.isHit(location);
    const hit = switchboard.near(ONE_BY_ONE, location)?.filter(isHit);
    return hit?.sort(switchboard.compare)[0]?.chain() ?? [];
  }

  review(): void {
    this.reviewListeners();
    if (this.#presses.size > 0) {
      for (const press of this.#presses) {
        press.review();
        if (press.pressed.size === 0) this.#presses.delete(press);
      }
    }
    const before = this.#hovered;
    if (!this.#mouseMoved && before.length === 0) return;
    this.#mouseMoved = false;
    const mouse = this.#mouse;
    const chain = this.#mouseIsOver ? this.chainAt(mouse) : [];
    const now = (this.#hovered = chain.filter((listener) => listener.wants('enter', 'leave')));
    for (const listener of before) if (!now.includes(listener)) emit(listener, 'leave', mouse);
    for (const listener of now) if (!before.includes(listener)) emit(listener, 'enter', mouse);
  }
}
