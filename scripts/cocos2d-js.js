// Builds `cocos2d-js.js`, the classic script that stands in for Cocos2d-JS, and the parts beside it.
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import jsTokens from 'js-tokens';
import { build } from 'vite';
import { ROOT } from './run.js';

/**
 * The folders of `src/cc` that load when a game first names one of their exports, and the global
 * object that has those.
 */
const PARTS = {
  ccs: 'ccs',
  ccui: 'ccui',
  cp: 'globalThis',
  effects: 'cc',
  extensions: 'cc',
  inspector: 'cc',
  particles: 'cc',
  sp: 'sp',
  tilemap: 'cc',
};

const MAIN = join(ROOT, 'src/cc/script/main.ts');
const SPINE = '@esotericsoftware/spine-core';
const SPINE_RUNTIME = join(ROOT, 'node_modules', SPINE, 'dist/iife/spine-core.min.js');

async function bundle(entry, codeSplitting) {
  const [{ output }] = await build({
    root: ROOT,
    configFile: false,
    logLevel: 'warn',
    build: {
      write: false,
      lib: { entry, formats: ['cjs'] },
      rolldownOptions: {
        checks: { ineffectiveDynamicImport: false },
        external: [SPINE],
        preserveEntrySignatures: 'allow-extension',
        output: {
          minify: true,
          strict: true,
          entryFileNames: '[name].js',
          chunkFileNames: '[name]-[hash].js',
          codeSplitting,
        },
      },
    },
  });
  return output;
}

/** The chunk that has the main module, and those that it imports, directly or not. */
function startingChunksOf(chunks) {
  const needed = new Set([chunks.find((chunk) => chunk.moduleIds.includes(MAIN))]);
  for (const { imports } of needed)
    for (const file of imports) needed.add(chunks.find((chunk) => chunk.fileName === file));
  return [...needed];
}

/** Bundles until all that the script needs at its start is in one chunk, which the parts then share. */
async function bundleWithParts() {
  const entries = Object.keys(PARTS).map((name) => [name, join(ROOT, 'src/cc', name, 'index.ts')]);
  const shared = new Set();
  let chunks = await bundle({ main: MAIN });
  for (let known = -1; ; known = shared.size) {
    const ids = startingChunksOf(chunks).flatMap((chunk) => chunk.moduleIds);
    for (const id of ids) shared.add(id);
    if (shared.size === known) return chunks;
    const groups = [{ name: 'shared', test: (id) => shared.has(id) }];
    const splitting = { includeDependenciesRecursively: false, groups };
    chunks = await bundle({ main: MAIN, ...Object.fromEntries(entries) }, splitting);
  }
}

const DOM = readFileSync(join(ROOT, 'node_modules/typescript/lib/lib.dom.d.ts'), 'utf8');
/** What a game may hide with a global of its own, such as `var Map = cc.Layer.extend(…)`. */
const BUILT_INS = new Set([
  ...Array.from(DOM.matchAll(/^declare var ([A-Z]\w+)/gm), ([, name]) => name),
  ...['Map', 'Set', 'Number', 'Symbol', 'Promise', 'Proxy', 'Reflect', 'fetch', 'open', 'screen'],
]);

function builtInsOf({ code }) {
  const names = Array.from(jsTokens(code), ({ value }) => value);
  return new Set(names.filter((name, i) => BUILT_INS.has(name) && names[i - 1] !== '.'));
}

/** It takes built-ins as they were before the game ran, and `import()` does not make the page wait. */
function codeOf(chunk) {
  const code = chunk.code.replaceAll(
    /Promise\.resolve\(\)\.then\(\(\)=>require(\([^)]+\))\)/g,
    'LINK.import$1',
  );
  return `const{${[...builtInsOf(chunk)].join()}}=LINK.builtIns;(()=>{${code}\n})()`;
}

export async function buildCocos2dJs(folder = join(ROOT, 'dist/bundle')) {
  const chunks = await bundleWithParts();
  const starting = startingChunksOf(chunks).toReversed();
  const partsFolder = join(folder, 'cocos2d-js-parts');
  rmSync(partsFolder, { recursive: true, force: true });
  mkdirSync(partsFolder, { recursive: true });
  for (const chunk of chunks)
    if (!starting.includes(chunk)) writeFileSync(join(partsFolder, chunk.fileName), codeOf(chunk));
  // For a clone's own use. It has a licence of its own, so the package leaves it out.
  copyFileSync(SPINE_RUNTIME, join(partsFolder, 'spine-core.js'));

  // `src/cc/script/parts.ts` describes this object.
  const parts = Object.entries(PARTS).map(([name, owner]) => {
    const { exports } = chunks.find((chunk) => chunk.fileName === `${name}.js`);
    return { name, owner, members: exports };
  });
  const run = (chunk) =>
    `(function(exports){${codeOf(chunk)}\n})(LINK.modules["./${chunk.fileName}"]={});`;
  const builtIns = [...new Set(chunks.flatMap((chunk) => [...builtInsOf(chunk)]))];
  const keep = `LINK.builtIns={};for(const name of ${JSON.stringify(builtIns)})LINK.builtIns[name]=globalThis[name];`;
  const body = `${keep}const require=file=>LINK.modules[file];${starting.map(run).join('')}`;
  const link = JSON.stringify({ modules: {}, parts });
  writeFileSync(join(folder, 'cocos2d-js.js'), `(function(LINK){${body}})(${link});\n`);
}
