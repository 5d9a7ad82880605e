import type { SpriteFrame } from '../../graphics/sprite-frame.ts';
import { frameOf, type Picture } from '../../sprites/picture.ts';
import { show } from '../../support/checks.ts';

/** Null, or the empty name that Cocos code passes, is no art. */
export type Art = Picture | null | undefined;

export function artOf(art: Art): SpriteFrame | null {
  return art ? frameOf(art) : null;
}

/** Null, or nothing, takes a widget's listener away. */
export function checkListener<T>(call: string, callback: T | null | undefined): T | null {
  if (typeof (callback ??= null) === 'function' || callback === null) return callback;
  throw new TypeError(`${call}: expected a function or null, got ${show(callback)}.`);
}

export function checkChoice<T>(call: string, value: T, choices: Readonly<Record<string, T>>): T {
  const known = Object.values(choices);
  if (known.includes(value)) return value;
  throw new RangeError(`${call}: expected one of ${known.join(', ')}; got ${show(value)}.`);
}

export function checkIndex(call: string, index: number, count: number): number {
  if (Number.isInteger(index) && index >= 0 && index < count) return index;
  throw new RangeError(`${call}: there is no item ${show(index)} among ${count}.`);
}
