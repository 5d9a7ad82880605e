import { COPIED } from '../generated/api.ts';
import { BOOLEAN, FUNCTION, NIL, NUMBER, STRING, TABLE } from '../vm/c-api.ts';
import type { State } from '../vm/state.ts';
import type { Callable, Parameters } from './binding.ts';
import { Callbacks, LuaTable, type Report } from './callbacks.ts';
import { Links } from './links.ts';

const MAX_DEPTH = 100;

/** How the engine's objects look in Lua. */
export interface ObjectModel {
  /** Pushes a value for an object that has none yet. @returns False if its class is not bound. */
  push(object: object): boolean;
}

/** Moves values between Lua's stack and JavaScript. An object of an unbound class becomes nil. */
export class Values<Model extends ObjectModel = ObjectModel> {
  readonly state: State;
  readonly links: Links;
  readonly classes: Model;
  readonly callbacks: Callbacks;
  readonly #callTwin: number;

  /** @param report Takes the errors of callbacks, which are otherwise thrown. */
  constructor(state: State, Classes: new (values: Values) => Model, report?: Report) {
    this.state = state;
    this.links = new Links(state);
    this.classes = new Classes(this);
    this.callbacks = new Callbacks(this, report);
    this.#callTwin = state.register(() => {
      const twin = this.links.twinAt(state.firstUpvalue - 1) as Callable;
      return this.push(twin(...this.readArguments(1, '+')));
    });
  }

  /** Calls the Lua function that `callback` is linked to, and gives its first result. */
  call(callback: Callable, args: readonly unknown[]): unknown {
    const { state } = this;
    return state.protect((L) => {
      this.#reserve(args.length);
      this.links.push(callback);
      for (const argument of args) this.push(argument);
      state.c.lua_callk(L, args.length, 1, 0, 0);
      const isObject = state.c.lua_getmetatable(L, 1);
      return isObject ? this.readReference(1) : this.read(1);
    });
  }

  copy(table: LuaTable): unknown {
    return this.state.protect(() => (this.push(table), this.read(1)));
  }

  /** @returns 1, the number of values pushed. */
  push(value: unknown, depth = 0): number {
    const { c, L } = this.state;
    if (typeof value === 'number') {
      // Whole numbers are integers, so that they print and index as in Lua 5.1.
      if (c.lua_pushinteger && Number.isSafeInteger(value)) c.lua_pushinteger(L, BigInt(value));
      else c.lua_pushnumber(L, value);
    } else if (typeof value === 'boolean') c.lua_pushboolean(L, value ? 1 : 0);
    else if (typeof value === 'string') this.state.pushString(value);
    else if (typeof value === 'function') this.#pushFunction(value);
    else if (typeof value === 'object' && value) this.#pushObject(value, depth);
    else c.lua_pushnil(L);
    return 1;
  }

  /** @param index Counted from the bottom of the stack. */
  read(index: number, copies?: Map<number, object>, depth = 0): unknown {
    const { c, L } = this.state;
    switch (c.lua_type(L, index)) {
      case NUMBER:
        return c.lua_tonumberx(L, index, 0);
      case BOOLEAN:
        return c.lua_toboolean(L, index) !== 0;
      case STRING:
        return this.state.readString(index);
      case TABLE: {
        const twin = this.links.twinAt(index);
        return twin && !(twin instanceof LuaTable) ? twin : this.#readTable(index, copies, depth);
      }
      case FUNCTION:
        return this.links.twinAt(index) ?? this.#link(index, this.callbacks.make());
      case NIL:
        return undefined;
      default:
        return this.readReference(index);
    }
  }

  readReference(index: number): unknown {
    const type = this.state.c.lua_type(this.state.L, index);
    if (type < TABLE || type === FUNCTION) return this.read(index);
    return this.links.twinAt(index) ?? this.#link(index, new LuaTable(this.callbacks));
  }

  /** Reads the stack from `first` up. */
  readArguments(first: number, parameters: Parameters): unknown[] {
    const given = this.state.c.lua_gettop(this.state.L) - first + 1;
    const count =
      given > parameters.length && !parameters.endsWith('+') ? parameters.length : given;
    const args = [];
    for (let nth = 0; nth < count; nth++) {
      const kind = nth < parameters.length ? parameters[nth] : '+';
      args.push(this.#readAs(kind, first + nth));
    }
    return args;
  }

  #readAs(kind: string, index: number): unknown {
    if (kind === 'r') return this.readReference(index);
    const value = this.read(index);
    if (kind === 'f' && typeof value === 'string') return Number(value);
    if (kind === 's')
      return typeof value === 'number' ? this.state.readString(index) : (value ?? '');
    return kind === 'n' ? (value ?? null) : value;
  }

  #link(index: number, twin: object): object {
    this.links.add(index, twin);
    return twin;
  }

  /** A sequence, or an empty table, gives an array. `copies` keeps shared tables shared. */
  #readTable(index: number, copies: Map<number, object> | undefined, depth: number): object {
    const { state } = this;
    const { c, L } = state;
    const address = c.lua_topointer(L, index);
    const known = copies?.get(address);
    if (known) return known;
    this.#descend(depth);
    const key = c.lua_gettop(L) + 1;
    c.lua_pushnil(L);
    if (!c.lua_next(L, index)) return [];
    const length = c.lua_type(L, key) === STRING && !c.lua_rawlen(L, index) ? 0 : this.#size(index);
    const copy = (length > 0 ? [] : {}) as Record<string | number, unknown>;
    copies?.set(address, copy);
    do {
      if (c.lua_type(L, key + 1) === TABLE) copies ??= new Map([[address, copy]]);
      const name = this.read(key, copies, depth + 1);
      const value = this.read(key + 1, copies, depth + 1);
      if (typeof name === 'number') copy[length > 0 ? name - 1 : name] = value;
      else if (typeof name === 'string' && name !== '__proto__' && length === 0) copy[name] = value;
      c.lua_settop(L, key);
    } while (c.lua_next(L, index));
    return copy;
  }

  /** The length of a table whose keys are 1 to n and no others, else 0. */
  #size(index: number): number {
    const { c, L } = this.state;
    const [top, length] = [c.lua_gettop(L), Number(c.lua_rawlen(L, index))];
    let count = 0;
    for (c.lua_pushnil(L); c.lua_next(L, index); c.lua_settop(L, -2), count++) {
      const key = c.lua_type(L, -2) === NUMBER ? c.lua_tonumberx(L, -2, 0) : 0;
      if (Number.isInteger(key) && key >= 1 && key <= length) continue;
      c.lua_settop(L, top);
      return 0;
    }
    return count === length ? length : 0;
  }

  #pushObject(object: object, depth: number): void {
    if (this.links.push(object)) return;
    const { c, L } = this.state;
    this.#descend(depth);
    if (this.classes.push(object)) return;
    if (Array.isArray(object)) {
      c.lua_createtable(L, object.length, 0);
      for (let i = 0; i < object.length; i++) this.#setField(i + 1, object[i], depth);
    } else if (isData(object)) {
      const keys = Object.keys(object) as (keyof typeof object)[];
      c.lua_createtable(L, 0, keys.length);
      for (const key of keys) this.#setField(key, object[key], depth);
    } else c.lua_pushnil(L);
  }

  #setField(key: string | number, value: unknown, depth: number): void {
    this.push(key);
    this.push(value, depth + 1);
    this.state.c.lua_rawset(this.state.L, -3);
  }

  /** A function of JavaScript's is a closure over an empty table that is linked to it. */
  #pushFunction(twin: object): void {
    const { c, L } = this.state;
    if (!this.links.push(twin)) {
      c.lua_createtable(L, 0, 0);
      this.links.add(-1, twin, 0);
    }
    if (c.lua_type(L, -1) === TABLE) this.state.pushClosure(this.#callTwin, true);
  }

  #descend(depth: number): void {
    if (depth > MAX_DEPTH) throw new RangeError(`a table is nested over ${MAX_DEPTH} levels deep`);
    this.#reserve(0);
  }

  /** Makes room on the stack for `count` values, and for the work on one more. */
  #reserve(count: number): void {
    if (!this.state.c.lua_checkstack(this.state.L, count + 10))
      throw new RangeError('stack overflow');
  }
}

function isData(object: object): boolean {
  const prototype: unknown = Object.getPrototypeOf(object);
  return (
    prototype === Object.prototype ||
    prototype === null ||
    COPIED.some((type) => object instanceof type)
  );
}
