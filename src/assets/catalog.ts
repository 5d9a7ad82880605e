import { textOf } from '../formats/bytes.ts';
import type { Entry } from './entry.ts';
import type { AssetKind, AssetKinds } from './kinds.ts';
import { normalize } from './paths.ts';

/** Finds things by name in the files that have loaded. Each file keeps its own index. */
export class Catalog {
  readonly #files = new Map<string, Entry>();
  /** The files that have a shelf of each kind, by rank. */
  readonly #holders: Partial<Record<AssetKind, Entry[]>> = {};

  /** @param name From inside a file, a file's own, or both: `ships.plist#ship.png`. */
  find<Kind extends AssetKind>(kind: Kind, name: string): AssetKinds[Kind] | undefined {
    for (const { shelves } of this.#holders[kind] ?? []) {
      const asset = shelves[kind]!.get(name);
      if (asset !== undefined) return asset;
    }
    if (typeof name !== 'string') return undefined;
    const assets = this.#file(name)?.assets;
    if (kind === 'text' && assets?.file) assets.text ??= textOf(assets.file);
    if (assets) return assets[kind] as AssetKinds[Kind] | undefined;
    const hash = name.indexOf('#');
    if (hash < 0) return undefined;
    return this.#file(name.slice(0, hash))?.shelves[kind]?.get(name.slice(hash + 1));
  }

  names(kind: AssetKind): string[] {
    const inside = (this.#holders[kind] ?? []).flatMap(({ shelves }) => [...shelves[kind]!.keys()]);
    const own = kind === 'text' ? 'file' : kind;
    const files = [...this.#files.values()].filter(({ assets }) => own in assets);
    return [...new Set([...inside, ...files.map(({ name }) => name)])];
  }

  /** Lists a file and those it needs, each until it is unloaded. */
  protected publish(entry: Entry): void {
    const { name } = entry;
    if (this.#files.get(name) === entry) return;
    this.#files.set(name, entry);
    entry.onUnload(() => this.#files.get(name) === entry && this.#files.delete(name));
    for (const kind of Object.keys(entry.shelves) as AssetKind[]) {
      const holders = (this.#holders[kind] ??= []);
      holders.splice(holders.findLastIndex(({ rank }) => rank <= entry.rank) + 1, 0, entry);
      entry.onUnload(() => holders.splice(holders.indexOf(entry), 1));
    }
    for (const needed of entry.needs) this.publish(needed);
  }

  #file(name: string): Entry | undefined {
    return this.#files.get(name) ?? this.#files.get(normalize(name));
  }
}
