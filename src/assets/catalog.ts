import type { Entry } from './entry.ts';
import type { AssetKind } from './kinds.ts';
import type { AssetLoader } from './loader.ts';
import { normalize, withoutQuery } from './paths.ts';

/** Finds things by name in the files that have loaded. Each file keeps its own index. */
export class Catalog {
  /** By name, for each of the game's loaders and for the built-in ones. */
  readonly #files = new Map<AssetLoader | undefined, Map<string, Entry>>();
  /** The files whose names have a query, by their names without it, oldest first. */
  readonly #versioned = new Map<string, Entry[]>();
  /** The files that have a shelf of each kind, by rank. */
  readonly #holders: Partial<Record<AssetKind, Entry[]>> = {};
  /** The answers that took a search through many files, until one is listed or unloaded. */
  readonly #searched: Partial<Record<AssetKind, Map<string, unknown>>> = {};

  /** @param name From inside a file, a file's own, or both: `ships.plist#ship.png`. */
  find(kind: AssetKind | AssetLoader, name: string): unknown {
    if (typeof kind !== 'string') return this.#file(name, kind)?.result;
    const shelved = this.#shelved(kind, name);
    if (shelved !== undefined || typeof name !== 'string') return shelved;
    const file = this.#file(name);
    if (file) return file.find(kind);
    const hash = name.indexOf('#');
    if (hash < 0) return undefined;
    return this.#file(name.slice(0, hash))?.shelves[kind]?.get(name.slice(hash + 1));
  }

  names(kind: AssetKind | AssetLoader): string[] {
    if (typeof kind !== 'string') return [...this.#filesOf(kind).keys()];
    const inside = (this.#holders[kind] ?? []).flatMap(({ shelves }) => [...shelves[kind]!.keys()]);
    const own = kind === 'text' ? 'file' : kind;
    const files = [...this.#filesOf().values()].filter(({ assets }) => own in assets);
    return [...new Set([...inside, ...files.map(({ name }) => name)])];
  }

  /** Lists a file and those it needs, each until it is unloaded. */
  protected publish(entry: Entry): void {
    const { name } = entry;
    const files = this.#filesOf(entry.loader);
    if (files.get(name) === entry) return;
    files.set(name, entry);
    entry.onUnload(() => files.get(name) === entry && files.delete(name));
    if (withoutQuery(name) !== name) this.#addVersion(withoutQuery(name), entry);
    for (const kind of Object.keys(entry.shelves) as AssetKind[]) {
      const holders = (this.#holders[kind] ??= []);
      holders.splice(holders.findLastIndex(({ rank }) => rank <= entry.rank) + 1, 0, entry);
      this.#searched[kind]?.clear();
      entry.onUnload(() => {
        holders.splice(holders.indexOf(entry), 1);
        this.#searched[kind]?.clear();
      });
    }
    for (const needed of entry.needs) this.publish(needed);
  }

  #addVersion(name: string, entry: Entry): void {
    const versions = this.#versioned.get(name) ?? [];
    this.#versioned.set(name, versions);
    versions.push(entry);
    entry.onUnload(() => {
      versions.splice(versions.indexOf(entry), 1);
      if (versions.length === 0) this.#versioned.delete(name);
    });
  }

  #shelved(kind: AssetKind, name: string): unknown {
    const searched = (this.#searched[kind] ??= new Map());
    if (searched.has(name)) return searched.get(name);
    const holders = this.#holders[kind] ?? [];
    let asset: unknown;
    let asked = 0;
    while (asset === undefined && asked < holders.length)
      asset = holders[asked++].shelves[kind]!.get(name);
    // A sprite of a whole image asks for a frame first. Other misses have no bound, and are not kept.
    if (asked > 1 && (asset !== undefined || this.#file(`${name}`))) searched.set(name, asset);
    return asset;
  }

  #file(name: string, loader?: AssetLoader): Entry | undefined {
    const files = this.#filesOf(loader);
    const exact = files.get(name) ?? files.get(normalize(name));
    return (
      exact ?? this.#versioned.get(normalize(name))?.findLast((file) => file.loader === loader)
    );
  }

  #filesOf(loader?: AssetLoader): Map<string, Entry> {
    let files = this.#files.get(loader);
    if (!files) this.#files.set(loader, (files = new Map<string, Entry>()));
    return files;
  }
}
