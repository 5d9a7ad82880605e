import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { alias } from '../../vite.config.js';

/** Bundles a module, and the engine with it, for `page.addScriptTag`. */
export async function scriptOf(url) {
  const lib = { entry: fileURLToPath(url), formats: ['iife'], name: 'page' };
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'silent',
    resolve: { alias },
    build: { lib, write: false, minify: false },
  });
  return output[0].code;
}
