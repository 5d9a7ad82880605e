import { LuaEngine, LuaError } from 'copra/lua';
import { expect, onTestFinished, test, vi } from 'vitest';
import { luaGame, thrownBy } from './support.js';

test('an error gives its script, line and traceback, and the frame is finished', async () => {
  const scripts = { 'app/foe.lua': 'return { think = function(foe)\n  return foe.target.x\nend }' };
  const { run, step, printed } = await luaGame({ scripts });
  run(
    `cc.Node:create():addTo(scene):scheduleOnce(function()
      require("app.foe").think({})
    end)
    cc.Node:create():addTo(scene):onUpdate(function() print("tick") end)`,
    'main.lua',
  );
  const error = thrownBy(() => step({ frames: 2 }));
  expect(error).toBeInstanceOf(LuaError);
  expect(error).toMatchObject({ script: 'app/foe.lua', line: 2 });
  expect(error.message).toMatch(
    /field 'target'.*\nstack traceback:\n.*foe.lua:2:.*\n.*main.lua:2:/,
  );
  const ticks = printed.length;
  step();
  expect(printed).toHaveLength(ticks + 1);
});

test.each([
  ['x = = 1', /unexpected symbol/],
  ['scene:setPosition(0 / 0, 1)', /setPosition/],
  ['scene:addChild({})', /addChild: expected a Node/],
  ['scene.setVisible(false)', /expected a cc.Node as self/],
  ['cc.Sprite:create("nope.png")', /nope.png/],
  ['scene:registerScriptHandler(nil)', /expected a function, got nil/],
  ['scene:move("a", "b")', /setPosition/],
  ['error({})', /table/],
  ['local function f() return f() + 1 end f()', /stack overflow/],
  [
    'local function f() scene:enumerateChildren(".*", f) end scene:addChild(cc.Node:create()) f()',
    /overflow/,
  ],
  ['local t = {} for i = 1, 1000 do t = { t } end scene:setPosition(t)', /nested over 100/],
])('%s fails at its line, and the engine goes on', async (source, message) => {
  const { run } = await luaGame();
  const error = thrownBy(() => run(`\n${source}`, 'bad.lua'));
  expect(error.reason).toMatch(message);
  expect(error).toMatchObject({ script: 'bad.lua', line: 2 });
  expect(run('return scene:getTag()')).toBe(-1);
});

test("a script can catch the engine's error, and one from a handler keeps its own line", async () => {
  const { run } = await luaGame();
  expect(run('return select(2, pcall(scene.addChild, scene, 5))')).toMatch('expected a Node');
  const source = `local node = cc.Node:create()
    node:registerScriptHandler(function(event) assert(event ~= "enter", "inner") end)
    scene:addChild(node)`;
  const error = thrownBy(() => run(source, 'a.lua'));
  expect(error.line).toBe(2);
  expect(error.traceback).toMatch(/a.lua:2:[^]*a.lua:3:/);
});

const SPIN = 'local function spin() while true do end end ';

test.each([
  'spin()',
  'while true do pcall(spin) end',
  'pcall(spin) return "escaped"',
  'xpcall(spin, spin)',
  'xpcall(error, spin)',
  'while true do coroutine.resume(coroutine.create(spin)) end',
  'local function f() pcall(coroutine.wrap(f)) pcall(coroutine.wrap(f)) end f()',
  'local _ <close> = setmetatable({}, { __close = spin }) spin()',
  'coroutine.wrap(function() local _ <close> = setmetatable({}, { __close = spin }) spin() end)()',
  'error(setmetatable({}, { __tostring = spin }))',
  'table.sort({ 1, 2, 3 }, spin)',
  'scene:addChild(cc.Node:create()) while true do pcall(scene.enumerateChildren, scene, ".*", spin) end',
])('%s is stopped at the budget', async (source) => {
  const { run } = await luaGame({ budgetSeconds: 0.02 });
  const error = thrownBy(() => run(SPIN + source, 'loop.lua'));
  expect(error.reason).toMatch('stopped after running for 0.02 s');
  expect(error).toMatchObject({ script: 'loop.lua', line: 1 });
  expect(run('return 1 + 1')).toBe(2);
});

test('an update that overran is left out until a reload, and the rest of the game goes on', async () => {
  const scripts = { 'stuck.lua': 'return { update = function() while true do end end }' };
  const { lua, run, step, printed } = await luaGame({ scripts, budgetSeconds: 0.02 });
  run(`for i = 1, 2 do cc.Node:create():addTo(scene):addComponent(cc.ComponentLua:create("stuck")) end
    scene:onUpdate(function() print("tick") end)`);
  expect(thrownBy(step)).toBeInstanceOf(LuaError);
  step();
  lua.reload('stuck', 'return { update = function() print("fixed") end }');
  step();
  expect(printed.join(' ')).toBe('tick tick fixed fixed tick');
});

