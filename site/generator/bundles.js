import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { build } from 'vite';
import { browserEntryPoints, inRepository } from './sources.js';

/** Generating takes seconds, so it is not done again after each edit of the engine. */
let generated;

async function bundle(folder, input, { output, ...options }) {
  const result = await build({
    root: inRepository(''),
    base: './',
    configFile: false,
    logLevel: 'warn',
    build: {
      write: false,
      target: 'es2023',
      // Older targets would have `light-dark()` and nesting rewritten.
      cssTarget: 'chrome123',
      modulePreload: false,
      reportCompressedSize: false,
      chunkSizeWarningLimit: Infinity,
      license: { fileName: 'licenses.txt' },
      rolldownOptions: {
        input,
        checks: { pluginTimings: false, ineffectiveDynamicImport: false },
        ...options,
        output: {
          entryFileNames: '[name].js',
          chunkFileNames: '[name]-[hash].js',
          assetFileNames: '[name][extname]',
          ...output,
        },
      },
    },
  });
  return new Map(
    result.output.map((file) => [`${folder}/${file.fileName}`, file.code ?? file.source]),
  );
}

/** The pages' own scripts, styles and fonts. */
export function bundleClient() {
  const input = {
    site: 'main.ts',
    home: 'home.ts',
    gallery: 'gallery/main.ts',
    player: 'player/main.ts',
    style: 'styles/index.css',
  };
  for (const name in input) input[name] = inRepository(`site/client/${input[name]}`);
  return bundle('assets', input, {});
}

/** What the examples import: `copra/lua` is `engine/copra/lua.js`. */
export async function bundleEngine() {
  await (generated ??= once(new Worker(new URL('generated.js', import.meta.url)), 'exit'));
  return bundle('engine', Object.fromEntries(browserEntryPoints()), {
    preserveEntrySignatures: 'strict',
    // Errors and the inspector show the names of classes.
    output: { keepNames: true },
  });
}
