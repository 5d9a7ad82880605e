import type { State51 } from '../luajit/state.ts';
import type { Runtime } from '../runtime.ts';

/** cjson's limit. */
const MAX_DEPTH = 1000;

/** Defines `cjson`, which also answers to `json` in a game that has no such script. */
export function installJson(runtime: Runtime): void {
  const { state } = runtime;
  const decode = runtime.native(() => {
    // cjson takes these inside a string as they are.
    const text = state
      .readString(1)
      .replace(/"[^"\\]*(?:\\[^][^"\\]*)*"/g, (string) => string.replace(/[\t\n\r]/g, escape));
    push(state, JSON.parse(text), 0);
    return 1;
  });
  runtime.runLibrary('system/json', { decode });
}

function escape(character: string): string {
  return JSON.stringify(character).slice(1, -1);
}

/** Unlike other values, null is `cjson.null`, so that it keeps its place. */
function push(state: State51, value: unknown, depth: number): void {
  const { c, L } = state;
  if (depth > MAX_DEPTH || !c.lua_checkstack(L, 4))
    throw new RangeError('the JSON is nested too deeply');
  if (value === null) c.lua_pushlightuserdata(L, 0);
  else if (typeof value === 'number') c.lua_pushnumber(L, value);
  else if (typeof value === 'boolean') c.lua_pushboolean(L, Number(value));
  else if (typeof value === 'string') state.pushString(value);
  else {
    const isArray = Array.isArray(value);
    c.lua_createtable(L, isArray ? value.length : 0, 0);
    for (const [key, item] of Object.entries(value as object)) {
      push(state, isArray ? Number(key) + 1 : key, depth);
      push(state, item, depth + 1);
      c.lua_rawset(L, -3);
    }
  }
}
