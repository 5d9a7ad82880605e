import type { Vec2 } from '../math/vec2.ts';
import type { Node } from '../scene/node.ts';
import { attempt } from '../support/faults.ts';
import { Roster } from '../support/roster.ts';
import type { Event } from './event.ts';
import type { EventListener, Sieve } from './listener.ts';

/** What decides which node hears first. */
export interface NodeOrder {
  /** Changes whenever `compare` might answer differently. */
  readonly version: number;
  /** Negative if `a` is drawn before `b`. */
  compare(a: Node, b: Node): number;
}

class Channel extends Roster<EventListener> {
  sorted: readonly EventListener[] | null = null;
  sortedAt = -1;
  /** Null if none of its listeners offers one. Undefined until they have been asked. */
  sieve: Sieve | null | undefined;

  forgetOrder(): void {
    this.sorted = null;
    this.sieve = undefined;
  }
}

const NOBODY: readonly EventListener[] = [];

let listenersAdded = 0;

export function nextListenerSequence(): number {
  return ++listenersAdded;
}

/** The listeners that can hear at present, by channel, and the order in which they do. */
export class Switchboard {
  enabled = true;
  /** While there are any, the player can let go of things but do nothing new. */
  holds = 0;
  order: NodeOrder = { version: 0, compare: () => 0 };
  /** Those of its listeners that have missed a cancel or a release. */
  readonly #owed = new Set<EventListener>();
  readonly #channels = new Map<string, Channel>();
  /** The keys and buttons that went down during a hold. */
  readonly #keptBack = new Set<string>();
  #dispatches = 0;
  /** Listeners added after this wait for the outermost dispatch to end. */
  #lastHearing = 0;

  connect(listener: EventListener): void {
    let channel = this.#channels.get(listener.channel);
    if (!channel) this.#channels.set(listener.channel, (channel = new Channel()));
    channel.add(listener);
    channel.forgetOrder();
    if (listener.missed) this.#owed.add(listener);
    listener.switchboard = this;
  }

  disconnect(listener: EventListener): void {
    const channel = this.#channels.get(listener.channel)!;
    channel.remove(listener);
    channel.forgetOrder();
    if (channel.size === 0) this.#channels.delete(listener.channel);
    if (listener.missed) this.#owed.delete(listener);
    listener.switchboard = null;
  }

  has(channel: string): boolean {
    return this.#channels.has(channel);
  }

  /** Those of one channel, or of every one. */
  all(name?: string): EventListener[] {
    if (name) return this.#channels.get(name)?.toArray() ?? [];
    return [...this.#channels.values()].flatMap((channel) => channel.toArray());
  }

  /** The listeners of a channel, first to hear first. The array never changes. */
  inOrder(name: string): readonly EventListener[] {
    const channel = this.#channels.get(name);
    if (!channel) return NOBODY;
    const { version } = this.order;
    if (!channel.sorted || channel.sortedAt !== version) {
      // In place: the last order is nearly right, which makes sorting it again quick.
      channel.sort(this.compare);
      channel.sorted = channel.toArray();
      channel.sortedAt = version;
    }
    return channel.sorted;
  }

  /** Like `inOrder`, less the listeners that rule out a point of the screen. */
  inOrderAt(name: string, location: Vec2): readonly EventListener[] {
    return this.near(name, location)?.sort(this.compare) ?? this.inOrder(name);
  }

  /** What the channel's sieve lets through, if it has one. */
  near(name: string, location: Vec2): EventListener[] | undefined {
    const channel = this.#channels.get(name);
    if (channel && channel.sieve === undefined) {
      const listeners = channel.toArray();
      channel.sieve =
        listeners.find((listener) => listener.sieveFor)?.sieveFor?.(listeners) ?? null;
    }
    return channel?.sieve?.(location);
  }

  /** Negative priorities, then nodes from the top down, then positive ones; ties in order of adding. */
  readonly compare = (a: EventListener, b: EventListener): number =>
    a.fixedPriority - b.fixedPriority ||
    (a.list && b.list ? this.order.compare(b.list.node, a.list.node) : 0) ||
    a.sequence - b.sequence;

  /** Whether a hold keeps an event back: something new, or the release of what it has kept back. */
  keepsBack({ isAct, control }: Event): boolean {
    const wasKept = control !== null && this.#keptBack.delete(control);
    if (!isAct) return wasKept;
    if (this.holds > 0 && control !== null) this.#keptBack.add(control);
    return this.holds > 0;
  }

  /** Delivers the events that listeners have missed, to those that can hear again. */
  deliverMissed(): void {
    if (this.#owed.size === 0 || !this.enabled) return;
    for (const listener of this.#owed) {
      if (!this.canHear(listener)) continue;
      this.#owed.delete(listener);
      const events = listener.missed ?? [];
      listener.missed = null;
      for (const event of events) {
        event.currentTarget = listener.list?.node ?? null;
        attempt((missed) => listener.hear(missed), event);
      }
    }
  }

  /** Keeps an event for a listener, on stage or not, until it can hear. */
  static owe(listener: EventListener, event: Event): void {
    (listener.missed ??= []).push(event);
    if (listener.switchboard) listener.switchboard.#owed.add(listener);
  }

  beginDispatch(): void {
    if (this.#dispatches++ === 0) this.#lastHearing = listenersAdded;
  }

  endDispatch(): void {
    this.#dispatches--;
  }

  canHear(listener: EventListener): boolean {
    return (
      listener.switchboard === this &&
      (listener.sequence <= this.#lastHearing || this.#dispatches === 0) &&
      !listener.list?.paused &&
      listener.isEnabled()
    );
  }
}
