// Builds `cocos2d-js.js`, the classic script that stands in for Cocos2d-JS, and the parts beside it.
import { copyFileSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { ROOT } from './run.js';

/**
 * The folders of `src/cc` that load when a game first names one of their exports, and the global
 * object that has those.
 */
const PARTS = {
  cp: 'globalThis',
  effects: 'cc',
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
          dynamicImportInCjs: true,
          entryFileNames: '[name].js',
          chunkFileNames: '[name]-[hash].js',
          codeSplitting,
        },
      },
    },
  });
  return output;
}

/** The modules that the script needs before it can start. */
async function findStartingModules() {
  const chunks = await bundle({ main: MAIN });
  const needed = new Set([chunks.find((chunk) => chunk.isEntry)]);
  for (const { imports } of needed)
    for (const file of imports) needed.add(chunks.find((chunk) => chunk.fileName === file));
  return new Set([...needed].flatMap((chunk) => chunk.moduleIds));
}

export async function buildCocos2dJs(folder = join(ROOT, 'dist/bundle')) {
  const starting = await findStartingModules();
  const entries = Object.keys(PARTS).map((name) => [name, join(ROOT, 'src/cc', name, 'index.ts')]);
  const chunks = await bundle(
    { main: MAIN, ...Object.fromEntries(entries) },
    {
      includeDependenciesRecursively: false,
      groups: [{ name: 'shared', test: (id) => starting.has(id) }],
    },
  );
  const named = (name) => chunks.find((chunk) => chunk.isEntry && chunk.name === name);
  const codeOf = ({ code }) => code.replaceAll(/(?<![\w.])import\(/g, 'LINK.import(');

  const partsFolder = join(folder, 'cocos2d-js-parts');
  rmSync(partsFolder, { recursive: true, force: true });
  mkdirSync(partsFolder, { recursive: true });
  const shared = chunks.find((chunk) => chunk.moduleIds.includes(MAIN));
  // The main entry's own file would only require the shared one.
  const others = chunks.filter((chunk) => chunk !== shared && chunk.facadeModuleId !== MAIN);
  const builtIn = others.filter(({ fileName }) => shared.imports.includes(fileName));
  for (const chunk of others.filter((other) => !builtIn.includes(other)))
    writeFileSync(join(partsFolder, chunk.fileName), codeOf(chunk));
  // For a clone's own use. It has a licence of its own, so the package leaves it out.
  copyFileSync(SPINE_RUNTIME, join(partsFolder, 'spine-core.js'));

  // `src/cc/script/parts.ts` describes this object.
  const link = {
    modules: {},
    parts: Object.entries(PARTS).map(([name, owner]) => ({
      name,
      owner,
      members: named(name).exports,
    })),
  };
  const run = (chunk) =>
    `(function(exports){${codeOf(chunk)}\n})(LINK.modules["./${chunk.fileName}"]={});`;
  const script = `(function(LINK){const require=file=>LINK.modules[file];${[...builtIn, shared].map(run).join('')}})(${JSON.stringify(link)});\n`;
  writeFileSync(join(folder, 'cocos2d-js.js'), script);
}
