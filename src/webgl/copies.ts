import type { Ref } from '../support/ref.ts';

export interface Copy {
  /** The last frame that drew with it. */
  usedAt: number;
  destroy(): void;
}

/** GPU copies of a game's data. One is freed in the first frame that neither holds nor draws it. */
export class Copies<Source extends Ref, T extends Copy> {
  /** Copies that cannot be made again. They last as long as their source does. */
  readonly originals = new WeakMap<Source, T>();
  readonly #copies = new Map<Source, T>();
  readonly #make: (source: Source) => T;
  #frame = 0;

  constructor(make: (source: Source) => T) {
    this.#make = make;
  }

  get(source: Source): T {
    let copy = this.#copies.get(source);
    if (!copy) this.#copies.set(source, (copy = this.originals.get(source) ?? this.#make(source)));
    copy.usedAt = this.#frame;
    return copy;
  }

  entries(): Iterable<[Source, T]> {
    return this.#copies;
  }

  endFrame(): void {
    this.#copies.forEach(this.#freeIfUnused);
    this.#frame++;
  }

  destroy(): void {
    for (const copy of this.#copies.values()) copy.destroy();
    this.#copies.clear();
  }

  readonly #freeIfUnused = (copy: T, source: Source): void => {
    if (copy.usedAt === this.#frame || source.getReferenceCount() > 0) return;
    if (!this.originals.has(source)) copy.destroy();
    this.#copies.delete(source);
  };
}
