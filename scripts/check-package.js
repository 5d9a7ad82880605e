// Uses the built package as a stranger would: installed outside the checkout, from a tarball, or
// with --git from this repository's last commit.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright';
import { createServer, preview } from 'vite';
import { launchOptions } from './browser.js';
import { ROOT } from './run.js';
import { samplesOf } from './samples.js';

// Vite's preview sets NODE_ENV here, under which npm would remove the game's dev dependencies.
const INSTALL = 'npm install --include=dev --prefer-offline --no-audit --no-fund';
const EXPECTED = 'drawn true, fell true, scripted 42';
const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'copra-package-')));
const game = join(scratch, 'game');
const write = (path, text) => writeFileSync(join(game, path), text);

function shell(command, cwd = game) {
  console.log(`> ${command}`);
  const { status, stdout, stderr } = spawnSync(command, { cwd, shell: true, encoding: 'utf8' });
  assert.equal(status, 0, `${stdout}\n${stderr}`);
  return { stdout, stderr };
}

function packAndLint() {
  const { stdout } = shell(
    `npm pack --ignore-scripts --silent --pack-destination "${scratch}"`,
    ROOT,
  );
  const tarball = join(scratch, stdout.trim().split('\n').at(-1));
  shell(`npx publint --strict "${tarball}"`, ROOT);
  shell(`npx attw "${tarball}" --profile esm-only`, ROOT);
  return tarball;
}

function makeGame(source) {
  writeFileSync(join(scratch, 'package.json'), '{}');
  shell(`${INSTALL} "${source}"`, scratch);
  shell('npx --no copra new game', scratch);
  shell(INSTALL);
}

/** Games skip this check, and would get `any` for whatever a stripped declaration left dangling. */
function checkDeclarations() {
  const installed = join(game, 'node_modules/copra');
  const { exports } = JSON.parse(readFileSync(join(installed, 'package.json'), 'utf8'));
  // The Vite plugin's types lead on to Vite's, which are not ours to check.
  const files = Object.entries(exports)
    .filter(([name, { types }]) => types && !name.startsWith('./vite'))
    .map(([, { types }]) => join(installed, types));
  const compilerOptions = {
    strict: true,
    noEmit: true,
    module: 'nodenext',
    types: [],
    skipDefaultLibCheck: true,
  };
  writeFileSync(join(scratch, 'tsconfig.json'), JSON.stringify({ compilerOptions, files }));
  // With the game's own compiler.
  shell(`npx tsc -p "${scratch}"`);
}

function buildQuietly() {
  assert.equal(shell('npm run --silent build').stderr, '', 'the build has warnings');
}

/** Opens a page, and expects its first message: from the console, an exception or a failed request. */
async function expectInPage(browser, server, path) {
  const [origin] = server.resolvedUrls.local;
  const page = await browser.newPage();
  try {
    const message = new Promise((resolve) => {
      setTimeout(resolve, 60_000, 'nothing happened').unref();
      page.on('console', (line) => ['log', 'error'].includes(line.type()) && resolve(line.text()));
      page.on('pageerror', resolve);
    });
    // Whatever the page asks of another origin is refused, and so shows as an error.
    await page.route(
      (url) => !url.href.startsWith(origin),
      (route) => route.abort(),
    );
    await page.goto(origin + path);
    assert.equal(await message, EXPECTED);
  } finally {
    await page.close();
    await server.close();
  }
}

