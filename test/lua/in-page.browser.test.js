import { LuaEngine } from 'copra/lua';
import { expect, test } from 'vitest';
import { browserGame, expectColor } from '../support/browser.js';

async function luaInPage() {
  const game = browserGame();
  const lua = await LuaEngine.create({ director: game.director });
  lua.setGlobal('scene', game.scene);
  return { ...game, lua };
}

test('in a page, a script makes a node, moves it, and is called back', async () => {
  const { lua, step, picture } = await luaInPage();
  lua.run(`
    local box = cc.LayerColor:create(cc.c4b(0, 255, 0, 255), 20, 20)
    local arrive = cc.CallFunc:create(function() arrived = "到着 " .. math.floor(box:getPositionX()) end)
    box:runAction(cc.Sequence:create(cc.MoveBy:create(0.25, cc.p(100, 0)), arrive))
    scene:addChild(box)`);
  step({ frames: 20 });
  expect(lua.getGlobal('arrived')).toBe('到着 100');
  expectColor(picture().at(110, 10), [0, 255, 0]);
  expectColor(picture().at(10, 10), [0, 0, 0]);
});

test('in a page, an error names its line, endless recursion is caught, and Lua goes on', async () => {
  const { lua } = await luaInPage();
  expect(() => lua.run('local ship\nship:fly()', 'main.lua')).toThrow(/main\.lua:2/);
  expect(() => lua.run('local function f() return 1 + f() end f()')).toThrow(/stack overflow/);
  expect(lua.run('return coroutine.wrap(function() coroutine.yield(6 * 7) end)()')).toBe(42);
});
