/**
 * The class system. A class of this layer is an ordinary class that is constructed without arguments,
 * and then builds itself in `ctor`. That lets a game's own `ctor` set fields before it calls `_super`.
 * Inside the layer, `make(Sprite, file)` does both. Games get the class through `expose`.
 */
import { sharePatches, isKindOf, watchForPatches } from './kinship.ts';

export interface Constructed {
  ctor(...args: never[]): void;
}

export type Implementation<T extends Constructed = Constructed> = (new (...args: never[]) => T) & {
  prototype: T;
  /** For a class over one of copra's whose constructor cannot wait: its arguments, from the game's. */
  nativeArguments?(...args: unknown[]): unknown[];
};

export interface WithSuper {
  /** The method of the parent class that the running method overrides. */
  _super(...args: unknown[]): unknown;
}

type CtorArguments<T> = T extends { ctor(...args: infer Arguments): void } ? Arguments : never;

/** A class as a game sees it. */
export interface GameClass<T> {
  new (...args: CtorArguments<T>): T;
  readonly prototype: T;
  extend<Members extends object>(
    members: Members & ThisType<Omit<T, keyof Members> & Members & WithSuper>,
  ): GameClass<Members extends Constructed ? T & Members : Members & T>;
}

export type Exposed<C> =
  C extends Implementation<infer T>
    ? GameClass<T> & Omit<C, 'prototype' | 'create'> & { create(...args: CtorArguments<T>): T }
    : C;

export type Namespace<Members> = { -readonly [Name in keyof Members]: Exposed<Members[Name]> };

type Method = (this: unknown, ...args: unknown[]) => unknown;

/** A prototype may offer this, to change a member that a game's subclass declares. */
export const adaptMember = Symbol('adaptMember');

const NO_ARGUMENTS: never[] = [];
const gameClasses = new WeakMap<object, Method>();
let instanceCount = 0;

/** The root of the classes that are not nodes. */
export class Class {
  ctor(..._args: unknown[]): void {}

  get __instanceId(): number {
    return assignInstanceId(this);
  }
}

/** Games use it as a key. An object gets one when it is first asked. */
export function assignInstanceId(object: object): number {
  Object.defineProperty(object, '__instanceId', { value: ++instanceCount });
  return instanceCount;
}

export function make<T extends Constructed>(Type: Implementation<T>, ...args: CtorArguments<T>): T {
  const object = new Type(...(nativeArgumentsOf(Type, args) as never[]));
  object.ctor(...(args as never[]));
  return object;
}

/** A new object of the same class, whose `ctor` has not been called. */
export function blankLike<T extends object>(object: T): T {
  const { constructor } = object;
  const isGameClass = gameClasses.get(constructor) === constructor;
  return new (isGameClass ? Object.getPrototypeOf(constructor) : constructor)();
}

function nativeArgumentsOf(Type: Implementation, args: unknown[]): unknown[] {
  return Type.nativeArguments?.(...args) ?? NO_ARGUMENTS;
}

/** A namespace for games: each class in it gets `extend` and `create`, and calls its `ctor`. */
export function expose<Members extends object>(members: Members): Namespace<Members> {
  const entries = Object.entries(members).map(([name, member]: [string, unknown]) => {
    if (typeof member !== 'function') return [name, member];
    if (gameClasses.has(member)) return [name, gameClasses.get(member)];
    // A minifier has renamed it, and errors and the inspector show this name.
    Object.defineProperty(member, 'name', { value: name });
    return [name, member.prototype?.ctor ? exposeClass(member as Implementation) : member];
  });
  return Object.fromEntries(entries);
}

function exposeClass(Type: Implementation): Method {
  const GameClass = gameClassOf(Type);
  const statics = GameClass as unknown as Record<string, Method>;
  // Functions and not methods, since games put `new` before them.
  statics.create = function (...args) {
    return GameClass(...args);
  };
  for (const name of Object.getOwnPropertyNames(Type).filter((key) =>
    /^create|getInstance$/.test(key),
  )) {
    const factory = Reflect.get(Type, name) as Method;
    statics[name] = function (...args) {
      return factory.apply(new.target || typeof this !== 'function' ? GameClass : this, args);
    };
  }
  watchForPatches(Type);
  return GameClass;
}

