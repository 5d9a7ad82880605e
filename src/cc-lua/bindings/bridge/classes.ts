/** Gives Lua the bound classes, and the engine's objects as userdata of those classes. */
import { isKindOf } from '../../../cc/base/kinship.ts';
import type { Callable } from '../../../lua/bridge/binding.ts';
import type { ObjectModel, Values } from '../../../lua/bridge/values.ts';
import type { Definition, Part } from './definition.ts';
import { nativesOf } from './natives.ts';
import { standInFor } from './stand-ins.ts';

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
    const owner = type ? definition : base!.definition;
    const isInstance = (self: object): boolean => this.#classOf(self)?.lineage.has(owner) ?? false;
    const natives = nativesOf(values, name, definition, owner.type!, isInstance);

    values.push(declare);
    values.push(name);
    values.push(base?.name);
    values.push({ ...own.statics, ...Object.fromEntries(natives.map(([key]) => [key, null])) });
    for (const [key, native] of natives) {
      state.pushString(key);
      state.pushNative(native);
      c.lua_rawset(L, -3);
    }
    c.lua_callk(L, 3, 1, 0, 0);
    const metatable = state.pin();
    if (!type) return base!;

    const made = {
      name,
      definition,
      lineage: new Set([definition, ...(base?.lineage ?? [])]),
      metatable,
    };
    this.#classes.set(definition, made);
    this.#known.set(typeof type === 'function' ? type.prototype : type, made);
    return made;
  }
}
