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

/** Moments of a director's life that a game, or a system such as physics, can attend. */
export type DirectorMoment = (typeof MOMENTS)[number];

interface Attendant extends Enrolled {
  readonly callback: (dt: number) => unknown;
}

/** Who attends which moment. */
export class Moments {
  #attendants: Partial<Record<DirectorMoment, Roster<Attendant>>> = {};

  /** @returns A function that unsubscribes. */
  attend(moment: DirectorMoment, callback: Attendant['callback']): () => void {
    if (!MOMENTS.includes(moment) || typeof callback !== 'function') {
      throw new TypeError(
        `on: expected one of ${MOMENTS.join(', ')}, then a function; got ${show(moment)}.`,
      );
    }
    const attendants = (this.#attendants[moment] ??= new Roster());
    const attendant = { rosterIndex: -1, callback };
    attendants.add(attendant);
    return () => attendants.remove(attendant);
  }

  announce(moment: DirectorMoment, dt: number): void {
    const attendants = this.#attendants[moment];
    if (!attendants) return;
    attendants.walks++;
    // Those that are added meanwhile wait for the next time.
    for (let i = 0, { length } = attendants.items; i < length; i++) {
      const attendant = attendants.items[i];
      if (attendant) attempt(attendant.callback, dt);
    }
    attendants.endWalk();
  }

  clear(): void {
    this.#attendants = {};
  }
}
