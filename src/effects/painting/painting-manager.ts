import type { Director } from '../../director/director.ts';
import { attempt } from '../../support/faults.ts';
import { WeakList } from '../../support/weak-list.ts';
import type { Painter } from '../../webgl/painter.ts';
import { Backups } from '../../webgl/passes/backups.ts';
import { releasePaintPlan } from '../../webgl/passes/painting.ts';
import { painterOf } from '../painter-of.ts';
import type { Painting } from './painting.ts';

const managers = new WeakMap<Director, PaintingManager>();

/** Looks after one director's paintings from frame to frame. */
export class PaintingManager {
  readonly paintings = new WeakList<Painting>();
  /** The painter that has had them all. A new context has a new one. */
  restoredFor: Painter | null;
  readonly #director: Director;
  /** Those that were painted lately, and in which frame. They keep their lists for the next one. */
  readonly #active = new Map<Painting, number>();
  readonly #backups = new WeakMap<Painter, Backups>();

  static of(director: Director): PaintingManager {
    let manager = managers.get(director);
    if (!manager) managers.set(director, (manager = new PaintingManager(director)));
    return manager;
  }

  constructor(director: Director) {
    this.#director = director;
    this.restoredFor = painterOf(director);
    director.on('beforeDraw', () => this.#restore());
    director.on('afterDraw', () => {
      this.#active.forEach(this.#releaseIfIdle);
      this.backups()?.update();
    });
    // A hidden page gets no frames, and is the likeliest to lose its context.
    director.on('background', () => this.backups()?.flush());
    director.on('destroy', () => {
      this.backups()?.destroy();
      for (const painting of this.#own()) painting.detach();
      for (const painting of this.#active.keys()) painting.releaseNodes();
      this.#active.clear();
    });
  }

  noteStroke(painting: Painting): void {
    this.#active.set(painting, this.#director.getTotalFrames());
  }

  /** Those of the present context, if there is one. */
  backups(): Backups | null {
    const painter = painterOf(this.#director);
    if (!painter) return null;
    if (!this.#backups.has(painter)) this.#backups.set(painter, new Backups(painter));
    return this.#backups.get(painter)!;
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

  readonly #releaseIfIdle = (frame: number, painting: Painting): void => {
    if (frame === this.#director.getTotalFrames()) return;
    painting.releaseNodes();
    this.#active.delete(painting);
    const painter = this.#active.size === 0 && painterOf(this.#director);
    if (painter) releasePaintPlan(painter);
  };
}
