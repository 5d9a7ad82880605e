// Builds the runtime that `copra port` gives a Lua game. Physics, Studio and Spine are files of their own.
import { join } from 'node:path';
import { build } from 'vite';
import { ROOT } from './run.js';

/** @param bundle The folder that gets `cocos2d-lua`. */
export async function buildCocos2dLua(bundle = join(ROOT, 'dist/bundle')) {
  await build({
    root: ROOT,
    configFile: false,
    logLevel: 'warn',
    build: {
      outDir: join(bundle, 'cocos2d-lua'),
      emptyOutDir: true,
      lib: { entry: { index: join(ROOT, 'src/cc-lua/page/index.ts') }, formats: ['es'] },
      rolldownOptions: {
        checks: { ineffectiveDynamicImport: false },
        external: ['@esotericsoftware/spine-core'],
        output: { minify: true },
      },
    },
  });
}