async function checkEntries(browser) {
  const entries = readFileSync(join(ROOT, 'test/package/fixtures/entries.ts'), 'utf8');
  const html = (scripts) =>
    `<!doctype html><link rel="icon" href="data:," /><canvas></canvas>${scripts}`;
  for (const file of ['sprites.plist', 'sprites.png'])
    cpSync(join(ROOT, 'examples/art/core', file), join(game, 'public', file));
  write('entries.js', entries);
  assert.equal(shell('node entries.js').stdout.trim(), EXPECTED);

  write('src/main.ts', entries);
  write('index.html', html('<script type="module" src="./src/main.ts"></script>'));
  shell('npm run build');
  const config = {
    root: game,
    configFile: false,
    logLevel: 'error',
    server: { port: 0 },
    preview: { port: 0 },
  };
  console.log('> in a Vite build, in Vite dev, and with no bundler');
  await expectInPage(browser, await preview(config), '');
  await expectInPage(browser, await (await createServer(config)).listen(), '');

  cpSync(join(game, 'node_modules/copra/dist/bundle'), join(game, 'dist/copra'), {
    recursive: true,
  });
  const imports = {
    copra: './copra/copra.js',
    'copra/physics': './copra/physics.js',
    'copra/lua': './copra/lua.js',
    'copra/inspector': './copra/inspector.js',
  };
  write(
    'dist/plain.html',
    html(
      `<script type="importmap">${JSON.stringify({ imports })}</script><script type="module">${entries}</script>`,
    ),
  );
  await expectInPage(browser, await preview(config), 'plain.html');
}

/** Spine's runtime is the user's to install, so this comes after all that must work without it. */
function checkEditors() {
  const runtime = '@esotericsoftware/spine-core';
  const { devDependencies } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  shell(`${INSTALL} ${runtime}@${devDependencies[runtime]}`);
  cpSync(join(ROOT, 'examples/art'), join(game, 'art'), { recursive: true });
  cpSync(join(ROOT, 'test/package/fixtures/editors.js'), join(game, 'editors.js'));
  assert.equal(shell('node editors.js').stdout.trim(), 'skeleton true, scene true, cc true');
}

/** In the page. Asked between frames, it runs in the next one after the game has drawn. */
async function countColors() {
  await new Promise(requestAnimationFrame);
  const context = new OffscreenCanvas(60, 60).getContext('2d');
  context.drawImage(document.querySelector('canvas'), 0, 0, 60, 60);
  return new Set(new Uint32Array(context.getImageData(0, 0, 60, 60).data.buffer)).size;
}

/** Every example passes the project's type check. One with art, files and controls is also run. */
async function checkExamples(browser) {
  const copy = (from, to) => cpSync(join(ROOT, from), join(game, to), { recursive: true });
  copy('template/index.html', 'index.html');
  copy('examples/art', 'public/art');
  const catalog = JSON.parse(readFileSync(join(ROOT, 'examples/catalog.json'), 'utf8'));
  const areas = catalog.flatMap(({ examples }) => examples.map(dirname));
  for (const area of new Set(areas)) copy(`examples/${area}`, `src/examples/${area}`);
  copy('examples/lua/raid.ts', 'src/main.ts');
  copy('examples/lua/raid', 'src/raid');
  shell('npm run build');

  const server = await preview({ root: game, configFile: false, preview: { port: 0 } });
  const page = await browser.newPage({ viewport: { width: 300, height: 300 } });
  try {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error));
    await page.goto(server.resolvedUrls.local[0]);
    const deadline = Date.now() + 60_000;
    while ((await page.evaluate(countColors)) < 50)
      assert.ok(Date.now() < deadline, `the example drew nothing. ${errors.join()}`);
    await page.getByRole('slider').fill('100');
    assert.deepEqual(errors, []);
  } finally {
    await page.close();
    await server.close();
  }
}

const browser = await chromium.launch(launchOptions());
try {
  makeGame(process.argv.includes('--git') ? `git+${pathToFileURL(ROOT).href}` : packAndLint());
  shell('npm test');
  buildQuietly();
  console.log('> the tutorial');
  for (const { file, code } of samplesOf('docs/tutorial.md')) if (file) write(file, code);
  shell('npm test');
  buildQuietly();
  await checkEntries(browser);
  checkEditors();
  await checkExamples(browser);
  checkDeclarations();
  console.log('The package works.');
} finally {
  await browser.close();
  rmSync(scratch, { recursive: true });
}
