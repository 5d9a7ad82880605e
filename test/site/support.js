import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { chromium } from 'playwright';
import { preview } from 'vite';
import { expect, onTestFinished } from 'vitest';
import { launchOptions } from '../../scripts/browser.js';
import { ROOT } from '../../scripts/run.js';

export const DESKTOP = { viewport: { width: 1280, height: 480 } };
export const PHONE = { viewport: { width: 390, height: 720 }, isMobile: true, hasTouch: true };

/** Builds the site, and serves it under a path that the build was not told of. */
export async function serveSite() {
  const folder = mkdtempSync(join(tmpdir(), 'copra-site-'));
  const [browser] = await Promise.all([
    chromium.launch(launchOptions('--disable-gpu-compositing')),
    promisify(execFile)(process.execPath, ['scripts/site.js', folder], { cwd: ROOT }),
  ]);
  const server = await preview({
    configFile: false,
    logLevel: 'error',
    appType: 'mpa',
    base: '/some/sub-path/',
    build: { outDir: folder },
    preview: { port: 0 },
  });
  const [root] = server.resolvedUrls.local;

  /** A page whose test fails if it throws, or asks for what the site does not have. */
  async function newPage(options = DESKTOP) {
    const page = await browser.newPage({ ...options, baseURL: root });
    const problems = [];
    page.on('pageerror', (error) => problems.push(error.message));
    page.on('response', (response) => response.status() >= 400 && problems.push(response.url()));
    page.on('request', (request) => {
      if (/^http/.test(request.url()) && !request.url().startsWith(root))
        problems.push(request.url());
    });
    onTestFinished(async () => {
      await page.close();
      expect(problems).toEqual([]);
    });
    return Object.assign(page, { problems });
  }

  async function close() {
    await Promise.all([browser.close(), server.close()]);
    rmSync(folder, { recursive: true });
  }
  return { folder, newPage, close };
}

export const untilRunning = (page) => page.waitForSelector('#stage[data-state=running]');
export const frameOf = (page) => page.mainFrame().childFrames()[0];

/** Gives an example other files, so that a test does not depend on what the example shows. */
export function replaceProgram(page, name, files) {
  return page.route(`**/programs/${name}.json`, (route) =>
    route.fulfill({ json: { title: name, files } }),
  );
}

/** Replaces the text of the file that the editor shows. */
export async function write(page, source) {
  await page.click('#code:not([inert]) .cm-content');
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.insertText(source);
}
