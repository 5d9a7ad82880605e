import { holdFault } from '../support/faults.ts';
import type { Switchboard } from './switchboard.ts';
import {
  type EventListenerTouchOneByOne,
  type EventTouch,
  ONE_BY_ONE,
  type Touch,
} from './touch.ts';

interface TouchInProgress {
  latest: Touch;
  /** Each claimant, with its sequence at the time: removing a listener voids its claims. */
  readonly claims: Map<EventListenerTouchOneByOne, number>;
}

/** Follows touches from start to end, and takes each to the one-by-one listeners that claimed it. */
export class TouchRouter {
  readonly #touches = new Map<number, TouchInProgress>();

  /** @returns The touches that nobody swallowed. */
  route(event: EventTouch, switchboard: Switchboard): Touch[] {
    const began = event.getEventCode() === 'began';
    const everyone = began ? switchboard.inOrder(ONE_BY_ONE) : [];
    return event.getTouches().filter((touch) => {
      const { claims } = this.#follow(touch, event);
      const listeners = began ? everyone : [...claims.keys()].sort(switchboard.compare);
      for (const listener of listeners as EventListenerTouchOneByOne[]) {
        if (event.isStopped()) break;
        const { sequence } = listener;
        if (!switchboard.canHear(listener) || (!began && claims.get(listener) !== sequence))
          continue;
        event.currentTarget = listener.list?.node ?? null;
        try {
          if (listener.hear(event, touch) && began) claims.set(listener, sequence);
        } catch (error) {
          holdFault(error);
        }
        if (listener.isSwallowTouches() && claims.get(listener) === listener.sequence) return false;
      }
      return true;
    });
  }

  /** Keeps count of an event that nobody may hear, so that no claim outlives its touch. */
  skip(event: EventTouch): void {
    for (const touch of event.getTouches()) this.#follow(touch, event);
  }

  #follow(touch: Touch, event: EventTouch): TouchInProgress {
    const phase = event.getEventCode();
    const known = phase === 'began' ? undefined : this.#touches.get(touch.getID());
    const progress = known ?? { latest: touch, claims: new Map() };
    touch.start = progress.latest.start;
    touch.previous = progress.latest.getLocation();
    progress.latest = touch;
    if (phase === 'began') this.#touches.set(touch.getID(), progress);
    else if (phase !== 'moved') this.#touches.delete(touch.getID());
    return progress;
  }
}
