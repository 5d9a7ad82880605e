import { GLOBALS } from './c-api.ts';
import { finish } from './bytecode.ts';
import { refusalOf, translate, type Translation } from './source.ts';
import { readBytes, type State51 } from './state.ts';
import { binaryOf, bytesOf } from './tokens.ts';

/** Gives a function like `loadstring`, for LuaJIT's source. Call it before scripts can change `string`. */
export function compilerOf(state: State51): (source: Uint8Array, name: string) => number {
  const { c } = state;
  c.lua_getfield(state.L, GLOBALS, state.cString('string'));
  c.lua_getfield(state.L, -1, state.cString('dump'));
  const dump = state.pin();
  c.lua_settop(state.L, -2);

  function load(bytes: Uint8Array, name: string): boolean {
    const { L } = state;
    state.pushBytes(bytes);
    state.pushString(name);
    const [text, title] = [c.lua_tolstring(L, -2, 0), c.lua_tolstring(L, -1, 0)];
    return c.luaL_loadbuffer(L, text, bytes.length, title) === 0;
  }

  /** With the message on top. */
  function failure(): number {
    c.lua_pushnil(state.L);
    c.lua_insert(state.L, -2);
    return 2;
  }

  return (bytes, name) => {
    const source = binaryOf(bytes);
    const fail = (text: string): number => {
      state.pushString(`${/^[@=]/.test(name) ? name.slice(1) : '[string]'}:${text}`);
      return failure();
    };
    const refusal = refusalOf(source);
    if (refusal) return fail(` ${refusal}`);
    let translation: Translation;
    try {
      translation = translate(source);
    } catch (error) {
      return fail((error as Error).message);
    }
    if (!load(bytesOf(translation.source), name)) {
      const message = binaryOf(readBytes(state, -1));
      state.pushBytes(
        bytesOf(message.replace(/\w+/g, (word) => translation.aliases.get(word) ?? word)),
      );
      return failure();
    }
    if (translation.aliases.size === 0 && !translation.source.includes('__jump_')) return 1;
    state.pushKept(dump);
    c.lua_insert(state.L, -2);
    c.lua_call(state.L, 1, 1);
    const chunk = readBytes(state, -1);
    finish(chunk, translation);
    return load(chunk, name) ? 1 : failure();
  };
}
