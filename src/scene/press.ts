import type { Touch, TouchHolder, TouchPhase } from '../events/touch.ts';
import { Vec2 } from '../math/vec2.ts';
import type { GestureListener } from './gesture-listener.ts';
import type { Gesture } from './gesture.ts';
import { screenToNode } from './hit-test.ts';

/** @returns Whether no handler declined. */
export function emit(
  listener: GestureListener,
  type: Gesture,
  location: Vec2,
  delta = Vec2.ZERO,
  press?: Press,
): boolean {
  let accepted = true;
  listener.emit({
    type,
    node: listener.row.node,
    location,
    start: press?.start ?? location,
    local: screenToNode(listener.row, location),
    delta,
    decline: () => (accepted = false),
    takeOver: () => press?.offerDrag(listener),
  });
  return accepted;
}

/**
 * One touch, on a node and on its listening ancestors. Each that gets `press` gets one `release` or
 * one `cancel`, and each that accepts `dragstart` gets one `dragend` before that.
 */
export class Press implements TouchHolder {
  /** The nodes that are still pressed, innermost first. */
  readonly pressed = new Set<GestureListener>();
  readonly start: Vec2;
  /** Points that the touch may stray before it is a drag. Infinity once that is decided. */
  #slop: number;
  #location: Vec2;
  #dragger: GestureListener | null = null;
  /** Where the last `drag` was. Null while the touch can still be a tap. */
  #draggedTo: Vec2 | null = null;

  constructor(start: Vec2, slop: number) {
    this.start = this.#location = start;
    this.#slop = slop;
  }

  begin(chain: readonly GestureListener[]): void {
    for (const listener of chain) {
      if (listener.isPressable()) {
        this.pressed.add(listener);
        this.#emit(listener, 'press');
      } else this.cancel(listener);
    }
  }

  follow(phase: TouchPhase, touch: Touch): void {
    this.review();
    const { pressed } = this;
    const location = (this.#location = touch.getLocation());
    if (phase === 'moved') return this.#move();
    const tapped = [...pressed].find((listener) => listener.wants('tap'));
    const taps = phase === 'ended' && !this.#draggedTo && tapped?.isHit(location);
    for (const listener of pressed)
      this.#end(listener, phase === 'ended' && listener.isPressable() ? 'release' : 'cancel');
    if (taps) this.#emit(tapped!, 'tap');
  }

  /** Cancels the nodes that have been paused, hidden, removed or barred. */
  review(): void {
    for (const listener of this.pressed) if (!listener.isPressable()) this.cancel(listener);
  }

  cancel(listener: GestureListener): void {
    // The tap that was meant for it must not fall to an ancestor.
    if (listener.wants('tap')) this.#draggedTo ??= this.start;
    if (this.pressed.has(listener)) this.#end(listener, 'cancel');
  }

  offerDrag(listener: GestureListener): boolean {
    const former = this.#dragger;
    if (!this.pressed.has(listener) || listener === former) return false;
    this.#dragger = listener;
    if (!this.#emit(listener, 'dragstart')) {
      this.#dragger = former;
      return false;
    }
    this.#slop = Infinity;
    this.#draggedTo ??= this.start;
    if (former) this.#emit(former, 'dragend');
    for (const inner of this.pressed) {
      if (inner === listener) break;
      this.#end(inner, 'cancel');
    }
    return true;
  }

  #move(): void {
    const location = this.#location;
    for (const listener of this.pressed) {
      this.#emit(listener, 'move');
      this.review();
    }
    if (location.distance(this.start) > this.#slop) {
      this.#slop = Infinity;
      for (const listener of this.pressed)
        if (listener.wants('dragstart', 'drag', 'dragend') && this.offerDrag(listener)) break;
      this.review();
    }
    const dragger = this.#dragger;
    if (!dragger) return;
    const space = dragger.row.parent ?? dragger.row;
    const delta = screenToNode(space, location).subtract(screenToNode(space, this.#draggedTo!));
    this.#draggedTo = location;
    this.#emit(dragger, 'drag', delta);
  }

  #end(listener: GestureListener, type: 'release' | 'cancel'): void {
    this.pressed.delete(listener);
    if (listener === this.#dragger) {
      this.#dragger = null;
      this.#emit(listener, 'dragend');
    }
    this.#emit(listener, type);
  }

  #emit(listener: GestureListener, type: Gesture, delta?: Vec2): boolean {
    return emit(listener, type, this.#location, delta, this);
  }
}
