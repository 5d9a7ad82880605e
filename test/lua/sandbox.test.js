import { assets, Node } from 'copra';
import { expect, onTestFinished, test } from 'vitest';
import { solidTexture } from '../support/headless.js';
import { luaGame } from './support.js';

test('a script finds no files, system, debugger or JavaScript', async () => {
  const { run } = await luaGame();
  const globals = run(
    'local all = {} for name in pairs(_G) do all[#all + 1] = name end return all',
  );
  expect(globals.sort().join(' ')).toBe(
    '_G _VERSION assert cc ccui class collectgarbage coroutine error getmetatable handler ipairs ' +
      'iskindof load loadstring math next pairs pcall performWithDelay print rawequal rawget rawlen ' +
      'rawset require scene schedule select setmetatable setmetatableindex string table tonumber ' +
      'tostring type unpack utf8 xpcall',
  );
  for (const name of ['io', 'os', 'debug', '../../package.json'])
    expect(() => run(`require("${name}")`)).toThrow('not found');
});

test.each([
  'scene.constructor',
  'scene.__proto__',
  'scene.toString',
  'cc.Node.prototype',
  'cc.constructor',
  'cc.assets',
  'cc.AssetStore',
  'cc.WebGLView',
  'director.getView',
  'director.captureScreen',
  'director.constructor',
  'cc.Node.draw',
  'cc.Node.setShaderProgram',
  'cc.RenderTexture.saveToFile',
  'string.dump',
  '("").dump',
])('%s is nil', async (expression) => {
  const { run } = await luaGame();
  expect(run(`local director = cc.Director:getInstance() return ${expression} == nil`)).toBe(true);
});

test.each([
  ['cc.LoadingScene:create({ "level.tmx" }, print)', 'cannot create'],
  ['cc.Director:create()', 'cannot create'],
  ['cc.ActionTween:create(1, "anything", 0, 1)', 'cannot create'],
  ['cc.Node.pause(cc.Director:getInstance())', 'expected a cc.Node'],
  ['setmetatable({}, getmetatable(scene)):pause()', 'expected a cc.Node'],
  ['cc.Director:getInstance().random = 1', 'cannot be set'],
  ['assert(load("\\27Lua", "x", "b"))', 'attempt to load a binary chunk'],
  ['\x1bLua', 'attempt to load a binary chunk'],
  ['setmetatable({}, { __gc = print })', '__gc is not available'],
])('%j is refused', async (source, message) => {
  const { run } = await luaGame();
  expect(() => run(source)).toThrow(message);
});

test('fields that a script sets stay in Lua', async () => {
  const { run, director, scene } = await luaGame();
  const data = run(`
    cc.Director:getInstance().mainLoop = 1
    scene.addChild, scene.constructor = 1, 2
    return { __proto__ = { planted = true }, x = 1 }`);
  expect(Object.hasOwn(director, 'mainLoop')).toBe(false);
  expect(Object.keys(scene)).toEqual([]);
  expect(data.planted).toBeUndefined();
});

test("an object of a class that is not bound arrives as nil, and a subclass's members are unseen", async () => {
  const { run, scene } = await luaGame();
  class Vault extends Node {
    secret = 1;
    open() {}
  }
  scene.setUserData({ store: assets, page: globalThis, map: new Map(), vault: new Vault() });
  const seen = run(`local data = scene:getUserData()
    return { data.store, data.page, data.map, data.vault.secret, data.vault.open, tag = data.vault:getTag() }`);
  expect(seen).toEqual({ tag: -1 });
});

test("a texture's pixels stay outside", async () => {
  const { lua, run } = await luaGame();
  lua.setGlobal('texture', solidTexture());
  expect(run('return { texture:getPixelsWide(), (texture.source or {}).data }')).toEqual([16]);
});

test('require reads no loaded file but Lua', async () => {
  await assets.load(new File(['return 1'], 'notes.txt'));
  onTestFinished(() => assets.unload('notes.txt'));
  const { lua } = await luaGame();
  expect(() => lua.require('notes.txt')).toThrow('not found');
});

test('two engines share no globals or classes', async () => {
  const [first, second] = [await luaGame(), await luaGame()];
  first.run('x = 1 cc.Node.getTag = nil cc.KeyCode.KEY_A = 0');
  expect(second.run('return { x == nil, scene:getTag(), cc.KeyCode.KEY_A }')).toEqual([
    true,
    -1,
    'KeyA',
  ]);
});
