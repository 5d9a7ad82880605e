// Builds `dist`: the modules with their types, and a bundle for pages that have no bundler.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { buildCocos2dJs } from './cocos2d-js.js';
import { buildCocos2dLua } from './cocos2d-lua.js';
import { generate } from './generate.js';
import { ROOT, run, TSC } from './run.js';

const source = (folder) => join(ROOT, 'src', folder, 'index.ts');

rmSync(join(ROOT, 'dist'), { recursive: true, force: true });
generate();
run(`${TSC} -p .`);
await build({
  root: ROOT,
  configFile: false,
  logLevel: 'warn',
  build: {
    outDir: 'dist/bundle',
    lib: {
      entry: {
        copra: source(''),
        physics: source('physics'),
        lua: source('lua'),
        inspector: source('inspector'),
        spine: source('spine'),
        studio: source('studio'),
      },
      formats: ['es'],
    },
    // Spine's runtime has a licence of its own, so each game brings its copy.
    rolldownOptions: { external: ['@esotericsoftware/spine-core'], output: { minify: true } },
  },
});
await buildCocos2dJs();
await buildCocos2dLua();
