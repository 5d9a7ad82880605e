import { show } from '../support/checks.ts';
import { attempt } from '../support/faults.ts';
import { type Enrolled, Roster } from '../support/roster.ts';

const MOMENTS = [
  'beforeUpdate',
  'afterUpdate',
  'beforeDraw',
  'afterDraw',
  'background',
  'destroy',
] as const;

/** Moments of a director's life that a game, or a system such as physics, can subscribe to. */
export type DirectorMoment = (typeof MOMENTS)[number];

interface Subscriber extends Enrolled {
  readonly callback: (dt: number) => unknown;
}

/** The callbacks of each moment. */
export class MomentEmitter {
  #subscribers: Partial<Record<DirectorMoment, Roster<Subscriber>>> = {};

  /** @returns A function that unsubscribes. */
  subscribe(moment: DirectorMoment, callback: Subscriber['callback']): () => void {
    if (!MOMENTS.includes(moment) || typeof callback !== 'function') {
      throw new TypeError(
        `on: expected one of ${MOMENTS.join(', ')}, then a function; got ${show(moment)}.`,
      );
    }
    const subscribers = (this.#subscribers[moment] ??= new Roster());
    const subscriber = { rosterIndex: -1, callback };
    subscribers.add(subscriber);
    return () => subscribers.remove(subscriber);
  }

  emit(moment: DirectorMoment, dt: number): void {
    const subscribers = this.#subscribers[moment];
    if (!subscribers) return;
    subscribers.walks++;
    // Those that are added meanwhile wait for the next time.
    for (let i = 0, { length } = subscribers.items; i < length; i++) {
      const subscriber = subscribers.items[i];
      if (subscriber) attempt(subscriber.callback, dt);
    }
    subscribers.endWalk();
  }

  clear(): void {
    this.#subscribers = {};
  }
}
