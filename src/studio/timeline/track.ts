import type { Curve } from '../../index.ts';
import type { Key } from '../format/model.ts';
import { curveOf } from './easing.ts';
import type { Setter } from './setters.ts';

/** The way from each key of a track to the next. Null where the value holds. Copies share them. */
const curvesOfTracks = new WeakMap<readonly Key<unknown>[], (Curve | null)[]>();

/** The last key at or before a frame, or -1. */
export function keyIndexAt(keys: readonly Key<unknown>[], frame: number): number {
  let [low, high] = [0, keys.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (keys[middle].frame <= frame) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

/**
 * Plays one property of one node. It sets the property only as a key is reached and while the value
 * changes, so between those the game may set it too.
 */
export class Track<Value> {
  readonly #keys: readonly Key<Value>[];
  readonly #curves: readonly (Curve | null)[];
  readonly #set: Setter<Value>;
  /** Reused for the values between keys. */
  readonly #between: number[] = [];
  /** The key last reached, and the frames from which and until which it rules. */
  #index = -1;
  #from = Infinity;
  #until = -Infinity;
  #curve: Curve | null = null;

  constructor(keys: readonly Key<Value>[], set: Setter<Value>) {
    this.#keys = keys;
    this.#set = set;
    let curves = curvesOfTracks.get(keys);
    if (!curves)
      curvesOfTracks.set(keys, (curves = keys.map((key, i) => curveBetween(key, keys[i + 1]))));
    this.#curves = curves;
  }

  /** Has the next `show` set the property, even if the key is the same. */
  forget(): void {
    this.#from = Infinity;
  }

  /** Before the first key, its value stands. */
  show(frame: number): void {
    if (frame < this.#from || frame >= this.#until) this.#reach(frame);
    const curve = this.#curve;
    if (!curve) return;
    const from = this.#keys[this.#index].value as readonly number[];
    const to = this.#keys[this.#index + 1].value as readonly number[];
    const share = curve((frame - this.#from) / (this.#until - this.#from));
    const between = this.#between;
    for (let i = 0; i < from.length; i++) between[i] = from[i] + (to[i] - from[i]) * share;
    this.#set(between as Value, this.#from);
  }

  #reach(frame: number): void {
    const keys = this.#keys;
    const index = (this.#index = keyIndexAt(keys, frame));
    const key = keys[Math.max(0, index)];
    this.#from = index < 0 ? -Infinity : key.frame;
    this.#until = index + 1 < keys.length ? keys[index + 1].frame : Infinity;
    this.#curve = index < 0 ? null : this.#curves[index];
    if (!this.#curve) this.#set(key.value, key.frame);
  }
}

function curveBetween({ value, easing }: Key<unknown>, next?: Key<unknown>): Curve | null {
  if (!next || easing === null || !Array.isArray(value)) return null;
  const isSame = value.every((part, i) => part === (next.value as number[])[i]);
  return isSame ? null : curveOf(easing);
}
