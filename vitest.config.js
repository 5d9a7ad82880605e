import { readFileSync } from 'node:fs';
import { playwright } from '@vitest/browser-playwright';
import { defineConfig } from 'vitest/config';
import { launchOptions } from './scripts/browser.js';
import { alias } from './vite.config.js';

const { dependencies } = JSON.parse(readFileSync(new URL('package.json', import.meta.url), 'utf8'));
const BROWSER_TESTS = 'test/**/*.browser.test.js';

export default defineConfig({
  resolve: { alias },
  test: {
    testTimeout: 60_000,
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
      {
        extends: true,
        // A dependency that is found late would reload the page in the middle of a test.
        optimizeDeps: { include: [...Object.keys(dependencies), 'fast-check', 'pixelmatch'] },
        test: {
          name: 'browser',
          include: [BROWSER_TESTS],
          browser: {
            enabled: true,
            headless: true,
            screenshotFailures: false,
            fileParallelism: false,
            viewport: { width: 1000, height: 700 },
            provider: playwright({ launchOptions: launchOptions() }),
            instances: [{ browser: 'chromium' }],
          },
        },
      },
    ],
  },
});
