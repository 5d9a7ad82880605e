import { Bounds } from '../math/bounds.ts';
import type { Point } from '../math/vec2.ts';
import { type Settings, UNSET } from './settings.ts';

/** The particles that were born in one stretch of time. */
class Generation {
  readonly origins = new Bounds();
  /** The farthest that a corner of one gets from its origin. */
  reach = 0;
  /** Seconds until the last is dead. */
  secondsLeft = 0;
}

/**
 * Where an emitter's particles can be, known from its settings alone. A box cannot shrink as they
 * die, so there are two: births go into the younger, and the older is emptied once it has died out.
 */
export class Extent {
  #younger = new Generation();
  #older = new Generation();

  get reach(): number {
    return Math.max(this.#younger.reach, this.#older.reach);
  }

  add(origin: Point, settings: Settings): void {
    const younger = this.#younger;
    const life = most(settings.life, settings.lifeVar);
    younger.origins.add(origin.x, origin.y);
    younger.reach = Math.max(younger.reach, reachOf(settings, life));
    younger.secondsLeft = Math.max(younger.secondsLeft, life);
  }

  /** The particles that are alive may now be anywhere. */
  lose(): void {
    this.#younger.reach = this.#older.reach = Infinity;
  }

  advance(dt: number): void {
    const older = this.#older;
    this.#younger.secondsLeft -= dt;
    if ((older.secondsLeft -= dt) >= 0) return;
    older.origins.clear();
    older.reach = older.secondsLeft = 0;
    this.#older = this.#younger;
    this.#younger = older;
  }

  /** Writes the box around the places of birth. */
  originsInto(out: Bounds): Bounds {
    const [a, b] = [this.#younger.origins, this.#older.origins];
    out.x = Math.min(a.x, b.x);
    out.y = Math.min(a.y, b.y);
    out.right = Math.max(a.right, b.right);
    out.top = Math.max(a.top, b.top);
    return out;
  }
}

function most(middle: number, variance: number): number {
  return Math.abs(middle) + Math.abs(variance);
}

function reachOf(s: Settings, life: number): number {
  const endSize = s.endSize === UNSET ? 0 : most(s.endSize, s.endSizeVar);
  const corner = Math.max(most(s.startSize, s.startSizeVar), endSize) * Math.SQRT1_2;
  if (s.mode === 'radius') {
    const endRadius = s.endRadius === UNSET ? 0 : most(s.endRadius, s.endRadiusVar);
    return corner + Math.max(most(s.startRadius, s.startRadiusVar), endRadius);
  }
  const { sourcePosition, posVar } = s;
  const start = Math.max(most(sourcePosition.x, posVar.x), most(sourcePosition.y, posVar.y));
  const steering =
    most(s.radialAccel, s.radialAccelVar) + most(s.tangentialAccel, s.tangentialAccelVar);
  // Not half the square: a long step applies the whole of its pull from its start.
  const pull = (s.gravity.length() + steering) * life;
  return corner + start + (most(s.speed, s.speedVar) + pull) * life;
}
