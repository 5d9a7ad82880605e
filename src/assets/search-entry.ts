import { Entry, type EntryOptions } from './entry.ts';
import type { FileKind } from './identify.ts';
import type { AssetLoader } from './loader.ts';
import { firstAvailable, type Location } from './locator.ts';

/** A name that may mean one of several files. It stands for the first of them that exists. */
export class SearchEntry extends Entry {
  readonly kind: Promise<FileKind | AssetLoader>;
  readonly loaded: Promise<void>;

  constructor(
    name: string,
    locations: readonly Location[],
    open: (location: Location) => Entry,
    options: EntryOptions,
  ) {
    super(name, options);
    const found = firstAvailable(locations, async (location) => {
      const entry = this.use(open(location));
      await entry.kind;
      return entry;
    });
    this.kind = found.then(({ kind }) => kind);
    this.loaded = this.endOnFailure(this.kind.then(async () => this.#standFor(await found)));
  }

  async #standFor(entry: Entry): Promise<void> {
    await this.waitFor(entry);
    this.result = entry.result;
    Object.assign(this.assets, entry.assets);
    Object.assign(this.shelves, entry.shelves);
  }
}
