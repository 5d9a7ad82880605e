import { numberFromText } from './number.ts';

export type PlistValue = string | number | boolean | Uint8Array | PlistValue[] | PlistDict;

/** A property list's dictionary, read as Cocos reads it: any scalar passes for any other. */
export class PlistDict extends Map<string, PlistValue> {
  /** Text that is no number reads as 0. Always finite. */
  number(key: string, missing = 0): number {
    const value = this.get(key) ?? missing;
    const number =
      typeof value === 'string'
        ? numberFromText(value, `key "${key}"`)
        : typeof value === 'object'
          ? 0
          : +value;
    return Number.isFinite(number) ? number : 0;
  }

  integer(key: string, missing = 0): number {
    return Math.trunc(this.number(key, missing)) || 0;
  }

  boolean(key: string, missing = false): boolean {
    const value = this.get(key) ?? missing;
    return typeof value === 'string' ? !/^\s*(0|false|no|)\s*$/i.test(value) : Boolean(value);
  }

  string(key: string, missing = ''): string {
    const value = this.get(key) ?? missing;
    return typeof value === 'object' ? missing : String(value);
  }

  /** Empty if the key holds anything else. */
  dict(key: string): PlistDict {
    const value = this.get(key);
    return value instanceof PlistDict ? value : new PlistDict();
  }

  /** Empty if the key holds anything else. */
  array(key: string): PlistValue[] {
    const value = this.get(key);
    return Array.isArray(value) ? value : [];
  }
}

/** The same with plain objects for dictionaries. What a binary list shares stays shared. */
export function plainValueOf(value: PlistValue, done = new Map<PlistValue, unknown>()): unknown {
  if (!(value instanceof PlistDict || Array.isArray(value))) return value;
  if (!done.has(value)) {
    const plain = Array.isArray(value)
      ? value.map((item) => plainValueOf(item, done))
      : Object.fromEntries(Array.from(value, ([key, item]) => [key, plainValueOf(item, done)]));
    done.set(value, plain);
  }
  return done.get(value);
}
