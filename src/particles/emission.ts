import type { Point } from '../math/vec2.ts';
import type { Random } from '../math/random.ts';
import type { Pool } from './pool.ts';
import { rateOf, type Settings } from './settings.ts';

/** Seconds. Editors emit for a whole frame, however short the duration, and files rely on it. */
const FRAME = 1 / 60;
/** Lifetimes after which an emitter looks as it always will, even one that began all at once. */
const SETTLING_LIVES = 10;

/** Decides when an emitter's particles are born. */
export class Emission {
  active = true;
  paused = false;
  /** What has been asked for and not done yet. Off stage there is no randomness to do it with. */
  waitingBirths = 0;
  waitingSeconds = 0;
  readonly #settings: Settings;
  readonly #pool: Pool;
  readonly #origin: () => Point;
  #elapsed = 0;
  /** The part of the next particle that is due already. */
  #due = 0;

  /** @param origin Where the emitter is, in the space that its particles stay put in. */
  constructor(settings: Settings, pool: Pool, origin: () => Point) {
    this.#settings = settings;
    this.#pool = pool;
    this.#origin = origin;
  }

  restart(): void {
    this.active = true;
    this.#elapsed = this.#due = this.waitingBirths = this.waitingSeconds = 0;
    this.#pool.truncate(0);
  }

  catchUp(random: Random): void {
    this.#emit(this.waitingBirths, random, 0, 0);
    const { life, lifeVar } = this.#settings;
    const settling = SETTLING_LIVES * Math.max(life + Math.abs(lifeVar), FRAME);
    // What is born before that is never seen, so any earlier time passes in one step.
    const seen = Math.min(this.waitingSeconds, settling);
    if (seen < this.waitingSeconds) this.step(this.waitingSeconds - seen, random);
    for (let left = seen; left > 0; left -= FRAME) this.step(Math.min(left, FRAME), random);
    this.waitingBirths = this.waitingSeconds = 0;
  }

  step(dt: number, random: Random): void {
    this.#pool.advance(dt);
    if (!this.active || this.paused) return;
    const { duration } = this.#settings;
    const left = duration < 0 ? Infinity : Math.max(duration, FRAME) - this.#elapsed;
    const seconds = Math.max(Math.min(dt, left), 0);
    const rate = rateOf(this.#settings);
    this.#elapsed += dt;
    this.active = left > dt;
    if (rate === Infinity) return this.#emit(Infinity, random, dt, 0);
    const due = this.#due + rate * seconds;
    // The slack keeps a rounding error from costing a burst its last particle.
    const births = Math.floor(due + 1e-9);
    // If there is no room for all, it is the earliest that are never born.
    const skipped = Math.max(births - this.#room(), 0);
    this.#emit(births, random, dt - (1 + skipped - this.#due) / rate, 1 / rate);
    this.#due = due - births;
  }

  #room(): number {
    return this.#settings.maxParticles - this.#pool.count;
  }

  #emit(count: number, random: Random, age: number, interval: number): void {
    const births = Math.min(count, this.#room());
    if (births > 0) this.#pool.emit(births, this.#origin(), random, age, interval);
  }
}
