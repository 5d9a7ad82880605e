import { LuaError } from '../../lua/error.ts';
import type { Runtime } from '../runtime.ts';
import { bitLibrary } from './bit.ts';
import { compilerOf } from './compile.ts';
import { readBytes } from './state.ts';

export interface Console {
  /** Gets one or more lines. */
  print(text: string): void;
  /** Hears of an error that the game would only have logged. */
  onError(error: LuaError): void;
}

/**
 * Makes Lua 5.1 into what scripts expect of LuaJIT.
 * @returns What passes on the lines that scripts have printed. Each frame calls it too.
 */
export function installLanguage(runtime: Runtime, { print, onError }: Console): () => void {
  const { state } = runtime;
  const compile = state.protect(() => compilerOf(state));
  const bit = Object.entries(bitLibrary(state)).map(([name, each]) => [name, runtime.native(each)]);
  runtime.runLibrary('luajit/bit', Object.fromEntries(bit) as object);
  let takePrinted: () => string;
  let hasPrinted = false;
  runtime.runLibrary('luajit/language', {
    connect: (take: () => string) => void (takePrinted = take),
    notePrinted: () => void (hasPrinted = true),
    compile: runtime.native(() => compile(readBytes(state, 1), state.readString(2))),
    report: runtime.native(
      (L) => (onError(new LuaError(state.readString(1), state.traceback(L, 2))), 0),
    ),
  });

  function flush(): void {
    if (!hasPrinted) return;
    hasPrinted = false;
    print(takePrinted());
  }
  for (const moment of ['afterDraw', 'destroy'] as const) runtime.director.on(moment, flush);
  return flush;
}
