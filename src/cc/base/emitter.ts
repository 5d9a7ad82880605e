import { Class } from './class.ts';

export type EmitterCallback = (sender: never) => unknown;

interface Subscription {
  readonly type: string;
  readonly callback: EmitterCallback;
  readonly target: unknown;
}

const subscriptions = new WeakMap<object, readonly Subscription[]>();

/** Named events of one object, such as the `load` of a texture. Its methods work on any object. */
export class EventHelper extends Class {
  /** Gives another object these methods. */
  apply(object: object): void {
    const { addEventListener, hasEventListener, removeEventListener, dispatchEvent } =
      EventHelper.prototype;
    Object.assign(object, {
      addEventListener,
      hasEventListener,
      removeEventListener,
      dispatchEvent,
    });
  }

  addEventListener(type: string, callback: EmitterCallback, target?: unknown): void {
    if (this.hasEventListener(type, callback, target)) return;
    subscriptions.set(this, [...(subscriptions.get(this) ?? []), { type, callback, target }]);
  }

  hasEventListener(type: string, callback: EmitterCallback, target?: unknown): boolean {
    return (subscriptions.get(this) ?? []).some(
      (each) => each.type === type && each.callback === callback && each.target === target,
    );
  }

  /** Takes a callback and its target, or only a target. */
  removeEventListener(type: string, callback?: unknown, target?: unknown): void {
    const matches = (each: Subscription): boolean =>
      typeof callback === 'function'
        ? each.callback === callback && each.target === target
        : each.target === callback;
    const kept = subscriptions.get(this)?.filter((each) => each.type !== type || !matches(each));
    if (kept) subscriptions.set(this, kept);
  }

  /** @param once Whether the listeners are removed afterwards. */
  dispatchEvent(type: string, once = true): void {
    const all = subscriptions.get(this);
    if (!all) return;
    if (once)
      subscriptions.set(
        this,
        all.filter((each) => each.type !== type),
      );
    for (const each of all) if (each.type === type) each.callback.call(each.target, this as never);
  }
}
