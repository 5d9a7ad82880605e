import { holdFault } from '../support/faults.ts';
import { Roster } from '../support/roster.ts';
import type { Agenda, Updatable } from './agenda.ts';
import type { Timer } from './timer.ts';

/** The updates of one priority. */
class Tier extends Roster<Agenda> {
  readonly priority: number;
  latest = 0;
  inOrder = true;

  constructor(priority: number) {
    super();
    this.priority = priority;
  }
}

/** What a scheduler runs: updates from low priority to high, then timers. */
export class Timetable {
  timeScale = 1;
  readonly timers = new Roster<Timer>();
  readonly #tiers: Tier[] = [];

  addUpdate(agenda: Agenda): void {
    const priority = agenda.priority!;
    const at = this.#firstTierFrom(priority);
    if (this.#tiers[at]?.priority !== priority) this.#tiers.splice(at, 0, new Tier(priority));
    const tier = this.#tiers[at];
    tier.add(agenda);
    // An update that was scheduled off stage takes the place it was given then.
    if (agenda.sequence < tier.latest) tier.inOrder = false;
    else tier.latest = agenda.sequence;
  }

  removeUpdate(agenda: Agenda): void {
    const at = this.#firstTierFrom(agenda.priority!);
    const tier = this.#tiers[at];
    tier.remove(agenda);
    if (tier.size === 0) this.#tiers.splice(at, 1);
  }

  /** Every agenda with something to run. */
  agendas(): Set<Agenda> {
    const updating = this.#tiers.flatMap((tier) => tier.toArray());
    return new Set([...updating, ...this.timers.toArray().map((timer) => timer.agenda)]);
  }

  run(dt: number): void {
    const tiers = this.#tiers;
    for (let at = 0; at < tiers.length; at++) {
      const tier = tiers[at];
      runUpdates(tier, dt);
      if (tiers[at] === tier) continue;
      // An update added or emptied a tier: find the place again.
      at = this.#firstTierFrom(tier.priority);
      if (tiers[at]?.priority !== tier.priority) at--;
    }
    runTimers(this.timers, dt);
  }

  #firstTierFrom(priority: number): number {
    let low = 0;
    for (let high = this.#tiers.length; low < high;) {
      const middle = (low + high) >> 1;
      if (this.#tiers[middle].priority < priority) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}

function runUpdates(tier: Tier, dt: number): void {
  if (!tier.inOrder && tier.walks === 0) {
    tier.sort((a, b) => a.sequence - b.sequence);
    tier.inOrder = true;
  }
  tier.walks++;
  const { items } = tier;
  // Not past the present length, or an update that schedules itself anew would never end.
  for (let i = 0, length = items.length; i < length; i++) {
    const agenda = items[i];
    if (agenda === null || agenda.paused) continue;
    try {
      (agenda.target as Updatable).update(dt);
    } catch (error) {
      holdFault(error);
    }
  }
  tier.endWalk();
}

function runTimers(timers: Roster<Timer>, dt: number): void {
  timers.walks++;
  const { items } = timers;
  const length = items.length;
  for (let i = 0; i < length; i++) {
    const timer = items[i];
    if (timer !== null && !timer.agenda.paused) timer.advance(dt);
  }
  // New timers start in this frame. One that was only moved here has had its turn.
  for (let i = length; i < items.length; i++) if (!items[i]?.agenda.paused) items[i]?.start();
  timers.endWalk();
}
