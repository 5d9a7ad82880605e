// Drives Chromium from outside: real pointers, keys, an input method and the accessibility tree.
import { Director, Playback, Scene } from 'copra';
import { chromium } from 'playwright';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { launchOptions } from '../../scripts/browser.js';
import { scriptOf } from '../support/bundles.js';
import { buildForm, OPTIONS } from './form.js';

const PHONE = {
  screen: {
    viewport: { width: 390, height: 700 },
    deviceScaleFactor: 2,
    hasTouch: true,
    isMobile: true,
  },
  html: '<div style="position: fixed; inset: 0"><canvas></canvas></div>',
};
const DESKTOP = {
  screen: { viewport: { width: 1280, height: 800 } },
  html: `<style>input { margin: 40px; color: red }</style><h1>A page</h1>
    <div style="margin-left: 200px; width: 500px; height: 600px"><canvas></canvas></div><a href="#">After</a>`,
};

let browser;
let script;

beforeAll(async () => {
  [browser, script] = await Promise.all([
    chromium.launch(launchOptions()),
    scriptOf(new URL('page.js', import.meta.url)),
  ]);
}, 60_000);
afterAll(() => browser?.close());

async function open({ screen, html }) {
  const page = await browser.newPage(screen);
  onTestFinished(() => page.close());
  const cdp = await page.context().newCDPSession(page);
  await page.setContent(
    '<!doctype html><meta name="viewport" content="width=device-width, viewport-fit=cover">',
  );
  await page.addScriptTag({ content: script });
  const listenersBefore = await listenersOf(cdp, 'window', 'document');
  await page.evaluate((body) => window.start(body), html);
  const after = (frames = 1) => page.evaluate((count) => window.game.after(count), frames);
  const middleOf = (name) => page.evaluate((key) => window.game.middleOf(key), name);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key).then(() => after());
    return after();
  };
  const compose = async (text) => {
    const end = text.length;
    await cdp.send('Input.imeSetComposition', { text, selectionStart: end, selectionEnd: end });
    return after();
  };
  return { page, cdp, after, middleOf, press, compose, listenersBefore };
}

async function listenersOf(cdp, ...expressions) {
  const found = [];
  for (const expression of expressions) {
    const { objectId } = (await cdp.send('Runtime.evaluate', { expression })).result;
    found.push(...(await cdp.send('DOMDebugger.getEventListeners', { objectId })).listeners);
  }
  return found.map(({ type }) => type);
}

async function expectReplay(page) {
  const [recording, state] = await page.evaluate(() => [
    JSON.stringify(window.game.recorder.getRecording()),
    window.game.after(0),
  ]);
  const director = new Director(OPTIONS);
  onTestFinished(() => director.destroy());
  const playback = new Playback(director, recording);
  const scene = new Scene();
  const form = buildForm(scene);
  director.runWithScene(scene);
  await playback.run();
  expect(form.state()).toEqual({ ...state, scrolled: expect.closeTo(state.scrolled, 6) });
}

test('on a phone: a notch, taps, Chinese by an input method and a throw, and Node replays it all', async () => {
  const { page, cdp, after, middleOf, compose, press } = await open(PHONE);
  const tap = async (name) => page.touchscreen.tap(...Object.values(await middleOf(name)));
  await cdp.send('Emulation.setSafeAreaInsetsOverride', { insets: { top: 47, bottom: 34 } });
  expect((await after(15)).safeHeight).toBeCloseTo(700 - 47 - 34);

  // No frame has run, so the input took the focus inside the tap, as a phone's keyboard demands.
  await tap('name');
  await page.waitForFunction(() => document.activeElement.tagName === 'INPUT');
  expect((await compose('ni hao shi jie')).name).toBe('ni hao shi jie');
  await cdp.send('Input.insertText', { text: '你好世界' });
  expect(await press('Enter')).toMatchObject({ log: ['entered 你好世界'], focus: null });
  expect(await page.evaluate(() => document.activeElement.tagName)).toBe('CANVAS');

  await tap('sound');
  const { x, y } = await middleOf('list');
  for (const [i, type] of [
    'touchStart',
    'touchMove',
    'touchMove',
    'touchMove',
    'touchEnd',
  ].entries()) {
    const touchPoints = type === 'touchEnd' ? [] : [{ x, y: y - 30 * i }];
    await cdp.send('Input.dispatchTouchEvent', { type, touchPoints });
    await after();
  }
  const dragged = await after();
  const coasted = await after(20);
  expect(coasted.scrolled).toBeGreaterThan(2 * dragged.scrolled);
  expect(coasted).toMatchObject({ sound: true, log: ['entered 你好世界'] });
  await expectReplay(page);
});

