import { UnavailableError } from '../formats/error.ts';
import { listingOf } from './manifest.ts';
import { isAbsolute, normalize } from './paths.ts';
import type { AssetStore } from './store.ts';

/** A file that a name may mean. */
export interface Location {
  readonly path: string;
  /** Its pixels for each point. */
  readonly resolution: number;
}

/** Goes between a game's names and files, by the store's search paths, variants and manifest. */
export class Locator {
  readonly #store: AssetStore;

  constructor(store: AssetStore) {
    this.#store = store;
  }

  /** The files that a name may mean, best first. */
  search(name: string): Location[] {
    const store = this.#store;
    const paths = store.variants?.pathsOf(name, store.getContentScaleFactor()) ?? [name];
    const all = this.#foldersFor(name).flatMap((folder) =>
      paths.map((path) => normalize(folder + path)),
    );
    return this.#listed(all).map((path) => this.locationOf(path));
  }

  /** The file at `path` that belongs with the one at `from`. It may have that one's suffix. */
  beside(from: string, path: string, resolution: number, fromRoot = false): Location[] {
    const suffixed = this.#store.variants?.withSuffixOf(from, path);
    const paths = suffixed ? [suffixed, path] : [path];
    const all = (fromRoot ? this.#foldersFor(path) : ['']).flatMap((folder) =>
      paths.map((each) => normalize(folder + each)),
    );
    return this.#listed(all).map((each) => this.locationOf(each, resolution));
  }

  locationOf(path: string, resolution = this.variantResolutionOf(path)): Location {
    return { path, resolution: resolution ?? this.#store.getContentScaleFactor() };
  }

  /** The path without its search path and variant. */
  nameOf(path: string): string {
    const inside = this.#withoutFolder(path);
    return this.#store.variants?.nameOf(inside) ?? inside;
  }

  /** Whether the path has the suffix or folder of a variant. */
  isVariant(path: string): boolean {
    return this.nameOf(path) !== this.#withoutFolder(path);
  }

  variantResolutionOf(path: string): number | undefined {
    return this.#store.variants?.resolutionOf(this.#withoutFolder(path));
  }

  /** Whether an atlas's `meta.scale` is its resolution. */
  get usesAtlasScale(): boolean {
    return this.#store.variants?.atlasScale ?? false;
  }

  /** Each ends in a slash, but for the root, which comes last. */
  #foldersFor(name: string): string[] {
    const folders = this.#store.getSearchPaths().map((folder) => normalize(folder));
    const slashed = folders.map((folder) => folder.replace(/[^/]$/, '$&/'));
    return isAbsolute(name) ? [''] : [...new Set([...slashed, ''])];
  }

  #withoutFolder(path: string): string {
    const around = this.#foldersFor('').filter((folder) => path.startsWith(folder));
    return path.slice(Math.max(...around.map(({ length }) => length)));
  }

  /** A manifest saves asking the server for files that it does not have. */
  #listed(paths: string[]): string[] {
    const listed = paths.filter((path) => listingOf(this.#store.manifest, path));
    return listed.length > 0 ? listed : paths;
  }
}

/** Opens each in turn until one exists. If none does, the error is that of the shortest path. */
export async function firstAvailable<T>(
  locations: readonly Location[],
  open: (location: Location) => Promise<T>,
): Promise<T> {
  let failure: UnavailableError | undefined;
  for (const location of locations) {
    try {
      return await open(location);
    } catch (error) {
      if (!(error instanceof UnavailableError)) throw error;
      if (!failure || error.file.length < failure.file.length) failure = error;
    }
  }
  throw failure;
}
