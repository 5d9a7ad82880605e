import { readFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { playLua } from './support.js';

const TONE = readFileSync(new URL('../audio/fixtures/tone.wav', import.meta.url));

afterEach(() => vi.restoreAllMocks());

test('os and socket tell the time', async () => {
  vi.spyOn(Date, 'now').mockReturnValue(Date.UTC(2024, 1, 29, 15, 4, 5, 250));
  const { run } = await playLua();
  expect(run('return os.date("!%F %T %a %b %j %I%p %%d")')).toBe(
    '2024-02-29 15:04:05 Thu Feb 060 03PM %d',
  );
  expect(run('return require("socket").gettime() - os.time()')).toBe(0.25);
  expect(run('return os.time(os.date("*t")) - os.time()')).toBe(0);
  expect(run('return os.date("%x %H", os.time({ year = 2023, month = 14, day = 30 }))')).toBe(
    '03/01/24 12',
  );
});

test('json keeps nulls in their places, and refuses what it cannot hold', async () => {
  const { run } = await playLua();
  const text = '[1,null,{"a\\/b":"分\\n"},{},false]';
  expect(run('local json = require "json" return json.encode(json.decode(...))', text)).toBe(text);
  expect(() => run('json.encode({ [1] = 1, [99] = 2 })')).toThrow('excessively sparse');
  expect(() => run('local loop = {} loop[1] = loop json.encode(loop)')).toThrow('nesting');
  expect(run('return pcall(json.decode, "{a")')).toBe(false);
});

test('the scene is fitted to a window that does not change with the page', async () => {
  const onFrameSize = vi.fn();
  const { run, director } = await playLua(
    {},
    { frameSize: { width: 800, height: 400 }, onFrameSize },
  );
  run('view = cc.Director:getInstance():getOpenGLView() view:setDesignResolutionSize(100, 100, 3)');
  expect(director.getWinSize()).toMatchObject({ width: 200, height: 100 });
  run('view:setFrameSize(400, 800) view:setDesignResolutionSize(100, 100, 1)');
  expect(run('return cc.Director:getInstance():getVisibleOrigin()')).toEqual({ x: 25, y: 0 });
  expect(onFrameSize).toHaveBeenLastCalledWith({ width: 400, height: 800 });
});

test('a sound plays at once, also while the director is paused, and tells when it has ended', async () => {
  const { run, step, printed } = await playLua({ 'res/sound/Tone.wav': TONE });
  run(`
    cc.Director:getInstance():pause()
    cc.SimpleAudioEngine:getInstance():playMusic("sound/tone.wav", true)
    local id = ccexp.AudioEngine:play2d("sound/tone.wav", false, 7)
    ccexp.AudioEngine:setFinishCallback(id, function(_, name) print(name) end)`);
  step({ seconds: 3 });
  expect(printed).toEqual(['sound/tone.wav']);
  expect(run('return cc.SimpleAudioEngine:getInstance():isMusicPlaying()')).toBe(true);
});

const REQUEST = `
  local request = cc.XMLHttpRequest:new()
  request:open("POST", "scores")
  request:registerScriptHandler(function() print(request.status, request.response) end)
  request:send("12")`;

test('the network is out of reach, unless the page grants it', async () => {
  vi.spyOn(console, 'warn').mockImplementation(() => {});
  const reached = vi.spyOn(globalThis, 'fetch').mockRejectedValue(new Error('unexpected'));
  const offline = await playLua();
  offline.run(REQUEST);
  offline.step({ frames: 2 });
  expect(offline.printed).toEqual(['0\t']);
  expect(offline.run('return select(2, require("socket").tcp():connect("a", 1))')).toMatch(
    'unreachable',
  );
  expect(reached).not.toHaveBeenCalled();
  offline.director.destroy();

  const fetch = async (url, { body }) => new Response(`${url} ${body}`);
  const { run, step, printed } = await playLua({}, { fetch });
  run(REQUEST);
  await vi.waitFor(() => (step(), expect(printed).toEqual(['200\tscores 12'])));
});

test('pack writes numbers and strings in the byte order asked for, and reads them back', async () => {
  const { run } = await playLua();
  run('require "pack" bytes = string.pack(">H<hP", 258, -2, "hi")');
  expect(run('return { bytes:byte(1, -1) }')).toEqual([1, 2, 254, 255, 2, 0, 104, 105]);
  expect(run('return { bytes:unpack(">H<hP") }')).toEqual([9, 258, -2, 'hi']);
  expect(run('return { bytes:sub(1, 3):unpack(">H<hP") }')).toEqual([3, 258]);
});
