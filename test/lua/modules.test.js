import { assets, Node } from 'copra';
import { expect, onTestFinished, test } from 'vitest';
import { luaGame } from './support.js';

const mover = (speed) => `
  local Mover = {}
  function Mover:onEnter() self.frames = 0 end
  function Mover:update()
    self.frames = self.frames + 1
    self:getOwner():setPosition(self:getOwner():getPositionX() + ${speed}, self.frames)
  end
  return Mover`;

const spinner = (step) => `
  local Spinner = class("Spinner", cc.Node)
  Spinner.STEP = ${step}
  function Spinner:ctor() self:scheduleUpdateWithPriorityLua(handler(self, self.tick), 0) end
  function Spinner:tick() self:setRotation(self:getRotation() + Spinner.STEP + ${step}) end
  function Spinner.count(dt) scene:setTag(${step}) end
  return Spinner`;

test('a module runs once, under any spelling of its name', async () => {
  const { run, printed } = await luaGame({ scripts: { 'app/a.lua': 'print("ran") return {}' } });
  expect(run('return require("app.a") == require("app/a") and require("app/a.lua") ~= nil')).toBe(
    true,
  );
  expect(printed).toEqual(['ran']);
});

test('a loaded file is a module, also as Windows editors save it', async () => {
  await assets.load(new File(['\uFEFF-- é\r\nreturn 1 +\r\n2\r\n'], 'saved.lua'));
  onTestFinished(() => assets.unload('saved.lua'));
  const { lua } = await luaGame({
    scripts: { 'given.lua': '\uFEFF#!/usr/bin/env lua\r\nreturn 4\r\n' },
  });
  expect([lua.require('saved'), lua.require('given')]).toEqual([3, 4]);
});

test('a missing module and a circle of modules are named, and can be tried again', async () => {
  const scripts = { 'a.lua': 'return require("b")', 'b.lua': '\nreturn ready or (require("a"))' };
  const { lua, run } = await luaGame({ scripts });
  expect(() => run('require("app.nope")', 'main.lua')).toThrow(/^main.lua:1: .*app\/nope.lua/);
  expect(() => lua.require('a')).toThrow("b.lua:2: module 'a' is still loading");
  expect(run('ready = 5 return require("a")')).toBe(5);
});

test('reloading swaps the behaviour of a running component, and keeps its fields', async () => {
  const { lua, run, scene, step } = await luaGame({ scripts: { 'mover.lua': mover(1) } });
  const node = new Node();
  node.addComponent(lua.createComponent('mover.lua'));
  scene.addChild(node);
  run(`other = cc.Node:create()
    other:addComponent(cc.ComponentLua:create("mover.lua"))
    scene:addChild(other)`);
  step({ frames: 2 });
  lua.reload('mover', mover(10));
  step();
  expect([node.x, node.y, lua.getGlobal('other').x]).toEqual([12, 3, 12]);
});

test('reloading reaches instances of a class, and the handlers that they registered', async () => {
  const { lua, run, scene, step } = await luaGame({ scripts: { 'spinner.lua': spinner(1) } });
  const old = run(`Spinner = require("spinner")
    scene:schedule(Spinner.count)
    return Spinner.new():addTo(scene)`);
  step();
  lua.reload('spinner', spinner(5));
  lua.reload('spinner', spinner(10));
  const young = run('return Spinner.new():addTo(scene)');
  step();
  expect([old.rotation, young.rotation, scene.getTag()]).toEqual([22, 20, 10]);
});

test('a reload that fails leaves the old behaviour', async () => {
  const { lua, scene, step } = await luaGame({ scripts: { 'mover.lua': mover(1) } });
  const node = new Node();
  node.addComponent(lua.createComponent('mover'));
  scene.addChild(node);
  expect(() => lua.reload('mover', 'return {')).toThrow('mover.lua:1:');
  expect(() => lua.reload('mover', 'error("no")')).toThrow('mover.lua:1: no');
  lua.reload('mover');
  step();
  expect(node.x).toBe(1);
});

test('a file with dots in its path is required by that path', async () => {
  const { lua } = await luaGame({ scripts: { 'v1.2/json.min.lua': 'runs = (runs or 0) + 1' } });
  lua.require('v1.2/json.min.lua');
  lua.require('./v1.2/json.min.lua');
  expect(lua.getGlobal('runs')).toBe(1);
});

test('scripts are found under the paths that a glob or Windows gives', async () => {
  const scripts = { './app/hero.lua': 'return 1', 'app\\foe.lua': 'return 2' };
  const { lua } = await luaGame({ scripts });
  expect([lua.require('app.hero'), lua.require('app.foe')]).toEqual([1, 2]);
});

test('what is not the text of a script is refused by name', async () => {
  await expect(luaGame({ scripts: { hero: '' } })).rejects.toThrow('["hero"]: a path must end');
  await expect(luaGame({ scripts: { 'a.lua': {} } })).rejects.toThrow(
    '["a.lua"]: expected the text',
  );
  const { lua } = await luaGame();
  expect(() => lua.run(undefined)).toThrow('run: expected the text of a script, got undefined');
});
