import { inFile, UnavailableError } from '../formats/error.ts';
import type { Entry, EntryOptions } from './entry.ts';
import { Fetcher } from './fetcher.ts';
import { FileEntry } from './file-entry.ts';
import type { GivenFiles } from './given-files.ts';
import { isStrayPage } from './identify.ts';
import type { AssetLoader } from './loader.ts';
import { type Location, Locator } from './locator.ts';
import { SearchEntry } from './search-entry.ts';
import type { AssetStore } from './store.ts';
import { Task } from './task.ts';
import { Transfer } from './transfer.ts';

export class Download extends Task {
  readonly bytes: Promise<Uint8Array>;
  readonly transfer: Transfer;

  constructor(fetcher: Fetcher, path: string, given: File | undefined, transfer: Transfer) {
    super();
    this.transfer = transfer;
    const read = async (): Promise<Uint8Array> => {
      const bytes = await fetcher.read(path, given, transfer, this.signal);
      if (isStrayPage(bytes, path))
        throw new UnavailableError('it is a web page, which some servers send for a missing file.');
      transfer.update({ state: 'done', received: bytes.length });
      return bytes;
    };
    this.onUnload(() => transfer.state === 'running' && transfer.update({ state: 'failed' }));
    this.bytes = this.endOnFailure(inFile(path, read));
  }
}

/** The tasks that something holds, by a key. */
class Pool<T extends Task> extends Map<string, T> {
  readonly #sources = new WeakMap<T, File | undefined>();

  /** @param given Takes the place of any other file of its name. */
  share(key: string, given: File | undefined, start: () => T): T {
    const known = this.get(key);
    if (known && (!given || given === this.#sources.get(known))) return known;
    const task = start();
    this.set(key, task);
    this.#sources.set(task, given);
    task.onUnload(() => this.get(key) === task && this.delete(key));
    return task;
  }
}

/** Gives everyone who asks for a file the same task, so that none is fetched or decoded twice. */
export class SharedWork {
  readonly locator: Locator;
  /** For each of the game's loaders, since several may read one file, and for the built-in ones. */
  readonly #entries = new Map<AssetLoader | undefined, Pool<Entry>>();
  readonly #downloads = new Pool<Download>();
  readonly #fetcher: Fetcher;
  #started = 0;
  /** A wait for atlases. All who ask share it, until it ends or the game asks for another file. */
  #survey: { started: number; atlases: Promise<Entry[]> } | null = null;

  constructor(store: AssetStore) {
    this.#fetcher = new Fetcher(store);
    this.locator = new Locator(store);
  }

  download(path: string, files: GivenFiles): Download {
    const given = files.get(path);
    return this.#downloads.share(path, given, () => {
      return new Download(this.#fetcher, path, given, new Transfer(this.locator.nameOf(path)));
    });
  }

  /** The entry for a name that the game gave. */
  find(
    name: string,
    files: GivenFiles,
    options: Partial<EntryOptions> & { resolution?: number },
  ): Entry {
    const { locator } = this;
    const { resolution } = options;
    let locations = [locator.locationOf(name, resolution)];
    if (!files.has(name))
      locations = resolution ? locator.beside('', name, resolution, true) : locator.search(name);
    return this.entry(name, locations, files, options);
  }

  /** The entry for the first of `locations` that exists. */
  entry(
    name: string,
    locations: Location[],
    files: GivenFiles,
    given: Partial<EntryOptions>,
  ): Entry {
    const options = { ...given, rank: given.rank ?? this.#started++ };
    const [first] = locations;
    const isDirect = locations.length === 1 && this.locator.nameOf(first.path) === name;
    const key = [name, ...locations.flatMap(({ path, resolution }) => [path, resolution])].join(
      '\0',
    );
    const pool = this.#entries.get(options.loader) ?? new Pool();
    this.#entries.set(options.loader, pool);
    // A file that is asked for with another image is made again.
    if (options.image && pool.get(key)?.image !== options.image) pool.delete(key);
    const open = (location: Location): Entry =>
      this.entry(this.locator.nameOf(location.path), [location], files, options);
    return pool.share(key, files.get(first.path), () =>
      isDirect
        ? new FileEntry(this, first, files, options)
        : new SearchEntry(name, locations, open, options),
    );
  }

  /** Waits for the atlases that are on their way, and gives all that have loaded, by rank. */
  async atlases(): Promise<Entry[]> {
    const started = this.#started;
    if (this.#survey?.started !== started) this.#survey = { started, atlases: this.#findAtlases() };
    const atlases = await this.#survey.atlases;
    this.#survey = null;
    return atlases;
  }

  async #findAtlases(): Promise<Entry[]> {
    const entries = [...(this.#entries.get(undefined)?.values() ?? [])];
    entries.sort((a, b) => a.rank - b.rank);
    await Promise.allSettled(
      entries.map(async (entry) => (await entry.kind) === 'atlas' && entry.loaded),
    );
    return entries.filter((entry) => entry.assets.atlas);
  }
}
