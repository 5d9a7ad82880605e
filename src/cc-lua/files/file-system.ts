import { normalize } from '../../assets/paths.ts';
import { UserDefault } from '../../index.ts';
import { binaryOf, bytesOf } from '../luajit/tokens.ts';

/** Where a project's own files are. The native shells added them, each in its own way. */
const LAST_RESORTS = ['', 'src/', 'res/'];
/** The key of the list of saved files. No path is empty. */
const INDEX = '';

/** From the project's folder, which is also the root and the working folder. */
function clean(path: string): string {
  return normalize(path.replaceAll('\\', '/').replace(/^\/+/, ''));
}

/**
 * A game's files, all in memory, and those that it has saved, which hide them. As on the disks that
 * games were written on, a name may be in any case.
 */
export class FileSystem {
  #searchPaths: readonly string[] = [];
  #resolutions: readonly string[] = [];
  readonly #shipped: ReadonlyMap<string, Uint8Array>;
  /** In lower case, each with its own spelling. */
  readonly #paths = new Map<string, string>();
  /** A folder's path ends in a slash. */
  readonly #saved: Set<string>;
  readonly #storage: UserDefault;
  readonly #found = new Map<string, string | undefined>();

  /** @param name Keeps what it saves apart from other games'. */
  constructor(files: ReadonlyMap<string, Uint8Array>, name: string) {
    this.#shipped = files;
    this.#storage = new UserDefault(`${name}/files`);
    this.#saved = new Set(this.#storage.getStringForKey(INDEX).split('\n').filter(Boolean));
    for (const path of [...files.keys(), ...this.#saved]) this.#paths.set(path.toLowerCase(), path);
  }

  /** @param resolutions Folders to try inside the one that holds a file. */
  setSearch(searchPaths: readonly string[], resolutions: readonly string[]): void {
    this.#searchPaths = searchPaths;
    this.#resolutions = resolutions;
    this.#found.clear();
  }

  /** The path of the file that a name means, by the search paths. */
  find(name: string): string | undefined {
    if (!this.#found.has(name)) this.#found.set(name, this.#search(name));
    return this.#found.get(name);
  }

  read(path: string): Uint8Array | undefined {
    const spelled = this.#spell(path);
    if (spelled === undefined || !this.#saved.has(spelled)) return this.#shipped.get(spelled!);
    return bytesOf(this.#storage.getStringForKey(spelled));
  }

  /** The names in a folder, with a slash after each folder's. Undefined if there is no such folder. */
  list(folder: string): string[] | undefined {
    const start = clean(folder).toLowerCase().replace(/.$/, '$&/');
    const inside = [...this.#paths].filter(([folded]) => folded.startsWith(start));
    const names = inside.map(([, path]) => /^[^/]*\/?/.exec(path.slice(start.length))![0]);
    return inside.length > 0 ? [...new Set(names)].filter(Boolean) : undefined;
  }

  /** @returns Whether it will outlast the page. */
  write(path: string, bytes: Uint8Array): boolean {
    const spelled = this.#spell(path) ?? clean(path);
    const isStored = this.#storage.setStringForKey(spelled, binaryOf(bytes));
    return this.#note(spelled) && isStored;
  }

  makeFolder(path: string): boolean {
    return this.list(path) !== undefined || this.#note(`${clean(path)}/`);
  }

  /** Of a saved file, or all that is saved in a folder. @returns Whether there was any. */
  remove(path: string): boolean {
    const folder = `${clean(path)}/`.toLowerCase();
    const doomed = [...this.#saved].filter((each) => `${each}/`.toLowerCase().startsWith(folder));
    for (const each of doomed) {
      this.#saved.delete(each);
      this.#storage.deleteValueForKey(each);
      if (!this.#shipped.has(each)) this.#paths.delete(each.toLowerCase());
    }
    this.#saveIndex();
    return doomed.length > 0;
  }

  #search(name: string): string | undefined {
    if (name.startsWith('/')) return this.#spell(name);
    const cut = name.lastIndexOf('/') + 1;
    for (const folder of [...this.#searchPaths, ...LAST_RESORTS]) {
      for (const resolution of [...this.#resolutions, '']) {
        const path = this.#spell(
          [folder, name.slice(0, cut), resolution, name.slice(cut)].join('/'),
        );
        if (path !== undefined) return path;
      }
    }
    return undefined;
  }

  /** Two shipped files may differ only in case. */
  #spell(path: string): string | undefined {
    const cleaned = clean(path);
    return this.#shipped.has(cleaned) ? cleaned : this.#paths.get(cleaned.toLowerCase());
  }

  #note(path: string): boolean {
    if (this.#saved.has(path)) return true;
    this.#saved.add(path);
    this.#paths.set(path.toLowerCase(), path);
    return this.#saveIndex();
  }

  #saveIndex(): boolean {
    this.#found.clear();
    return this.#storage.setStringForKey(INDEX, [...this.#saved].join('\n'));
  }
}
