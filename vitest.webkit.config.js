import { defineConfig } from 'vitest/config';
import { webkit } from './scripts/webkit/provider.js';
import { browserProject } from './vitest.config.js';

/** Every other browser test runs in WebKit too. */
const CHROMIUM_ONLY = [
  // These need Chromium's debugging protocol.
  'test/inspector/**',
  'test/robustness/leaks.*',
  // This port has WebGL in workers switched off, and now and then crashes with it switched on.
  'test/browser/worker.*',
  // The stored pictures hold Chromium's glyphs.
  'test/gallery/**',
];

export default defineConfig({
  test: { projects: [browserProject('webkit', webkit, 'webkit', CHROMIUM_ONLY)] },
});
