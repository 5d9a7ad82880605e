import { LuaError } from '../error.ts';
import { Budget } from './budget.ts';
import type { CApi } from './c-api.ts';
import { Interpreter, LONG_JUMP, type Modules } from './interpreter.ts';

/** Takes its arguments from the stack. @returns How many results it pushed. */
export type Native = (L: number) => number;

export interface Limits {
  readonly budgetSeconds: number;
  readonly memoryBytes: number;
}

const COUNT_HOOK = 8;
const INSTRUCTIONS_PER_CHECK = 1000;
/** One call to the engine may take as long as a million instructions. */
const CALLS_PER_CHECK = 16;
/** Seconds. A budget that is longer is looked at less often, in proportion, up to a limit. */
const CHECKED_BUDGET = 2;
const MOST_SPACING = 16;
const SCRATCH_BYTES = 1024;
const RUN_ERROR = 2;
const OUT_OF_MEMORY = 4;

/** A Lua state: its stack, its strings, and calls each way that no error can break. */
export class State<Api extends CApi = CApi> {
  readonly interpreter: Interpreter<Api>;
  readonly c: Api;
  /** Pseudo-indices. Later upvalues count down from the first. */
  readonly registry: number;
  readonly firstUpvalue: number;
  readonly budget: Budget;
  /** The running coroutine. Every stack index refers to its stack. */
  L: number;
  /** How many protected calls are under way. */
  depth = 0;
  /** Addresses of what lives as long as the state. */
  readonly pinned = new Set<number>();
  /** Room for a short string or a C struct, until the next call. */
  readonly scratch: number;
  /** The address of a message handler that notes where an error was raised, and leaves it as it is. */
  readonly describeError: number;

  readonly #natives: Native[] = [];
  readonly #encoder = new TextEncoder();
  readonly #decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  readonly #runBody: number;
  #body: ((L: number) => unknown) | null = null;
  #result: unknown;
  /** The last error that a message handler saw. */
  #fault: LuaError | null = null;
  /** The error that is on its way out through natives and coroutines, and its text in Lua. */
  #passing: { readonly text: string; readonly error: unknown } | null = null;
  #calls = 0;
  /** What multiplies the calls and instructions between two looks at the clock. */
  readonly #spacing: number;

