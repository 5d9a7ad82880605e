/** A link in the ring of the items that share a tag. */
interface Link<T> {
  readonly item: T;
  readonly tag: number;
  readonly order: number;
  previous: Link<T>;
  next: Link<T>;
}

/** Finds items by tag, lowest `order` first, in a time that other items do not add to. */
export class TagIndex<T> {
  readonly #links = new Map<T, Link<T>>();
  readonly #firsts = new Map<number, Link<T>>();

  add(item: T, tag: number, order: number): void {
    const link = { item, tag, order } as Link<T>;
    link.previous = link.next = link;
    this.#links.set(item, link);
    const first = this.#firsts.get(tag);
    if (!first || order < first.order) this.#firsts.set(tag, link);
    if (!first) return;
    let { previous } = first;
    while (order > first.order && previous.order > order) previous = previous.previous;
    link.previous = previous;
    link.next = previous.next;
    previous.next = link.next.previous = link;
  }

  delete(item: T): void {
    const link = this.#links.get(item);
    if (!link) return;
    this.#links.delete(item);
    const { tag, previous, next } = link;
    previous.next = next;
    next.previous = previous;
    if (next === link) this.#firsts.delete(tag);
    else if (this.#firsts.get(tag) === link) this.#firsts.set(tag, next);
  }

  find(tag: number, most: number): T[] {
    const first = this.#firsts.get(tag);
    const found: T[] = [];
    let link = first;
    while (link && found.push(link.item) < most && link.next !== first) link = link.next;
    return found;
  }
}
