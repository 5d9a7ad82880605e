import * as copra from '../../index.ts';
import { findDirector, getDirector, withDirector } from '../app/current.ts';
import { make } from '../base/class.ts';
import { warnOnce } from '../lenient/warn.ts';
import { stateOf } from '../nodes/state.ts';
import { EventCustom } from './event.ts';
import { EventListener, type ListenerOptions, listenerType, nativeListener } from './listener.ts';
import { link } from './translate.ts';

interface Registration {
  readonly node: copra.Node | null;
  readonly remove: () => void;
}

const registrations = new WeakMap<EventListener, Registration>();
/** For removal by type. Held weakly, as a node that the game drops takes its listeners with it. */
const registered = new Set<WeakRef<EventListener>>();
const collected = new FinalizationRegistry<WeakRef<EventListener>>((ref) => registered.delete(ref));

/** The director's events. A listener attends the moment itself, so that frames cost nothing without one. */
const MOMENTS = new Map<string | undefined, copra.DirectorMoment>([
  ['director_after_update', 'afterUpdate'],
  ['director_after_visit', 'afterDraw'],
  ['director_after_draw', 'afterDraw'],
]);

function dispatcher(): copra.EventDispatcher {
  return getDirector().getEventDispatcher();
}

function register(listener: EventListener, node: copra.Node | null, priority: number): void {
  const native = listener[nativeListener];
  const ref = new WeakRef(listener);
  const cleanups = node && (stateOf(node).cleanups ??= new Set());
  let stopRelaying: (() => void) | undefined;
  const remove = (): void => {
    registrations.delete(listener);
    registered.delete(ref);
    cleanups?.delete(remove);
    withDirector(() => {
      stopRelaying?.();
      dispatcher().removeEventListener(native);
    });
  };
  registrations.set(listener, { node, remove });
  registered.add(ref);
  collected.register(listener, ref);
  cleanups?.add(remove);
  withDirector((director) => {
    const { eventName, callback } = listener as unknown as ListenerOptions;
    const moment = MOMENTS.get(eventName);
    if (moment) {
      const event = make(EventCustom, eventName!);
      stopRelaying = director.on(moment, () => listener.isEnabled() && callback?.(event));
    }
    if (node) dispatcher().addEventListenerWithSceneGraphPriority(native, node);
    else dispatcher().addEventListenerWithFixedPriority(native, priority);
  });
}

function removeWhere(matches: (listener: EventListener) => boolean): void {
  for (const ref of registered) {
    const listener = ref.deref();
    if (listener && matches(listener)) eventManager.removeListener(listener);
  }
}

export const eventManager = {
  /** @param owner A node, for as long as it runs; or a fixed priority other than 0. */
  addListener(
    given: EventListener | ListenerOptions,
    owner: copra.Node | number,
  ): EventListener | undefined {
    const isNode = owner instanceof copra.Node;
    if (!given || !(isNode || (Number.isFinite(owner) && owner !== 0))) {
      warnOnce('addListener: expected a listener, and a node or a priority other than 0.');
      return undefined;
    }
    const listener = given instanceof EventListener ? given : EventListener.create(given);
    if (registrations.has(listener)) {
      warnOnce('addListener: the listener has been added already. Use clone().');
      return undefined;
    }
    register(listener, isNode ? owner : null, isNode ? 0 : owner);
    return listener;
  },

  addCustomListener(
    eventName: string,
    callback: (event: EventCustom) => unknown,
    self?: unknown,
  ): EventListener {
    const options = {
      event: EventListener.CUSTOM,
      eventName,
      callback: self ? callback.bind(self) : callback,
    };
    return eventManager.addListener(options, 1)!;
  },

  removeListener(listener: EventListener | null | undefined): void {
    if (listener) registrations.get(listener)?.remove();
  },

  /** Those of a node, or all of one type. */
  removeListeners(nodeOrType: copra.Node | number, recursive = false): void {
    if (!(nodeOrType instanceof copra.Node))
      return removeWhere((listener) => listener[listenerType] === nodeOrType);
    stateOf(nodeOrType).cleanups?.forEach((remove) => remove());
    if (recursive)
      for (const child of nodeOrType.getChildren()) eventManager.removeListeners(child, true);
  },

  removeCustomListeners(eventName: string): void {
    removeWhere((listener) => Reflect.get(listener, 'eventName') === eventName);
  },

  removeAllListeners(): void {
    removeWhere(() => true);
  },

  setPriority(listener: EventListener, priority: number): void {
    if (registrations.get(listener)?.node === null && priority)
      dispatcher().setPriority(listener[nativeListener], priority);
  },

  pauseTarget(node: copra.Node, recursive = false): void {
    if (node instanceof copra.Node) dispatcher().pauseEventListenersForTarget(node, recursive);
  },

  resumeTarget(node: copra.Node, recursive = false): void {
    if (node instanceof copra.Node) dispatcher().resumeEventListenersForTarget(node, recursive);
  },

  isEnabled(): boolean {
    return dispatcher().isEnabled();
  },

  setEnabled(enabled: boolean): void {
    dispatcher().setEnabled(Boolean(enabled));
  },

  dispatchEvent(event: EventCustom): void {
    if (!(event instanceof EventCustom))
      return warnOnce('dispatchEvent: only a cc.EventCustom can be dispatched.');
    const native = new copra.EventCustom(String(event.getEventName()), event.getUserData());
    link(native, event);
    findDirector()?.getEventDispatcher().dispatchEvent(native);
  },

  dispatchCustomEvent(eventName: string, data?: unknown): void {
    const event = make(EventCustom, eventName);
    event.setUserData(data);
    eventManager.dispatchEvent(event);
  },
};

export function isListening(listener: EventListener): boolean {
  return registrations.has(listener);
}
