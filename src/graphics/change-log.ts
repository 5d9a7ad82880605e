/** Keeps `total` a small integer. */
const WRAP = 2 ** 30 - 1;

/**
 * Which items of an array were written lately: a ring that nobody clears. A reader remembers the
 * `total` that it has seen. If more has been written since than the ring holds, anything may be new.
 */
export class ChangeLog {
  total = 0;
  #ring = new Int32Array(1);

  get capacity(): number {
    return this.#ring.length;
  }

  /** Suits the log to an array of another length, all of which counts as written. */
  reset(items: number): void {
    // Past a quarter of the items or so, sending all of them is the cheaper way.
    const capacity = 1 << (31 - Math.clz32((items >> 2) | 1));
    if (capacity !== this.capacity) this.#ring = new Int32Array(capacity);
    this.total = (this.total + this.capacity + 1) & WRAP;
  }

  add(item: number): void {
    const ring = this.#ring;
    ring[this.total & (ring.length - 1)] = item;
    this.total = (this.total + 1) & WRAP;
  }

  /** How many writes there have been since `total` was `seen`. An item may be among them twice. */
  countSince(seen: number): number {
    return (this.total - seen) & WRAP;
  }

  /** The item that was written when `total` had this value. */
  at(total: number): number {
    return this.#ring[total & (this.#ring.length - 1)];
  }
}
