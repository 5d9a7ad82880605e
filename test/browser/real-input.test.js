// Drives Chromium from outside, so that its input is the real thing and Node can replay it.
import { Director, Playback } from 'copra';
import { chromium } from 'playwright';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { launchOptions } from '../../scripts/browser.js';
import { startGame } from '../replay/game.js';
import { scriptOf } from '../support/bundles.js';

let browser;
let page;
let cdp;

beforeAll(async () => {
  const bundling = scriptOf(new URL('page.js', import.meta.url));
  browser = await chromium.launch(launchOptions());
  const viewport = { width: 800, height: 600 };
  page = await browser.newPage({ viewport, deviceScaleFactor: 3, hasTouch: true });
  cdp = await page.context().newCDPSession(page);
  await page.addScriptTag({ content: await bundling });
}, 60_000);
afterAll(() => browser?.close());

/** Replaces the page's content, and starts a game on each canvas in it. */
function show(html, kinds = [], policy) {
  return page.evaluate(
    ([html, kinds, policy]) => {
      for (const game of window.games ?? []) game.director.destroy();
      document.body.style.margin = 0;
      document.body.innerHTML = html;
      scrollTo(0, 0);
      window.games = [...document.querySelectorAll('canvas')].map((canvas) =>
        window.mount(canvas, policy),
      );
      for (const game of window.games) game.listenTo(...kinds);
    },
    [html, kinds, policy],
  );
}
const boxed = (width, height, style = '', canvas = '') =>
  `<div style="width: ${width}px; height: ${height}px; ${style}"><canvas style="${canvas}"></canvas></div>`;
const PLAIN = boxed(400, 200);
const TALL = '<div style="height: 2000px"></div>';
const heard = (index = 0) => page.evaluate((index) => window.games[index].heard(), index);
const frames = () =>
  page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );
const touch = (type, ...points) =>
  cdp.send('Input.dispatchTouchEvent', {
    type,
    touchPoints: points.map(([id, x, y]) => ({ id, x, y })),
  });

test('at a pixel ratio of 3 the buffer is three times the canvas, and points are as they were', async () => {
  await show(PLAIN, ['touch']);
  await page.mouse.click(100, 50);
  expect(await heard()).toEqual(['TouchBegan 0 100 150', 'TouchEnded 0 100 150']);
  const sizes = await page.evaluate(() => {
    const { director } = window.games[0];
    const { gl } = director.getView();
    return [gl.drawingBufferWidth, gl.drawingBufferHeight, director.getWinSize().width];
  });
  expect(sizes).toEqual([1200, 600, 400]);
});

test.for([
  ['exactFit', '100 125'],
  ['showAll', '100 150'],
  ['noBorder', '150 125'],
  ['fixedHeight', '50 125'],
  ['fixedWidth', '100 250'],
])('under %s a click on a square canvas lands on the right point', async ([policy, point]) => {
  await show(boxed(200, 200), ['touch'], policy);
  await page.mouse.click(50, 75);
  expect((await heard())[0]).toBe(`TouchBegan 0 ${point}`);
});

test('a click lands right through scrolling, a turned and scaled parent, a border and padding', async () => {
  const turned =
    'position: absolute; left: 600px; top: 500px; transform: rotate(90deg) scale(0.5); transform-origin: 0 0';
  await show(TALL + boxed(400, 200, turned, 'border: 10px solid; padding: 30px 0 0 20px'), [
    'touch',
  ]);
  await page.evaluate(() => scrollTo(0, 300));
  // The point 100 across and 50 down the content is (130, 90) in the parent.
  await page.mouse.click(600 - 90 / 2, 500 + 130 / 2 - 300);
  expect((await heard())[0]).toBe('TouchBegan 0 100 150');
});

test('a click lands right under a CSS zoom', async () => {
  await show(boxed(400, 200, 'zoom: 1.5', 'border: 10px solid; padding: 20px'), ['touch']);
  await page.mouse.click((30 + 100) * 1.5, (30 + 50) * 1.5);
  expect((await heard())[0]).toBe('TouchBegan 0 100 150');
});

