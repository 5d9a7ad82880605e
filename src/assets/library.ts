import { AssetError } from '../formats/error.ts';
import { Catalog } from './catalog.ts';
import type { Entry } from './entry.ts';
import { GivenFiles } from './given-files.ts';
import { normalize } from './paths.ts';
import { SharedWork } from './shared-work.ts';
import { type AssetSource, type AssetStore, type LoadOptions, nameOf } from './store.ts';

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
  request(sources: AssetSource[], options: LoadOptions = {}): Promise<() => void>[] {
    const { onProgress, onError, signal } = options;
    signal?.throwIfAborted();
    const files = new GivenFiles(sources);
    const names = sources.map(nameOf);
    const waiting = new Set<(reason: unknown) => void>();
    const abort = (): void => waiting.forEach((settle) => settle(signal!.reason));
    if (sources.length > 0) signal?.addEventListener('abort', abort);
    let loaded = 0;

    return sources.map(async (source, i) => {
      const name = names[i];
      const image = typeof source === 'object' && 'image' in source ? normalize(source.image) : '';
      const entry = this.#work.entry(normalize(name), files, { image }).retain();
      const failure = await new Promise((settle) => {
        waiting.add(settle);
        void entry.loaded.then(settle, settle).then(() => {
          waiting.delete(settle);
          if (waiting.size === 0) signal?.removeEventListener('abort', abort);
        });
      });
      if (failure !== undefined) {
        entry.release();
        if (!onError || !(failure instanceof AssetError)) throw failure;
      }
      return () => {
        if (failure) onError!(failure as AssetError);
        else if (signal?.aborted) entry.release();
        else this.#keep(entry);
        signal?.throwIfAborted();
        onProgress?.({ name, loaded: ++loaded, total: sources.length });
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

  /** Takes over the caller's hold. */
  #keep(entry: Entry): void {
    this.unload(entry.name);
    this.#requested.set(entry.name, entry);
    this.publish(entry);
  }
}

function holdersOfTextures({ textures, needs }: Entry): number[] {
  const own = textures.map((texture) => texture.getReferenceCount());
  return [...own, ...[...needs].flatMap(holdersOfTextures)];
}
