import { readFileSync } from 'node:fs';
import { playwright } from '@vitest/browser-playwright';
import { defineConfig } from 'vitest/config';
import { launchOptions } from './scripts/browser.js';
import { alias } from './vite.config.js';

const { dependencies, peerDependencies } = JSON.parse(
  readFileSync(new URL('package.json', import.meta.url), 'utf8'),
);
const BROWSER_TESTS = 'test/**/*.browser.test.js';

const TIMEOUT = 60_000;

/** The browser tests, less those in `exclude`, for one browser. */
export function browserProject(name, provider, browser, exclude = []) {
  return {
    resolve: { alias },
    // A dependency that is found late would reload the page in the middle of a test.
    optimizeDeps: {
      include: [
        ...Object.keys({ ...dependencies, ...peerDependencies }),
        '@noble/hashes/legacy.js',
        'fast-check',
        'pixelmatch',
      ],
    },
    test: {
      name,
      include: [BROWSER_TESTS],
      exclude,
      testTimeout: TIMEOUT,
      browser: {
        enabled: true,
        headless: true,
        screenshotFailures: false,
        fileParallelism: false,
        viewport: { width: 1000, height: 700 },
        provider,
        instances: [{ browser }],
        // Unlike `userEvent`, this works in every browser. Pages take it as the player's own click.
        commands: { click: ({ page }, x, y) => page.mouse.click(x, y) },
      },
    },
  };
}

export default defineConfig({
  resolve: { alias },
  test: {
    testTimeout: TIMEOUT,
    projects: [
      {
        extends: true,
        test: {
          name: 'node',
          include: ['test/**/*.test.js'],
          exclude: [BROWSER_TESTS],
          // A compilation in the background holds on to objects, which tests of collection would see.
          execArgv: ['--expose-gc', '--no-concurrent-recompilation'],
          isolate: false,
        },
      },
      browserProject('browser', playwright({ launchOptions: launchOptions() }), 'chromium'),
    ],
  },
});
