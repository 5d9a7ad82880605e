export interface Enrolled {
  /** Its place in the roster that lists it, or -1. */
  rosterIndex: number;
}

/**
 * An ordered list that takes additions and removals in constant time, also while it is walked.
 * A removal leaves a hole; holes are closed once they are many, and never during a walk.
 */
export class Roster<T extends Enrolled> {
  readonly items: (T | null)[] = [];
  size = 0;
  /** Whoever walks `items` counts this up before and calls `endWalk` after. */
  walks = 0;

  add(item: T): void {
    item.rosterIndex = this.items.push(item) - 1;
    this.size++;
  }

  remove(item: T): void {
    if (item.rosterIndex < 0) return;
    this.items[item.rosterIndex] = null;
    item.rosterIndex = -1;
    this.size--;
    this.#tidy();
  }

  endWalk(): void {
    this.walks--;
    this.#tidy();
  }

  toArray(): T[] {
    return this.items.filter((item) => item !== null);
  }

  /** Not during a walk. */
  sort(compare: (a: T, b: T) => number): void {
    this.#closeHoles();
    this.items.sort(compare as (a: T | null, b: T | null) => number);
    this.#closeHoles();
  }

  #tidy(): void {
    if (this.walks === 0 && this.size * 2 < this.items.length) this.#closeHoles();
  }

  #closeHoles(): void {
    const { items } = this;
    let length = 0;
    for (const item of items) if (item) items[(item.rosterIndex = length++)] = item;
    items.length = length;
  }
}
