// Ports a small game of each dialect, and plays its site.
import * as fs from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import * as copra from 'copra';
import { chromium } from 'playwright';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { cocos2dLua } from '../../bin/port/cocos2d-lua.js';
import { port } from '../../bin/port/port.js';
import { launchOptions } from '../../scripts/browser.js';
import { buildCocos2dLua } from '../../scripts/cocos2d-lua.js';
import * as layer from '../../src/cc-lua/index.ts';
import { filesIn } from './support.js';

const local = (path) => fileURLToPath(new URL(path, import.meta.url));
const TYPES = { '.html': 'text/html', '.js': 'text/javascript' };
const ART = Object.fromEntries(
  ['ember.png', 'gem.wav'].map((name) => [
    `res/${name}`,
    fs.readFileSync(local(`../../examples/art/game/${name}`)),
  ]),
);

const root = fs.mkdtempSync(join(tmpdir(), 'copra-lua-'));
const server = createServer(({ url }, response) => {
  fs.readFile(join(root, url), (error, body) => {
    response.writeHead(error ? 404 : 200, { 'content-type': TYPES[extname(url)] ?? '' }).end(body);
  });
});
let browser;

beforeAll(async () => {
  [browser] = await Promise.all([chromium.launch(launchOptions()), buildCocos2dLua(root)]);
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
}, 120_000);

afterAll(async () => {
  await browser?.close();
  server.close().closeAllConnections();
  fs.rmSync(root, { recursive: true });
});

async function ported(files) {
  const folder = fs.mkdtempSync(join(root, 'port-'));
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(dirname(join(folder, 'game', name)), { recursive: true });
    fs.writeFileSync(join(folder, 'game', name), content);
  }
  const kinds = [cocos2dLua({ bundle: root, loadModules: () => [copra, layer] })];
  const site = join(folder, 'site');
  return { site, report: await port(join(folder, 'game'), site, kinds) };
}

/** In a square page, which neither game fills. */
async function visit(fixture) {
  const { site, report } = await ported({ ...filesIn(local(`fixtures/${fixture}`)), ...ART });
  expect(report).toMatch(/^Wrote.*(\n\nNot copied:\n {2}config.json)?$/);
  const page = await browser.newPage({ viewport: { width: 200, height: 200 }, hasTouch: true });
  onTestFinished(() => page.close());
  const path = site.slice(root.length).replaceAll('\\', '/');
  const open = async () => {
    await page.goto(`http://127.0.0.1:${server.address().port}${path}/index.html`);
    await page.waitForFunction(
      'globalThis.game?.run("return cc.Director:getInstance():getTotalFrames() > 1")',
    );
  };
  await open();
  return {
    page,
    open,
    run: (source) => page.evaluate((text) => globalThis.game.run(text), source),
  };
}

test('a Cocos2d-x game plays from its menu, keeps its score, and shows where a script failed', async () => {
  const { page, open, run } = await visit('stock');
  const score = () =>
    run('return app.Catch.score and app.Catch.score:isRunning() and app.Catch.score:getString()');
  expect(await page.title()).toBe('Catch <b>');
  expect(await page.locator('canvas').boundingBox()).toEqual({
    x: 50,
    y: 0,
    width: 100,
    height: 200,
  });
  await page.mouse.click(100, 100);
  await expect.poll(score).toBe('Caught 0');
  await page.touchscreen.tap(100, 150);
  await expect.poll(score).toBe('Caught 1');

  await open();
  await page.touchscreen.tap(100, 100);
  await expect.poll(score).toBe('Caught 1');
  expect(await page.getByRole('alert').count()).toBe(0);
  await page.touchscreen.tap(100, 30);
  expect(await page.getByRole('alert').textContent()).toMatch(
    /src\/app\/Catch.lua:19: attempt to index global 'missed'.*\nstack traceback/,
  );
});

test('a Quick game gets its pictures at the scale that it asks for, and is played to its end', async () => {
  const { page, run } = await visit('quick');
  expect(
    await run('return lamps[1]:getContentSize().width / lamps[1]:getTexture():getPixelsWide()'),
  ).toBe(2);
  const lamp = { clip: { x: 48, y: 98, width: 4, height: 4 } };
  const unlit = await page.screenshot(lamp);
  await page.touchscreen.tap(50, 100);
  await expect.poll(async () => unlit.equals(await page.screenshot(lamp))).toBe(false);
  for (const x of [100, 150]) await page.touchscreen.tap(x, 100);
  await page.getByRole('button', { name: 'Play again' }).waitFor();
  expect(await page.getByRole('alert').count()).toBe(0);
});

test('the report names what cannot run, and the site gets only what the game needs', async () => {
  const { site, report } = await ported({
    'src/main.lua': [
      'require "bit" require "app.hero" require("lpeg") -- require "unused"',
      'cc.MINE = dofile("level.lua") print(cc.MINE, cc.Node:create(), "cc.Quoted")',
      'cc.Sprite3D:create() cc.Node:createTwo():setVisible(true)',
      'function hero:jump() self:jump() self:setWings(("a"):upper()) end',
    ].join('\n'),
    'src/app/Hero.luac': '\x1bLJ\x02',
    'src/app/broken.lua': '\nif',
    ...{ 'level.lua': '', 'notes.txt': '', 'res/art.psd': '', 'res/level.txt': '' },
    ...{ 'styles/dark.css': '', 'styles/light.css': '' },
  });
  expect(report.split('\n\n').slice(1)).toEqual([
    'Not copied:\n  notes.txt\n  res/art.psd\n  styles/',
    expect.stringMatching(
      /^Scripts that cannot run:\n.*Hero.luac: .*bytecode.*\n.*broken.lua:2: .*$/,
    ),
    'Modules that are native, or missing:\n  src/main.lua:1  lpeg',
    'Names that copra does not have:\n  src/main.lua:3  cc.Sprite3D\n  src/main.lua:3  cc.Node:createTwo',
    expect.stringMatching(/^Methods.*:\n {2}src\/main.lua:4 {2}setWings$/),
  ]);
  expect(Object.keys(JSON.parse(fs.readFileSync(join(site, 'files.json'))))).toEqual([
    'level.lua',
    'res/level.txt',
    'src/app/Hero.luac',
    'src/app/broken.lua',
    'src/main.lua',
  ]);
});

test('a game that cannot start is refused, with the way out', async () => {
  await expect(ported({ 'src/main.lua': 'require "cocos.init"' })).rejects.toThrow(
    /src\/cocos lacks cocos.init. .*lua-bindings\/script/,
  );
  const partly = {
    'src/main.lua': 'require "framework.init"',
    'src/framework/init.lua': 'require "framework.ui" require "framework.net"',
  };
  await expect(ported(partly)).rejects.toThrow('src/framework lacks framework.ui, framework.net.');
  await expect(ported({ 'src/main.luac': 'XXTEA\x01\x02\x03' })).rejects.toThrow(
    'src/main.luac: it is encrypted',
  );
});
