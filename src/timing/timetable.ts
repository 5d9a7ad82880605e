import type { Agenda } from './agenda.ts';
import { MAX_CHAIN } from './limits.ts';
import { TimerList } from './timer-list.ts';
import { UpdateTier } from './update-tier.ts';

/** What a scheduler runs: updates from low priority to high, then timers. */
export class Timetable {
  timeScale = 1;
  readonly timers = new TimerList();
  readonly #tiers: UpdateTier[] = [];
  /** For a tier that is made now. */
  #links = 0;

  addUpdate(agenda: Agenda): void {
    const priority = agenda.priority!;
    const at = this.#firstTierFrom(priority);
    if (this.#tiers[at]?.priority !== priority)
      this.#tiers.splice(at, 0, new UpdateTier(priority, this.#links));
    this.#tiers[at].add(agenda);
  }

  /** Notes that an agenda with an update has been paused or resumed. */
  refreshUpdate(agenda: Agenda): void {
    this.#tiers[this.#firstTierFrom(agenda.priority!)].refresh(agenda);
  }

  removeUpdate(agenda: Agenda): void {
    const tier = this.#tiers[this.#firstTierFrom(agenda.priority!)];
    tier.suspend(agenda);
    this.#dropIfIdle(tier);
  }

  /** Every agenda with something to run. */
  agendas(): Set<Agenda> {
    const updating = this.#tiers.flatMap((tier) => tier.toArray());
    return new Set([...updating, ...this.timers.toArray().map((timer) => timer.agenda)]);
  }

  run(dt: number): void {
    const tiers = this.#tiers;
    for (let at = 0; at < tiers.length; at++) tiers[at].links = 0;
    for (let at = 0; at < tiers.length; at++) {
      const tier = tiers[at];
      // An update that kept moving itself to a later priority would never let the frame end.
      this.#links = tier.links + 1;
      if (this.#links <= MAX_CHAIN) tier.run(dt);
      this.#dropIfIdle(tier);
      if (tiers[at] === tier) continue;
      // An update added or emptied a tier: find the place again.
      at = this.#firstTierFrom(tier.priority);
      if (tiers[at]?.priority !== tier.priority) at--;
    }
    this.timers.run(dt);
  }

  #dropIfIdle({ size, walks, priority }: UpdateTier): void {
    if (size === 0 && walks === 0) this.#tiers.splice(this.#firstTierFrom(priority), 1);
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
