import type { Director } from '../index.ts';
import type { Native } from '../lua/vm/state.ts';
import type { Values } from './bindings/index.ts';
import type { FileSystem } from './files/file-system.ts';
import { LIBRARY } from './generated/library.ts';
import type { State51 } from './luajit/state.ts';

/** What each part of the engine's side has to work with. */
export class Runtime {
  readonly state: State51;
  readonly values: Values;
  readonly director: Director;
  readonly files: FileSystem;
  readonly #natives = new WeakSet<object>();

  constructor(state: State51, values: Values, director: Director, files: FileSystem) {
    this.state = state;
    this.values = values;
    this.director = director;
    this.files = files;
  }

  /** Marks a member of a host as one that works on Lua's stack itself, as bytes and speed need. */
  native(native: Native): Native {
    this.#natives.add(native);
    return native;
  }

  /** Calls back once, when the next frame has been drawn. */
  readonly afterFrame = (callback: () => void): void => {
    const stop = this.director.on('afterDraw', () => (stop(), callback()));
  };

  /** @param name Such as `cc.Application`. Its `getInstance` gives the class itself. */
  defineSingleton(name: string, methods: object): void {
    this.runLibrary('system/singleton', { name, methods });
  }

  /**
   * Runs one of the engine's own Lua files.
   * @param name Its path under this folder, without the ending.
   * @param host What it gets as `...`. Scripts never see it.
   */
  runLibrary(name: string, host: object = {}): void {
    const { state } = this;
    state.protect((L) => {
      state.pushChunk(LIBRARY[name], `[copra ${name}]`);
      state.c.lua_createtable(L, 0, 0);
      for (const [key, member] of Object.entries(host)) {
        state.pushString(key);
        if (this.#natives.has(member)) state.pushNative(member as Native);
        else this.values.push(member);
        state.c.lua_rawset(L, -3);
      }
      state.c.lua_call(L, 1, 0);
    });
  }
}
