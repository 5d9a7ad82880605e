/** Gives Lua 5.1 the calls of 5.4 that `State` makes, so that one `State` drives both. */
import type { CApi, Dialect } from '../../lua/vm/c-api.ts';

/** Those, and 5.1's own. */
export type CApi51 = CApi & Record<Call, (...args: number[]) => number>;

type Call =
  | `lua_${'insert' | 'remove' | 'replace' | 'call' | 'pcall' | 'gc' | 'dump' | 'objlen'}`
  | `lua_${'get' | 'set'}${'fenv' | 'field'}`
  | `lua_raw${'get' | 'geti' | 'seti' | 'equal'}`
  | `lua_${'settable' | 'isstring' | 'isnumber' | 'tonumber' | 'typename' | 'pushstring'}`
  | `lua_${'newuserdata' | 'touserdata' | 'pushlightuserdata'}`
  | `luaL_${'loadbuffer' | 'callmeta' | 'checknumber' | 'checklstring'}`;

export const GLOBALS = -10_002;
export const LIGHT_USERDATA = 2;
export const USERDATA = 7;
const REGISTRY = -10_000;
/** The build's own stack is too small for Lua's 200 nested calls, and has no guard. */
const STACK_BYTES = 2 ** 20;

export const LUA_51: Dialect<CApi51> = {
  registry: REGISTRY,
  firstUpvalue: GLOBALS - 1,
  libraries: ['base', 'package', 'table', 'string', 'math', 'debug'],
  adapt,
};

function adapt(exports: WebAssembly.Exports): CApi51 {
  const c = exports as unknown as CApi51;
  /** C strings, and the C function of `debug.traceback`, which scripts may replace. */
  let [toString, traceback, traceFunction] = [0, 0, 0];
  const cString = (text: string): number => {
    const address = c.malloc(text.length + 1);
    new TextEncoder().encodeInto(`${text}\0`, new Uint8Array(c.memory.buffer, address));
    return address;
  };
  return {
    ...c,
    // wasm drops the arguments that a function does not take.
    lua_tonumberx: c.lua_tonumber,
    lua_rawlen: c.lua_objlen,
    lua_callk: c.lua_call,
    lua_pcallk: c.lua_pcall,
    lua_newuserdatauv: c.lua_newuserdata,
    luaL_loadbufferx: c.luaL_loadbuffer,
    lua_rawsetp: c.lua_rawseti,
    lua_rawgetp: (L, index, address) => (c.lua_rawgeti(L, index, address), c.lua_type(L, -1)),
    lua_gettable: (L, index) => (c.lua_gettable(L, index), c.lua_type(L, -1)),
    lua_pushinteger: undefined,
    // Only by one place.
    lua_rotate: c.lua_insert,
    __wasm_call_ctors() {
      c.__wasm_call_ctors();
      [toString, traceback] = [cString('__tostring'), cString('traceback')];
      return c.stackRestore((c.malloc(STACK_BYTES) + STACK_BYTES) & ~15);
    },
    luaL_requiref(L, _name, open) {
      c.lua_pushcclosure(L, open, 0);
      c.lua_call(L, 0, 1);
      c.lua_getfield(L, -1, traceback);
      traceFunction ||= (exports.lua_tocfunction as CApi['lua_type'])(L, -1);
      return c.lua_settop(L, -2);
    },
    luaL_tolstring(L, index) {
      if (c.luaL_callmeta(L, index, toString) && c.lua_isstring(L, -1)) return 0;
      if (c.lua_isstring(L, index)) return c.lua_pushvalue(L, index);
      return c.lua_pushstring(L, c.lua_typename(L, c.lua_type(L, index)));
    },
    luaL_traceback(L, _thread, _message, level) {
      c.lua_pushcclosure(L, traceFunction, 0);
      c.lua_pushlstring(L, 0, 0);
      c.lua_pushnumber(L, level + 1);
      c.lua_call(L, 2, 1);
      // Past the line of the empty message.
      c.lua_pushstring(L, c.lua_tolstring(L, -1, 0) + 1);
      return c.lua_remove(L, -2);
    },
  };
}
