import type { Node } from '../scene/node.ts';
import { finite, show } from '../support/checks.ts';
import { faultMark, holdFault, throwFaults } from '../support/faults.ts';
import * as internal from '../support/internal.ts';
import { customChannel, type Event, EventCustom, type EventName } from './event.ts';
import {
  dropIfRecalled,
  type ListenerList,
  ownListeners,
  removeListener,
} from './listener-list.ts';
import { EventListener, EventListenerCustom } from './listener.ts';
import { findRecalls, needRecalls } from './recalls.ts';
import { nextListenerSequence, Switchboard } from './switchboard.ts';
import { TouchRouter } from './touch-router.ts';
import { type EventListenerTouchAllAtOnce, EventTouch, type Touch } from './touch.ts';

/**
 * Takes events to listeners: negative fixed priorities first, then nodes from the topmost down, then
 * positive priorities. A removal counts at once; an addition once the outermost dispatch has ended.
 *
 * A listener that hears a touch begin also hears it end or be cancelled, unless it is removed. The
 * touch is cancelled just before the listener's scene leaves, and when a modal covers its node. If
 * the finger lifts while the listener is paused, disabled or off stage, the cancel comes as soon as
 * it can hear again. So does the release of a key, a button or a stick that it heard pressed.
 */
export class EventDispatcher {
  /** @internal */
  [internal.switchboard] = new Switchboard();
  /** @internal Lists that wait off stage, but that bulk removals should reach. */
  [internal.waiting]: () => ListenerList[] = () => [];
  /** @internal False for a stand-in, whose nodes will hear from another switchboard. */
  [internal.hasDirector] = false;
  #touches = new TouchRouter();

  /** The listener belongs to `node`: it hears while the node runs, and is collected with it. */
  addEventListenerWithSceneGraphPriority(listener: EventListener, node: Node): void {
    if (!node?.[ownListeners])
      throw new TypeError(`addEventListener: expected a Node, got ${show(node)}.`);
    this.#checkFree(listener);
    if (listener instanceof EventListenerCustom)
      listener[internal.recalls] = needRecalls(listener[internal.channel]);
    addNodeListener(listener, node);
  }

  /** The listener hears until it is removed. */
  addEventListenerWithFixedPriority(listener: EventListener, priority: number): void {
    this.#checkFree(listener);
    enrol(listener, checkedPriority(priority));
    this[internal.switchboard].connect(listener);
  }

  /** Listens at fixed priority 1. Keep the result to remove it. */
  addCustomEventListener<Data = unknown>(
    name: EventName<Data>,
    callback: (event: EventCustom<Data>) => unknown,
  ): EventListenerCustom<Data> {
    const listener = new EventListenerCustom<Data>(name, callback);
    this.addEventListenerWithFixedPriority(listener, 1);
    return listener;
  }

  /** For listeners of fixed priority. */
  setPriority(listener: EventListener, priority: number): void {
    if (listener[internal.list])
      throw new Error("setPriority: this listener follows its node's order.");
    listener[internal.fixedPriority] = checkedPriority(priority);
    const { [internal.switchboard]: switchboard } = listener;
    switchboard?.disconnect(listener);
    switchboard?.connect(listener);
  }

  removeEventListener(listener: EventListener | null): void {
    if (listener) removeListener(listener);
  }

  removeEventListenersForTarget(node: Node, recursive = false): void {
    forEachList(node, recursive, ({ listeners }) => listeners.forEach(removeListener));
  }

  /** Reaches nodes that are off stage too. */
  removeCustomEventListeners(name: string): void {
    const channel = customChannel(name);
    findRecalls(channel)?.set(this[internal.switchboard], nextListenerSequence());
    this.#removeAll(channel);
  }

  /** Reaches covered scenes too. */
  removeAllEventListeners(): void {
    this.#removeAll();
  }

  pauseEventListenersForTarget(node: Node, recursive = false): void {
    forEachList(node, recursive, (list) => (list.paused = true));
  }

  resumeEventListenersForTarget(node: Node, recursive = false): void {
    forEachList(node, recursive, (list) => (list.paused = false));
  }

  isEnabled(): boolean {
    return this[internal.switchboard].enabled;
  }

  /** Off, it silences the game's custom events too. */
  setEnabled(enabled: boolean): void {
    this[internal.switchboard].enabled = enabled;
  }

  /**
   * Keeps back presses, moves and the wheel, as a transition does. Custom events pass, and so does
   * the release of what was pressed before. What is pressed meanwhile is never heard to lift,
   * except for a gamepad's triggers.
   * @returns A function that ends this hold.
   */
  holdInput(): () => void {
    let holding = true;
    this[internal.switchboard].holds++;
    return () => {
      if (holding) this[internal.switchboard].holds--;
      holding = false;
    };
  }

