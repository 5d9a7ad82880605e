// Plays a small game in the old engine's idioms, on the built script.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { chromium } from 'playwright';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { launchOptions } from '../../scripts/browser.js';
import { buildCocos2dJs } from '../../scripts/cocos2d-js.js';
import { art } from './support.js';

const GAME = fileURLToPath(new URL('fixtures/game', import.meta.url));
const built = mkdtempSync(join(tmpdir(), 'copra-cc-'));
const requests = [];
const errors = [];
let browser;
let page;

const server = createServer(({ url }, response) => {
  requests.push(url);
  const [, first, ...rest] = url.split('/');
  const folder = { engine: built, art: art('') }[first];
  try {
    const body = readFileSync(folder ? join(folder, ...rest) : join(GAME, url));
    response.writeHead(200, url.endsWith('.html') ? { 'content-type': 'text/html' } : {}).end(body);
  } catch {
    response.writeHead(404).end();
  }
});

// As text, since the game hides built-ins with which Playwright would send an object.
const valueOf = async (source) => JSON.parse(await page.evaluate(`JSON.stringify(${source})`));
const scene = (read) => valueOf(`(${read})(cc.director.getRunningScene())`);

beforeAll(async () => {
  [browser] = await Promise.all([chromium.launch(launchOptions()), buildCocos2dJs(built)]);
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  page = await browser.newPage({ viewport: { width: 400, height: 400 }, hasTouch: true });
  page.on('pageerror', (error) => errors.push(error.message));
  await page.goto(`http://127.0.0.1:${server.address().port}/index.html`);
  await page.waitForFunction(
    'window.PlayScene && cc.director.getRunningScene() instanceof PlayScene',
  );
}, 120_000);

afterAll(async () => {
  await browser?.close();
  server.close().closeAllConnections();
  rmSync(built, { recursive: true });
});

test('the script is at most 200 kB, gzipped', () => {
  expect(gzipSync(readFileSync(join(built, 'cocos2d-js.js'))).length).toBeLessThanOrEqual(200_000);
});

test('a game boots past a missing file, and is centred in the page as that changes size', async () => {
  const box = () => page.locator('canvas').boundingBox();
  expect(await box()).toEqual({ x: 0, y: 100, width: 400, height: 200 });
  await page.setViewportSize({ width: 800, height: 200 });
  await expect.poll(box).toEqual({ x: 200, y: 0, width: 400, height: 200 });
  expect(errors).toEqual([]);
});

test("a tap plays a sound and saves to the page's own storage", async () => {
  await page.locator('canvas').tap();
  await page.waitForFunction(() => localStorage.coins === '1');
  expect(await scene(({ sound }) => sound.getPlaying())).toBe(true);
});

test("the old engine's folder tells which version the game is for", async () => {
  expect(await page.evaluate('cc.game.config.engineVersion')).toBe('3.10');
  expect(await page.evaluate('getComputedStyle(document.body).margin')).toBe('0px');
  expect(await page.evaluate('getComputedStyle(cc._canvas).backgroundColor')).toBe(
    'rgba(0, 0, 0, 0)',
  );
});

test("a label takes a font of the page's style sheet when that arrives", async () => {
  const before = await page.evaluate(
    "(window.title = new cc.LabelTTF('iiii', 'Arcade', 20)).width",
  );
  await page.evaluate('cc.director.getRunningScene().addChild(title)');
  await expect.poll(() => page.evaluate('title.width')).toBeGreaterThan(before * 1.5);
});

test("text in a font that the machine lacks is in the browser's default", async () => {
  const [width, expected] = await valueOf(`(() => {
    const context = document.createElement('canvas').getContext('2d');
    context.font = '100px Nowhere';
    return [new cc.LabelTTF('rising', 'Nowhere', 100).width, context.measureText('rising').width];
  })()`);
  expect(Math.abs(width - expected)).toBeLessThan(2);
});

test('a held key presses again', async () => {
  await page.keyboard.down('ArrowUp');
  await page.keyboard.down('ArrowUp');
  await expect.poll(() => scene(({ keys }) => keys)).toEqual([38, 38]);
});

test('a part loads when it is first named, and not before', async () => {
  const parts = () => requests.filter((url) => /\/(cp|sp|effects|inspector)\.js$/.test(url));
  expect(parts()).toEqual([]);
  expect(await page.evaluate('cp.v(3, 4).y')).toBe(4);
  expect(await page.evaluate('new cc.ClippingNode() instanceof cc.Node')).toBe(true);
  expect(parts()).toHaveLength(2);
});

test('a render texture takes what is visited, through a shader of the old kind', async () => {
  const pixel = await valueOf(`(() => {
    const program = new cc.GLProgram();
    program.initWithString('', 'uniform vec2 u_tint; void main() { gl_FragColor = vec4(u_tint, 0, 1); }');
    gl.uniform2f(gl.getUniformLocation(program.getProgram(), 'u_tint'), 0, 1);
    const square = new cc.LayerColor(cc.color.RED, 8, 8);
    square.shaderProgram = program;
    const texture = new cc.RenderTexture(8, 8);
    texture.beginWithClear(0, 0, 255, 255);
    square.visit();
    texture.end();
    return [...texture.getSprite().readPixels().data.subarray(0, 4)];
  })()`);
  expect(pixel).toEqual([0, 255, 0, 255]);
});

test("a library in the old engine's folder is loaded if the project lists it", async () => {
  expect(await page.evaluate('window.io')).toBe('connected');
  expect(requests.filter((url) => url.includes('box2d'))).toEqual([]);
});

test('a policy may keep the size that the page gave the canvas', async () => {
  await page.evaluate(`{
    const policy = new cc.ResolutionPolicy(cc.ContainerStrategy.ORIGINAL_CONTAINER, cc.ContentStrategy.EXACT_FIT);
    cc.view.setDesignResolutionSize(200, 100, policy);
  }`);
  expect(await page.locator('canvas').boundingBox()).toMatchObject({
    x: 160,
    width: 480,
    height: 320,
  });
});

test('the inspector opens on the game', async () => {
  const inspector = await page.evaluateHandle('cc.inspect()');
  await page.getByText('LayerColor').first().waitFor();
  await inspector.evaluate((open) => open.close());
  expect(errors).toEqual([]);
});
