// Builds `cocos2d-js.js`, the classic script that stands in for Cocos2d-JS, and the parts beside it.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { ROOT } from './run.js';

/** Each is `src/cc/script/NAME.ts`, and becomes `copra-cc-NAME.js`. */
const PARTS = ['inspector'];
/** The code that only the parts use. All else is in the script, the loaders included. */
const IN_PARTS = new RegExp(
  `src/(inspector|studio|spine|cc/(ccs|sp|cp|script/(${PARTS.join('|')})))\\b|node_modules/chipmunk`,
);

export async function buildCocos2dJs(folder = join(ROOT, 'dist/bundle')) {
  const entries = ['main', ...PARTS].map((name) => [name, join(ROOT, `src/cc/script/${name}.ts`)]);
  const isShared = (id) => !IN_PARTS.test(id.replaceAll('\\', '/'));
  const [{ output }] = await build({
    root: ROOT,
    configFile: false,
    logLevel: 'warn',
    build: {
      write: false,
      lib: { entry: Object.fromEntries(entries), formats: ['cjs'] },
      rolldownOptions: {
        output: {
          minify: true,
          strict: true,
          entryFileNames: 'copra-cc-[name].js',
          chunkFileNames: 'copra-cc-[name].js',
          codeSplitting: { groups: [{ name: 'shared', test: isShared }] },
        },
      },
    },
  });
  mkdirSync(folder, { recursive: true });
  for (const { name, fileName, code } of output) {
    // The main entry's code is in the shared chunk, and its own file only requires that.
    if (name === 'main') continue;
    if (name !== 'shared') writeFileSync(join(folder, fileName), code);
    else writeFileSync(join(folder, 'cocos2d-js.js'), wrapped(code));
  }
}

function wrapped(code) {
  return `(function(exports,SHARED_WITH_PARTS){SHARED_WITH_PARTS=exports;(function(){${code}\n})()})({});\n`;
}
