import type { Director } from '../../director/director.ts';
import { attempt } from '../../support/faults.ts';
import { WeakList } from '../../support/weak-list.ts';
import type { Painter } from '../../webgl/painter.ts';
import { restFromPainting } from '../../webgl/passes/painting.ts';
import { painterOf } from '../painter-of.ts';
import type { Painting } from './painting.ts';

const studios = new WeakMap<Director, Studio>();

/** Looks after one director's paintings from frame to frame. */
export class Studio {
  readonly paintings = new WeakList<Painting>();
  /** The painter that has had them all. A new context has a new one. */
  restoredFor: Painter | null;
  readonly #director: Director;
  /** Those that were painted lately, and in which frame. They keep their lists for the next one. */
  readonly #busy = new Map<Painting, number>();

  static of(director: Director): Studio {
    let studio = studios.get(director);
    if (!studio) studios.set(director, (studio = new Studio(director)));
    return studio;
  }

  constructor(director: Director) {
    this.#director = director;
    this.restoredFor = painterOf(director);
    director.on('beforeDraw', () => this.#restore());
    director.on('afterDraw', () => this.#busy.forEach(this.#restIfIdle));
    director.on('destroy', () => {
      for (const painting of this.#own()) painting.orphan();
      for (const painting of this.#busy.keys()) painting.rest();
      this.#busy.clear();
    });
  }

  noteStroke(painting: Painting): void {
    this.#busy.set(painting, this.#director.getTotalFrames());
  }

  #own(): Painting[] {
    return this.paintings.items().filter(({ director }) => director === this.#director);
  }

  #restore(): void {
    const painter = painterOf(this.#director);
    if (!painter || painter === this.restoredFor) return;
    for (const painting of this.#own()) attempt(() => painting.moveTo(this.#director), null);
    this.restoredFor = painter;
  }

  readonly #restIfIdle = (frame: number, painting: Painting): void => {
    if (frame === this.#director.getTotalFrames()) return;
    painting.rest();
    this.#busy.delete(painting);
    const painter = this.#busy.size === 0 && painterOf(this.#director);
    if (painter) restFromPainting(painter);
  };
}
