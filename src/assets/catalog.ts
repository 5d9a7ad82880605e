import type { Entry } from './entry.ts';
import type { AssetKind } from './kinds.ts';
import type { AssetLoader } from './loader.ts';
import { normalize, withoutQuery } from './paths.ts';

/** Finds things by name in the files that have loaded. Each file keeps its own index. */
export class Catalog {
  /**
   * For each of the game's loaders and for the built-in ones, the files that answer to each name.
   * The last one wins.
   */
  readonly #files = new Map<AssetLoader | undefined, Map<string, Entry[]>>();
  readonly #published = new WeakSet<Entry>();
  readonly #requested = new WeakSet<Entry>();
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
    const loader = typeof kind === 'string' ? undefined : kind;
    const holders = loader ? [] : (this.#holders[kind as AssetKind] ?? []);
    const inside = holders.flatMap(({ shelves }) => [...shelves[kind as AssetKind]!.keys()]);
    const own = kind === 'text' ? 'file' : (kind as AssetKind);
    const files = [...this.#filesOf(loader).values()]
      .flat()
      .filter(({ assets }) => loader ?? own in assets);
    return [...new Set([...inside, ...files.map(({ name }) => name)])];
  }

  /** Lists a file that the game asked for, and those it needs, each until it is unloaded. */
  protected publish(entry: Entry): void {
    this.#requested.add(entry);
    this.#list(entry, entry.name, true);
    const reached = [entry];
    for (const next of reached) {
      if (this.#published.has(next)) continue;
      this.#published.add(next);
      if (next !== entry) this.#list(next, next.name);
      if (withoutQuery(next.name) !== next.name) this.#list(next, withoutQuery(next.name));
      this.#shelve(next);
      for (const needed of next.needs) reached.push(needed);
    }
  }

  /** A file that the game asked for by this very name hides those that only came along. */
  #list(entry: Entry, name: string, isRequested = false): void {
    const files = this.#filesOf(entry.loader);
    const rivals = files.get(name) ?? [];
    files.set(name, rivals);
    if (rivals.includes(entry)) rivals.splice(rivals.indexOf(entry), 1);
    else {
      entry.onUnload(() => {
        rivals.splice(rivals.indexOf(entry), 1);
        if (rivals.length === 0) files.delete(name);
      });
    }
    const hiding = rivals.findIndex((rival) => rival.name === name && this.#requested.has(rival));
    rivals.splice(isRequested || hiding < 0 ? rivals.length : hiding, 0, entry);
  }

  #shelve(entry: Entry): void {
    for (const kind of Object.keys(entry.shelves) as AssetKind[]) {
      const holders = (this.#holders[kind] ??= []);
      holders.splice(holders.findLastIndex(({ rank }) => rank <= entry.rank) + 1, 0, entry);
      this.#searched[kind]?.clear();
      entry.onUnload(() => {
        holders.splice(holders.indexOf(entry), 1);
        this.#searched[kind]?.clear();
      });
    }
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
    return (files.get(name) ?? files.get(normalize(name)))?.at(-1);
  }

  #filesOf(loader?: AssetLoader): Map<string, Entry[]> {
    let files = this.#files.get(loader);
    if (!files) this.#files.set(loader, (files = new Map<string, Entry[]>()));
    return files;
  }
}
