import { assets } from '../assets/store.ts';
import { Director } from '../director/director.ts';
import type { Component } from '../scene/component.ts';
import { show } from '../support/checks.ts';
import type { Callable } from './bridge/binding.ts';
import { Classes } from './bridge/classes.ts';
import { Reviews } from './bridge/reviews.ts';
import { Values } from './bridge/values.ts';
import { LIBRARY } from './generated/library.ts';
import { SERVICES } from './services.ts';
import { compile, type Modules } from './vm/interpreter.ts';
import { State } from './vm/state.ts';

export interface LuaOptions {
  /** What `cc.Director:getInstance()` gives. By default, `Director.getInstance()`. */
  director?: Director;
  /** Sources by path, such as `app/hero.lua`. `require` looks here, then among loaded assets. */
  scripts?: Readonly<Record<string, string>>;
  /** How long one call into Lua may run. 2 by default. */
  budgetSeconds?: number;
  /** From 16 MiB to 1 GiB; 256 MiB by default. */
  memoryBytes?: number;
  /** Gets each line that a script prints. `console.log` by default. */
  print?: (line: string) => void;
}

export interface LuaStats {
  /** What Lua's objects take, garbage included. */
  readonly heapBytes: number;
  /** The size of the wasm memory. It never shrinks. */
  readonly memoryBytes: number;
  /** Objects and functions that both languages know. */
  readonly links: number;
}

type Entry = 'run' | 'require' | 'reload' | 'component' | 'get' | 'set' | 'collect';

const MIB = 2 ** 20;
/** In order: each builds on those before. */
const CHUNKS = ['sandbox', 'class', 'geometry', 'modules', 'cocos', 'entries'];

/** A Lua state whose scripts drive one director's game. It is destroyed with that director. */
export class LuaEngine {
  #values: Values | null;
  readonly #entries: Record<Entry, Callable>;
  readonly #scripts: Map<string, string>;
  readonly #unsubscribes: (() => void)[];
  readonly #reviews = new Reviews();

  static async create(options: LuaOptions = {}): Promise<LuaEngine> {
    const director = options.director ?? Director.getInstance();
    return new LuaEngine(await compile(), director, options);
  }

  private constructor(modules: Modules, director: Director, options: LuaOptions) {
    const { budgetSeconds = 2, memoryBytes = 256 * MIB, print = console.log } = options;
    if (!(budgetSeconds > 0))
      throw new RangeError(`LuaEngine: budgetSeconds must be above 0, got ${show(budgetSeconds)}.`);
    if (!(memoryBytes >= 16 * MIB && memoryBytes <= 1024 * MIB))
      throw new RangeError(
        `LuaEngine: memoryBytes runs 16 MiB to 1 GiB, got ${show(memoryBytes)}.`,
      );
    const scripts = new Map(Object.entries(options.scripts ?? {}).map(checkedScript));
    this.#scripts = scripts;
    const values = new Values(new State(modules, { budgetSeconds, memoryBytes }), Classes);
    this.#values = values;
    this.#entries = loadLibrary(values, {
      director,
      print,
      random: () => director.random.next(),
      sourceOf: (path: string) =>
        path.endsWith('.lua') ? (scripts.get(path) ?? assets.find('text', path)) : undefined,
    });
    this.#unsubscribes = [
      director.on('afterDraw', () => this.#endFrame()),
      director.on('destroy', () => this.destroy()),
    ];
  }

  /** Runs source text, and gives its first result. @param name What errors call it. */
  run(source: string, name = 'script'): unknown {
    return this.#enter('run', checkedSource('run', source), name);
  }

  /** As in Lua: runs a module once. `app.hero`, `app/hero` and `app/hero.lua` are the same. */
  require(name: string): unknown {
    return this.#enter('require', name);
  }

  /**
   * Runs a module again, and puts its new functions in the place of the old, in all that uses them.
   * If it fails, the old ones stay.
   * @param source By default, the source is looked up again.
   */
  reload(name: string, source?: string): void {
    if (source !== undefined) checkedSource('reload', source);
    const path = this.#enter('reload', name, source) as string;
    if (source !== undefined) this.#scripts.set(path, source);
    this.#values?.callbacks.restart();
  }

  /** A component whose hooks are the functions of the table that a module returns. */
  createComponent(name: string): Component {
    return this.#enter('component', name) as Component;
  }

  getGlobal(name: string): unknown {
    return this.#enter('get', name);
  }

  /** Scripts can call any function that you give them here. */
  setGlobal(name: string, value: unknown): void {
    this.#enter('set', name, value);
  }

  /** Frees what can be freed now. Frames do this by themselves from time to time. */
  collectGarbage(): void {
    this.#reviews.review(this.#alive('collectGarbage'));
    this.#enter('collect', 'collect');
  }

  getStats(): LuaStats {
    const { state, links } = this.#alive('getStats');
    return {
      heapBytes: (this.#enter('collect', 'count') as number) * 1024,
      memoryBytes: state.interpreter.bytes.length,
      links: links.size,
    };
  }

  /** Frees the state. Its nodes stay, and their Lua handlers do nothing from now on. */
  destroy(): void {
    this.#values?.callbacks.close();
    this.#values = null;
    for (const unsubscribe of this.#unsubscribes.splice(0)) unsubscribe();
  }

  #enter(entry: Entry, ...args: unknown[]): unknown {
    const values = this.#alive(entry);
    if (values.state.depth === 0) values.state.budget.refill();
    return values.call(this.#entries[entry], args);
  }

  #alive(call: string): Values {
    if (!this.#values) throw new Error(`${call}: this Lua engine is destroyed. Create a new one.`);
    return this.#values;
  }

  #endFrame(): void {
    const values = this.#values!;
    if (values.state.depth > 0) return;
    values.state.budget.refill();
    this.#reviews.endFrame(values);
  }
}

