// One file, so that the site is built once.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { beforeAll, describe, expect, test } from 'vitest';
import { ROOT } from '../../scripts/run.js';
import { frameOf, PHONE, replaceProgram, serveSite, untilRunning, write } from './support.js';

const fromRepository = (path) => readFileSync(join(ROOT, path), 'utf8');
const EXAMPLES = JSON.parse(fromRepository('examples/catalog.json')).flatMap(
  (group) => group.examples,
);
const [FIRST, SECOND] = EXAMPLES;

/** Keeps what its game hears of the keys in `window.heard`. */
const LISTENER = `import { Director, EventListenerKeyboard, Scene, WebGLView } from 'copra';
const director = new Director({ view: new WebGLView(document.querySelector('canvas')!) });
const keys = new EventListenerKeyboard();
window.heard = [];
keys.onKeyPressed = (code: string) => window.heard.push(code);
director.getEventDispatcher().addEventListenerWithFixedPriority(keys, 1);
director.runWithScene(new Scene());`;

let site;
beforeAll(async () => {
  site = await serveSite();
  return site.close;
}, 180_000);

const textOf = (page, selector) => expect.poll(() => page.innerText(selector), { timeout: 20_000 });

describe('the gallery', () => {
  test('starts with hello sprite, which runs beside its highlighted source', async () => {
    const page = await site.newPage();
    await page.goto('examples/');
    await page.click('.card');
    await untilRunning(page);
    expect(await page.innerText('#title')).toBe('Hello sprite');
    await textOf(page, '.cm-content .keyword').toBe('import');
  });

  test('shows that a load is under way, and leaving it does the next example no harm', async () => {
    const page = await site.newPage();
    const held = new Promise((resolve) => void page.route('**/art/**', resolve, { times: 1 }));
    await replaceProgram(page, SECOND, { 'main.ts': LISTENER });
    await page.goto(`examples/#${FIRST}`);
    const request = await held;
    expect(await page.isVisible('.loading')).toBe(true);

    await page.click(`.card[href='#${SECOND}']`);
    await request.continue();
    await untilRunning(page);
    await textOf(page, '.cm-content').toContain('window.heard');
    expect(await page.isVisible('.loading')).toBe(false);
    expect(await page.isVisible('#fault')).toBe(false);
    // A frame that stayed would keep its WebGL context.
    expect(page.frames()).toHaveLength(2);
  });

  test('gives an example the keys after a click in the menu, beside it or on Run, and starts its source at the top', async () => {
    const page = await site.newPage();
    await replaceProgram(page, FIRST, { 'main.ts': '// A line.\n'.repeat(200) });
    await replaceProgram(page, SECOND, { 'main.ts': LISTENER + '\n'.repeat(200) });
    await page.goto(`examples/#${FIRST}`);
    await page.click('#code:not([inert]) .cm-content');
    await page.keyboard.press('ControlOrMeta+End');
    const scroll = () => page.$eval('.cm-scroller', (scroller) => scroller.scrollTop);
    await expect.poll(scroll).toBeGreaterThan(1000);

    const card = `.card[href='#${SECOND}']`;
    for (const [button, key] of [
      [card, 'Space'],
      [card, 'ArrowDown'],
      ['#description', 'KeyA'],
      ['#run', 'Enter'],
    ]) {
      await page.click(button);
      await textOf(page, '.cm-content').toContain('window.heard');
      await untilRunning(page);
      await page.keyboard.press(key);
      await frameOf(page).waitForFunction((code) => window.heard.includes(code), key);
    }
    expect(await scroll()).toBe(0);
  });

  test('runs an edit of any file, and keeps it through a look at another example', async () => {
    const page = await site.newPage();
    await replaceProgram(page, FIRST, {
      'main.ts': `import { word } from './parts/word.ts';\ndocument.title = word;`,
      'parts/word.ts': `export const word = 'old';`,
    });
    await page.goto(`examples/#${FIRST}`);
    await page.click('#files [value="parts/word.ts"]');
    await write(page, `export const word: string = 'new';`);
    await page.click('#all');
    await page.click('.card');
    await page.click('#code:not([inert]) #run');
    await untilRunning(page);
    expect(await frameOf(page).title()).toBe('new');

    await page.click('#reset');
    await untilRunning(page);
    expect(await frameOf(page).title()).toBe('old');
  });

  test('shows the message and the line of each kind of mistake', async () => {
    const page = await site.newPage();
    await replaceProgram(page, FIRST, { 'main.ts': '', 'broken.lua': '\nlocal a = nil + 1' });
    await page.goto(`examples/#${FIRST}`);
    const mistakes = [
      ['type A = 1;\nconst = 2;', 'main.ts, line 2', 'Unexpected token'],
      ['interface A {\n  b: 1;\n}\nmissing();', 'main.ts, line 4', 'missing is not defined'],
      [
        `\nimport { Sprit } from 'copra';\nnew Sprit();`,
        'main.ts, line 2',
        `'copra' does not provide an export named 'Sprit'`,
      ],
      [`\n\nimport 'pixi.js';`, 'main.ts, line 3', '"pixi.js" cannot be imported'],
      [
        `import { Sprite } from 'copra';\nsetTimeout(() => {\n  new Sprite('<b>none.png');\n});`,
        'main.ts, line 3',
        '<b>none.png',
      ],
      [
        `import { Director } from 'copra';
         import { LuaEngine } from 'copra/lua';
         import broken from './broken.lua?raw';
         const lua = await LuaEngine.create({ director: new Director(), scripts: { 'broken.lua': broken } });
         lua.require('broken');`,
        'broken.lua, line 2',
        'attempt to perform arithmetic',
      ],
    ];
    for (const [source, place, message] of mistakes) {
      await write(page, source);
      await page.keyboard.press('ControlOrMeta+Enter');
      await textOf(page, '#fault pre').toContain(message);
      expect(await page.innerText('#fault button:visible')).toBe(place);
    }
    await textOf(page, '.cm-lintRange-error').toContain('local');
    page.problems.length = 0;
  });

  test("completes copra's names from the reference, imports them, and lets Tab pass", async () => {
    const page = await site.newPage();
    await replaceProgram(page, FIRST, { 'main.ts': `import { Node } from 'copra';\n` });
    await page.goto(`examples/#${FIRST}`);
    await page.locator('#code:not([inert]) #run').focus();
    for (const key of ['Tab', 'Tab', 'Shift+Tab', 'ControlOrMeta+End'])
      await page.keyboard.press(key);
    for (const [typed, name, note] of [
      ['const layer = new LayerCol', 'LayerColor', 'class LayerColor'],
      ['();\ndocument.title = layer.getOpa', 'getOpacity', 'getOpacity(): number'],
    ]) {
      await page.keyboard.type(typed);
      await textOf(page, '.reference').toContain(note);
      await page.getByRole('option', { name, exact: true }).click();
    }
    await page.keyboard.type('();');
    await textOf(page, '.cm-line').toBe(`import { LayerColor, Node } from 'copra';`);
    await page.keyboard.press('ControlOrMeta+Enter');
    await untilRunning(page);
    expect(await frameOf(page).title()).toMatch(/^\d+$/);
  });

  test('saves an example with its art, laid out as a project', async () => {
    const page = await site.newPage();
    await page.goto(`examples/#${FIRST}`);
    await page.click('#code:not([inert]) #take');
    const [download] = await Promise.all([page.waitForEvent('download'), page.click('#download')]);
    const files = unzipSync(readFileSync(await download.path()));
    const source = fromRepository(`examples/${FIRST}.ts`);
    expect(strFromU8(files['src/main.ts'])).toBe(source);
    const [, art] = /'(art\/[^']+)'/.exec(source);
    expect(Buffer.from(files[`public/${art}`])).toEqual(readFileSync(join(ROOT, 'examples', art)));
  });

  test('says that an address is unknown, and finds examples by their words', async () => {
    const page = await site.newPage();
    await page.goto('examples/#core/nothing');
    await textOf(page, '#notice').toContain('There is no example at “#core/nothing”');
    expect(page.frames()).toHaveLength(1);

    await page.fill('#filter', 'hello');
    await expect
      .poll(() => page.locator('.card:visible strong').allInnerTexts())
      .toEqual(['Hello sprite']);
  });
});