test('on a desktop: the mouse, selection, paste and keys, and Node replays it all', async () => {
  const { page, after, middleOf, press } = await open(DESKTOP);
  const field = await middleOf('name');
  await page.mouse.click(field.x, field.y);
  await page.keyboard.type('a b');
  expect((await press('Control+a', 'Control+c', 'End', 'Control+v')).name).toBe('a ba b');
  expect((await press('Home', 'Control+v', 'Delete')).name).toBe('a  ba b');
  const box = await page.getByRole('textbox').boundingBox();
  expect(box.x + box.width / 2).toBeCloseTo(field.x, -0.3);
  expect(box.y + box.height / 2).toBeCloseTo(field.y, -0.3);

  expect(await press('ArrowDown', 'Space', 'Tab', 'ArrowRight')).toMatchObject({
    sound: true,
    volume: 5,
  });
  await press('Tab', 'Enter', 'Tab', ...Array(6).fill('ArrowDown'), 'Enter', 'ArrowUp', 'Space');
  expect((await after()).log).toEqual(['play', 'level 6', 'level 5']);

  const slider = await middleOf('volume');
  await page.mouse.click(slider.x, slider.y);
  await page.mouse.move(...Object.values(await middleOf('list')));
  const { scrolled } = await after();
  await page.mouse.wheel(0, 300);
  await expect.poll(async () => (await after()).scrolled).toBeGreaterThan(scrolled);
  expect((await after()).volume).toBe(50);
  await expectReplay(page);
});

test("Tab leaves the game after its last widget, and the page's own controls keep the focus", async () => {
  const { page, after, press } = await open(DESKTOP);
  await page.evaluate(() => window.game.widgets.list.setVisible(false));
  await after(15);
  expect((await press(...Array(4).fill('Tab'))).focus).toBe('Play');
  expect((await press('Tab')).focus).toBe(null);
  await page.evaluate(() => window.game.widgets.sound.requestFocus());
  await after();
  expect(await page.evaluate(() => document.activeElement.textContent)).toBe('After');
});

test('Tab passes over the bare canvas and a whole list, and a menu that it leaves gets its keys back', async () => {
  const { page, after, press } = await open(DESKTOP);
  const active = () => page.evaluate(() => document.activeElement.tagName);
  const stops = [];
  for (let i = 0; i < 6; i++) stops.push((await press('Tab')).focus);
  expect(stops).toEqual(['Name', 'Sound', '"><script>', 'Play', 'Level 0', null]);
  expect((await press('Shift+Tab', 'End', 'ArrowUp')).focus).toBe('Level 998');
  expect((await press('Shift+Tab')).focus).toBe('Play');
  expect((await press('Tab')).focus).toBe('Level 997');

  await page.evaluate(() => {
    const { widgets, director } = window.game;
    for (const widget of [widgets.name, widgets.list]) widget.setVisible(false);
    director.on('beforeUpdate', () => director.input.isKeyDown('Escape'));
    document.querySelector('a').remove();
    widgets.sound.requestFocus();
  });
  await after(15);
  expect([(await press('Shift+Tab')).focus, await active()]).toEqual([null, 'BODY']);
  expect(await press('ArrowDown', 'Enter')).toMatchObject({ focus: 'Sound', sound: true });
});

test('Tab goes on from the widget that was clicked, however often', async () => {
  const { page, after, press, middleOf } = await open(DESKTOP);
  for (let i = 0; i < 2; i++) {
    await page.mouse.click(...Object.values(await middleOf('play')));
    await after();
  }
  expect((await press('Shift+Tab')).focus).toBe('"><script>');
});

test("while a link has the page's focus, no ring shows and the arrows move nothing", async () => {
  const { page, after, press, middleOf } = await open(DESKTOP);
  const hasRing = () => page.evaluate(() => window.game.hasRing());
  await page.focus('a');
  await page.evaluate(() => window.game.widgets.sound.requestFocus());
  expect([(await press('ArrowDown')).focus, await hasRing()]).toEqual(['Sound', false]);
  await page.mouse.click(...Object.values(await middleOf('play')));
  await after();
  expect([(await press('ArrowUp')).focus, await hasRing()]).toEqual(['"><script>', true]);
  await expectReplay(page);
});