  dispatchCustomEvent<Data = unknown>(
    name: EventName<Data>,
    ...[userData]: undefined extends Data ? [userData?: NoInfer<Data>] : [userData: NoInfer<Data>]
  ): void {
    if (this[internal.switchboard].has(customChannel(name))) {
      this.dispatchEvent(new EventCustom<unknown>(name, userData));
    }
  }

  /** @param forced Even while the dispatcher is disabled. */
  dispatchEvent(event: Event, forced = false): void {
    const { [internal.switchboard]: switchboard } = this;
    const isTouch = event instanceof EventTouch;
    const mark = faultMark();
    const keptBack = switchboard.keepsBack(event);
    if (keptBack || (!switchboard.enabled && !forced)) {
      if (isTouch) this.#touches.skip(event, keptBack);
      return throwFaults(mark);
    }

    switchboard.beginDispatch();
    const listeners = switchboard.inOrder(event[internal.channel]);
    const touches = isTouch ? this.#touches.route(event, switchboard) : undefined;
    if (touches?.length !== 0) this.#deliver(event, listeners, touches);
    if (isTouch) this.#touches.finish(event);
    switchboard.endDispatch();
    throwFaults(mark);
  }

  /**
   * @internal Delivers the cancels and releases that listeners have missed.
   * @param test Also cancels the touches under way, for the listeners of the nodes that pass it.
   */
  [internal.cancelTouches](test: ((node: Node) => boolean) | null): void {
    if (test) this.#touches.cancel(test);
    this[internal.switchboard].deliverMissed();
  }

  /** @internal Makes a stand-in, which took listeners off stage, one with the real dispatcher. */
  [internal.mergeInto](real: EventDispatcher): void {
    for (const listener of this[internal.switchboard].all()) {
      this[internal.switchboard].disconnect(listener);
      real[internal.switchboard].connect(listener);
    }
    real[internal.switchboard].holds += this[internal.switchboard].holds;
    real[internal.switchboard].enabled &&= this[internal.switchboard].enabled;
    this[internal.switchboard] = real[internal.switchboard];
    this[internal.waiting] = real[internal.waiting];
    this[internal.hasDirector] = true;
    this.#touches = real.#touches;
  }

  #checkFree(listener: EventListener): void {
    if (!(listener instanceof EventListener))
      throw new TypeError(`addEventListener: expected an EventListener, got ${show(listener)}.`);
    if (
      listener[internal.switchboard] ||
      (listener[internal.list] && !dropIfRecalled(listener, this[internal.switchboard]))
    )
      throw new Error('addEventListener: this listener is in use. Remove it, or add a clone().');
  }

  #deliver(event: Event, listeners: readonly EventListener[], touches?: Touch[]): void {
    for (const listener of listeners) {
      if (event.isStopped()) return;
      if (!this[internal.switchboard].canHear(listener)) continue;
      event[internal.heardBy]?.add(listener);
      event[internal.currentTarget] = listener[internal.list]?.node ?? null;
      try {
        (listener as EventListenerTouchAllAtOnce)[internal.hear](event as EventTouch, touches);
      } catch (error) {
        holdFault(error);
      }
    }
  }

  /** @param channel By default, every one. */
  #removeAll(channel?: string): void {
    for (const listener of this[internal.switchboard].all(channel)) removeListener(listener);
    // Those off stage will find the name's recall.
    if (channel && this[internal.hasDirector]) return;
    for (const list of this[internal.waiting]()) {
      if (list.switchboard) continue;
      for (const listener of list.listeners) {
        if (!channel || listener[internal.channel] === channel) removeListener(listener);
      }
    }
  }
}

export function addNodeListener(listener: EventListener, node: Node): void {
  const list = node[ownListeners]();
  enrol(listener, 0);
  listener[internal.list] = list;
  list.listeners.add(listener);
  list.switchboard?.connect(listener);
}

function enrol(listener: EventListener, priority: number): void {
  listener[internal.sequence] = nextListenerSequence();
  listener[internal.fixedPriority] = priority;
}

function checkedPriority(priority: number): number {
  if (finite('addEventListenerWithFixedPriority', priority) !== 0) return priority;
  throw new RangeError('Priority 0 is where nodes hear. Use a negative or a positive one.');
}

function forEachList(node: Node, recursive: boolean, visit: (list: ListenerList) => void): void {
  visit(node[ownListeners]());
  if (recursive) for (const child of node.getChildren()) forEachList(child, true, visit);
}
