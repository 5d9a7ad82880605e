import { setPlatformAdapter, UserDefault } from 'copra';
import { beforeEach, expect, test, vi } from 'vitest';
import { playLua } from './support.js';

let stored, room;

beforeEach(() => {
  [stored, room] = [new Map(), Infinity];
  const storage = {
    getItem: (key) => stored.get(key) ?? null,
    removeItem: (key) => stored.delete(key),
    setItem(key, value) {
      if (value.length > room) throw new Error('QuotaExceededError');
      stored.set(key, value);
    },
  };
  setPlatformAdapter({ storage });
  return () => setPlatformAdapter({ storage: undefined });
});

/** Runs a script in a game that then ends, as when its page is closed. */
async function visit(source, files, options) {
  UserDefault.clearMemory();
  const { run, step, director } = await playLua(files, options);
  const result = run(source);
  step();
  director.destroy();
  return result;
}

test('a name is found by the search paths in order, in any case, and with backslashes', async () => {
  const { run } = await playLua({
    'res/text/Hello.txt': 'plain',
    'res/zh/text/hello.txt': 'Chinese',
    'res/zh/text/hd/hello.txt': 'sharp',
  });
  const read = (name) => run('return cc.FileUtils:getInstance():getStringFromFile(...)', name);
  expect(read('TEXT\\hello.TXT')).toBe('plain');
  run('cc.FileUtils:getInstance():addSearchPath("res/zh", true)');
  expect(read('text/hello.txt')).toBe('Chinese');
  const full = run('return cc.FileUtils:getInstance():fullPathForFilename("text/hello.txt")');
  run('cc.FileUtils:getInstance():addSearchResolutionsOrder("hd")');
  expect([read('text/hello.txt'), read(full), read('none.txt')]).toEqual(['sharp', 'Chinese', '']);
});

test('require follows package.path and module, and names a module that is not there', async () => {
  const { run } = await playLua({
    'src/app/Hero.lua': 'module(..., package.seeall) name = ...',
    'src/app/Bare': 'return 1',
    'src/vendor/list.lua': 'return unpack({ "list" })',
  });
  expect(run('require "app.hero" return app.hero.name')).toBe('app.hero');
  expect(run('package.path = package.path .. ";src/vendor/?.lua" return require "list"')).toBe(
    'list',
  );
  expect(run('return require "app.Bare"')).toBe(1);
  expect(() => run('require "lpeg"')).toThrow(/'lpeg' not found[^]*native modules cannot run/);
});

test('what a game writes is there on the next visit, byte for byte, even if it was never closed', async () => {
  const files = { 'level.lua': 'return "shipped"' };
  await visit(
    `local path = cc.FileUtils:getInstance():getWritablePath()
     io.open(path .. "saves/1.dat", "wb"):write("\\0\\255", 12, "\\r\\n"):close()
     io.open(path .. "saves/1.dat", "a"):write("second")
     io.open("level.lua", "w"):write('return "edited"')`,
    files,
  );
  const source = `
    local file = io.open("/saves/1.dat", "rb")
    return file and { file:read(2) == "\\0\\255", file:read("*n", "*l", "*a") } or {}`;
  expect(await visit(source, files)).toEqual([true, 12, '', 'second']);
  expect(await visit(source, files, { name: 'another game' })).toEqual([]);
  expect(await visit('return dofile("level.lua")', files)).toBe('edited');
  expect(await visit('os.remove("level.lua") return dofile("level.lua")', files)).toBe('shipped');
});

test('a file can be changed in its middle, renamed, and listed', async () => {
  const found = await visit(`
    local utils = cc.FileUtils:getInstance()
    utils:createDirectory("/saves/old")
    utils:writeStringToFile("abcdef", "/saves/a")
    local file = io.open("/saves/a", "r+")
    file:seek("set", 2)
    file:write("XY"):close()
    os.rename("/saves/a", "/saves/b")
    return { utils:getStringFromFile("/saves/b"), utils:listFiles("/saves") }`);
  expect(found).toEqual(['abXYef', ['/saves/old/', '/saves/b']]);
});

test('a save that does not fit says so, and leaves the last one', async () => {
  await visit('io.open("save", "w"):write("small"):close()');
  room = 100;
  const message = await visit(
    'return select(2, io.open("save", "w"):write(("x"):rep(200)):close())',
  );
  expect(message).toBe("save: the browser's storage is full or blocked");
  expect(await visit('return io.open("save"):read("*a")')).toBe('small');
});

test('a table survives a property list', async () => {
  const read = await visit(`
    cc.FileUtils:writeToFile({ name = "<a&b>", levels = { 1, 2.5 }, on = true }, "/state.plist")
    return cc.FileUtils:getValueMapFromFile("/state.plist")`);
  expect(read).toEqual({ name: '<a&b>', levels: [1, 2.5], on: true });
});

test('UserDefault outlasts the page, and reads any value as any type', async () => {
  await visit(`
    local saved = cc.UserDefault:getInstance()
    saved:setIntegerForKey("best", 12.9) saved:setStringForKey("coins", "7.5") saved:setBoolForKey("mute", true)`);
  const read = await visit(`
    local saved = cc.UserDefault:getInstance()
    return { saved:getStringForKey("best"), saved:getIntegerForKey("coins"), saved:getBoolForKey("mute"),
      saved:getIntegerForKey("none", 3), saved:getStringForKey("none") }`);
  expect(read).toEqual(['12', 7, true, 3, '']);
});

test('a broken file stops no game, and is named when it is used', async () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  const { run } = await playLua({ 'res/cut.png': 'no picture' });
  expect(warn).not.toHaveBeenCalled();
  run('cc.Sprite:create("cut.png")');
  expect(warn).toHaveBeenCalledWith(expect.stringMatching(/res\/cut.png: it is not an image/));
  warn.mockRestore();
});
