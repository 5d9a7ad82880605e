/**
 * Says which of the engine's classes stands for which of Cocos2d-x's. `scripts/lua.js` reads the
 * methods of each from its type, so only what the C++ API has in another form is written out.
 */
import { remember } from '../../../cc/ccui/aliases.ts';
import { unsupported } from '../../../cc/lenient/warn.ts';
import type { Class } from '../../../lua/bridge/binding.ts';

type Functions = Record<string, (this: never, ...args: never) => unknown>;
type None = Record<never, never>;

export interface Differences<
  Methods = Functions,
  Statics = Record<string, unknown>,
  Self = unknown,
> {
  /** In place of any that the class has under the same names. */
  readonly methods?: Methods & ThisType<Self>;
  /** Functions and constants. `create` is the constructor unless it is here. */
  readonly statics?: Statics;
  /** Names, with spaces between, of methods that the class has and its type does not show. */
  readonly untyped?: string;
  /** Changes each argument of the class's own methods and functions. */
  readonly convert?: (argument: unknown) => unknown;
}

export interface Definition<Type = object | null, Base = unknown, Own = Differences> {
  /** A class, or the one object that `getInstance` gives. Null only adds to its base. */
  readonly type: Type;
  readonly base: Base;
  readonly own: Own;
}

/** Classes that are loaded together. */
export interface Part {
  /** Definitions by class name, by the global table that holds them, such as `cc` or `ccui`. */
  readonly namespaces: Readonly<Record<string, Readonly<Record<string, Definition>>>>;
}

type InstanceOf<Type> = Type extends abstract new (...args: never) => infer T
  ? T
  : Type extends { prototype: infer T }
    ? T
    : Type;

/** @param base The definition of its base class in C++. */
export function bind<
  Type extends object,
  Base extends Definition | null,
  Methods = None,
  Statics = None,
>(
  type: Type,
  base: Base,
  own: Differences<Methods, Statics, InstanceOf<Type>> = {},
): Definition<Type, Base, Differences<Methods, Statics>> {
  return { type, base, own };
}

/** Adds to a class of another part's, under the same name. */
export function extend<Base extends Definition, Methods = None, Statics = None>(
  base: Base,
  own: Differences<Methods, Statics, InstanceOf<Base['type']>>,
): Definition<null, Base, Differences<Methods, Statics>> {
  return { type: null, base, own };
}

type Family<Members, Base> = {
  [Name in keyof Members as Members[Name] extends Class ? Name : never]: Definition<
    Members[Name],
    Base,
    Differences<None, None>
  >;
};

/** Binds each class among `members` as it is. */
export function bindEach<Members extends object, Base extends Definition>(
  members: Members,
  base: Base,
): Family<Members, Base> {
  const classes = Object.entries(members).filter(
    ([name, member]) => /^[A-Z]/.test(name) && typeof member === 'function',
  );
  return Object.fromEntries(classes.map(([name, type]) => [name, bind(type, base)])) as never;
}

/** Several results of one call. */
export class Results {
  readonly values: readonly unknown[];

  constructor(...values: unknown[]) {
    this.values = values;
  }
}

/** For what copra has no need of, such as depth tests and pixel formats. */
export function needless<Name extends string>(...names: Name[]): Record<Name, () => void> {
  return Object.fromEntries(names.map((name) => [name, () => {}])) as never;
}

/** For what a player might miss. Each gives a warning, and the game goes on. */
export function lacking<Name extends string>(...names: Name[]): Record<Name, () => void> {
  return Object.fromEntries(names.map((name) => [name, () => unsupported(name)])) as never;
}

/** For settings that a game can read back, and that change nothing here. See `remember`. */
export function remembered<Stem extends string>(
  firstValues: Record<Stem, unknown>,
): Record<`${'get' | 'set'}${Stem}`, (value?: unknown) => unknown> {
  const prototype = {};
  remember({ prototype }, firstValues);
  return prototype as never;
}

/** The methods `get` and `set` of one setting, by what follows those in their names. */
export function accessors<Stem extends string, Self, Value>(
  stem: Stem,
  read: (self: Self) => unknown,
  write: (self: Self, value: Value) => void,
): Record<`get${Stem}`, () => unknown> & Record<`set${Stem}`, (value: Value) => void> {
  return {
    [`get${stem}`](this: Self) {
      return read(this);
    },
    [`set${stem}`](this: Self, value: Value) {
      write(this, value);
    },
  } as never;
}