test('a drag is followed off the canvas, and one that starts elsewhere is not heard', async () => {
  await show(PLAIN, ['touch', 'buttons']);
  for (const [from, to] of [
    [100, 500],
    [500, 100],
  ]) {
    await page.mouse.move(from, 100);
    await page.mouse.down();
    await page.mouse.move(to, 100);
    await page.mouse.up();
  }
  expect(await heard()).toEqual([
    'MouseDown 0',
    'TouchBegan 0 100 100',
    'TouchMoved 0 500 100',
    'MouseUp 0',
    'TouchEnded 0 500 100',
  ]);
});

test('mouse buttons go down and up in any order', async () => {
  await show(PLAIN, ['buttons']);
  await page.mouse.move(100, 100);
  for (const act of ['down', 'up'])
    for (const button of ['right', 'left']) await page.mouse[act]({ button });
  expect(await heard()).toEqual(['MouseDown 1', 'MouseDown 0', 'MouseUp 1', 'MouseUp 0']);
});

test('a second button does not move the touch of the first', async () => {
  await show(PLAIN, ['touch']);
  await page.mouse.move(100, 100);
  for (const act of ['down', 'up'])
    for (const button of ['left', 'right']) await page.mouse[act]({ button });
  expect(await heard()).toEqual(['TouchBegan 0 100 100', 'TouchEnded 0 100 100']);
});

const pointer = (pointerType, type, x, button = 'none', buttons = 0) =>
  cdp.send('Input.dispatchMouseEvent', { pointerType, type, x, y: 100, button, buttons });

test('a pen hovers and presses as a mouse does, but does not let go of the mouse', async () => {
  await show(PLAIN, ['touch', 'buttons', 'hover']);
  await pointer('pen', 'mouseMoved', 50);
  await pointer('pen', 'mousePressed', 50, 'left', 1);
  await pointer('pen', 'mouseReleased', 50, 'left');
  const tap = ['MouseDown 0', 'TouchBegan 0 50 100', 'MouseUp 0', 'TouchEnded 0 50 100'];
  expect(await heard()).toEqual(['MouseMove 50', ...tap]);
  await pointer('mouse', 'mousePressed', 50, 'left', 1);
  await pointer('pen', 'mouseMoved', 300);
  await pointer('mouse', 'mouseReleased', 50, 'left');
  expect(await heard()).toEqual(tap);
});

test("the mouse's back button leaves the page only if the game has no use for buttons", async () => {
  await show(PLAIN, ['buttons']);
  await page.evaluate(() => {
    window.prevented = [];
    onmouseup = (event) => (window.prevented.push(event.defaultPrevented), event.preventDefault());
  });
  for (const _ of ['listening', 'paused']) {
    await pointer('mouse', 'mousePressed', 50, 'back', 8);
    await pointer('mouse', 'mouseReleased', 50, 'back');
    await page.evaluate(() => window.games[0].scene.pause());
  }
  expect(await page.evaluate(() => ((onmouseup = null), window.prevented))).toEqual([true, false]);
});

test('fingers get the lowest free ids, make no mouse events, and can be cancelled', async () => {
  await show(PLAIN + TALL, ['touch', 'buttons']);
  await touch('touchStart', [7, 50, 150]);
  await touch('touchStart', [7, 50, 150], [9, 300, 100]);
  await touch('touchMove', [7, 50, 20], [9, 300, 100]);
  await frames();
  await touch('touchEnd', [7, 50, 20]);
  await touch('touchCancel');
  await frames();
  expect(await heard()).toEqual([
    'TouchBegan 0 50 50',
    'TouchBegan 1 300 100',
    'TouchMoved 0 50 180',
    'TouchEnded 0 50 180',
    'TouchCancelled 1 300 100',
  ]);
});

test('a touch is cancelled when the canvas is taken out of the page', async () => {
  await show(PLAIN, ['touch']);
  await touch('touchStart', [1, 50, 50]);
  await touch('touchMove', [1, 90, 50]);
  await frames();
  await page.evaluate(() => document.querySelector('canvas').remove());
  await touch('touchEnd');
  await frames();
  expect((await heard()).at(-1)).toBe('TouchCancelled 0 90 150');
});

test('the wheel scrolls the page only if the game has no use for it', async () => {
  await show(PLAIN + TALL, ['wheel']);
  await page.mouse.move(100, 100);
  await frames();
  await page.mouse.wheel(0, 60);
  await frames();
  expect([(await heard()).length, await page.evaluate(() => scrollY)]).toEqual([1, 0]);
  await page.evaluate(() => window.games[0].scene.pause());
  await page.mouse.wheel(0, 60);
  await page.waitForFunction(() => scrollY > 0);
});

