import { Creatable } from '../support/create.ts';
import { customChannel, type Event, type EventCustom } from './event.ts';
import type { ListenerList } from './listener-list.ts';
import type { Switchboard } from './switchboard.ts';

export abstract class EventListener extends Creatable {
  /** @internal */
  readonly channel: string;
  /** @internal */
  rosterIndex = -1;
  /** @internal The list of the node that it listens for; null with a fixed priority. */
  list: ListenerList | null = null;
  /** @internal Where it can hear from at present. */
  switchboard: Switchboard | null = null;
  /** @internal 0 for a node's listener. */
  fixedPriority = 0;
  /** @internal When it was added, among all listeners; 0 while it is not. */
  sequence = 0;
  #enabled = true;

  constructor(channel: string) {
    super();
    this.channel = channel;
  }

  isEnabled(): boolean {
    return this.#enabled;
  }

  setEnabled(enabled: boolean): void {
    this.#enabled = enabled;
  }

  /** @internal Passes an event of its channel to the right handler. */
  abstract hear(event: Event): void;
}

export class EventListenerCustom<Data = unknown> extends EventListener {
  readonly #callback: (event: EventCustom<Data>) => unknown;

  constructor(name: string, callback: (event: EventCustom<Data>) => unknown) {
    super(customChannel(name));
    this.#callback = callback;
  }

  /** @internal */
  hear(event: EventCustom<Data>): void {
    this.#callback(event);
  }
}
