import { AssetError } from '../../index.ts';

/** No coordinate or count comes near this, and sums of such numbers stay finite. */
const LARGEST = 2 ** 32;

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/**
 * An object of a file, read with checks. Studio leaves out what has its default value, so a field
 * that is absent or null gives the fallback. One of the wrong type is an error that names it.
 */
export class Fields {
  readonly where: string;
  readonly values: Readonly<Record<string, unknown>>;

  constructor(values: unknown, where: string) {
    if (!isObject(values)) throw new AssetError(`expected an object, got ${show(values)}.`, where);
    this.values = values;
    this.where = where;
  }

  /** The same object, under another name in errors. */
  renamed(where: string): Fields {
    return new Fields(this.values, where);
  }

  has(key: string): boolean {
    return (this.values[key] ?? null) !== null;
  }

  number(key: string, fallback = 0): number {
    const value = this.values[key] ?? fallback;
    if (typeof value === 'number' && Math.abs(value) <= LARGEST) return value;
    throw this.#unexpected(key, 'a number');
  }

  /** A length or a count, of which less than nothing is nothing. */
  size(key: string, fallback = 0): number {
    return Math.max(0, this.number(key, fallback));
  }

  /** A share of the parent's size. Under a parent of no size the editor saves NaN or Infinity. */
  fraction(key: string): number {
    const value = this.values[key];
    return typeof value === 'number' && Math.abs(value) <= LARGEST ? value : 0;
  }

  /** 0-255. */
  byte(key: string, fallback = 255): number {
    return Math.min(255, this.size(key, fallback));
  }

  string(key: string, fallback = ''): string {
    const value = this.values[key] ?? fallback;
    if (typeof value === 'string') return value;
    throw this.#unexpected(key, 'text');
  }

  /** Text that early files give as a number. */
  label(key: string): string {
    const value = this.values[key];
    return typeof value === 'number' ? `${value}` : this.string(key);
  }

  boolean(key: string, fallback = false): boolean {
    const value = this.values[key] ?? fallback;
    if (typeof value === 'boolean') return value;
    throw this.#unexpected(key, 'true or false');
  }

  /** What a name or a number stands for. An absent or empty field is the first choice. */
  choice<T>(key: string, choices: Readonly<Record<string, T>> | readonly T[]): T {
    const names = Object.keys(choices);
    const value = this.values[key] ?? '';
    const name = value === '' ? names[0] : typeof value === 'number' ? `${value}` : value;
    if (typeof name === 'string' && names.includes(name))
      return Object.values(choices)[names.indexOf(name)];
    throw this.#unexpected(key, `one of ${names.join(', ')}`);
  }

  /** Empty if it is absent. */
  object(key: string): Fields {
    return new Fields(this.values[key] ?? {}, this.placeOf(key));
  }

  objects(key: string): Fields[] {
    const place = this.placeOf(key);
    return this.#list(key).map((item, i) => new Fields(item, `${place}[${i}]`));
  }

  strings(key: string): string[] {
    const list = this.#list(key);
    if (list.every((item) => typeof item === 'string')) return list;
    throw this.#unexpected(key, 'a list of names');
  }

  placeOf(key: string): string {
    return this.where ? `${this.where}.${key}` : key;
  }

  #list(key: string): unknown[] {
    const value = this.values[key] ?? [];
    if (Array.isArray(value)) return value;
    throw this.#unexpected(key, 'a list');
  }

  #unexpected(key: string, expected: string): AssetError {
    const reason = `expected ${expected}, got ${show(this.values[key])}.`;
    return new AssetError(reason, this.placeOf(key));
  }
}

function show(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 40));
  return Array.isArray(value) ? 'a list' : isObject(value) ? 'an object' : String(value);
}
