/** Turns what the old engine accepted into what the strict one does. Nothing here is about JavaScript games alone. */
import type * as copra from '../../index.ts';
import { warnOnce } from './warn.ts';

/** A finite number. Digits in a string count, null is 0, and anything else is `fallback`. */
export function toNumber(value: unknown, call: string, fallback = 0): number {
  return Number.isFinite(value) ? (value as number) : convert(value, call, fallback);
}

function convert(value: unknown, call: string, fallback: number): number {
  const number = typeof value === 'symbol' ? NaN : Number(value);
  if (Number.isFinite(number)) return number;
  const shown = typeof value === 'object' ? 'an object' : String(value as string);
  warnOnce(`${call}: expected a finite number, got ${shown}.`);
  return fallback;
}

/** Like `toNumber`, for an argument that may be left out. */
export function toOptionalNumber(value: unknown, call: string, fallback: number): number {
  return value === undefined || value === null ? fallback : toNumber(value, call, fallback);
}

/** A duration, a size or a count: never below 0. */
export function toAmount(value: unknown, call: string, fallback = 0): number {
  return Math.max(toOptionalNumber(value, call, fallback), 0);
}

export function toVolume(volume: unknown): number {
  return Math.min(Math.max(toNumber(volume, 'A volume', 1), 0), 1);
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

/** From a point, or from its two coordinates. */
export function toPoint(x: unknown, y: unknown, call: string): copra.Point {
  if (isObject(x)) ({ x, y } = x);
  return { x: toNumber(x, call), y: toNumber(y, call) };
}

/** From a size, or from its two sides. */
export function toSize(width: unknown, height: unknown, call: string): copra.SizeLike {
  if (isObject(width)) ({ width, height } = width);
  return { width: toNumber(width, call), height: toNumber(height, call) };
}

export function toRect(rect: unknown, call: string): copra.RectLike {
  return { ...toPoint(rect, 0, call), ...toSize(rect, 0, call) };
}

/** Channels run 0-255. What is no colour is white. */
export function toColor(color: unknown, call: string): Required<copra.Rgba> {
  if (!isObject(color)) {
    warnOnce(`${call}: expected a colour, got ${String(color)}.`);
    return { r: 255, g: 255, b: 255, a: 255 };
  }
  return {
    r: toOptionalNumber(color.r, call, 0),
    g: toOptionalNumber(color.g, call, 0),
    b: toOptionalNumber(color.b, call, 0),
    a: toOptionalNumber(color.a, call, 255),
  };
}

/** From a blend function, or from its two factors. */
export function toBlendFunc(src: unknown, dst: unknown): copra.BlendFunc {
  if (isObject(src)) ({ src, dst } = src);
  return { src: toNumber(src, 'setBlendFunc', 1), dst: toNumber(dst, 'setBlendFunc', 771) };
}

/** One of `choices`, by the number that Cocos gave it. One of them is itself, and the rest are the first. */
export function toChoice<T>(value: unknown, choices: readonly T[]): T {
  return choices.includes(value as T) ? (value as T) : (choices[Number(value)] ?? choices[0]);
}
