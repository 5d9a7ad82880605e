import { BINDINGS } from '../generated/api.ts';
import { NIL, STRING, TABLE } from '../vm/c-api.ts';
import type { Native } from '../vm/state.ts';
import type { Binding, Callable, Class, Parameters } from './binding.ts';
import type { ObjectModel, Values } from './values.ts';

type Members = Record<string, Callable>;

/** The addresses of a class's table, which holds its methods, and of its instances' metatable. */
interface Tables {
  readonly table: number;
  readonly metatable: number;
}

let namesByPrototype: Map<unknown, string> | undefined;

/** The nearest bound class above an object or a prototype. A game's own subclass adds nothing. */
function classAbove(object: object): string | undefined {
  namesByPrototype ??= new Map(
    Object.entries(BINDINGS).map(([name, { type }]) => [type.prototype, name]),
  );
  const prototype = Object.getPrototypeOf(object) as object | null;
  return prototype ? (namesByPrototype.get(prototype) ?? classAbove(prototype)) : undefined;
}

/** Builds the `cc` classes from their bindings, each when a script first meets it. */
export class Classes implements ObjectModel {
  readonly #values: Values;
  readonly #built = new Map<string, Tables>();

  constructor(values: Values) {
    this.#values = values;
  }

  push(object: object): boolean {
    const name = classAbove(object);
    if (!name) return false;
    const { metatable } = this.#tablesOf(name);
    const { state, links } = this.#values;
    state.c.lua_createtable(state.L, 0, 0);
    links.addInstance(object, metatable);
    return true;
  }

  /** Pushes nil for an unknown name. */
  pushClass(name: unknown): number {
    if (typeof name !== 'string' || !Object.hasOwn(BINDINGS, name)) return this.#values.push(null);
    this.#values.state.pushKept(this.#tablesOf(name).table);
    return 1;
  }

  #tablesOf(name: string): Tables {
    return this.#built.get(name) ?? this.#build(name, BINDINGS[name]);
  }

  #build(name: string, binding: Binding): Tables {
    const values = this.#values;
    const { state } = values;
    const { c, L } = state;
    const baseName = classAbove(binding.type.prototype as object);
    const base = baseName && this.#tablesOf(baseName);
    const set = (key: string, push: () => unknown): void => {
      state.pushString(key);
      push();
      c.lua_rawset(L, -3);
    };
    const define = (key: string, native: Native): void => set(key, () => state.pushNative(native));
    const type = binding.type as Class & Members;

    values.push({ __cname: `cc.${name}`, __native: true });
    const table = c.lua_topointer(L, -1);
    // `cc.Sprite:create(…)` is the custom, and `cc.Sprite.create(…)` works too.
    const staticArguments = (thread: number, parameters: Parameters): unknown[] =>
      values.readArguments(c.lua_topointer(thread, 1) === table ? 2 : 1, parameters);
    define('create', (thread) => {
      if (binding.create === undefined) throw new Error(`a script cannot create a cc.${name}`);
      const args = staticArguments(thread, binding.create);
      return values.push('create' in type ? type.create(...args) : Reflect.construct(type, args));
    });
    for (const [key, parameters] of Object.entries(binding.statics))
      define(key, (thread) => values.push(type[key](...staticArguments(thread, parameters))));
    for (const [key, parameters] of Object.entries(binding.methods))
      define(key, this.#method(name, type, key, parameters));
    if (base) {
      c.lua_createtable(L, 0, 1);
      set('__index', () => state.pushKept(base.table));
      c.lua_setmetatable(L, -2);
    }
    state.pin();

    values.push({ __name: `cc.${name}` });
    if (Object.keys(binding.fields).length === 0) set('__index', () => state.pushKept(table));
    else {
      define('__index', this.#getter(binding, table));
      define('__newindex', this.#setter(name, binding));
    }
    const tables = { table, metatable: state.pin() };
    this.#built.set(name, tables);

    // Last, as a constant may be an instance.
    state.pushKept(table);
    for (const key of binding.constants) set(key, () => values.push(type[key]));
    c.lua_settop(L, -2);
    return tables;
  }

  #method(name: string, type: Class, key: string, parameters: Parameters): Native {
    const values = this.#values;
    return () => {
      const self = values.links.twinAt(1);
      if (!(self instanceof type))
        throw new TypeError(`${key}: expected a cc.${name} as self. Call it as object:${key}(…).`);
      return values.push((self as Members)[key](...values.readArguments(2, parameters)));
    };
  }

  /** The bound field that the arguments of `__index` or `__newindex` name, if they do. */
  #fieldAt(L: number, { type, fields }: Binding): [Record<string, unknown>, string] | undefined {
    const { state, links } = this.#values;
    const self = links.twinAt(1);
    const key = state.c.lua_type(L, 2) === STRING ? state.readString(2) : '';
    if (!(self instanceof type) || !Object.hasOwn(fields, key)) return undefined;
    return [self as Record<string, unknown>, key];
  }

  #getter(binding: Binding, table: number): Native {
    const values = this.#values;
    const { c } = values.state;
    return (L) => {
      c.lua_settop(L, 2);
      values.state.pushKept(table);
      c.lua_pushvalue(L, 2);
      if (c.lua_gettable(L, 3) !== NIL) return 1;
      const field = this.#fieldAt(L, binding);
      return field ? values.push(field[0][field[1]]) : 1;
    };
  }

  #setter(name: string, binding: Binding): Native {
    const values = this.#values;
    const { c } = values.state;
    return (L) => {
      c.lua_settop(L, 3);
      const [self, key] = this.#fieldAt(L, binding) ?? [];
      if (self && key) {
        if (!binding.fields[key]) throw new TypeError(`${key} of a cc.${name} cannot be set`);
        self[key] = values.readArguments(3, binding.fields[key])[0];
      } else if (c.lua_type(L, 1) === TABLE) c.lua_rawset(L, 1);
      return 0;
    };
  }
}
