/** The part of Lua's C API that the binding calls. Pointers and stack indices are numbers. */
export type CApi = Record<NumericCall, (...args: number[]) => number> & {
  readonly memory: WebAssembly.Memory;
  readonly __indirect_function_table: WebAssembly.Table;
  lua_pushinteger(L: number, value: bigint): void;
};

type NumericCall =
  | `lua_${Stack | Read | Push | Table | Run | Debug}`
  | `luaL_${'newstate' | 'loadbufferx' | 'requiref' | 'traceback' | 'tolstring' | 'where'}`
  | `luaopen_${(typeof STANDARD_LIBRARIES)[number]}`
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

/** `io`, `os`, `package` and `debug` are never opened. */
export const STANDARD_LIBRARIES = ['base', 'coroutine', 'table', 'string', 'math', 'utf8'] as const;

export const REGISTRY = -1_001_000;
export const upvalue = (nth: number): number => REGISTRY - nth;

export const NIL = 0;
export const BOOLEAN = 1;
export const NUMBER = 3;
export const STRING = 4;
export const TABLE = 5;
export const FUNCTION = 6;
export const THREAD = 8;
