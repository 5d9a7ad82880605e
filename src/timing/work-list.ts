import { type Enrolled, Roster } from '../support/roster.ts';

/**
 * A roster of work that gets one turn in each walk. A node that changes parent takes its work out
 * and brings it back: at the end of the list that would have a second turn, or none.
 */
export class WorkList<T extends Enrolled> extends Roster<T> {
  readonly #keptPlaces = new Map<T, number>();

  /** Removes an item, and keeps its place until the walk under way has ended. */
  suspend(item: T): void {
    if (this.walks > 0) this.#keptPlaces.set(item, item.rosterIndex);
    this.remove(item);
  }

  override add(item: T): void {
    const place = this.#keptPlaces.get(item);
    if (place === undefined) return super.add(item);
    this.#keptPlaces.delete(item);
    this.items[(item.rosterIndex = place)] = item;
    this.size++;
  }

  override endWalk(): void {
    if (this.walks === 1 && this.#keptPlaces.size > 0) this.#keptPlaces.clear();
    super.endWalk();
  }
}
