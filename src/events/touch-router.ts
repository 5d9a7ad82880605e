import { holdFault } from '../support/faults.ts';
import type { Switchboard } from './switchboard.ts';
import {
  type EventListenerTouchOneByOne,
  type EventTouch,
  ONE_BY_ONE,
  type Touch,
  type TouchHolder,
} from './touch.ts';

interface TouchInProgress {
  latest: Touch;
  holder?: TouchHolder;
  /** It began while input was held back, so none of it is heard. */
  keptBack?: boolean;
  /** Each claimant, with its sequence at the time: removing a listener voids its claims. */
  readonly claims: Map<EventListenerTouchOneByOne, number>;
}

/** Follows touches from start to end, and takes each to the one-by-one listeners that claimed it. */
export class TouchRouter {
  readonly #touches = new Map<number, TouchInProgress>();

  /** @returns The touches that nobody swallowed. */
  route(event: EventTouch, switchboard: Switchboard): Touch[] {
    const phase = event.getEventCode();
    const began = phase === 'began';
    return event.getTouches().filter((touch) => {
      const progress = this.#follow(touch, event);
      const { claims, holder, keptBack } = progress;
      if (keptBack) return false;
      const listeners = began
        ? switchboard.inOrderAt(ONE_BY_ONE, touch.getLocation())
        : [...claims.keys()].sort(switchboard.compare);
      let swallowed = false;
      for (const listener of listeners as EventListenerTouchOneByOne[]) {
        if (swallowed || event.isStopped()) break;
        const { sequence } = listener;
        if (!switchboard.canHear(listener) || (!began && claims.get(listener) !== sequence))
          continue;
        event.currentTarget = listener.list?.node ?? null;
        try {
          if (listener.hear(event, touch) && began) claims.set(listener, sequence);
        } catch (error) {
          holdFault(error);
        }
        if ((progress.holder ??= touch.holder) && began) return false;
        swallowed = claims.get(listener) === listener.sequence && listener.isSwallowTouches();
      }
      if (!swallowed && !event.isStopped()) holder?.follow(phase, touch);
      else if (phase !== 'moved') holder?.follow('cancelled', touch);
      return !swallowed && !holder;
    });
  }

  /** Keeps count of an event that nobody may hear, so that no claim outlives its touch. */
  skip(event: EventTouch, keptBack: boolean): void {
    for (const touch of event.getTouches()) {
      const progress = this.#follow(touch, event);
      if (event.getEventCode() === 'began') progress.keptBack = keptBack;
      progress.holder?.follow('cancelled', touch);
    }
  }

  #follow(touch: Touch, event: EventTouch): TouchInProgress {
    const phase = event.getEventCode();
    let progress = this.#touches.get(touch.getID());
    const began = phase === 'began';
    if (began) progress?.holder?.follow('cancelled', progress.latest);
    if (began || !progress) progress = { latest: touch, claims: new Map() };
    touch.start = progress.latest.start;
    touch.previous = progress.latest.getLocation();
    touch.holder = undefined;
    progress.latest = touch;
    if (began) this.#touches.set(touch.getID(), progress);
    else if (phase !== 'moved') this.#touches.delete(touch.getID());
    return progress;
  }
}
