/** Objects that can be listed for as long as something else refers to them. */
export class WeakList<T extends object> {
  readonly #refs = new Set<WeakRef<T>>();
  readonly #registry = new FinalizationRegistry<WeakRef<T>>((ref) => this.#refs.delete(ref));

  add(item: T): void {
    const ref = new WeakRef(item);
    this.#refs.add(ref);
    this.#registry.register(item, ref);
  }

  items(): T[] {
    return [...this.#refs].flatMap((ref) => ref.deref() ?? []);
  }
}