test('a crowd with one bad loop gets less time with each overrun, until the next frame', async () => {
  const { run, step } = await luaGame({ budgetSeconds: 0.04 });
  const spawn = 'cc.Node:create():addTo(scene):onUpdate(function() while true do end end)';
  run(
    `for i = 1, 3 do ${spawn} end local function later() ${spawn} end performWithDelay(scene, later, 1)`,
  );
  const allowed = (error) => /for (\S+) s/.exec(error.message)[1];
  expect(thrownBy(step).errors.map(allowed)).toEqual(['0.04', '0.02', '0.01']);
  expect(allowed(thrownBy(() => step({ seconds: 2 })))).toBe('0.04');
});

test('of a large crowd in one bad loop few get any time, and a busy bystander finishes', async () => {
  const { run, step } = await luaGame({ budgetSeconds: 0.64 });
  run(`
    turns = {}
    for i = 1, 100 do
      cc.Node:create():addTo(scene):onUpdate(function()
        turns[i] = 0
        while true do turns[i] = turns[i] + 1 end
      end)
    end
    cc.Node:create():addTo(scene):onUpdate(function()
      for i = 1, 5000 do finished = i end
    end)
  `);
  expect(thrownBy(step).errors.length).toBe(100);
  expect(run('return turns').filter((turns) => turns > 1000).length).toBeLessThan(12);
  expect(run('return finished')).toBe(5000);
  step();
});

test('memory stops at the limit, and is there again once the script lets go', async () => {
  const { lua, run, step } = await luaGame({ memoryBytes: 16 * 2 ** 20, budgetSeconds: 30 });
  const hoard = 'hoard = {} for i = 1, math.huge do hoard[i] = ("x"):rep(9999) .. i end';
  expect(() => run('return ("x"):rep(2 ^ 29)')).toThrow('not enough memory');
  expect(() => run(hoard)).toThrow('not enough memory: the scripts may use 16 MiB');
  expect(lua.getStats().memoryBytes).toBe(16 * 2 ** 20);
  step();
  lua.setGlobal('hoard', null);
  expect(run('return #("x"):rep(2 ^ 20)')).toBe(2 ** 20);
});

test('options out of range and a destroyed engine are refused by name', async () => {
  const { director, lua, run, step, printed } = await luaGame();
  await expect(LuaEngine.create({ director, budgetSeconds: 0 })).rejects.toThrow('budgetSeconds');
  await expect(LuaEngine.create({ director, memoryBytes: 1 })).rejects.toThrow('memoryBytes');
  run('scene:onUpdate(print)');
  lua.destroy();
  step();
  expect(printed).toEqual([]);
  expect(() => run('return 1')).toThrow('destroyed');
});

test.each([
  ['wrap', 'coroutine.wrap(cutscene)()', ''],
  ['two of them', 'coroutine.wrap(function() coroutine.wrap(cutscene)() end)()', ''],
  ['resume and assert', 'assert(coroutine.resume(coroutine.create(cutscene)))', 'script:3: '],
])('an error in a coroutine keeps its line and its frames, through %s', async (_, start, added) => {
  const { run } = await luaGame();
  const source = `local function speak() error('no line') end
    local function cutscene() speak() end
    ${start}`;
  const error = thrownBy(() => run(source));
  expect(error.reason).toBe(`${added}script:1: no line`);
  expect(error.traceback).toMatch(/speak.*script:2/s);
});

test('a coroutine hands its error to resume as it was thrown', async () => {
  const { run } = await luaGame();
  const source = `local _, thrown = coroutine.resume(coroutine.create(function() error({ code = 7 }) end))
    return thrown.code`;
  expect(run(source)).toBe(7);
});

test('a handler that yields fails alone, and the coroutine that set it off goes on', async () => {
  const { run, printed } = await luaGame();
  run(`local node = cc.Node:create()
    node:registerScriptHandler(function(event) if event == 'enter' then coroutine.yield() end end)
    coroutine.wrap(function() print(pcall(scene.addChild, scene, node)); print(node:isRunning()) end)()`);
  expect(printed).toEqual([expect.stringMatching(/^false.*attempt to yield/), 'true']);
});

test("what JavaScript threw is an error's cause, and of several the first gives the line", async () => {
  const { lua, run } = await luaGame();
  const thrown = new TypeError('no such level');
  lua.setGlobal('fail', () => {
    throw thrown;
  });
  expect(thrownBy(() => run('coroutine.wrap(function() fail() end)()')).cause).toBe(thrown);

  const error = thrownBy(() =>
    run(`local node = cc.Node:create()
      node:registerScriptHandler(function(event) if event:find('enter') then error(event) end end)
      scene:addChild(node)`),
  );
  expect([error.line, error.reason, error.cause.errors.length]).toEqual([2, 'script:2: enter', 2]);
});

test('a loop of slow calls is stopped a few calls after its time is up', async () => {
  const { lua, run } = await luaGame();
  let seconds = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => seconds * 1000);
  onTestFinished(() => clock.mockRestore());
  lua.setGlobal('slow', () => seconds++);
  expect(() => run('while true do slow() end')).toThrow('endless loop');
  expect(seconds).toBeLessThan(40);
});
