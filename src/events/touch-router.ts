import type { Node } from '../scene/node.ts';
import { holdFault } from '../support/faults.ts';
import type { EventListener } from './listener.ts';
import { Switchboard } from './switchboard.ts';
import {
  type Claims,
  type EventListenerTouchOneByOne,
  EventTouch,
  ONE_BY_ONE,
  type Touch,
  type TouchHolder,
  type TouchPhase,
} from './touch.ts';

interface TouchInProgress {
  latest: Touch;
  holder?: TouchHolder;
  /** It began while input was held back, so none of it is heard. */
  keptBack?: boolean;
  readonly claims: Claims;
}

/** In place of a sequence: the touch was taken from the listener, which hears no more of it. */
const TAKEN = -1;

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
            .filter(({ channel }) => channel === ONE_BY_ONE)
            .sort(switchboard.compare);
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
        if (isEnd(phase)) claims.delete(listener);
      }
      if (!swallowed && !event.isStopped()) holder?.follow(phase, touch);
      else if (phase !== 'moved') holder?.follow('cancelled', touch);
      return !swallowed && !holder;
    });
  }

  /** Which of the touches an all-at-once listener hears. Hearing one begin is its claim. */
  offer(listener: EventListener, touches: readonly Touch[], phase: TouchPhase): Touch[] {
    return touches.filter(({ claims }) => {
      if (claims!.get(listener) === TAKEN) return false;
      if (phase === 'began') claims!.set(listener, listener.sequence);
      else if (isEnd(phase)) claims!.delete(listener);
      return true;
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
      for (const listener of touch.claims!.keys()) take(touch, listener);
      touch.claims!.clear();
    }
  }

  /** Takes their touches from the listeners of the nodes that pass a test. */
  cancel(test: (node: Node) => boolean): void {
    if (this.#touches.size === 0) return;
    for (const { claims, latest } of this.#touches.values())
      for (const listener of claims.keys())
        if (listener.list && test(listener.list.node)) take(latest, listener);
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
    touch.claims = progress.claims;
    progress.latest = touch;
    if (began) this.#touches.set(touch.getID(), progress);
    else if (phase !== 'moved') this.#touches.delete(touch.getID());
    return progress;
  }
}

function isEnd(phase: TouchPhase): boolean {
  return phase === 'ended' || phase === 'cancelled';
}

/** Ends a listener's claim, if it stands, and owes it a cancel. */
function take(touch: Touch, listener: EventListener): void {
  if (touch.claims!.get(listener) !== listener.sequence) return;
  touch.claims!.set(listener, TAKEN);
  Switchboard.owe(listener, new EventTouch('cancelled', [touch]));
}
