import { type KeyValueStorage, platform } from '../platform/adapter.ts';
import { readOutside } from '../platform/outside.ts';
import { show } from '../support/checks.ts';

type Value = boolean | number | string;

const isBool = (value: unknown): boolean => typeof value === 'boolean';
const isString = (value: unknown): boolean => typeof value === 'string';
const storage = (): KeyValueStorage => platform.storage ?? localStorage;

let shared: UserDefault | undefined;
/** What the storage refused, by `name:key`. Null stands for a deletion. */
const unsaved = /* @__PURE__ */ new Map<string, string | null>();

/**
 * Scores and settings that outlast the page, in `localStorage`. A getter gives its fallback for a
 * value that is missing, damaged or of another type. A setter returns whether the value was stored:
 * if not, as in Node or with storage blocked or full, it is kept in memory instead, where every
 * `UserDefault` of the same name finds it.
 */
export class UserDefault {
  readonly #name: string;

  static getInstance(): UserDefault {
    return (shared ??= new UserDefault('copra'));
  }

  /**
   * Forgets the values that were kept in memory, under every name, and leaves the storage alone. In
   * Node that is all of them, so call it before each test.
   */
  static clearMemory(): void {
    unsaved.clear();
  }

  /** @param name Keeps a game's keys apart from those of others on its site. */
  constructor(name: string) {
    if (!isString(name)) throw new TypeError(`UserDefault: expected a name, got ${show(name)}.`);
    this.#name = name;
  }

  getBoolForKey(key: string, fallback = false): boolean {
    return this.#get(key, isBool, fallback);
  }

  getIntegerForKey(key: string, fallback = 0): number {
    return this.#get(key, Number.isInteger, fallback);
  }

  getFloatForKey(key: string, fallback = 0): number {
    return this.#get(key, Number.isFinite, fallback);
  }

  getDoubleForKey(key: string, fallback = 0): number {
    return this.getFloatForKey(key, fallback);
  }

  getStringForKey(key: string, fallback = ''): string {
    return this.#get(key, isString, fallback);
  }

  setBoolForKey(key: string, value: boolean): boolean {
    return this.#set(key, isBool, value, 'a boolean');
  }

  setIntegerForKey(key: string, value: number): boolean {
    return this.#set(key, Number.isInteger, value, 'a whole number');
  }

  setFloatForKey(key: string, value: number): boolean {
    return this.#set(key, Number.isFinite, value, 'a finite number');
  }

  setDoubleForKey(key: string, value: number): boolean {
    return this.setFloatForKey(key, value);
  }

  setStringForKey(key: string, value: string): boolean {
    return this.#set(key, isString, value, 'a string');
  }

  deleteValueForKey(key: string): boolean {
    return this.#write(key, null);
  }

  #get<T extends Value>(key: string, fits: (value: unknown) => boolean, fallback: T): T {
    const item = `${this.#name}:${key}`;
    const value = readOutside(item, (): unknown => {
      try {
        const text = unsaved.has(item) ? unsaved.get(item) : storage().getItem(item);
        return JSON.parse(text ?? 'null');
      } catch {
        return null;
      }
    });
    return fits(value) ? (value as T) : fallback;
  }

  #set(key: string, fits: (value: unknown) => boolean, value: Value, expected: string): boolean {
    if (fits(value)) return this.#write(key, JSON.stringify(value));
    throw new TypeError(`UserDefault: expected ${expected} for ${show(key)}, got ${show(value)}.`);
  }

  /** A playback skips the callback, so that watching a run never overwrites what is saved. */
  #write(key: string, text: string | null): boolean {
    const item = `${this.#name}:${key}`;
    return readOutside(`stored ${item}`, () => {
      try {
        if (text === null) storage().removeItem(item);
        else storage().setItem(item, text);
        unsaved.delete(item);
        return true;
      } catch {
        unsaved.set(item, text);
        return false;
      }
    });
  }
}
