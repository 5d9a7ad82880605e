import type { Vec2 } from '../math/vec2.ts';
import { Creatable } from '../support/create.ts';
import * as internal from '../support/internal.ts';
import type { Controls } from './controls.ts';
import { customChannel, type Event, type EventCustom, type EventName } from './event.ts';
import type { DeviceInput } from './input.ts';
import type { ListenerList } from './listener-list.ts';
import type { Missed } from './missed.ts';
import type { PadReader } from './pad-reader.ts';
import type { Recalls } from './recalls.ts';
import type { ChannelEntry, Switchboard } from './switchboard.ts';
import type { Touch } from './touch.ts';

/** Gives the listeners that may hear a touch at a point of the screen, in no order. */
export type Sieve = (location: Vec2) => EventListener[];

export abstract class EventListener extends Creatable {
  /** @internal */
  readonly [internal.channel]: string;
  /** @internal Its place in its channel, while it is connected. */
  [internal.entry]: ChannelEntry | null = null;
  /** @internal The list of the node that it listens for; null with a fixed priority. */
  [internal.list]: ListenerList | null = null;
  /** @internal Where it can hear from at present. */
  [internal.switchboard]: Switchboard | null = null;
  /** @internal 0 for a node's listener. */
  [internal.fixedPriority] = 0;
  /** @internal When it was added, among all listeners; 0 while it is not. */
  [internal.sequence] = 0;
  /** @internal For a custom listener of a node: see `recalls.ts`. */
  [internal.recalls]: Recalls | undefined;
  /** @internal The cancels and releases that it has missed, of what it heard pressed. */
  [internal.missed]: Missed | null = null;
  #enabled = true;

  constructor(channel: string) {
    super();
    this[internal.channel] = channel;
  }

  isEnabled(): boolean {
    return this.#enabled;
  }

  setEnabled(enabled: boolean): void {
    this.#enabled = enabled;
  }

  /** A listener with the same handlers, for another node: each can be added only once. */
  clone(): this {
    return this[internal.copyHandlers](new (this.constructor as new () => this)());
  }

  /** @internal For the `clone` of a listener whose constructor takes arguments. */
  protected [internal.copyHandlers](copy: EventListener): this {
    const handlers = Object.entries(this).filter(([field]) => field.startsWith('on'));
    return Object.assign(copy, Object.fromEntries(handlers)) as this;
  }

  /** @internal Makes the event for input of its channel. `controls` has not yet noted it. */
  [internal.eventFor]?(input: DeviceInput, controls: Controls): Event;

  /** @internal For the kinds that claim touches: ends its claim, if that stands, and owes it a cancel. */
  [internal.lose]?(touch: Touch): void;

  /** @internal For the kind that hears gamepads, which have to be polled. */
  [internal.padReader]?(): PadReader;

  /** @internal For a kind that hears only in places: a sieve for its channel, so that few need sorting. */
  [internal.sieveFor]?(listeners: readonly EventListener[]): Sieve;

  /** @internal Passes an event of its channel to the right handler. */
  abstract [internal.hear](event: Event): void;
}

export class EventListenerCustom<Data = unknown> extends EventListener {
  readonly #name: EventName<Data>;
  readonly #callback: (event: EventCustom<Data>) => unknown;

  constructor(name: EventName<Data>, callback: (event: EventCustom<Data>) => unknown) {
    super(customChannel(name));
    if (typeof callback !== 'function')
      throw new TypeError(`EventListenerCustom: expected a function for "${name}".`);
    this.#name = name;
    this.#callback = callback;
  }

  override clone(): this {
    return new EventListenerCustom(this.#name, this.#callback) as this;
  }

  /** @internal */
  [internal.hear](event: EventCustom<Data>): void {
    this.#callback(event);
  }
}