function checkedSource(call: string, source: string): string {
  if (typeof source === 'string') return source;
  throw new TypeError(`${call}: expected the text of a script, got ${show(source)}.`);
}

/** With its path as `require` spells it. */
function checkedScript([path, source]: [string, string]): [string, string] {
  const call = `LuaEngine: scripts["${path}"]`;
  if (!path.endsWith('.lua')) throw new RangeError(`${call}: a path must end in .lua.`);
  return [path.replaceAll('\\', '/').replace(/^\.\//, ''), checkedSource(call, source)];
}

/** Of the first argument. A C function without upvalues is no object, and its address is fixed. */
function serialAt({ c, interpreter }: State, L: number): number {
  const address = c.lua_topointer(L, 1);
  const isBare = c.lua_iscfunction(L, 1) && !c.lua_getupvalue(L, 1, 1);
  return isBare ? -address >>> 0 : interpreter.serialOf(address);
}

/** Runs the engine's own Lua. Its chunks share one table, `host`, which scripts never see. */
function loadLibrary(values: Values<Classes>, game: object): Record<Entry, Callable> {
  const { state, classes, callbacks } = values;
  const { c } = state;
  const natives = {
    findClass: () => classes.pushClass(values.read(1)),
    checkBudget: (L: number) => (state.checkBudget(L), 0),
    serialOf: (L: number) => values.push(serialAt(state, L)),
    callNumber: () => values.push(state.budget.call),
  };
  // The budget is for scripts. It is refilled before the first one runs.
  state.budget.seconds = Infinity;
  return state.protect((L) => {
    values.push({ ...SERVICES, ...game, replace: callbacks.replace.bind(callbacks) });
    for (const [name, native] of Object.entries(natives)) {
      state.pushString(name);
      state.pushNative(native);
      c.lua_rawset(L, 1);
    }
    state.pushString('describeError');
    state.pushKept(state.describeError);
    c.lua_rawset(L, 1);
    const host = state.pin();
    for (const name of CHUNKS) {
      c.lua_settop(L, 0);
      state.pushChunk(LIBRARY[`${name}.lua`], `[copra ${name}]`);
      state.pushKept(host);
      c.lua_callk(L, 1, 1, 0, 0);
    }
    const entries = values.read(1) as Record<Entry, Callable>;
    state.pin();
    return entries;
  });
}
