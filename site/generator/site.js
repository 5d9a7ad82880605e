import { buildApi } from './api/index.js';
import { bundleClient, bundleEngine } from './bundles.js';
import { examplesFiles } from './pages/examples.js';
import { homeFiles } from './pages/home.js';
import { manualFiles } from './pages/manual.js';

/** These are published as they are, at the same paths. */
export const FOLDERS = ['docs/pictures', 'examples/art', 'examples/thumbnails'];

/** By the folder that it fills: what each part is made from, and how. `make` gives a map of files. */
const PARTS = {
  api: { sources: ['src'], make: buildApi },
  engine: { sources: ['src'], make: bundleEngine },
  assets: { sources: ['site/client'], make: bundleClient },
  examples: { sources: ['examples'], make: examplesFiles },
  docs: {
    sources: ['docs', 'examples', 'CHANGELOG.md', 'CONTRIBUTING.md'],
    make: async (site) => manualFiles(JSON.parse(await site.file('api/search.json'))),
  },
  '': { sources: ['README.md', 'docs', 'examples'], make: homeFiles },
};

export const SOURCES = [...new Set(Object.values(PARTS).flatMap(({ sources }) => sources))];

/** The site's files by their paths. Each part is made when it is first needed. */
export class Site {
  #made = new Map();

  async file(path) {
    const folder = Object.keys(PARTS).find((name) => path.startsWith(`${name}/`)) ?? '';
    return (await this.#part(folder)).get(path);
  }

  async allFiles() {
    const parts = await Promise.all(Object.keys(PARTS).map((folder) => this.#part(folder)));
    return parts.flatMap((files) => [...files]);
  }

  /** Drops what was made from a source file. Returns whether there was any. */
  forget(file) {
    return Object.entries(PARTS)
      .filter(([, { sources }]) => sources.some((source) => `${file}/`.startsWith(`${source}/`)))
      .map(([folder]) => this.#made.delete(folder))
      .includes(true);
  }

  #part(folder) {
    if (!this.#made.has(folder)) this.#made.set(folder, PARTS[folder].make(this));
    return this.#made.get(folder);
  }
}
