import { addNodeListener } from '../events/dispatcher.ts';
import { removeListener } from '../events/listener-list.ts';
import { EventListener, type Sieve } from '../events/listener.ts';
import { type EventTouch, ONE_BY_ONE, type Touch } from '../events/touch.ts';
import type { Vec2 } from '../math/vec2.ts';
import { show } from '../support/checks.ts';
import { attempt } from '../support/faults.ts';
import * as internal from '../support/internal.ts';
import { BoxSieve } from './box-sieve.ts';
import { type Gesture, type GestureEvent, POINTER_GESTURES, TOUCH_GESTURES } from './gesture.ts';
import type { Node } from './node.ts';
import type { Row } from './row.ts';
import { HEIGHT, HIDDEN, WIDTH } from './table.ts';

/** What `node.on` adds: one touch listener with all of a node's handlers. */
export class GestureListener extends EventListener {
  readonly row: Row;
  /** While this says so, the node hides touches from what is behind it, but does not hear them. */
  isBarred: (() => boolean) | null = null;
  /** Whether the node's content box bounds its `hitTest`. */
  readonly #boxed: boolean;
  /** Replaced, never edited, so that a handler may add or remove one. */
  #handlers: readonly { type: Gesture | null; call: (event: GestureEvent) => unknown }[] = [];

  constructor(row: Row, boxed: boolean) {
    super(ONE_BY_ONE);
    this.row = row;
    this.#boxed = boxed;
  }

  subscribe(type: Gesture, call: (event: GestureEvent) => unknown): () => void {
    const known = [...TOUCH_GESTURES, ...POINTER_GESTURES];
    if (!known.includes(type) || typeof call !== 'function') {
      throw new TypeError(
        `on: expected one of ${known.join(', ')}, then a function; got ${show(type)}.`,
      );
    }
    if (!this[internal.list]) {
      this.#handlers = [];
      addNodeListener(this, this.row.node);
    }
    const handler = { type: type as Gesture | null, call };
    this.#handlers = [...this.#handlers, handler];
    return () => {
      handler.type = null;
      this.#handlers = this.#handlers.filter((other) => other !== handler);
      if (this.#handlers.length === 0) removeListener(this);
    };
  }

  wants(...types: readonly Gesture[]): boolean {
    return this.#handlers.some(({ type }) => types.includes(type!));
  }

  emit(event: GestureEvent): void {
    for (const { type, call } of this.#handlers) if (type === event.type) attempt(call, event);
  }

  /** Whether the node runs, listens, is shown and is behind no modal. */
  isLive(): boolean {
    for (let above: Row | null = this.row; above; above = above.parent)
      if (above.has(HIDDEN)) return false;
    const { [internal.switchboard]: switchboard, row } = this;
    if (!switchboard?.enabled || switchboard.holds > 0 || !switchboard.canHear(this)) return false;
    return !row.stage!.director.input[internal.gestures].isCovered?.(row.node);
  }

  isPressable(): boolean {
    // Two taps in one frame must not both leave the scene.
    return this.isLive() && !this.isBarred?.() && !this.row.stage!.director[internal.isSwitching]();
  }

  /** This listener and those of the node's ancestors, innermost first. */
  chain(): GestureListener[] {
    const chain: GestureListener[] = [];
    for (let above: Row | null = this.row; above; above = above.parent) {
      const listener = above.extras?.gestures;
      if (listener?.isLive()) chain.push(listener);
    }
    return chain;
  }

  isHit(location: Vec2): boolean {
    const { node, stage } = this.row;
    // The bars beside a fitted screen show nothing, so nothing is hit there.
    if (!stage?.director.getVisibleRect().containsPoint(location)) return false;
    return hits(node, location, this.row.get(WIDTH) === 0 && this.row.get(HEIGHT) === 0);
  }

  /** @internal */
  override [internal.sieveFor](listeners: readonly EventListener[]): Sieve {
    const isBoxed = (listener: EventListener): listener is GestureListener =>
      listener instanceof GestureListener && listener.#boxed && listener.row.parent !== null;
    const boxed = new BoxSieve(listeners.filter(isBoxed));
    const others = listeners.filter((listener) => !isBoxed(listener));
    return (location) => [...others, ...boxed.near(location)];
  }

  /** @internal */
  [internal.hear](_event: EventTouch, touch?: Touch): void {
    if (this.wants(...TOUCH_GESTURES) && this.isHit(touch!.getLocation()))
      touch![internal.holder] = this.row.stage!.director.input[internal.gestures].press(
        this,
        touch!,
      );
  }
}

/** @param deep A node without a size stands for all that it contains. */
function hits(node: Node, location: Vec2, deep: boolean): boolean {
  return (
    node.hitTest(location) ||
    (deep && node.getChildren().some((child) => hits(child, location, true)))
  );
}
