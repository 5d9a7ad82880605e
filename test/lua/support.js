import { LuaEngine } from 'copra/lua';
import { headlessGame } from '../support/headless.js';

/** A headless game with a Lua engine. Its scripts have the global `scene`; `printed` is their output. */
export async function luaGame({ seed = 1, ...options } = {}) {
  const game = headlessGame({ seed });
  const printed = [];
  const print = (line) => printed.push(line);
  const lua = await LuaEngine.create({ director: game.director, print, ...options });
  lua.setGlobal('scene', game.scene);
  return { ...game, lua, printed, run: (source, name) => lua.run(source, name) };
}

/** Gives both collectors their turns. */
export async function collect(lua) {
  for (let round = 0; round < 3; round++) {
    lua?.collectGarbage();
    await new Promise((resolve) => setTimeout(resolve));
    globalThis.gc();
  }
  lua?.collectGarbage();
}

export function thrownBy(action) {
  try {
    action();
  } catch (error) {
    return error;
  }
  throw new Error('Nothing was thrown.');
}
