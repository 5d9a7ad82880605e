import { LuaError } from '../../lua/error.ts';
import type { Runtime } from '../runtime.ts';
import { bitLibrary } from './bit.ts';
import { compilerOf } from './compile.ts';
import { readBytes } from './state.ts';

export interface Console {
  print(line: string): void;
  /** Hears of an error that the game would only have logged. */
  onError(error: LuaError): void;
}

/** Makes Lua 5.1 into what scripts expect of LuaJIT. */
export function installLanguage(runtime: Runtime, { print, onError }: Console): void {
  const { state } = runtime;
  const compile = state.protect(() => compilerOf(state));
  const bit = Object.entries(bitLibrary(state)).map(([name, each]) => [name, runtime.native(each)]);
  runtime.runLibrary('luajit/bit', Object.fromEntries(bit) as object);
  runtime.runLibrary('luajit/language', {
    print,
    compile: runtime.native(() => compile(readBytes(state, 1), state.readString(2))),
    report: runtime.native(
      (L) => (onError(new LuaError(state.readString(1), state.traceback(L, 2))), 0),
    ),
  });
}