  constructor(modules: Modules<Api>, limits: Limits) {
    this.registry = modules.dialect.registry;
    this.firstUpvalue = modules.dialect.firstUpvalue;
    this.interpreter = new Interpreter(
      modules,
      (L) => this.#dispatch(L),
      (L) => this.checkBudget(L),
    );
    this.interpreter.memoryLimit = limits.memoryBytes;
    this.budget = new Budget(limits.budgetSeconds);
    this.#spacing = Math.min(Math.ceil(limits.budgetSeconds / CHECKED_BUDGET), MOST_SPACING);
    const c = (this.c = this.interpreter.c);
    const L = (this.L = c.luaL_newstate());
    this.scratch = c.malloc(SCRATCH_BYTES);
    for (const name of modules.dialect.libraries) {
      const open = this.interpreter.pointerTo(c[`luaopen_${name}`]);
      c.luaL_requiref(L, this.cString(name === 'base' ? '_G' : name), open, 1);
      this.pin();
    }
    this.pushString('');
    c.lua_getmetatable(L, -1);
    this.pin();
    this.pushNative((thread) => ((this.#result = this.#body!(thread)), 0));
    this.#runBody = this.pin();
    this.pushNative(this.#noteFault);
    this.describeError = this.pin();
    c.lua_settop(L, 0);
    this.#checkEvery(L, INSTRUCTIONS_PER_CHECK * this.#spacing);
  }

  /** Runs `body` on an empty stack. Whatever can allocate or fail in Lua belongs inside one. */
  protect<T>(body: (L: number) => T): T {
    const { c, L, budget } = this;
    if (this.interpreter.crash) throw this.interpreter.crash;
    const top = c.lua_gettop(L);
    if (!c.lua_checkstack(L, 2)) throw new LuaError('stack overflow');
    this.pushKept(this.describeError);
    this.pushKept(this.#runBody);
    this.#body = body;
    if (this.depth++ === 0) budget.restart();
    const status = c.lua_pcallk(L, 0, 0, top + 1, 0, 0);
    this.depth--;
    c.lua_settop(L, top);
    const result = this.#result as T;
    this.#result = this.#body = this.#passing = null;
    if (budget.overrun) {
      if (this.depth === 0) this.#checkEvery(L, INSTRUCTIONS_PER_CHECK * this.#spacing);
      throw budget.overrun;
    }
    if (status === 0) return result;
    if (status === RUN_ERROR && this.#fault) throw this.#fault;
    if (status !== OUT_OF_MEMORY) throw new LuaError('stack overflow while handling an error');
    const mebibytes = this.interpreter.memoryLimit / 2 ** 20;
    throw new LuaError(`not enough memory: the scripts may use ${mebibytes} MiB`);
  }

  /** Once time is up, every instruction raises the error anew, so that no `pcall` can hold it. */
  checkBudget(L: number): void {
    const { budget } = this;
    if (!budget.isSpent(L, this.traceback)) return;
    this.#checkEvery(L, 1);
    const reason = `stopped after running for ${budget.seconds} s. Is there an endless loop?`;
    budget.overrun ??= new LuaError(reason, this.traceback(L));
    this.c.lua_pushboolean(L, 0);
    this.c.lua_error(L);
  }

  /** Pops a value and keeps it for good. @returns Its address, for `pushKept`. */
  pin(): number {
    const address = this.c.lua_topointer(this.L, -1);
    this.c.lua_rawsetp(this.L, this.registry, address);
    this.pinned.add(address);
    return address;
  }

  pushKept(address: number): void {
    this.c.lua_rawgetp(this.L, this.registry, address);
  }

  /** @returns A number for `pushClosure`. The function stays as long as the state. */
  register(native: Native): number {
    return this.#natives.push(native) - 1;
  }

  /** @param keepsTop Whether the value on top becomes its second upvalue. */
  pushClosure(registered: number, keepsTop = false): void {
    const { c, L } = this;
    c.lua_pushnumber(L, registered);
    if (keepsTop) c.lua_rotate(L, -2, 1);
    c.lua_pushcclosure(L, this.interpreter.callPointer, keepsTop ? 2 : 1);
  }

  pushNative(native: Native): void {
    this.pushClosure(this.register(native));
  }

  /** Compiles source text, never bytecode, and pushes it as a function. */
  pushChunk(source: string, name: string): void {
    const { c, L } = this;
    this.pushString(source);
    const [text, length] = [c.lua_tolstring(L, -1, 0), c.lua_rawlen(L, -1)];
    const mode = this.cString(`t\0=${name}`);
    if (c.luaL_loadbufferx(L, text, Number(length), mode + 2, mode) !== 0) c.lua_error(L);
    c.lua_rotate(L, -2, 1);
    c.lua_settop(L, -2);
  }

  pushString(text: string): void {
    const { c, L, scratch } = this;
    const { bytes } = this.interpreter;
    let length = 0;
    for (; length < text.length && length < 64; length++) {
      const code = text.charCodeAt(length);
      if (code > 127) break;
      bytes[scratch + length] = code;
    }
    if (length === text.length) return void c.lua_pushlstring(L, scratch, length);
    this.pushBytes(this.#encoder.encode(text));
  }

  /** Pushes a string. */
  pushBytes(bytes: Uint8Array): void {
    const { c, L } = this;
    // A userdata is a buffer that Lua frees, even if the next step fails.
    const buffer = c.lua_newuserdatauv(L, bytes.length, 0);
    this.interpreter.bytes.set(bytes, buffer);
    c.lua_pushlstring(L, buffer, bytes.length);
    c.lua_rotate(L, -2, 1);
    c.lua_settop(L, -2);
  }

  readString(index: number, L = this.L): string {
    const { scratch } = this;
    const start = this.c.lua_tolstring(L, index, scratch);
    const { bytes } = this.interpreter;
    const length =
      bytes[scratch] |
      (bytes[scratch + 1] << 8) |
      (bytes[scratch + 2] << 16) |
      (bytes[scratch + 3] << 24);
    // Keys and names are short, and a decoder is slow to start.
    let text = '';
    if (length <= 12) {
      for (let at = start; text.length < length && bytes[at] < 128; at++)
        text += String.fromCharCode(bytes[at]);
    }
    return text.length === length
      ? text
      : this.#decoder.decode(bytes.subarray(start, start + length));
  }

  /** Writes a short text to `scratch`. */
  cString(text: string): number {
    const { scratch } = this;
    this.#encoder.encodeInto(
      `${text}\0`,
      this.interpreter.bytes.subarray(scratch, scratch + SCRATCH_BYTES),
    );
    return scratch;
  }

  /** Every call from Lua arrives here. What the native throws becomes a Lua error. */
  #dispatch(L: number): number {
    const { c, L: outer } = this;
    this.L = L;
    try {
      const native = this.#natives[c.lua_tonumberx(L, this.firstUpvalue, 0)];
      this.#calls = (this.#calls + 1) % (CALLS_PER_CHECK * this.#spacing);
      if (this.#calls === 0 && native !== this.#noteFault) this.checkBudget(L);
      const results = native(L);
      if (this.interpreter.crash) throw this.interpreter.crash;
      return results;
    } catch (error) {
      if (error === LONG_JUMP || this.interpreter.crash) throw error;
      c.lua_settop(L, 0);
      this.#pushThrown(L, error);
      return c.lua_error(L);
    } finally {
      this.L = outer;
    }
  }

  /** Of several callbacks that failed in one call to the engine, the first speaks for all. */
  #pushThrown(L: number, thrown: unknown): void {
    const first: unknown = thrown instanceof AggregateError && thrown.errors[0];
    const error =
      first instanceof LuaError
        ? new LuaError(first.reason, first.traceback, { cause: thrown })
        : thrown;
    if (error instanceof LuaError) this.pushString(error.reason);
    else {
      this.c.luaL_where(L, 1);
      this.pushString(error instanceof Error ? error.message : String(error));
      this.c.lua_concat(L, 2);
    }
    this.#passing = { text: this.readString(-1), error };
  }

  /** Runs where an error was raised. One from an inner call keeps its longer traceback. */
  readonly #noteFault = (L: number): number => {
    if (this.budget.overrun) return 1;
    this.c.luaL_tolstring(L, 1, 0);
    const text = this.readString(-1);
    const reason = text.replace(/^\[copra.*?\]:\d+: /, '');
    // `assert` and `error` pass a message on with their own line in front.
    const passing = this.#passing && text.endsWith(this.#passing.text) ? this.#passing : null;
    const cause = passing?.error;
    if (!(cause instanceof LuaError))
      this.#fault = new LuaError(reason, this.traceback(L, 1), passing ? { cause } : {});
    else if (text === passing!.text) this.#fault = cause;
    else this.#fault = new LuaError(reason, cause.traceback, { cause });
    this.#passing = { text, error: this.#fault };
    this.c.lua_settop(L, 1);
    return 1;
  };

  readonly traceback = (L: number, level = 0): string => {
    this.c.luaL_traceback(L, L, 0, level);
    const text = this.readString(-1, L);
    this.c.lua_settop(L, -2);
    return text.replaceAll(/\n\t(\[C\]: in (\?|upvalue 'raw\w+')$|\[copra.*)/gm, '');
  };

  #checkEvery(L: number, instructions: number): void {
    this.c.lua_sethook(L, this.interpreter.hookPointer, COUNT_HOOK, instructions);
  }
}
