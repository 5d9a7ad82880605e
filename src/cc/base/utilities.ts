/** The small helpers of the `cc` namespace. */
import * as copra from '../../index.ts';
import { DEG, RAD } from './constants.ts';

export function isFunction(value: unknown): value is (...args: never[]) => unknown {
  return typeof value === 'function';
}

export function isNumber(value: unknown): value is number {
  return typeof value === 'number' || value instanceof Number;
}

export function isString(value: unknown): value is string {
  return typeof value === 'string' || value instanceof String;
}

export function isArray(value: unknown): value is unknown[] {
  return Array.isArray(value);
}

export function isUndefined(value: unknown): value is undefined {
  return value === undefined;
}

/** Arrays, dates and elements are not. */
export function isObject(value: unknown): value is object {
  return Object.prototype.toString.call(value) === '[object Object]';
}

export function isCrossOrigin(url: string): boolean {
  return new URL(url, location.href).origin !== location.origin;
}

/** Stops when `visit` returns false. */
export function each<T>(
  items: readonly T[] | Record<string, T> | null,
  visit: (item: T, key: never) => unknown,
  self?: unknown,
): void {
  const entries = Array.isArray(items) ? items.entries() : Object.entries(items ?? {});
  for (const [key, item] of entries) if (visit.call(self, item, key as never) === false) return;
}

export function extend<T extends object>(target: T, ...sources: (object | null)[]): T {
  return Object.assign(target, ...sources);
}

export function inject(source: object, target: Record<string, unknown>): void {
  for (const key in source) target[key] = Reflect.get(source, key);
}

export function inherits(Child: { prototype: object }, Parent: { prototype: object }): void {
  Object.setPrototypeOf(Child.prototype, Parent.prototype);
  Object.assign(Child, { superClass_: Parent.prototype });
}

/** A deep copy, which shares nodes and elements. */
export function clone<T>(value: T): T {
  if (typeof value !== 'object' || !value || value instanceof copra.Node || 'nodeType' in value)
    return value;
  const copy = Array.isArray(value) ? [] : Object.create(Object.getPrototypeOf(value));
  for (const [key, member] of Object.entries(value)) copy[key] = clone(member);
  return copy;
}

export function defineGetterSetter(
  object: object,
  name: string,
  get?: (() => unknown) | null,
  set?: ((value: never) => void) | null,
): void {
  Object.defineProperty(object, name, {
    configurable: true,
    get: get ?? undefined,
    set: (set ?? undefined) as PropertyDescriptor['set'],
  });
}

/** Fills each `%s` and `%d`, and appends the values that are left over. */
export function formatStr(format: unknown = '', ...values: unknown[]): string {
  const filled = String(format).replace(/%[sd]/g, (mark) =>
    values.length > 0 ? String(values.shift()) : mark,
  );
  return [filled, ...values.map(String)].join('    ');
}

export function lerp(from: number, to: number, t: number): number {
  return copra.lerp(from, to, t);
}

/** From 0 to 0xffffff, with a fraction. */
export function rand(): number {
  return Math.random() * 0xffffff;
}

export function random0To1(): number {
  return Math.random();
}

export function randomMinus1To1(): number {
  return Math.random() * 2 - 1;
}

export function degreesToRadians(degrees: number): number {
  return degrees * RAD;
}

export function radiansToDegrees(radians: number): number {
  return radians * DEG;
}

export { radiansToDegrees as radiansToDegress };

export function swap<T>(first: keyof T, second: keyof T, object: T): void {
  [object[first], object[second]] = [object[second], object[first]];
}

export function arrayRemoveObject<T>(array: T[], item: T): void {
  const index = array.indexOf(item);
  if (index >= 0) array.splice(index, 1);
}

export function arrayRemoveArray<T>(array: T[], items: readonly T[]): void {
  for (const item of items) arrayRemoveObject(array, item);
}

export function arrayAppendObjectsToIndex<T>(array: T[], items: readonly T[], index: number): T[] {
  array.splice(index, 0, ...items);
  return array;
}

export function arrayVerifyType(array: unknown[] | null, Type: new () => unknown): boolean {
  return (array ?? []).every((item) => item instanceof Type);
}

export function copyArray<T>(array: readonly T[]): T[] {
  return [...array];
}

/** It only ever did anything in the native builds. */
export function associateWithNative(_object: object, _Type: unknown): void {}

export function newElement(tagName: string): HTMLElement {
  return document.createElement(tagName);
}

export function _addEventListener(
  target: EventTarget,
  ...args: Parameters<EventTarget['addEventListener']>
): void {
  target.addEventListener(...args);
}

/** The least power of two that is not below it. */
export function NextPOT(value: number): number {
  return 2 ** Math.ceil(Math.log2(value));
}

/** One coordinate of a cubic Bézier curve. */
export function bezierAt(
  from: number,
  first: number,
  second: number,
  to: number,
  t: number,
): number {
  const [a, b, c] = [lerp(from, first, t), lerp(first, second, t), lerp(second, to, t)];
  return lerp(lerp(a, b, t), lerp(b, c, t), t);
}

export const saxParser = {
  parse: (xml: string): Document => new DOMParser().parseFromString(xml, 'text/xml'),
};