describe('on a phone', () => {
  const isOnScreen = (page, selector) =>
    page.$eval(selector, (element) => {
      const { top, right, bottom, left } = element.getBoundingClientRect();
      return top >= 0 && left >= 0 && right <= innerWidth && bottom <= innerHeight;
    });

  test('a tapped example fills most of the screen, and its code is a tap away', async () => {
    const page = await site.newPage(PHONE);
    const last = EXAMPLES.at(-1);
    await replaceProgram(page, last, { 'main.ts': '// Nothing.' });
    await page.goto('examples/');
    expect(await isOnScreen(page, '.card')).toBe(true);
    await page.tap(`.card[href='#${last}']`);
    await untilRunning(page);
    const { width, height } = await page.locator('#stage iframe').boundingBox();
    expect(width).toBe(PHONE.viewport.width);
    expect(height).toBeGreaterThan(PHONE.viewport.height * 0.55);
    expect(await isOnScreen(page, '#stage')).toBe(true);

    expect(await page.isVisible('#editor')).toBe(false);
    await page.tap('#panes [value=code]');
    await page.tap('#run');
    expect(await page.isVisible('#stage')).toBe(true);
    await page.tap('#all');
    await expect.poll(() => isOnScreen(page, `.card[href='#${last}']`)).toBe(true);
  });

  test('no page is wider than the screen, and the manual has a menu', async () => {
    const page = await site.newPage({ ...PHONE, reducedMotion: 'reduce' });
    for (const path of ['', 'api/copra/Node.html', 'docs/benchmarks.html']) {
      await page.goto(path);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(
        PHONE.viewport.width,
      );
      expect(await isOnScreen(page, '#theme')).toBe(true);
    }
    await page.tap('#open-menu');
    await page.tap('#menu a[href="nodes.html"]');
    await page.waitForURL('docs/nodes.html');
  });
});

