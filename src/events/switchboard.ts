import type { Vec2 } from '../math/vec2.ts';
import type { Node } from '../scene/node.ts';
import * as internal from '../support/internal.ts';
import { type Enrolled, Roster } from '../support/roster.ts';
import type { Event } from './event.ts';
import type { EventListener, Sieve } from './listener.ts';

/** What decides which node hears first. */
export interface NodeOrder {
  /** Changes whenever `compare` might answer differently. */
  readonly version: number;
  /** Negative if `a` is drawn before `b`. */
  compare(a: Node, b: Node): number;
}

export interface ChannelEntry extends Enrolled {
  readonly listener: EventListener;
}

class Channel extends Roster<ChannelEntry> {
  sorted: readonly EventListener[] | null = null;
  sortedAt = -1;
  /** Null if none of its listeners offers one. Undefined until they have been asked. */
  sieve: Sieve | null | undefined;

  listeners(): EventListener[] {
    return this.toArray().map((entry) => entry.listener);
  }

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
  readonly owed = new Set<EventListener>();
  readonly #channels = new Map<string, Channel>();
  /** The keys and buttons that went down during a hold. */
  readonly #keptBack = new Set<string>();
  #dispatches = 0;
  /** Listeners added after this wait for the outermost dispatch to end. */
  #lastHearing = 0;

  connect(listener: EventListener): void {
    let channel = this.#channels.get(listener[internal.channel]);
    if (!channel) this.#channels.set(listener[internal.channel], (channel = new Channel()));
    channel.add((listener[internal.entry] = { rosterIndex: -1, listener }));
    channel.forgetOrder();
    if (listener[internal.missed]) this.owed.add(listener);
    listener[internal.switchboard] = this;
  }

  disconnect(listener: EventListener): void {
    const channel = this.#channels.get(listener[internal.channel])!;
    channel.remove(listener[internal.entry]!);
    channel.forgetOrder();
    if (channel.size === 0) this.#channels.delete(listener[internal.channel]);
    if (listener[internal.missed]) this.owed.delete(listener);
    listener[internal.switchboard] = null;
  }

  has(channel: string): boolean {
    return this.#channels.has(channel);
  }

  /** Those of one channel, or of every one. */
  all(name?: string): EventListener[] {
    if (name) return this.#channels.get(name)?.listeners() ?? [];
    return [...this.#channels.values()].flatMap((channel) => channel.listeners());
  }

  /** The listeners of a channel, first to hear first. The array never changes. */
  inOrder(name: string): readonly EventListener[] {
    const channel = this.#channels.get(name);
    if (!channel) return NOBODY;
    const { version } = this.order;
    if (!channel.sorted || channel.sortedAt !== version) {
      // In place: the last order is nearly right, which makes sorting it again quick.
      channel.sort((a, b) => this.compare(a.listener, b.listener));
      channel.sorted = channel.listeners();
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
      const listeners = channel.listeners();
      channel.sieve =
        listeners
          .find((listener) => listener[internal.sieveFor])
          ?.[internal.sieveFor]?.(listeners) ?? null;
    }
    return channel?.sieve?.(location);
  }

  /** Negative priorities, then nodes from the top down, then positive ones; ties in order of adding. */
  readonly compare = (a: EventListener, b: EventListener): number =>
    a[internal.fixedPriority] - b[internal.fixedPriority] ||
    (a[internal.list] && b[internal.list]
      ? this.order.compare(b[internal.list].node, a[internal.list].node)
      : 0) ||
    a[internal.sequence] - b[internal.sequence];

  /** Whether a hold keeps an event back: something new, or the release of what it has kept back. */
  keepsBack(event: Event): boolean {
    const { [internal.isAct]: isAct, [internal.control]: control } = event;
    const wasKept = control !== null && this.#keptBack.delete(control);
    if (!isAct) return wasKept;
    if (this.holds > 0 && control !== null) this.#keptBack.add(control);
    return this.holds > 0;
  }

  /** Delivers the events that listeners have missed, to those that can hear again. */
  deliverMissed(): void {
    if (this.owed.size === 0 || !this.enabled) return;
    for (const listener of this.owed) {
      if (!this.canHear(listener)) continue;
      this.owed.delete(listener);
      listener[internal.missed]?.deliverTo(listener);
    }
  }

  beginDispatch(): void {
    if (this.#dispatches++ === 0) this.#lastHearing = listenersAdded;
  }

  endDispatch(): void {
    this.#dispatches--;
  }

  canHear(listener: EventListener): boolean {
    return (
      listener[internal.switchboard] === this &&
      (listener[internal.sequence] <= this.#lastHearing || this.#dispatches === 0) &&
      !listener[internal.list]?.paused &&
      listener.isEnabled()
    );
  }
}
