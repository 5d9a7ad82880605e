import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join, posix, resolve, sep } from 'node:path';
import type { Plugin, ResolvedConfig, ViteDevServer } from 'vite';
import type { AssetManifest, ManifestFile } from '../assets/manifest.ts';
import { type BundlePatterns, bundlesOf, listFiles } from './folder.ts';

export interface CopraAssetsOptions {
  /** Holds the game's files, from Vite's root. `res` by default. Everything in it is published. */
  folder?: string;
  bundles?: BundlePatterns;
}

const MODULE = 'virtual:copra-manifest';
const RESOLVED = `\0${MODULE}`;
const MANIFEST_FILE = 'asset-manifest.json';
/** Where the development server has the files, out of the way of Vite's transforms. */
const SERVED = '@copra-assets/';

/**
 * Publishes a folder of game files under names that change with their content, and gives the game
 * the manifest as `virtual:copra-manifest`. A build also writes it to `asset-manifest.json`.
 *
 * Files whose names start with a dot are left out. Keep the folder out of `public`, or Vite copies
 * it a second time. The development server serves the files untouched, and reloads the page when
 * one changes.
 */
export function copraAssets({ folder = 'res', bundles = {} }: CopraAssetsOptions = {}): Plugin {
  let config: ResolvedConfig;
  let root: string;
  let files = new Map<string, ManifestFile>();

  /** @param publish Gives a file's path on the site. */
  function scan(publish: (name: string) => string): void {
    if (!existsSync(root))
      throw new Error(`copraAssets: there is no folder ${root}. Name yours as \`folder\`.`);
    files = new Map(listFiles(root).map(([name, bytes]) => [name, { url: publish(name), bytes }]));
  }

  function manifestUnder(base: string): AssetManifest {
    const listed = Array.from(
      files,
      ([name, file]) => [name, { ...file, url: base + file.url }] as const,
    );
    return { files: Object.fromEntries(listed), bundles: bundlesOf(bundles, [...files.keys()]) };
  }

  function serve(server: ViteDevServer): void {
    server.watcher.add(root);
    server.watcher.on('all', (_event, path) => {
      if (!resolve(path).startsWith(root + sep)) return;
      const module = server.moduleGraph.getModuleById(RESOLVED);
      if (module) server.moduleGraph.invalidateModule(module);
      server.ws.send({ type: 'full-reload' });
    });
    server.middlewares.use(config.base + SERVED, (request, response) => {
      const read = async (): Promise<Buffer> => {
        const name = decodeURIComponent(request.url!.slice(1).split('?')[0]);
        // Only what the manifest lists, so that no path leads out of the folder.
        if (!files.has(name)) throw new Error('not listed');
        return readFile(join(root, name));
      };
      response.setHeader('Cache-Control', 'no-store');
      read().then(
        (bytes) => response.end(bytes),
        () => response.writeHead(404).end(),
      );
    });
  }

  return {
    name: 'copra-assets',
    configResolved(resolved) {
      config = resolved;
      root = resolve(config.root, folder);
    },
    configureServer: serve,
    buildStart() {
      if (config.command !== 'build') return;
      scan((name) => {
        const source = readFileSync(join(root, name));
        const hash = createHash('sha256').update(source).digest('hex').slice(0, 10);
        // Of the name, only what every host serves unescaped.
        const plain = name.replace(/[^\w./@-]+/g, '_').replace(/(\.[^./]*)?$/, `-${hash}$&`);
        const fileName = posix.join(config.build.assetsDir, plain);
        this.addWatchFile(join(root, name));
        this.emitFile({ type: 'asset', fileName, source });
        return fileName;
      });
      this.emitFile({
        type: 'asset',
        fileName: MANIFEST_FILE,
        source: JSON.stringify(manifestUnder('')),
      });
    },
    resolveId: (id) => (id === MODULE ? RESOLVED : undefined),
    load(id) {
      if (id !== RESOLVED) return undefined;
      if (config.command !== 'build')
        scan((name) => SERVED + name.split('/').map(encodeURIComponent).join('/'));
      // With a relative base, paths start at the page's folder, as does a store's by default.
      const manifest = manifestUnder(config.base.startsWith('.') ? '' : config.base);
      return `export default JSON.parse(${JSON.stringify(JSON.stringify(manifest))});`;
    },
  };
}
