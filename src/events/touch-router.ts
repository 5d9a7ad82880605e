import type { Node } from '../scene/node.ts';
import { holdFault } from '../support/faults.ts';
import * as internal from '../support/internal.ts';
import type { Switchboard } from './switchboard.ts';
import {
  type Claims,
  type EventListenerTouchOneByOne,
  type EventTouch,
  isEnd,
  ONE_BY_ONE,
  type Touch,
  type TouchHolder,
} from './touch.ts';

interface TouchInProgress {
  latest: Touch;
  holder?: TouchHolder;
  /** It began while input was held back, so none of it is heard. */
  keptBack?: boolean;
  readonly claims: Claims;
}

/**
 * Follows touches from start to end, and takes each to the listeners that claimed it. A listener that
 * misses the end of its touch is owed a cancel, which it gets as soon as it can hear.
 */
export class TouchRouter {
  readonly #touches = new Map<number, TouchInProgress>();

  /** Takes an event to the one-by-one listeners. @returns The touches that nobody swallowed. */
  route(event: EventTouch, switchboard: Switchboard): Touch[] {
    const phase = event.getEventCode();
    const began = phase === 'began';
    return event.getTouches().filter((touch) => {
      const progress = this.#follow(touch, event);
      const { claims, holder, keptBack } = progress;
      if (keptBack) return false;
      const listeners = began
        ? switchboard.inOrderAt(ONE_BY_ONE, touch.getLocation())
        : [...claims.keys()]
            .filter(({ [internal.channel]: channel }) => channel === ONE_BY_ONE)
            .sort(switchboard.compare);
      let swallowed = false;
      for (const listener of listeners as EventListenerTouchOneByOne[]) {
        if (swallowed || event.isStopped()) break;
        const { [internal.sequence]: sequence } = listener;
        if (!switchboard.canHear(listener) || (!began && claims.get(listener) !== sequence))
          continue;
        event[internal.currentTarget] = listener[internal.list]?.node ?? null;
        try {
          if (listener[internal.hear](event, touch) && began) claims.set(listener, sequence);
        } catch (error) {
          holdFault(error);
        }
        if ((progress.holder ??= touch[internal.holder]) && began) return false;
        swallowed =
          claims.get(listener) === listener[internal.sequence] && listener.isSwallowTouches();
        if (isEnd(phase)) claims.delete(listener);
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
    this.finish(event);
  }

  /** Call it once an event has been to every listener. */
  finish(event: EventTouch): void {
    if (!isEnd(event.getEventCode())) return;
    for (const touch of event.getTouches()) {
      for (const listener of touch[internal.claims]!.keys()) listener[internal.lose]?.(touch);
      touch[internal.claims]!.clear();
    }
  }

  /** Takes their touches from the listeners of the nodes that pass a test. */
  cancel(test: (node: Node) => boolean): void {
    if (this.#touches.size === 0) return;
    for (const { claims, latest } of this.#touches.values())
      for (const listener of claims.keys())
        if (listener[internal.list] && test(listener[internal.list].node))
          listener[internal.lose]?.(latest);
  }

  #follow(touch: Touch, event: EventTouch): TouchInProgress {
    const phase = event.getEventCode();
    let progress = this.#touches.get(touch.getID());
    const began = phase === 'began';
    if (began) progress?.holder?.follow('cancelled', progress.latest);
    if (began || !progress) progress = { latest: touch, claims: new Map() };
    touch[internal.start] = progress.latest[internal.start];
    touch[internal.previous] = progress.latest.getLocation();
    touch[internal.holder] = undefined;
    touch[internal.claims] = progress.claims;
    progress.latest = touch;
    if (began) this.#touches.set(touch.getID(), progress);
    else if (phase !== 'moved') this.#touches.delete(touch.getID());
    return progress;
  }
}
