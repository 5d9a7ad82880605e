import { expect, test } from 'vitest';
import { collect, luaGame } from './support.js';

/** Keeps a set whose keys come and go, some of them for a second time, and notes its order. */
const game = (makeKey) => `
  local set, spare, count, order = {}, {}, 0, 0
  scene:onUpdate(function()
    for _ = 1, 5 do
      cc.Node:create():onUpdate(function() end)
      count = count + 1
      local node = cc.Node:create()
      set[math.random(2) == 1 and table.remove(spare) or ${makeKey}] = count
    end
    for key, value in pairs(set) do
      order = (order * 31 + value) % 1000003
      if math.random(12) == 1 then set[key], spare[#spare + 1] = nil, key end
    end
    if #spare > 40 then spare = {} end
    result = order * 31 + (select(2, next(set)) or 0)
  end)`;

test.for([
  ['nodes', 'node'],
  ['tables', '{}'],
  ['functions', 'function() return node end'],
  ['coroutines', 'coroutine.create(print)'],
  ['strings', '"enemy " .. count'],
  ['the names of objects', 'tostring(node)'],
])('a table keyed by %s has one order, whenever the collectors run', async ([, makeKey]) => {
  const results = [];
  for (const collects of [false, true]) {
    const { lua, run, step } = await luaGame();
    run(game(makeKey));
    for (let frame = 0; frame < 150; frame++) {
      step();
      if (collects && frame === 40) await collect(lua);
      else if (collects && frame % 7 === 0) lua.collectGarbage();
    }
    results.push(lua.getGlobal('result'));
  }
  expect(results[1]).toBe(results[0]);
});

test('tostring tells objects apart, and keeps to a __tostring', async () => {
  const { run } = await luaGame();
  const texts = run(`
    local a, named = {}, setmetatable({}, { __tostring = function() return "Ann" end })
    return { tostring(a), tostring(a), tostring({}), tostring(scene), tostring(type), tostring(named), tostring(nil) }`);
  expect(texts.map((text) => text.replace(/0x\w{8}$/, '#'))).toEqual([
    'table: #',
    'table: #',
    'table: #',
    'cc.Scene: #',
    'function: #',
    'Ann',
    'nil',
  ]);
  expect(new Set(texts).size).toBe(6);
});

test('a seed gives the numbers of Lua 5.4, whatever else draws on the director', async () => {
  const { director, run } = await luaGame();
  const state = director.random.getState();
  expect(run('return { math.randomseed(42) }')).toEqual([42, 0]);
  expect(director.random.getState()).toBe(state);
  director.random.next();
  expect(
    run(`return { math.random(100), math.random(-5, 5), math.random(), tostring(math.random(0)) }`),
  ).toEqual([50, 0, 0.6173176359584727, '177101407732369983']);
  expect(
    run(
      'math.randomseed(1, 2) local a = math.random(0) math.randomseed(1, 3) return a == math.random(0)',
    ),
  ).toBe(false);
});

test('math.random(0) and wide intervals fill all 64 bits, by the director’s seed', async () => {
  const bits = async (seed) =>
    (await luaGame({ seed })).run(`
      local any, every, first = 0, -1, math.random(0)
      for _ = 1, 40 do
        any, every = any | math.random(0), every & math.random(math.mininteger, math.maxinteger)
      end
      return { any, every, tostring(first) }`);
  const [one, again, other] = [await bits(1), await bits(1), await bits(2)];
  expect(one.slice(0, 2)).toEqual([-1, 0]);
  expect(again).toEqual(one);
  expect(other).not.toEqual(one);
});
