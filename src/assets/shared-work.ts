import { inFile, UnavailableError } from '../formats/error.ts';
import { Entry, type EntryOptions } from './entry.ts';
import { Fetcher } from './fetcher.ts';
import type { GivenFiles } from './given-files.ts';
import { isStrayPage } from './identify.ts';
import type { AssetLoader } from './loader.ts';
import type { AssetStore } from './store.ts';
import { Task } from './task.ts';

export class Download extends Task {
  readonly bytes: Promise<Uint8Array>;

  constructor(fetcher: Fetcher, name: string, given: File | undefined) {
    super();
    const read = async (): Promise<Uint8Array> => {
      const bytes = await fetcher.read(name, given, this.signal);
      if (!isStrayPage(bytes, name)) return bytes;
      throw new UnavailableError('it is a web page, which some servers send for a missing file.');
    };
    this.bytes = this.endOnFailure(inFile(name, read));
  }
}

/** The tasks that something holds, by file name. */
class Pool<T extends Task> extends Map<string, T> {
  readonly #sources = new WeakMap<T, File | undefined>();

  /** @param given Takes the place of any other file of its name. */
  share(name: string, given: File | undefined, start: () => T): T {
    const known = this.get(name);
    if (known && (!given || given === this.#sources.get(known))) return known;
    const task = start();
    this.set(name, task);
    this.#sources.set(task, given);
    task.onUnload(() => this.get(name) === task && this.delete(name));
    return task;
  }
}

/** Gives everyone who asks for a file the same task, so that none is fetched or decoded twice. */
export class SharedWork {
  /** For each of the game's loaders, since several may read one file, and for the built-in ones. */
  readonly #entries = new Map<AssetLoader | undefined, Pool<Entry>>();
  readonly #downloads = new Pool<Download>();
  readonly #fetcher: Fetcher;
  #started = 0;
  /** A wait for atlases. All who ask share it, until it ends or the game asks for another file. */
  #survey: { started: number; atlases: Promise<Entry[]> } | null = null;

  constructor(store: AssetStore) {
    this.#fetcher = new Fetcher(store);
  }

  download(name: string, files: GivenFiles): Download {
    const given = files.get(name);
    return this.#downloads.share(name, given, () => new Download(this.#fetcher, name, given));
  }

  entry(name: string, files: GivenFiles, options: Partial<EntryOptions>): Entry {
    const { rank = this.#started++, loader } = options;
    if (!this.#entries.has(loader)) this.#entries.set(loader, new Pool());
    const start = (): Entry => new Entry(this, name, files, { ...options, rank });
    return this.#entries.get(loader)!.share(name, files.get(name), start);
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
    const entries = [...(this.#entries.get(undefined)?.values() ?? [])].sort(
      (a, b) => a.rank - b.rank,
    );
    await Promise.allSettled(
      entries.map(async (entry) => (await entry.kind) === 'atlas' && entry.loaded),
    );
    return entries.filter((entry) => entry.assets.atlas);
  }
}
