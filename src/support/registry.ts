/** Gives each item in use a small index, so that typed arrays can refer to objects. */
export class Registry<T> {
  /** By index. A released index holds `undefined` until it is given out again. */
  readonly items: (T | undefined)[] = [];
  readonly #indices = new Map<T, number>();
  readonly #users: number[] = [];
  readonly #free: number[] = [];
  readonly #onFirstUse: ((item: T, index: number) => void) | undefined;
  readonly #onLastUse: ((item: T, index: number) => void) | undefined;

  constructor(
    onFirstUse?: (item: T, index: number) => void,
    onLastUse?: (item: T, index: number) => void,
  ) {
    this.#onFirstUse = onFirstUse;
    this.#onLastUse = onLastUse;
  }

  /** How many items are in use. */
  get size(): number {
    return this.#indices.size;
  }

  acquire(item: T): number {
    let index = this.#indices.get(item);
    if (index === undefined) {
      index = this.#free.pop() ?? this.items.length;
      this.#indices.set(item, index);
      this.items[index] = item;
      this.#users[index] = 0;
      this.#onFirstUse?.(item, index);
    }
    return this.share(index);
  }

  /** Counts one more user of an item that is in use. */
  share(index: number): number {
    this.#users[index]++;
    return index;
  }

  release(index: number): void {
    if (--this.#users[index] > 0) return;
    const item = this.items[index]!;
    this.#indices.delete(item);
    this.items[index] = undefined;
    this.#free.push(index);
    this.#onLastUse?.(item, index);
  }
}
