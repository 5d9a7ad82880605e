import { attempt } from '../support/faults.ts';
import * as internal from '../support/internal.ts';
import type { Event } from './event.ts';
import type { EventListener } from './listener.ts';

/** The cancels and releases that one listener has missed. */
export class Missed {
  readonly events: Event[] = [];

  deliverTo(listener: EventListener): void {
    listener[internal.missed] = null;
    for (const event of this.events) {
      event[internal.currentTarget] = listener[internal.list]?.node ?? null;
      attempt((missed) => listener[internal.hear](missed), event);
    }
  }
}

/** Keeps an event for a listener, on stage or not, until it can hear. */
export function owe(listener: EventListener, event: Event): void {
  (listener[internal.missed] ??= new Missed()).events.push(event);
  listener[internal.switchboard]?.owed.add(listener);
}
