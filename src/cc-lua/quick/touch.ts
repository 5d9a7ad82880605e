/** Quick's touch for any node: by the box of all that it shows, with a capturing phase through its ancestors. */
import {
  EventListenerTouchAllAtOnce,
  type Director,
  type Node,
  Rect,
  type Touch,
} from '../../index.ts';
import { compareDrawOrder } from '../../scene/draw-order.ts';
import { rowOf } from '../../scene/node.ts';

const ALL_AT_ONCE = 0;
const ONE_BY_ONE = 1;

interface Settings {
  isEnabled: boolean;
  swallows: boolean;
  /** Without it, neither the node nor any under it can be touched. */
  captures: boolean;
  mode: number;
}

export const DEFAULTS: Readonly<Settings> = {
  isEnabled: false,
  swallows: true,
  captures: true,
  mode: ONE_BY_ONE,
};

/** A node that is being touched, and the id of its touch unless it takes all. */
interface Target {
  readonly node: Node;
  readonly id?: number;
}

/** @returns Whether the event may go on. Only the capture of `began` is asked. */
export type Deliver = (node: Node, isCapturing: boolean, event: object) => unknown;

export class TouchManager {
  readonly settings = new WeakMap<Node, Settings>();
  readonly #director: Director;
  readonly #deliver: Deliver;
  readonly #down = new Set<number>();
  #targets: Target[] = [];

  constructor(director: Director, deliver: Deliver) {
    this.#director = director;
    this.#deliver = deliver;
    const listener = new EventListenerTouchAllAtOnce();
    listener.onTouchesBegan = (touches) => this.#begin(touches);
    listener.onTouchesMoved = (touches) => this.#follow('moved', touches);
    listener.onTouchesEnded = (touches) => this.#end('ended', touches);
    listener.onTouchesCancelled = (touches) => this.#end('cancelled', touches);
    director.getEventDispatcher().addEventListenerWithFixedPriority(listener, -1);
  }

  /** While anything is touched, a new finger goes only to the targets that take all. */
  #begin(touches: readonly Touch[]): void {
    for (const touch of touches) this.#down.add(touch.getID());
    if (this.#targets.length > 0) return this.#follow('added', touches);
    const scene = this.#director.getRunningScene();
    const nodes = scene ? [...this.#touchableUnder(scene)] : [];
    for (const node of nodes.sort((a, b) => compareDrawOrder(rowOf(b), rowOf(a)))) {
      const settings = this.settings.get(node);
      if (!settings || !node.isRunning()) continue;
      const box = cascadeBoxOf(node);
      const touch = touches.find((each) => box.containsPoint(each.getLocation()));
      const own = settings.mode === ALL_AT_ONCE ? undefined : touch;
      if (!touch || !this.#send(node, 'began', touches, own)) continue;
      this.#targets.push({ node, id: own?.getID() });
      if (settings.swallows) break;
    }
  }

  #end(name: 'ended' | 'cancelled', touches: readonly Touch[]): void {
    for (const touch of touches) this.#down.delete(touch.getID());
    const isLast = this.#down.size === 0;
    this.#follow(name, touches, isLast ? name : 'removed');
    this.#targets = this.#targets.filter(({ id }) =>
      id === undefined ? !isLast : this.#down.has(id),
    );
  }

  #follow(name: string, touches: readonly Touch[], nameForAll = name): void {
    for (const { node, id } of this.#targets) {
      if (!node.isRunning() || !this.settings.has(node)) continue;
      const touch = touches.find((each) => each.getID() === id);
      if (touch || id === undefined) this.#send(node, touch ? name : nameForAll, touches, touch);
    }
  }

  /**
   * @param touch The node's own, unless it takes all.
   * @returns False if an ancestor has refused it.
   */
  #send(node: Node, name: string, touches: readonly Touch[], touch?: Touch): boolean {
    const points = touches.map((each) => [
      each.getID(),
      { id: `${each.getID()}`, ...placeOf(each) },
    ]);
    const event = touch
      ? { name, mode: ONE_BY_ONE, ...placeOf(touch) }
      : { name, mode: ALL_AT_ONCE, points: Object.fromEntries(points) as object };
    const path: Node[] = [];
    for (let each: Node | null = node; each; each = each.getParent())
      if (this.settings.has(each)) path.unshift(each);
    for (const each of path) {
      const goesOn = this.#deliver(each, true, { ...event, phase: 'capturing' });
      if (!goesOn && touch && name === 'began') return false;
    }
    this.#deliver(node, false, { ...event, phase: 'targeting' });
    return true;
  }

  *#touchableUnder(node: Node): Generator<Node> {
    const { isEnabled, captures } = this.settings.get(node) ?? DEFAULTS;
    if (!captures || !node.isVisible()) return;
    if (isEnabled) yield node;
    for (const child of node.getChildren()) yield* this.#touchableUnder(child);
  }
}

function placeOf(touch: Touch): object {
  const [{ x, y }, previous] = [touch.getLocation(), touch.getPreviousLocation()];
  return { x, y, prevX: previous.x, prevY: previous.y };
}

/** Around a node and all that is visible under it, in the world. */
export function cascadeBoxOf(node: Node): Rect {
  const { width, height } = node.getContentSize();
  const corners = [0, width].flatMap((x) =>
    [0, height].map((y) => node.convertToWorldSpace({ x, y })),
  );
  const own = width > 0 && height > 0 ? Rect.around(corners) : Rect.ZERO;
  const shown = node.getChildren().filter((child) => child.isVisible());
  const boxes = [own, ...shown.map(cascadeBoxOf)].filter((box) => box.width > 0 && box.height > 0);
  return boxes.length > 0 ? boxes.reduce((all, box) => all.unionWithRect(box)) : Rect.ZERO;
}
