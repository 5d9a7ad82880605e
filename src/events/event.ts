import type { Node } from '../scene/node.ts';
import { Creatable } from '../support/create.ts';
import type { EventName } from '../support/event-name.ts';
import * as internal from '../support/internal.ts';
import type { EventListener } from './listener.ts';

export class Event extends Creatable {
  /** @internal Listeners of the same channel hear it. */
  readonly [internal.channel]: string;
  /** @internal */
  [internal.currentTarget]: Node | null = null;
  /** @internal Whether it is the player doing something new, which `holdInput` keeps back. */
  [internal.isAct] = false;
  /** @internal Names the key or button that it presses or lets go, if any. */
  [internal.control]: string | null = null;
  /** @internal If set, it collects the listeners that hear the event. */
  [internal.heardBy]: Set<EventListener> | undefined;
  #stopped = false;

  constructor(channel: string) {
    super();
    this[internal.channel] = channel;
  }

  /** The node whose listener is being called; null for a listener of fixed priority. */
  getCurrentTarget(): Node | null {
    return this[internal.currentTarget];
  }

  /** No further listener hears this event. */
  stopPropagation(): void {
    this.#stopped = true;
  }

  isStopped(): boolean {
    return this.#stopped;
  }
}

export type { EventName };

/** Game events have channels of their own, so no name can clash with the engine's. */
export function customChannel(name: string): string {
  return `custom:${name}`;
}

export class EventCustom<Data = unknown> extends Event {
  readonly #name: string;
  #userData: Data;

  constructor(name: EventName<Data>, userData?: Data) {
    super(customChannel(name));
    this.#name = name;
    this.#userData = userData as Data;
  }

  getEventName(): string {
    return this.#name;
  }

  getUserData(): Data {
    return this.#userData;
  }

  setUserData(userData: Data): void {
    this.#userData = userData;
  }
}
