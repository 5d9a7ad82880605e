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
  readonly items = new Map<Source, T>();
  readonly #make: (source: Source) => T;
  readonly #onFree?: () => void;
  #frame = 0;

  constructor(make: (source: Source) => T, onFree?: () => void) {
    this.#make = make;
    this.#onFree = onFree;
  }

  get(source: Source): T {
    let copy = this.items.get(source);
    if (!copy) this.items.set(source, (copy = this.originals.get(source) ?? this.#make(source)));
    copy.usedAt = this.#frame;
    return copy;
  }

  endFrame(): void {
    this.items.forEach(this.#freeIfUnused);
    this.#frame++;
  }

  destroy(): void {
    for (const copy of this.items.values()) copy.destroy();
    this.items.clear();
  }

  readonly #freeIfUnused = (copy: T, source: Source): void => {
    if (copy.usedAt === this.#frame || source.getReferenceCount() > 0) return;
    if (!this.originals.has(source)) copy.destroy();
    this.items.delete(source);
    this.#onFree?.();
  };
}
