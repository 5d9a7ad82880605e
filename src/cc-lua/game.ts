import { setDirector } from '../cc/app/current.ts';
import type { Director } from '../index.ts';
import { LuaError } from '../lua/error.ts';
import { createValues, installBindings } from './bindings/index.ts';
import { FileSystem } from './files/file-system.ts';
import { installFiles } from './files/index.ts';
import { mount, preload } from './files/preload.ts';
import { installLanguage } from './luajit/index.ts';
import { createState } from './luajit/state.ts';
import { installQuick, QUICK_FRAMEWORK } from './quick/index.ts';
import { Runtime } from './runtime.ts';
import { type ApplicationOptions, installApplication } from './system/application.ts';
import { installAudio } from './system/audio.ts';
import { installJson } from './system/json.ts';
import { installNetwork, type NetworkOptions } from './system/network.ts';
import { installOs } from './system/os.ts';
import { installPack } from './system/pack.ts';
import { installUserDefault } from './system/user-default.ts';
import { installView, type ViewOptions } from './system/view.ts';

export interface LuaGameOptions extends ApplicationOptions, NetworkOptions, ViewOptions {
  director: Director;
  /** By path from the project's folder, such as `src/main.lua`. */
  files: ReadonlyMap<string, Uint8Array>;
  /** Keeps what it saves apart from other games' on the same site. */
  name: string;
  /** The version of Cocos2d-x that it was written for, such as `3.17`. By default its framework's. */
  engineVersion?: string;
  /** Gets the lines that scripts have printed, once a frame. */
  print?: (text: string) => void;
  /** Hears of each error in a callback, and each that the game logs with `__G__TRACKBACK__`. */
  onError?: (error: LuaError) => void;
}

/** A native game loads a level in one call, however long that takes. */
const LIMITS = { budgetSeconds: 20, memoryBytes: 2 ** 30 };

/** A Cocos2d-x Lua game. There can be one at a time, and it ends with its director. */
export class LuaGame {
  readonly #runtime: Runtime;
  readonly #onError: (error: LuaError) => void;
  readonly #flush: () => void;

  /** Readies the files and the interpreter. Then call `start`. */
  static async create(options: LuaGameOptions): Promise<LuaGame> {
    const { director, name, print = console.log, onError = console.error } = options;
    const files = new FileSystem(options.files, name);
    const failures = new Map<string, string>();
    const unmount = mount(files, failures);
    setDirector(director);
    director.on('destroy', () => (unmount(), setDirector(null)));
    const [state] = await Promise.all([createState(LIMITS), preload(options.files, failures)]);
    director.on('afterDraw', () => state.budget.refill());

    const runtime = new Runtime(state, createValues(state, onError), director, files);
    await installBindings(runtime, options.files, options.engineVersion);
    const flush = installLanguage(runtime, { print, onError });
    installOs(runtime);
    installFiles(runtime);
    installJson(runtime);
    installPack(runtime);
    installUserDefault(runtime, name);
    installApplication(runtime, options);
    installView(runtime, options);
    installAudio(runtime);
    installNetwork(runtime, options);
    if ([...options.files.keys()].some((path) => QUICK_FRAMEWORK.test(path)))
      installQuick(runtime, Boolean(options.fetch));
    return new LuaGame(runtime, onError, flush);
  }

  private constructor(runtime: Runtime, onError: (error: LuaError) => void, flush: () => void) {
    this.#flush = flush;
    this.#onError = onError;
    this.#runtime = runtime;
  }

  /** Runs the game's first script. An error goes to `onError`. */
  start(path: string): void {
    try {
      this.run('require("copra.start")(...)', path);
    } catch (error) {
      if (!(error instanceof LuaError)) throw error;
      this.#onError(error);
    }
  }

  /** Runs source text, which gets the other arguments as `...`, and gives its first result. */
  run(source: string, ...args: unknown[]): unknown {
    const { state, values } = this.#runtime;
    try {
      return state.protect((L) => {
        state.pushChunk('return assert(loadstring(..., "=script"))(select(2, ...))', '[copra run]');
        for (const value of [source, ...args]) values.push(value);
        state.c.lua_call(L, args.length + 1, 1);
        return values.read(1);
      });
    } finally {
      this.#flush();
    }
  }
}