test("keys are the game's unless they are typed into the page or another game", async () => {
  await show(`${PLAIN}${PLAIN}<input><p contenteditable>text</p><button>go</button>`, ['keys']);
  await page.keyboard.down('a');
  await page.keyboard.down('a');
  await page.focus('input');
  await page.keyboard.up('a');
  await page.keyboard.press('b');
  await page.focus('p');
  await page.keyboard.press('c');
  await page.focus('button');
  await page.keyboard.press('Space');
  await page.mouse.click(100, 300);
  await page.keyboard.press('d');
  const both = ['KeyPressed KeyA', 'KeyReleased KeyA'];
  expect([await heard(0), await heard(1)]).toEqual([
    both,
    [...both, 'KeyPressed KeyD', 'KeyReleased KeyD'],
  ]);
  expect(await page.inputValue('input')).toBe('b');
});

test('keys neither scroll nor search the page under a focused game that listens to them', async () => {
  await show(PLAIN, ['keys']);
  await page.evaluate(() => {
    window.prevented = [];
    onkeydown = (event) => window.prevented.push(event.defaultPrevented);
  });
  await page.keyboard.press('ArrowDown');
  await page.mouse.click(100, 100);
  for (const key of ['ArrowDown', 'a', '/']) await page.keyboard.press(key);
  expect(await page.evaluate(() => window.prevented)).toEqual([false, true, false, true]);
});

test('both Shifts come up when the last does, though Windows reports only that one', async () => {
  await show(PLAIN, ['keys']);
  await page.evaluate(() => {
    const send = (type, code, shiftKey) =>
      dispatchEvent(new KeyboardEvent(type, { key: 'Shift', code, shiftKey }));
    for (const code of ['ShiftLeft', 'ShiftRight']) send('keydown', code, true);
    send('keyup', 'ShiftRight', false);
  });
  expect((await heard()).slice(2)).toEqual(['KeyReleased ShiftRight', 'KeyReleased ShiftLeft']);
});

test('losing the focus lets go of keys and touches, once', async () => {
  await show(`${PLAIN}<iframe></iframe>`, ['keys', 'touch']);
  await page.mouse.move(100, 100);
  await page.mouse.down();
  await page.keyboard.down('a');
  await heard();
  await page.evaluate(() => window[0].focus());
  expect(await heard()).toEqual(['KeyReleased KeyA', 'TouchCancelled 0 100 100']);
  await page.keyboard.up('a');
  await page.mouse.up();
  expect(await heard()).toEqual([]);
});

test('a recording made in Chromium replays in Node', async () => {
  const settings = { designSize: { width: 960, height: 640 }, resolutionPolicy: 'fixedHeight' };
  await show('');
  await page.evaluate(
    ([html, settings]) => {
      const { Director, Recorder, WebGLView } = window.copra;
      document.body.innerHTML = html;
      const view = new WebGLView(document.querySelector('canvas'), { maxPixelRatio: 1 });
      const director = new Director({ ...settings, view });
      const recorder = new Recorder(director);
      const state = window.startGame(director, { loadTime: 50 });
      window.games = [
        { director, state, finish: () => [JSON.stringify(recorder.stop()), state()] },
      ];
    },
    [boxed(480, 320), settings],
  );
  await page.waitForFunction(() => window.games[0].state().log.length > 0);
  await page.touchscreen.tap(50, 270);
  await page.mouse.move(50, 270);
  await page.mouse.down();
  await page.mouse.move(203, 101, { steps: 4 });
  await page.mouse.up();
  await page.mouse.wheel(0, 100);
  await page.evaluate(() => (document.querySelector('div').style.width = '333px'));
  await page.keyboard.down('ArrowRight');
  await frames();
  await page.keyboard.up('ArrowRight');
  await frames();
  const [text, recorded] = await page.evaluate(() => window.games[0].finish());
  expect(recorded.log.map(([, what]) => what).join()).toBe(
    'level,tap,scroll,ArrowRight,ArrowRight',
  );
  expect(recorded.x).toBeGreaterThan(306);

  const director = new Director(settings);
  const playback = new Playback(director, text);
  const state = startGame(director);
  await playback.run();
  expect(state()).toEqual(recorded);
  director.destroy();
});
