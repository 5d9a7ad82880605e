import { Catalog } from './catalog.ts';
import type { Entry } from './entry.ts';
import { GivenFiles } from './given-files.ts';
import { normalize } from './paths.ts';
import { SharedWork } from './shared-work.ts';
import { type AssetSource, type AssetStore, type LoadOptions, nameOf } from './store.ts';
import { Task } from './task.ts';

/** The files that a game has asked its store for. */
export class Library extends Catalog {
  readonly #work: SharedWork;
  /** Each is held once, however often it was asked for. */
  readonly #requested = new Map<string, Entry>();

  constructor(store: AssetStore) {
    super();
    this.#work = new SharedWork(store);
  }

  /**
   * Starts a load. Each promise gives a function that makes its file visible, so that a playback
   * can hold that back until the recorded frame.
   */
  request(sources: AssetSource[], { onProgress, signal }: LoadOptions = {}): Promise<() => void>[] {
    signal?.throwIfAborted();
    const files = new GivenFiles(sources);
    const names = sources.map(nameOf);
    let loaded = 0;
    return sources.map(async (source, i) => {
      const name = normalize(names[i]);
      const image = typeof source === 'object' && 'image' in source ? source.image : undefined;
      const waiter = new Task().retain();
      const entry = waiter.hold(
        this.#work.entry(name, files, undefined, image && normalize(image)),
      );
      await new Promise((resolve, reject) => {
        const abort = (): void => reject(signal!.reason);
        signal?.addEventListener('abort', abort);
        waiter.onUnload(() => signal?.removeEventListener('abort', abort));
        entry.loaded.then(resolve, reject);
      }).catch((error: unknown) => {
        waiter.release();
        throw error;
      });
      return () => {
        if (!signal?.aborted) this.#keep(entry);
        waiter.release();
        signal?.throwIfAborted();
        onProgress?.({ name: names[i], loaded: ++loaded, total: sources.length });
      };
    });
  }

  requested(): string[] {
    return [...this.#requested.keys()];
  }

  unload(path: string): void {
    const name = normalize(path);
    this.#requested.get(name)?.release();
    this.#requested.delete(name);
  }

  unloadUnused(): void {
    for (const [name, entry] of this.#requested) {
      const holders = holdersOfTextures(entry);
      if (holders.length > 0 && holders.every((count) => count === 1)) this.unload(name);
    }
  }

  #keep(entry: Entry): void {
    entry.retain();
    this.unload(entry.name);
    this.#requested.set(entry.name, entry);
    this.publish(entry);
  }
}

function holdersOfTextures({ textures, needs }: Entry): number[] {
  const own = textures.map((texture) => texture.getReferenceCount());
  return [...own, ...[...needs].flatMap(holdersOfTextures)];
}
