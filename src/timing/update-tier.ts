import { holdFault } from '../support/faults.ts';
import type { Agenda, Updatable } from './agenda.ts';
import { WorkList } from './work-list.ts';

/** The updates of one priority, in the order in which they were scheduled. */
export class UpdateTier extends WorkList<Agenda> {
  readonly priority: number;
  /** How many tiers, each made by an update of the one before, led to it in this frame. */
  links: number;
  /** What to update, beside each agenda, so that a frame need not read those. Null for none. */
  readonly #targets: (Updatable | null)[] = [];
  #latest = 0;
  #inOrder = true;

  constructor(priority: number, links: number) {
    super();
    this.priority = priority;
    this.links = links;
  }

  override add(agenda: Agenda): void {
    super.add(agenda);
    this.refresh(agenda);
    // An update that was scheduled off stage takes the place it was given then.
    if (agenda.sequence < this.#latest || agenda !== this.items.at(-1)) this.#inOrder = false;
    this.#latest = Math.max(this.#latest, agenda.sequence);
  }

  override remove(agenda: Agenda): void {
    this.#targets[agenda.rosterIndex] = null;
    super.remove(agenda);
    if (this.#targets.length !== this.items.length) this.#refreshAll();
  }

  /** Notes whether an agenda is paused. */
  refresh({ rosterIndex, paused, target }: Agenda): void {
    this.#targets[rosterIndex] = paused ? null : (target as Updatable);
  }

  run(dt: number): void {
    if (!this.#inOrder && this.walks === 0) {
      this.sort((a, b) => a.sequence - b.sequence);
      this.#refreshAll();
      this.#inOrder = true;
    }
    this.walks++;
    const targets = this.#targets;
    // Not past the present length, or an update that schedules itself anew would never end.
    for (let i = 0, length = targets.length; i < length; i++) {
      const target = targets[i];
      if (target === null) continue;
      try {
        target.update(dt);
      } catch (error) {
        holdFault(error);
      }
    }
    this.endWalk();
    if (targets.length !== this.items.length) this.#refreshAll();
  }

  /** After the roster has closed its holes. */
  #refreshAll(): void {
    this.#targets.length = this.items.length;
    for (const agenda of this.items as Agenda[]) this.refresh(agenda);
  }
}
