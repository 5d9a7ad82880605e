import { inFile } from '../formats/error.ts';
import { Entry } from './entry.ts';
import { Fetcher } from './fetcher.ts';
import type { GivenFiles } from './given-files.ts';
import type { AssetStore } from './store.ts';
import { Task } from './task.ts';

export class Download extends Task {
  readonly bytes: Promise<Uint8Array>;

  constructor(fetcher: Fetcher, name: string, given: File | undefined) {
    super();
    this.bytes = this.endOnFailure(inFile(name, () => fetcher.read(name, given, this.signal)));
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
  readonly entries = new Pool<Entry>();
  readonly #downloads = new Pool<Download>();
  readonly #fetcher: Fetcher;
  #started = 0;

  constructor(store: AssetStore) {
    this.#fetcher = new Fetcher(store);
  }

  download(name: string, files: GivenFiles): Download {
    const given = files.get(name);
    return this.#downloads.share(name, given, () => new Download(this.#fetcher, name, given));
  }

  entry(name: string, files: GivenFiles, { rank = this.#started++, image = '' }): Entry {
    const start = (): Entry => new Entry(this, name, files, rank, image);
    return this.entries.share(name, files.get(name), start);
  }
}
