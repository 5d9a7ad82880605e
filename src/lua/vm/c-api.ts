/** The part of Lua 5.4's C API that the binding calls. Pointers and stack indices are numbers. */
export type CApi = Record<NumericCall, (...args: number[]) => number> & {
  readonly memory: WebAssembly.Memory;
  readonly __indirect_function_table: WebAssembly.Table;
  /** Only where integers are a kind of their own. */
  lua_pushinteger?(L: number, value: bigint): void;
  lua_getfenv?(L: number, index: number): unknown;
};

type NumericCall =
  | `lua_${Stack | Read | Push | Table | Run | Debug}`
  | `luaL_${'newstate' | 'loadbufferx' | 'requiref' | 'traceback' | 'tolstring' | 'where'}`
  | `luaopen_${string}`
  | Runtime;
type Stack = 'gettop' | 'settop' | 'pushvalue' | 'checkstack' | 'xmove' | 'rotate';
type Read =
  | 'type'
  | 'iscfunction'
  | `to${'numberx' | 'boolean' | 'lstring' | 'pointer' | 'thread'}`;
type Push = `push${'nil' | 'number' | 'boolean' | 'lstring' | 'cclosure'}`;
type Table =
  | `raw${'getp' | 'set' | 'setp' | 'len'}`
  | `${'get' | 'set'}metatable`
  | 'createtable'
  | 'newuserdatauv'
  | 'gettable'
  | 'next';
type Run = 'callk' | 'pcallk' | 'error' | 'concat';
type Debug = 'sethook' | `get${'stack' | 'info' | 'local' | 'upvalue'}`;
type Runtime =
  | 'emscripten_stack_init'
  | '__wasm_call_ctors'
  | 'stackSave'
  | 'stackRestore'
  | 'setThrew'
  | 'malloc'
  | 'free';

/** What differs between versions of Lua. */
export interface Dialect<Api extends CApi = CApi> {
  /** Pseudo-indices. Later upvalues count down from the first. */
  readonly registry: number;
  readonly firstUpvalue: number;
  /** The standard libraries to open. */
  readonly libraries: readonly string[];
  adapt(exports: WebAssembly.Exports): Api;
}

export const LUA_54: Dialect = {
  registry: -1_001_000,
  firstUpvalue: -1_001_001,
  libraries: ['base', 'coroutine', 'table', 'string', 'math', 'utf8'],
  adapt: (exports) => exports as unknown as CApi,
};

export const NIL = 0;
export const BOOLEAN = 1;
export const NUMBER = 3;
export const STRING = 4;
export const TABLE = 5;
export const FUNCTION = 6;
export const THREAD = 8;
