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

/** The code of a game that imports only these names. */
export async function bundleOf(names) {
  const source = `import { ${names} } from 'copra'; console.log(${names});`;
  const game = {
    name: 'game',
    resolveId: (id) => (id === 'game' ? '\0game' : null),
    load: (id) => (id === '\0game' ? source : null),
  };
  const { output } = await build({
    configFile: false,
    logLevel: 'silent',
    plugins: [game],
    resolve: { alias },
    build: { write: false, rollupOptions: { input: 'game' } },
  });
  return output[0].code;
}
