import type { Rgba } from '../../math/color.ts';
import type { Point } from '../../math/vec2.ts';
import { AssetError } from '../error.ts';
import { isObject } from '../json.ts';
import { MAX_NESTING, tooDeep } from '../limits.ts';

/** One record of a Tiled file. Numbers and flags may be text, and an error names the field. */
export class Fields {
  readonly values: Record<string, unknown>;
  /** The way here from the file's root, such as `layers[2].objects[0]`. */
  readonly where: string;
  /** The path of the file, from the map. '' for the map itself. */
  readonly file: string;
  readonly #depth: number;

  constructor(values: unknown, file: string, where = '', depth = 0) {
    if (depth > MAX_NESTING) throw tooDeep();
    if (!isObject(values)) throw new AssetError(`expected an object, got ${brief(values)}.`, where);
    this.values = values;
    this.where = where;
    this.file = file;
    this.#depth = depth;
  }

  get(key: string): unknown {
    return Object.hasOwn(this.values, key) ? (this.values[key] ?? undefined) : undefined;
  }

  has(key: string): boolean {
    return this.get(key) !== undefined;
  }

  placeOf(key: string): string {
    return this.where ? `${this.where}.${key}` : key;
  }

  expected(what: string, key: string, got = this.get(key)): AssetError {
    return new AssetError(`expected ${what}, got ${brief(got)}.`, this.placeOf(key));
  }

  /** Without `missing`, the field is required. */
  number(key: string, missing?: number): number {
    // JSON writes NaN as null, so that is no way to leave a number out.
    const value = this.values[key] === null ? null : (this.get(key) ?? '');
    const number = value === '' ? missing : typeof value === 'string' ? Number(value) : value;
    if (!Number.isFinite(number)) throw this.expected('a number', key, this.values[key]);
    return number as number;
  }

  /** A whole number that fits 32 bits. */
  integer(key: string, least: number, missing?: number): number {
    const number = this.number(key, missing);
    if (Number.isInteger(number) && number >= least && number < 2 ** 32) return number;
    throw this.expected(`a whole number from ${least} to 2³² − 1`, key);
  }

  point(xKey: string, yKey: string, missing = 0): Point {
    return { x: this.number(xKey, missing), y: this.number(yKey, missing) };
  }

  string(key: string, missing = ''): string {
    const value = this.get(key) ?? missing;
    if (typeof value === 'object') throw this.expected('text', key);
    return String(value as string);
  }

  /** The first choice is the default. */
  choice<const T extends string>(key: string, ...choices: T[]): T {
    const value = (this.string(key) || choices[0]) as T;
    if (choices.includes(value)) return value;
    throw this.expected(`one of ${choices.join(', ')}`, key);
  }

  boolean(key: string, missing = false): boolean {
    const text = this.string(key).trim() || String(missing);
    if (!/^(true|false|0|1)$/i.test(text)) throw this.expected('true or false', key);
    return /true|1/i.test(text);
  }

  /** `#RRGGBB` or `#AARRGGBB`. */
  color(key: string): Rgba | null {
    const digits = this.string(key).trim().replace('#', '');
    if (!digits) return null;
    if (!/^([\da-f]{2}){3,4}$/i.test(digits)) throw this.expected('a colour such as #ff8800', key);
    const argb = parseInt(digits.padStart(8, 'f'), 16);
    return { r: (argb >> 16) & 255, g: (argb >> 8) & 255, b: argb & 255, a: argb >>> 24 };
  }

  /** A path that this file states, as a path from the map. */
  path(key: string): string {
    const path = this.string(key).replace(/\\/g, '/');
    if (!path || /^(\/|[a-z]+:)/i.test(path)) return path;
    const steps: string[] = [];
    for (const step of [...this.file.split('/').slice(0, -1), ...path.split('/')]) {
      if (step === '..' && (steps.at(-1) ?? '..') !== '..') steps.pop();
      else if (step !== '.') steps.push(step);
    }
    return steps.join('/');
  }

  /** Empty if it is missing. */
  child(key: string): Fields {
    return this.inner(this.get(key) ?? {}, key);
  }

  /** Empty if it is missing. */
  list(key: string): Fields[] {
    const items = this.get(key) ?? [];
    if (!Array.isArray(items)) throw this.expected('a list', key);
    return items.map((item, index) => this.inner(item, `${key}[${index}]`));
  }

  inner(values: unknown, key: string): Fields {
    return new Fields(values, this.file, this.placeOf(key), this.#depth + 1);
  }
}

function brief(value: unknown): string {
  if (value === undefined) return 'nothing';
  if (typeof value !== 'object') return JSON.stringify(value).slice(0, 40);
  return Array.isArray(value) ? 'a list' : value ? 'an object' : 'null';
}
