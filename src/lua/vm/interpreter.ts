/**
 * Runs wasmoon's build of Lua without its JavaScript. The interpreter gets memory and `longjmp`
 * from here and nothing else, so there is no file, clock or process behind it to reach.
 */
import { decodeBase64 } from '../../formats/bytes.ts';
import { type CApi, type Dialect, LUA_54 } from './c-api.ts';
import { isNewKey, KeyOrder } from './key-order.ts';

/** Thrown from `lua_error` to the protected call that catches it. Whoever meets it throws it on. */
export const LONG_JUMP = Symbol('longjmp');

const PAGE_BYTES = 65_536;

/** Only wasm functions fit in a function table. This module imports two and exports them again. */
// prettier-ignore
const ADAPTER = [
  0, 97, 115, 109, 1, 0, 0, 0,
  1, 11, 2, 96, 1, 127, 1, 127, 96, 2, 127, 127, 0, // types: lua_CFunction, lua_Hook
  2, 13, 2, 1, 106, 1, 99, 0, 0, 1, 106, 1, 104, 0, 1, // imports: j.c, j.h
  7, 9, 2, 1, 99, 0, 0, 1, 104, 0, 1, // exports: c, h
];

export interface Modules<Api extends CApi = CApi> {
  readonly dialect: Dialect<Api>;
  readonly lua: WebAssembly.Module;
  readonly adapter: WebAssembly.Module;
}

let compiled: Modules | undefined;

export async function compile(): Promise<Modules> {
  const { INTERPRETER } = await import('../generated/wasm.ts');
  return (compiled ??= await compileDialect(LUA_54, INTERPRETER));
}

export async function compileDialect<Api extends CApi>(
  dialect: Dialect<Api>,
  base64: string,
): Promise<Modules<Api>> {
  return {
    dialect,
    lua: await WebAssembly.compile(decodeBase64(base64) as BufferSource),
    adapter: await WebAssembly.compile(new Uint8Array(ADAPTER)),
  };
}

/** One instance with a memory of its own, which goes when the instance does. */
export class Interpreter<Api extends CApi = CApi> {
  readonly c: Api;
  /** C function pointers to the two callbacks. */
  readonly callPointer: number;
  readonly hookPointer: number;
  /** Bytes. Beyond it `malloc` fails, and Lua raises an error. */
  memoryLimit = Infinity;
  /** The whole memory. Replaced when it grows. */
  bytes: Uint8Array;
  /** Set if anything but a Lua error has unwound the interpreter, which leaves it unusable. */
  crash: Error | null = null;
  readonly #keyOrder = new KeyOrder();
  readonly #invoked: ((a: number, b: number) => void)[] = [];

  constructor(modules: Modules<Api>, call: (L: number) => number, hook: (L: number) => void) {
    const imports: Record<string, (...args: number[]) => unknown> = {
      invoke_vii: (pointer, a, b) => this.#invoke(pointer, a, b),
      _emscripten_throw_longjmp() {
        throw LONG_JUMP;
      },
      emscripten_resize_heap: (bytes) => this.#grow(bytes >>> 0),
      emscripten_memcpy_js: (to, from, length) => this.bytes.copyWithin(to, from, from + length),
      // Time stands still. Lua seeds its hashes with it, so `pairs` has one order in every run.
      emscripten_date_now: () => 0,
      environ_sizes_get: () => 1,
      // These two only lend their names: see key-order.ts.
      system: (address) => this.serialOf(address),
      environ_get: (slot, key) => (isNewKey(this.bytes, slot, key) ? 1 : 0),
    };
    for (const { name } of WebAssembly.Module.imports(modules.lua)) {
      imports[name] ??= () => {
        throw new Error(`The Lua interpreter asked for ${name}, which it does not have.`);
      };
    }
    const instance = new WebAssembly.Instance(modules.lua, {
      env: imports,
      wasi_snapshot_preview1: imports,
    });
    this.c = modules.dialect.adapt(instance.exports);
    this.bytes = new Uint8Array(this.c.memory.buffer);
    this.c.emscripten_stack_init();
    this.c.__wasm_call_ctors();
    const adapter = new WebAssembly.Instance(modules.adapter, { j: { c: call, h: hook } });
    this.callPointer = this.pointerTo(adapter.exports.c);
    this.hookPointer = this.pointerTo(adapter.exports.h);
  }

  /** A number that stands for an object, and is the same in every run. */
  serialOf(address: number): number {
    return this.#keyOrder.serialOf(this.bytes, address);
  }

  pointerTo(wasmFunction: unknown): number {
    const table = this.c.__indirect_function_table;
    const pointer = table.grow(1);
    table.set(pointer, wasmFunction);
    return pointer;
  }

  /** Emscripten's `setjmp`: a call that `LONG_JUMP` may end. */
  #invoke(pointer: number, a: number, b: number): void {
    const { c } = this;
    const stack = c.stackSave();
    try {
      (this.#invoked[pointer] ??= c.__indirect_function_table.get(pointer))(a, b);
    } catch (error) {
      c.stackRestore(stack);
      if (error === LONG_JUMP) return void c.setThrew(1, 0);
      const message = `The Lua interpreter crashed: ${String(error)}. Create a new LuaEngine.`;
      throw (this.crash ??= new Error(message, { cause: error }));
    }
  }

  #grow(needed: number): boolean {
    if (needed > this.memoryLimit) return false;
    const size = this.bytes.length;
    const wanted = Math.min(Math.max(needed, size * 1.25), this.memoryLimit);
    this.c.memory.grow(Math.ceil((wanted - size) / PAGE_BYTES));
    this.bytes = new Uint8Array(this.c.memory.buffer);
    return true;
  }
}