test('search finds a page, an example and a method, by keys alone', async () => {
  const page = await site.newPage();
  await page.goto('docs/');
  await page.keyboard.press('/');
  const firstIn = (area) => textOf(page, `#results [aria-label=${area}] strong`);
  await page.keyboard.type('tile map');
  await firstIn('Manual').toMatch(/^Tile maps/);
  await page.fill('#search input', 'helo sprite');
  await firstIn('Examples').toBe('Hello sprite');
  await page.fill('#search input', 'cc.moveBy');
  await firstIn('API').toMatch(/^cc\.moveBy$/i);
  await page.fill('#search input', 'Node.getNodeToWorldTransform');
  await firstIn('API').toBe('Node.getNodeToWorldTransform');
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await page.waitForURL('api/copra/Node.html#getNodeToWorldTransform');
});

test('the landing page runs an example, and a chosen theme lasts', async () => {
  const page = await site.newPage({ viewport: { width: 900, height: 480 } });
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  await page.goto('');
  await untilRunning(page);
  const light = await background();
  await page.click('#theme');
  const dark = await background();
  expect(dark).not.toBe(light);
  await page.goto('docs/');
  expect(await background()).toBe(dark);
});

test('the reference has every entry point, and the manual links names to it', () => {
  const pageAt = (path) => readFileSync(join(site.folder, path), 'utf8');
  const entries = Object.entries(JSON.parse(fromRepository('package.json')).exports);
  for (const [entry] of entries.filter(([, target]) => target.default))
    expect(pageAt('api/index.html')).toContain(`href="copra${entry.slice(1)}.html"`);
  expect(pageAt('api/copra/cc/cc/Sprite.html')).toContain('id="initWithFile"');
  expect(pageAt('api/copra/Sprite.html')).toContain('href="Node.html#addChild"');
  expect(pageAt('docs/nodes.html')).toContain('href="../api/copra/Node.html"');
});

test('every link, picture and search result leads to something on the site', () => {
  const paths = readdirSync(site.folder, { recursive: true }).map((path) =>
    path.replaceAll('\\', '/'),
  );
  const valuesIn = (text, pattern) => Array.from(text.matchAll(pattern), (match) => match[1]);
  const targets = new Set(['', ...paths, ...EXAMPLES.map((name) => `examples/#${name}`)]);
  const links = [];
  for (const path of paths.filter((one) => /(\.html|search\.json)$/.test(one))) {
    const text = readFileSync(join(site.folder, path), 'utf8');
    const page = path.replace('index.html', '');
    targets.add(page);
    for (const id of valuesIn(text, / id="([^"]*)"/g)) targets.add(`${page}#${id}`);
    if (path.endsWith('.json'))
      links.push(...JSON.parse(text).map((found) => ['', found.path.replace('index.html', '')]));
    else
      links.push(...valuesIn(text, / (?:href|src)="([^"]*)"/g).map((address) => [page, address]));
  }

  const root = 'file:///site/';
  const broken = links.filter(([page, address]) => {
    const target = decodeURI(new URL(address, root + page).href).replace(/#$/, '');
    return !target.startsWith('https:') && !targets.has(target.replace(root, ''));
  });
  expect(links.length).toBeGreaterThan(10_000);
  expect(broken).toEqual([]);
});
