import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { alias } from '../../vite.config.js';

/** Kilobytes. It is met by leaving out what a game does not use. See docs/benchmarks.md. */
const CEILING = 58;

test(`a game with sprites, actions and WebGL starts from at most ${CEILING} kB, gzipped`, async () => {
  const input = fileURLToPath(new URL('fixtures/small-game.js', import.meta.url));
  const { output } = await build({
    configFile: false,
    logLevel: 'silent',
    resolve: { alias },
    build: { write: false, rollupOptions: { input } },
  });
  // The entry and what it imports, but not the loaders and parsers that come by import().
  const chunks = new Set(output.filter(({ isEntry }) => isEntry));
  for (const { imports } of chunks) {
    for (const name of imports) chunks.add(output.find(({ fileName }) => fileName === name));
  }
  const bytes = [...chunks].reduce((sum, { code }) => sum + gzipSync(code).length, 0);
  expect(bytes / 1000).toBeLessThanOrEqual(CEILING);

  const modules = [...chunks].flatMap((chunk) => Object.entries(chunk.modules));
  const bundled = modules.filter(([, { renderedLength }]) => renderedLength > 0).map(([id]) => id);
  const unused =
    /\/src\/(formats|text|particles|shapes|effects|tilemap|transitions|ui|audio|webgl\/passes)\/|node_modules/;
  expect(bundled.filter((id) => unused.test(id))).toEqual([]);
});
