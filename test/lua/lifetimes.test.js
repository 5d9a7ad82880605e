import { Node } from 'copra';
import { LuaEngine } from 'copra/lua';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { headlessGame } from '../support/headless.js';
import { collect, luaGame } from './support.js';

const scripts = {
  'part.lua': 'return { onAdd = function(self) self.owner = self:getOwner() end }',
  // Every way in which a handler can close over its node.
  'knot.lua': `
    local Knot = class("Knot", cc.Node)
    function Knot:ctor()
      self.ballast = ("x"):rep(10000)
      self.child = cc.Node:create():addTo(self)
      self.child.owner = self
      local function touch() return self end
      self:registerScriptHandler(touch)
      self:scheduleUpdateWithPriorityLua(handler(self, self.getTag), 0)
      self:schedule(touch, 1)
      self:on("tap", touch)
      self:setUserData({ self })
      self.action = schedule(self, touch, 1)
      self.listener = cc.EventListenerKeyboard:create()
      self.listener:registerScriptHandler(touch, cc.Handler.EVENT_KEYBOARD_PRESSED)
      self:getEventDispatcher():addEventListenerWithSceneGraphPriority(self.listener, self)
      self:addComponent(cc.ComponentLua:create("part"))
      self.thread = coroutine.wrap(function() coroutine.yield() return self end)
      self.thread()
    end
    return Knot`,
};

test('a node that is cleaned up and dropped is freed on both sides, with its handlers', async () => {
  const { lua, run, scene, step } = await luaGame({ scripts });
  async function round(count) {
    run(`for i = 1, ${count} do scene:addChild(require("knot").new()) end`);
    step();
    const nodes = scene.getChildren().map((node) => new WeakRef(node));
    await collect(lua);
    const running = lua.getStats();
    scene.removeAllChildren();
    step();
    await collect(lua);
    return { running, after: lua.getStats(), alive: nodes.filter((node) => node.deref()).length };
  }
  const warm = await round(1);
  const { running, after, alive } = await round(200);
  expect(alive).toBe(0);
  expect(after.links).toBe(warm.after.links);
  expect(running.heapBytes - warm.after.heapBytes).toBeGreaterThan(2e6);
  expect(after.heapBytes - warm.after.heapBytes).toBeLessThan(2e5);
});

test('frames free dropped nodes without being asked', async () => {
  const { lua, run, step } = await luaGame({ scripts });
  run(`scene:onUpdate(function()
    scene:removeAllChildren()
    scene:addChild(require("knot").new())
  end)`);
  for (let round = 0; round < 10; round++) {
    step({ frames: 200 });
    await new Promise((resolve) => setTimeout(resolve));
    globalThis.gc();
  }
  // A knot has eight links, and 2,000 were made.
  expect(lua.getStats().links).toBeLessThan(4000);
});

test('objects that a script only passes on are freed without a turn of the event loop', async () => {
  const { lua, run, step } = await luaGame();
  run('scene:onUpdate(function() for i = 1, 50 do cc.MoveBy:create(1, cc.p(1, 1)) end end)');
  step({ frames: 200 });
  expect(lua.getStats().links).toBeLessThan(2000);
});

test('a cleaned-up node that only JavaScript holds keeps its fields, class and handlers', async () => {
  const { lua, run, scene, printed } = await luaGame();
  const node = run(`
    local Pooled = class("Pooled", cc.Node)
    function Pooled:onEnter() print(self.spare:getName(), self.later(), self.fresh()) end
    local node = Pooled.new():enableNodeEvents()
    local function named(name) local it = cc.Node:create() it:setName(name) return it end
    node.spare = named("field")
    node.later = coroutine.wrap(function(...)
      local held = named("local")
      coroutine.yield()
      return held:getName() .. " " .. (...):getName()
    end)
    node.later(named("vararg"))
    local captured = named("upvalue")
    node.fresh = coroutine.wrap(function() return captured:getName() end)
    return node`);
  node.cleanup();
  await collect(lua);
  scene.addChild(node);
  expect(printed).toEqual(['field\tlocal vararg\tupvalue']);
});

test('what a sleeping handler hands to a global outlives the handler', async () => {
  const { lua, run } = await luaGame();
  const holder = [
    run('local node = cc.Node:create() node:setTag(7) return function() kept = node end'),
  ];
  await collect(lua);
  holder.pop()();
  await new Promise((resolve) => setTimeout(resolve));
  globalThis.gc();
  await collect(lua);
  expect(run('return kept:getTag()')).toBe(7);
});

test('of any web of nodes, exactly those that either side can reach survive', async () => {
  const { lua, run } = await luaGame();
  const COUNT = 60;
  const index = fc.nat(COUNT - 1);
  const edge = fc.tuple(index, index, fc.constantFrom('field', 'closure', 'data'));
  const webs = fc.sample(fc.array(edge, { minLength: 50, maxLength: 70 }), { seed: 6, numRuns: 3 });
  for (const edges of webs) {
    const weave = run(`return function(nodes, edges)
      for i, node in ipairs(nodes) do node.id = i - 1 end
      for _, edge in ipairs(edges) do
        local from, to = nodes[edge[1] + 1], nodes[edge[2] + 1]
        if edge[3] == "field" then from[to] = true
        elseif edge[3] == "closure" then from:schedule(function() return to end)
        else from:setUserData({ to, from:getUserData() }) end
      end
      roots = { nodes[1], nodes[2] }
    end`);
    const held = Array.from({ length: COUNT }, () => new Node());
    const refs = held.map((node) => new WeakRef(node));
    weave(held, edges);
    held.splice(0, COUNT - 2);
    const reached = new Set([0, 1, COUNT - 2, COUNT - 1]);
    for (const at of reached) for (const [from, to] of edges) if (from === at) reached.add(to);
    await collect(lua);
    const idOf = run('return function(node) return node.id end');
    const survivors = refs.filter((ref) => ref.deref()).map((ref) => idOf(ref.deref()));
    expect(new Set(survivors)).toEqual(reached);
    expect(held).toHaveLength(2);
  }
});

test('1,000 states leave no wasm memory behind, even while their nodes live on', async () => {
  const { director } = headlessGame();
  const memories = [];
  const { Instance } = WebAssembly;
  vi.stubGlobal('WebAssembly', {
    __proto__: WebAssembly,
    Instance: class extends Instance {
      constructor(...args) {
        super(...args);
        if (this.exports.memory) memories.push(new WeakRef(this.exports.memory));
      }
    },
  });
  onTestFinished(() => vi.unstubAllGlobals());
  const survivors = [];
  for (let i = 1; i <= 1000; i++) {
    const lua = await LuaEngine.create({ director });
    const node = lua.run(`local node = cc.Node:create()
      node:setUserData({})
      return node:onUpdate(function() return node end)`);
    survivors.push(lua, node);
    lua.destroy();
    if (i % 100 > 0) continue;
    await new Promise((resolve) => setTimeout(resolve));
    globalThis.gc();
    expect(memories.filter((memory) => memory.deref()).length).toBeLessThanOrEqual(2);
  }
  expect(memories).toHaveLength(1000);
  expect(survivors).toHaveLength(2000);
});
