/** Checks of parsed JSON, which name the path of what is wrong. */
import { AssetError } from '../../index.ts';

/** @param where The value's path, such as `bones[3].x`. */
export type Check = (value: unknown, where: string) => void;

export function expected(what: string, value: unknown, where: string): AssetError {
  const found =
    typeof value === 'object' && value !== null
      ? `${Array.isArray(value) ? 'a list' : 'an object'}`
      : (JSON.stringify(value)?.slice(0, 40) ?? 'nothing');
  return new AssetError(`expected ${what}, found ${found}.`, where);
}

export function satisfying(what: string, test: (value: unknown) => boolean): Check {
  return (value, where) => {
    if (!test(value)) throw expected(what, value, where);
  };
}

export const number = satisfying('a number', Number.isFinite);
export const text = satisfying('a string', (value) => typeof value === 'string');

/** Words of an enumeration. The runtime takes them with or without a capital. */
export function oneOf(...words: string[]): Check {
  return satisfying(
    `one of ${words.join(', ')}`,
    (value) => typeof value === 'string' && words.includes(value.replace(/./, lowerCase)),
  );
}

const lowerCase = (letter: string): string => letter.toLowerCase();

export function listOf(check: Check): Check {
  return (value, where) => {
    if (!Array.isArray(value)) throw expected('a list', value, where);
    // Most of a file is lists of numbers, which are not worth a path each.
    if (check === number && value.every(Number.isFinite)) return;
    value.forEach((item, i) => check(item, `${where}[${i}]`));
  };
}

function asObject(value: unknown, where: string): Record<string, unknown> {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    throw expected('an object', value, where);
  }
  return value as Record<string, unknown>;
}

const inside = (where: string, key: string): string => (where ? `${where}.${key}` : key);

/** An object whose keys are names. */
export function mapOf(checkKey: Check, check: Check): Check {
  return (value, where) => {
    for (const [key, item] of Object.entries(asObject(value, where))) {
      checkKey(key, inside(where, key));
      check(item, inside(where, key));
    }
  };
}

/**
 * An object with these fields, and perhaps others. They are checked in this order.
 * @param checks A key may be several fields, with spaces between.
 */
export function fields(checks: Record<string, Check>, ...required: string[]): Check {
  const all = Object.entries(checks).flatMap(([keys, check]) =>
    keys.split(' ').map((key) => ({ key, check, isRequired: required.includes(key) })),
  );
  return (value, where) => {
    const object = asObject(value, where);
    for (const { key, check, isRequired } of all) {
      if (isRequired || (object[key] ?? null) !== null) check(object[key], inside(where, key));
    }
  };
}

/** Like `fields`, but any other field is refused. */
export function onlyFields(checks: Record<string, Check>): Check {
  const keys = Object.keys(checks).flatMap((key) => key.split(' '));
  return allOf(
    mapOf(oneOf(...keys), () => {}),
    fields(checks),
  );
}

export function allOf(...checks: Check[]): Check {
  return (value, where) => checks.forEach((check) => check(value, where));
}

/** The names of one kind of thing in a file. */
export class Names {
  readonly #kind: string;
  readonly #known = new Set<unknown>();

  constructor(kind: string) {
    this.#kind = kind;
  }

  readonly define: Check = (name, where) => {
    if (typeof name !== 'string' || !name) throw expected('a name', name, where);
    this.#known.add(name);
  };

  readonly refer: Check = (name, where) => {
    if (!this.#known.has(name)) throw expected(`the name of ${this.#kind}`, name, where);
  };
}
