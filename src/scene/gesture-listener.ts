import { addNodeListener, removeListener } from '../events/dispatcher.ts';
import { EventListener, type Probe } from '../events/listener.ts';
import { type EventTouch, ONE_BY_ONE, type Touch } from '../events/touch.ts';
import type { Vec2 } from '../math/vec2.ts';
import { show } from '../support/checks.ts';
import { attempt } from '../support/faults.ts';
import { type Gesture, type GestureEvent, POINTER_GESTURES, TOUCH_GESTURES } from './gesture.ts';
import { screenToNode } from './hit-test.ts';
import { reshape } from './matrices.ts';
import type { Node } from './node.ts';
import type { Row } from './row.ts';
import {
  A,
  B,
  C,
  D,
  ELABORATE,
  HEIGHT,
  HIDDEN,
  OFFSET_X,
  OFFSET_Y,
  rowStart,
  WIDTH,
  X,
  Y,
} from './table.ts';

/** What `node.on` adds: one touch listener with all of a node's handlers. */
export class GestureListener extends EventListener {
  readonly row: Row;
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
    if (!this.list) {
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

  /** Whether the node runs, listens and is shown. */
  isLive(): boolean {
    for (let above: Row | null = this.row; above; above = above.parent)
      if (above.has(HIDDEN)) return false;
    const { switchboard } = this;
    return !!switchboard?.enabled && switchboard.holds === 0 && switchboard.canHear(this);
  }

  /** This listener and those of the node's ancestors, innermost first. */
  chain(): GestureListener[] {
    const chain: GestureListener[] = [];
    for (let above: Row | null = this.row; above; above = above.parent) {
      const listener = above.extras?.listeners?.gestures;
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

  /** Tests the box in the parent's space, where siblings share one conversion of the point. */
  override mayHear(probe: Probe): boolean {
    const { row } = this;
    const { parent } = row;
    if (!this.#boxed || !parent || row.has(ELABORATE)) return true;
    if (probe.space !== parent) {
      probe.space = parent;
      probe.point = screenToNode(parent, probe.location);
    }
    reshape(row);
    const { numbers } = row.table;
    const at = rowStart(row.slot);
    const width = numbers[at + WIDTH];
    const height = numbers[at + HEIGHT];
    const x = probe.point.x - numbers[at + X] - numbers[at + OFFSET_X];
    const y = probe.point.y - numbers[at + Y] - numbers[at + OFFSET_Y];
    const area = numbers[at + A] * numbers[at + D] - numbers[at + B] * numbers[at + C];
    // A point's margin, so that rounding never overrules the exact test.
    const across = (numbers[at + D] * x - numbers[at + C] * y) / area;
    if (!(across > -1 && across < width + 1)) return width === 0 && height === 0;
    const up = (numbers[at + A] * y - numbers[at + B] * x) / area;
    return (up > -1 && up < height + 1) || (width === 0 && height === 0);
  }

  hear(_event: EventTouch, touch?: Touch): void {
    if (this.wants(...TOUCH_GESTURES) && this.isHit(touch!.getLocation()))
      touch!.holder = this.row.stage!.director.input.gestures.press(this, touch!);
  }
}

/** @param deep A node without a size stands for all that it contains. */
function hits(node: Node, location: Vec2, deep: boolean): boolean {
  return (
    node.hitTest(location) ||
    (deep && node.getChildren().some((child) => hits(child, location, true)))
  );
}
