/** Gives Lua the bound classes, and the engine's objects as userdata of those classes. */
import { type Implementation, make } from '../../../cc/base/class.ts';
import { isKindOf } from '../../../cc/base/kinship.ts';
import { warnOnce } from '../../../cc/lenient/warn.ts';
import type { Callable, Class, Parameters } from '../../../lua/bridge/binding.ts';
import type { ObjectModel, Values } from '../../../lua/bridge/values.ts';
import type { Native } from '../../../lua/vm/state.ts';
import { MEMBERS } from '../../generated/api.ts';
import { type Definition, type Part, Results } from './definition.ts';
import { standInFor } from './stand-ins.ts';

type Members = Record<string, Callable>;

interface LuaClass {
  /** Such as `cc.Sprite`. */
  readonly name: string;
  readonly definition: Definition;
  /** Itself and its ancestors. */
  readonly lineage: ReadonlySet<Definition>;
  /** The address of its instances' metatable. */
  readonly metatable: number;
}

export class ToluaClasses implements ObjectModel {
  readonly #values: Values;
  readonly #classes = new Map<Definition, LuaClass>();
  /** By prototype, or by the object itself for a singleton. Null is for what is not bound. */
  readonly #known = new WeakMap<object, LuaClass | null>();

  constructor(values: Values) {
    this.#values = values;
  }

  /** @param declare The Lua function that makes a class, from its name, its base and its members. */
  install({ namespaces }: Part, declare: Callable): void {
    const names = new Map<Definition, string>();
    for (const [space, definitions] of Object.entries(namespaces)) {
      for (const [name, definition] of Object.entries(definitions))
        names.set(definition, `${space}.${name}`);
    }
    const classOf = (definition: Definition | null): LuaClass | null =>
      definition &&
      (this.#classes.get(definition) ??
        this.#declare(
          names.get(definition)!,
          definition,
          classOf(definition.base as Definition | null),
          declare,
        ));
    this.#values.state.protect(() => names.forEach((_, definition) => classOf(definition)));
  }

  push(object: object): boolean {
    const values = this.#values;
    const own = this.#classOf(object);
    if (!own) {
      const standIn = standInFor(object);
      if (standIn) values.push(standIn);
      return standIn !== null;
    }
    const { c, L } = values.state;
    c.lua_newuserdatauv(L, 1, 0);
    values.links.addInstance(object, own.metatable);
    return true;
  }

  #classOf(object: object): LuaClass | null {
    const prototype = Object.getPrototypeOf(object) as object | null;
    if (prototype === Object.prototype || !prototype) return this.#known.get(object) ?? null;
    let own = this.#known.get(prototype);
    if (own === undefined) this.#known.set(prototype, (own = this.#nearestTo(object)));
    return own;
  }

  #nearestTo(object: object): LuaClass | null {
    let nearest: LuaClass | null = null;
    for (const each of this.#classes.values()) {
      const { type } = each.definition;
      if (typeof type !== 'function' || !isKindOf(object, type.prototype)) continue;
      if (each.lineage.size > (nearest?.lineage.size ?? 0)) nearest = each;
    }
    return nearest;
  }

  #declare(
    name: string,
    definition: Definition,
    base: LuaClass | null,
    declare: Callable,
  ): LuaClass {
    const values = this.#values;
    const { state } = values;
    const { c, L } = state;
    const { type, own } = definition;
    const { methods, statics } = MEMBERS[type ? name : `${name}+`];
    const owner = type ? definition : base!.definition;
    const set = (key: string, push: () => unknown): void => {
      state.pushString(key);
      push();
      c.lua_rawset(L, -3);
    };
    const define = (key: string, native: Native): void => set(key, () => state.pushNative(native));

    values.push(declare);
    values.push(name);
    values.push(base?.name);
    values.push({});
    for (const key of own.untyped?.split(/\s+/) ?? [])
      define(key, this.#method(name, owner, key, '+'));
    for (const [key, parameters] of Object.entries(methods))
      define(key, this.#method(name, owner, key, parameters, own.methods?.[key] as Callable));
    const functions = { ...defaultStatics(owner.type!), ...own.statics } as Members;
    for (const [key, parameters] of Object.entries(statics)) {
      const call = functions[key] ?? (type as Members)[key];
      const native: Native = () =>
        this.#call(call, owner.type!, values.readArguments(2, parameters));
      define(key, native);
      if (key === 'create') define('new', native);
    }
    for (const [key, constant] of Object.entries(own.statics ?? {}))
      if (typeof constant !== 'function') set(key, () => values.push(constant));
    c.lua_callk(L, 3, 1, 0, 0);

    if (!type) return (c.lua_settop(L, -2), base!);
    const lineage = new Set([definition, ...(base?.lineage ?? [])]);
    const made = { name, definition, lineage, metatable: state.pin() };
    this.#classes.set(definition, made);
    this.#known.set(typeof type === 'function' ? type.prototype : type, made);
    return made;
  }

  #method(
    name: string,
    definition: Definition,
    key: string,
    parameters: Parameters,
    replacement?: Callable,
  ): Native {
    const values = this.#values;
    return () => {
      const self = values.links.twinAt(1);
      if (!self || !this.#classOf(self)?.lineage.has(definition))
        throw new TypeError(`${key}: expected a ${name} as self. Call it as object:${key}(…).`);
      const method = replacement ?? (self as Members)[key];
      return this.#call(method, self, values.readArguments(2, parameters));
    };
  }

  /** tolua raised an error for a wrong type. After any other mistake, a released game went on. */
  #call(method: Callable, self: object, args: unknown[]): number {
    const values = this.#values;
    const { state } = values;
    let result: unknown;
    try {
      result = method.apply(self, args);
    } catch (error) {
      if (!(error instanceof Error) || error instanceof TypeError || state.interpreter.crash)
        throw error;
      state.c.luaL_where(state.L, 1);
      warnOnce(state.readString(-1) + error.message);
    }
    if (result === undefined) return 0;
    if (!(result instanceof Results)) return values.push(result);
    for (const value of result.values) values.push(value);
    return result.values.length;
  }
}

function defaultStatics(type: Class | object): Members {
  if (typeof type !== 'function') return { getInstance: () => type };
  const Type = type as Implementation & Members;
  return {
    create: (...args) =>
      'ctor' in (Type.prototype as object)
        ? make(Type, ...(args as never[]))
        : Type.create(...args),
  };
}
