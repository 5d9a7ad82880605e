import { FUNCTION, TABLE, THREAD } from './c-api.ts';
import type { State } from './state.ts';

/** Reads which Lua objects refer to which, by address. It lasts for one protected call. */
export class HeapReader {
  readonly #state: State;
  /** The stack index of a table of the objects met so far, by address. */
  readonly #met: number;
  #found: number[] = [];

  constructor(state: State) {
    this.#state = state;
    state.c.lua_createtable(state.L, 0, 0);
    this.#met = state.c.lua_gettop(state.L);
  }

  /** @param address Of an object that the state keeps, or one that an earlier call gave. */
  referencesOf(address: number): number[] {
    const { c, L } = this.#state;
    const object = this.#met + 1;
    this.#found = [];
    if (!c.lua_rawgetp(L, this.#met, address)) {
      c.lua_settop(L, this.#met);
      this.#state.pushKept(address);
    }
    const type = c.lua_type(L, object);
    if (c.lua_getmetatable(L, object)) this.#take();
    // Lua 5.1 keeps a function's globals beside its upvalues.
    if (c.lua_getfenv && type !== TABLE) {
      c.lua_getfenv(L, object);
      this.#take();
    }
    if (type === TABLE) {
      for (c.lua_pushnil(L); c.lua_next(L, object);) {
        this.#take();
        if (c.lua_type(L, -1) < TABLE) continue;
        c.lua_pushvalue(L, -1);
        this.#take();
      }
    } else if (type === FUNCTION) {
      for (let nth = 1; c.lua_getupvalue(L, object, nth); nth++) this.#take();
    } else if (type === THREAD) this.#readCoroutine(c.lua_tothread(L, object));
    c.lua_settop(L, this.#met);
    return this.#found;
  }

  #readCoroutine(thread: number): void {
    const state = this.#state;
    const { c, L } = state;
    if (thread === L) return;
    if (!c.lua_checkstack(thread, 1)) throw new RangeError('not enough memory');
    const take = (): void => {
      c.lua_xmove(thread, L, 1);
      this.#take();
    };
    // One that has not started has no frames, and its function is on its stack.
    for (let index = c.lua_gettop(thread); index > 0; index--) {
      c.lua_pushvalue(thread, index);
      take();
    }
    const wantsFunction = state.cString('f');
    const frame = wantsFunction + 8;
    for (let level = 0; c.lua_getstack(thread, level, frame); level++) {
      c.lua_getinfo(thread, wantsFunction, frame);
      take();
      // Locals count up, and variable arguments down.
      for (let nth = 1; c.lua_getlocal(thread, frame, nth); nth++) take();
      for (let nth = -1; c.lua_getlocal(thread, frame, nth); nth--) take();
    }
  }

  /** Pops a value, and notes it if it can refer to others. */
  #take(): void {
    const { c, L } = this.#state;
    if (c.lua_type(L, -1) < TABLE) return void c.lua_settop(L, -2);
    const address = c.lua_topointer(L, -1);
    c.lua_rawsetp(L, this.#met, address);
    this.#found.push(address);
  }
}
