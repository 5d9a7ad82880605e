import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from 'playwright';
import { build, preview } from 'vite';
import { launchOptions } from '../scripts/browser.js';
import { ROOT } from '../scripts/run.js';
import { alias, headers } from '../vite.config.js';

/** Builds one file of workloads as a game would be built, and opens a browser on it. */
export async function openSite(area, { minify }) {
  const outDir = mkdtempSync(join(tmpdir(), 'copra-bench-'));
  const root = join(ROOT, 'bench');
  const workloads = { find: 'workloads', replacement: join(root, 'workloads', `${area}.js`) };
  const config = {
    root,
    configFile: false,
    logLevel: 'error',
    resolve: { alias: [...alias, workloads] },
    build: { outDir, emptyOutDir: true, minify },
    preview: { headers, port: 0 },
  };
  await build(config);
  const server = await preview(config);
  const browser = await chromium.launch(launchOptions('--js-flags=--expose-gc'));

  return {
    version: browser.version(),
    async newPage() {
      const page = await browser.newPage({ viewport: { width: 1000, height: 700 } });
      page.on('pageerror', (error) => console.error(error));
      // Files that name each other are served as they lie, since a build would rename them.
      await page.route(
        ({ pathname }) => /^\/(examples|shared)\//.test(pathname),
        (route) => {
          const { pathname } = new URL(route.request().url());
          return route.fulfill({ path: join(ROOT, pathname.replace(/^\/shared/, '../shared')) });
        },
      );
      await page.goto(server.resolvedUrls.local[0]);
      await page.waitForFunction(() => window.bench);
      const ask = (method, ...args) =>
        page.evaluate(([name, list]) => window.bench[name](...list), [method, args]);
      return { page, ask };
    },
    async close() {
      await browser.close();
      await server.close();
      rmSync(outDir, { recursive: true });
    },
  };
}