/** @param initial Properties that each new object is given before its `ctor` runs. */
function gameClassOf(Type: Implementation, initial: object | null = null): Method {
  function GameClass(this: unknown, ...args: unknown[]): Constructed {
    // A class that was compiled to ES5 calls its parent, and takes what that returns.
    const Target = new.target ?? (this instanceof Type ? this.constructor : GameClass);
    const nativeArguments = nativeArgumentsOf(Type, args) as never[];
    const object: Constructed =
      Target === GameClass
        ? new Type(...nativeArguments)
        : Reflect.construct(Type, nativeArguments, Target);
    if (initial) Object.assign(object, initial);
    object.ctor(...(args as never[]));
    return object;
  }
  GameClass.prototype = Type.prototype;
  GameClass.extend = (...members: object[]): Method => extend(Type, initial, members);
  Object.defineProperties(GameClass, {
    name: { value: Type.name, writable: true },
    [Symbol.hasInstance]: {
      value(this: Implementation, value: unknown): boolean {
        return isKindOf(value, this.prototype);
      },
    },
  });
  Type.prototype.constructor = Object.setPrototypeOf(GameClass, Type);
  gameClasses.set(Type, GameClass).set(GameClass, GameClass);
  return GameClass;
}

function extend(Parent: Implementation, initial: object | null, declarations: object[]): Method {
  sharePatches();
  const Type = class extends Parent {};
  Object.defineProperty(Type, 'name', { value: Parent.name });
  const inherited = Parent.prototype as unknown as Record<string | symbol, unknown>;
  for (const members of declarations) {
    for (const name in members) {
      const descriptor = descriptorOf(members, name)!;
      const value: unknown = descriptor.value;
      if (typeof value === 'function') {
        const adapt = inherited[adaptMember] as Method | undefined;
        descriptor.value =
          adapt?.call(inherited, name, value) ?? withSuper(value as Method, inherited, name);
        descriptor.enumerable = false;
      } else if ('value' in descriptor && descriptorOf(inherited, name)?.set) {
        // A field with the name of a property is a first value for it, and must not hide it.
        if (value !== null && value !== undefined) initial = { ...initial, [name]: value };
        continue;
      }
      Object.defineProperty(Type.prototype, name, descriptor);
    }
  }
  return gameClassOf(Type, initial);
}

function descriptorOf(object: object | null, name: string): PropertyDescriptor | undefined {
  if (!object) return undefined;
  return (
    Object.getOwnPropertyDescriptor(object, name) ??
    descriptorOf(Object.getPrototypeOf(object), name)
  );
}

function doNothing(): void {}

/** Has `this._super` be the parent's method of the same name while `method` runs. */
export function withSuper(method: Method, parent: Record<string, unknown>, name: string): Method {
  if (!/\b_super\b/.test(method.toString())) return method;
  return function (this: unknown, ...args) {
    const self = this as { _super: unknown };
    const outer = self._super;
    self._super = parent[name] ?? doNothing;
    try {
      return method.apply(self, args);
    } finally {
      self._super = outer;
    }
  };
}

/**
 * Gives a class properties that go through its methods, so that an override sees them too.
 * @param table By property, what follows `get` (or `is`) and `set` in the names of its methods.
 */
export function defineProperties(Type: { prototype: object }, table: Record<string, string>): void {
  const { prototype } = Type;
  for (const [name, stem] of Object.entries(table)) {
    const getter = `get${stem}` in prototype ? `get${stem}` : `is${stem}`;
    const setter = `set${stem}`;
    const isWritable = setter in prototype;
    Object.defineProperty(prototype, name, {
      configurable: true,
      get(this: Record<string, Method>) {
        return this[getter]();
      },
      set(this: Record<string, Method>, value: unknown) {
        // A name that was private there may be one that the game has chosen for a field of its own.
        if (name.startsWith('_')) shadow(this, name, value);
        else if (isWritable) this[setter](value);
      },
    });
  }
}

/** Gives one object a plain field in place of a property of its class. */
export function shadow(object: object, name: string, value: unknown): void {
  Object.defineProperty(object, name, {
    value,
    writable: true,
    configurable: true,
    enumerable: true,
  });
}
