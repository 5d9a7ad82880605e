import { expect, test } from 'vitest';
import { playLua } from './support.js';

const latin1 = (text) => Buffer.from(text, 'latin1');

test.each([
  ['"score " .. 10 / 2', 'score 5'],
  ['("%d %3d %d"):format(2.7, -2.7, 1700000000123.5)', '2  -2 1700000000123'],
  [
    '("%s %s %5s%%"):format(nil, true, setmetatable({}, { __tostring = function() return "t" end }))',
    'nil true     t%',
  ],
  ['"\\x41\\u{4e2d}\\z  \n  b\\\\x41"', 'A中b\\x41'],
  ['[[a [[b]] --[[ c [[ d ]] .. "!"', 'a [[b!'],
  ['("ab"):rep(3, "-")', 'ab-ab-ab'],
  ['select(2, xpcall(math.max, print, 1, 5, 2))', 5],
  ['(function(arg, ...) return arg end)(7, 8)', 7],
  ['({ arg = 1, 名 = 2 })["arg"] + ({ ["名"] = 4 }).名', 5],
  ['({ goto = 3 }).goto', 3],
  [
    'bit.tohex(bit.bor(bit.lshift(1, 31), bit.band(0xff, 0x3c, -1), bit.ror(0x100, 8)))',
    '8000003d',
  ],
  ['require("bit").rshift(-1, 0) .. " " .. bit.arshift(-256, 4)', '-1 -16'],
  ['math.log(8, 2)', 3],
  ['load("return x", "x", "t", { x = 9 })()', 9],
  ['table.concat(table.move({ 1, 2, 3 }, 1, 3, 2))', '1123'],
])('%s is as in LuaJIT', async (expression, expected) => {
  const { run } = await playLua();
  expect(run(`return ${expression}`)).toBe(expected);
});

test('math.random takes bounds with fractions, and the wrong way round', async () => {
  const { run } = await playLua();
  const drawn = (bounds) =>
    new Set(run(`local all = {} for i = 1, 200 do all[i] = math.random(${bounds}) end return all`));
  expect(drawn('2.5')).toEqual(new Set([1, 2, 3]));
  expect(drawn('0.5, 1.5')).toEqual(new Set([0.5, 1.5]));
  expect(drawn('1, 0')).toEqual(new Set([1]));
});

test('goto goes on, back and out, and each turn of a loop keeps its own locals', async () => {
  const { run } = await playLua();
  const log = run(`
    local log, closures = {}, {}
    for i = 1, 4 do
      do
        local kept = i * 10
        closures[i] = function() return kept end
        if i % 2 == 0 then goto continue end
      end
      local odd = i
      log[#log + 1] = odd
      ::continue::
    end
    local n = 0
    ::again:: local copy = n
    closures[#closures + 1] = function() return copy end
    n = n + 1
    if n < 2 then goto again end
    while true do for _ in pairs({ 1 }) do goto out; end end
    ::out::
    for _, closure in ipairs(closures) do log[#log + 1] = closure() end
    return log`);
  expect(log).toEqual([1, 3, 10, 20, 30, 40, 0, 1]);
  expect(() => run('\nlocal function f() goto out end ::out::')).toThrow(
    "script:2: undefined label 'out'",
  );
});

test('a coroutine can yield inside pcall, and is still the same coroutine', async () => {
  const { run } = await playLua();
  const log = run(`
    local thread
    thread = coroutine.create(function()
      local _, message = pcall(function()
        error(coroutine.yield(coroutine.running() == thread), 0)
      end)
      return message
    end)
    return { (select(2, coroutine.resume(thread))), (select(2, coroutine.resume(thread, "late"))) }`);
  expect(log).toEqual([true, 'late']);
});

test('scripts in GBK, with a byte order mark, or with stray comments all give the same text', async () => {
  const utf8 = Buffer.from('return "分数"');
  const { run } = await playLua({
    'src/gbk.lua': latin1('-- \xd6\xd0\r\nreturn "\xb7\xd6\xca\xfd"'),
    'src/marked.lua': Buffer.concat([latin1('\xef\xbb\xbf'), utf8]),
    'src/mixed.lua': Buffer.concat([latin1('-- \xd6\xd0\n'), utf8]),
  });
  for (const name of ['gbk', 'marked', 'mixed'])
    expect(run(`return require "${name}"`)).toBe('分数');
});

test('a script that is no source is refused by name', async () => {
  const { run } = await playLua({
    'src/compiled.luac': latin1('\x1bLJ\x02\0'),
    'src/secret.lua': latin1('XXTEA\x01\x9c\x03\xf1\x10'),
  });
  expect(() => run('require "compiled"')).toThrow('src/compiled.luac: it is compiled to bytecode');
  expect(() => run('require "secret"')).toThrow('src/secret.lua: it is encrypted');
});

test('an error has its script, line and traceback, even if the game would only log it', async () => {
  const { run } = await playLua({
    'src/app/hero.lua': '--[[ é\n]] local s = "\\z\n"\nreturn function() return s.x.y end',
  });
  const call = 'require("app.hero")()';
  for (const source of [call, `__G__TRACKBACK__ = print xpcall(function() ${call} end, print)`]) {
    expect(() => run(source)).toThrow(
      expect.objectContaining({
        script: 'src/app/hero.lua',
        line: 4,
        traceback: expect.stringMatching(
          /^stack traceback:\n\tsrc\/app\/hero.lua:4:.*\n\tscript:1/,
        ),
      }),
    );
  }
});

test('endless recursion is an error, and the game goes on', async () => {
  const { run } = await playLua();
  expect(() => run('local function f() return (("a"):gsub(".", f)) end f()')).toThrow('overflow');
  expect(() => run('local function f() return f() + 1 end f()')).toThrow('stack overflow');
  expect(run('return 1 + 1')).toBe(2);
});