test.for(['click', 'drag', 'right-click', 'tap'])(
  'the first %s on a text field goes where it points',
  async (how) => {
    const { page, after, middleOf } = await open(how === 'tap' ? PHONE : DESKTOP);
    await page.evaluate(() => {
      const { name } = window.game.widgets;
      name.setString('WWWWWWWW');
      name.addClickEventListener(() => (window.clicks = (window.clicks ?? 0) + 1));
      addEventListener('contextmenu', ({ target }) => (window.menuOf = target.tagName));
    });
    await after();
    const { x, y } = await middleOf('name');
    const left = (await page.getByRole('textbox').boundingBox()).x + 10;
    if (how === 'tap') await page.touchscreen.tap(left, y);
    else {
      await page.mouse.move(left, y);
      await page.mouse.down({ button: how === 'right-click' ? 'right' : 'left' });
      if (how === 'drag') await page.mouse.move(x + 200, y, { steps: 2 });
      await page.mouse.up({ button: how === 'right-click' ? 'right' : 'left' });
    }
    await page.waitForFunction(() => document.activeElement.tagName === 'INPUT');
    expect((await after(2)).focus).toBe('Name');
    const [start, end, menuOf, clicks] = await page.evaluate(() => {
      const { selectionStart, selectionEnd } = document.activeElement;
      return [selectionStart, selectionEnd, window.menuOf, window.clicks];
    });
    if (how === 'right-click') expect([menuOf, clicks]).toEqual(['INPUT', undefined]);
    else expect([start, end, clicks]).toEqual([0, how === 'drag' ? 8 : 0, 1]);
  },
);

test('undo and redo go on working after the length limit has cut in', async () => {
  const { page, cdp, after, press, compose } = await open(DESKTOP);
  const name = async (...keys) => (await press(...keys)).name;
  await press('Tab');
  await page.keyboard.type('abcdef');
  await press('Home', 'ArrowRight');
  await cdp.send('Input.insertText', { text: '12345' });
  expect([await name(), await name('x')]).toEqual(['a12bcdef', 'a12bcdef']);
  expect(await name('Control+z')).toBe('abcdef');
  expect(await name('Control+Shift+z')).toBe('a12bcdef');
  expect(await name('Control+z', 'Control+z')).toBe('');

  await compose('yi');
  await cdp.send('Input.insertText', { text: '一二三四五六七八九十' });
  expect((await after()).name).toBe('一二三四五六七八');
  expect(await name('Control+z')).toBe('');
});

test('a screen reader finds role, name, state and value, all as text, and can work them', async () => {
  const { page, cdp, after } = await open(DESKTOP);
  await page.getByRole('checkbox').dispatchEvent('click');
  await page.getByRole('button', { name: 'Play' }).dispatchEvent('click');
  await page.getByRole('slider').fill('80');
  await page.getByRole('textbox').fill('<i>&amp;');
  expect(await after()).toMatchObject({ sound: true, volume: 80, name: '<i>&amp;', log: ['play'] });
  await page.evaluate(() => window.game.widgets.play.setEnabled(false));
  await after(15);

  const { nodes } = await cdp.send('Accessibility.getFullAXTree');
  const spoken = nodes.map(({ role, name, value, properties = [] }) => {
    const states = properties.filter((state) => /checked|disabled/.test(state.name));
    return [
      role?.value,
      name?.value,
      value?.value,
      ...states.map((state) => `${state.name}=${state.value.value}`),
    ]
      .filter(Boolean)
      .join(' ');
  });
  expect(spoken).toEqual(
    expect.arrayContaining([
      'StaticText <img src=x onerror="window.attacked=1">',
      'textbox Name <i>&amp;',
      'checkbox Sound checked=true',
      'slider "><script> 80',
      'button Play disabled=true',
      'group Levels',
      'button Level 0',
    ]),
  );
  expect(await page.locator('body img, body script, body i').count()).toBe(0);
  await expectReplay(page);
});

test('destroying the director leaves no element and no listener', async () => {
  const { page, cdp, press, listenersBefore } = await open(DESKTOP);
  const listeners = () =>
    listenersOf(cdp, 'window', 'document', 'document.querySelector("canvas")');
  await press('Tab', 'Tab', 'a');
  expect(await listeners()).toContain('keydown');
  await page.evaluate(() => window.game.director.destroy());
  expect(await listeners()).toEqual(listenersBefore);
  expect(
    await page.evaluate(() => document.querySelector('canvas').parentNode.children.length),
  ).toBe(1);
});
