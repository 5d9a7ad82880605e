/** A seeded generator (a Weyl sequence through an integer hash): the same on every platform. */
export class Random {
  #state = 0;
  #seed = 0;

  constructor(seed: number) {
    this.setSeed(seed);
  }

  getSeed(): number {
    return this.#seed;
  }

  /** Restarts the sequence. The seed is taken as a 32-bit integer. */
  setSeed(seed: number): void {
    this.#seed = seed >>> 0;
    this.#state = seed | 0;
  }

  /** Where the sequence has got to, as a 32-bit integer. */
  getState(): number {
    return this.#state >>> 0;
  }

  /** Goes on from a state that `getState` gave. */
  setState(state: number): void {
    this.#state = state | 0;
  }

  /** From 0 up to, but not including, 1. */
  next(): number {
    let bits = (this.#state = (this.#state + 0x9e3779b9) | 0);
    bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  }

  /** From `min` up to, but not including, `max`. */
  range(min: number, max: number): number {
    return min + (max - min) * this.next();
  }

  /** A whole number from `min` to `max`, both included. */
  integer(min: number, max: number): number {
    return Math.floor(this.range(min, max + 1));
  }

  pick<T>(items: readonly T[]): T {
    return items[this.integer(0, items.length - 1)];
  }

  /** Shuffles `items` in place and returns them. */
  shuffle<T>(items: T[]): T[] {
    for (let i = items.length - 1; i > 0; i--) {
      const other = this.integer(0, i);
      [items[i], items[other]] = [items[other], items[i]];
    }
    return items;
  }
}
