import { AssetError } from '../formats/error.ts';
import { Catalog } from './catalog.ts';
import type { Entry } from './entry.ts';
import { GivenFiles } from './given-files.ts';
import { nearest } from './nearest.ts';
import { normalize } from './paths.ts';
import { SharedWork } from './shared-work.ts';
import type { AssetSource, AssetStore, LoadOptions } from './store.ts';

/** One file of one load. It holds the file until the library takes that over. */
class Wish {
  readonly entry: Entry;
  /** Resolves once there is nothing more to wait for. */
  readonly settled: Promise<void>;
  /** Why the file will not appear. A cancellation counts even after it has loaded. */
  failure: unknown;
  #settle!: () => void;

  constructor(entry: Entry) {
    this.entry = entry.retain();
    this.settled = new Promise((resolve) => (this.#settle = resolve));
    entry.loaded.then(this.#settle, (failure: unknown) => this.fail(failure));
  }

  fail(reason: unknown): void {
    if (this.failure !== undefined) return;
    this.failure = reason;
    this.entry.release();
    this.#settle();
  }
}

/** The files that a game has asked its store for. */
export class Library extends Catalog {
  /** For the store's errors. It comes with the loaders, to keep it out of the first download. */
  readonly nearest = nearest;
  readonly #work: SharedWork;
  /** Each is held once, however often it was asked for. */
  readonly #requested = new Map<string, Entry>();
  /** The files that have yet to appear, by name. */
  readonly #wishes = new Map<string, Set<Wish>>();

  constructor(store: AssetStore) {
    super();
    this.#work = new SharedWork(store);
  }

  /**
   * Starts a load. Each promise gives a function that makes its file visible, so that a playback
   * can hold that back until the recorded frame.
   */
  request(
    sources: AssetSource[],
    names: readonly string[],
    options: LoadOptions = {},
  ): Promise<() => void>[] {
    const { onProgress, onError, signal } = options;
    signal?.throwIfAborted();
    const files = new GivenFiles(sources, names);
    const open = new Set<Wish>();
    const abort = (): void => open.forEach((wish) => wish.fail(signal!.reason));
    if (sources.length > 0) signal?.addEventListener('abort', abort);
    let loaded = 0;

    const close = (wish: Wish): void => {
      const { name } = wish.entry;
      if (this.#wishes.get(name)?.delete(wish) && this.#wishes.get(name)!.size === 0)
        this.#wishes.delete(name);
      if (open.delete(wish) && open.size === 0) signal?.removeEventListener('abort', abort);
    };
    const throwUnlessHeard = ({ failure }: Wish): void => {
      if (failure !== undefined && !(onError && failure instanceof AssetError)) throw failure;
    };

    return sources.map(async (source, i) => {
      const path = normalize(names[i]);
      const image = typeof source === 'object' && 'image' in source ? normalize(source.image) : '';
      const wish = new Wish(this.#work.entry(path, files, { image }));
      open.add(wish);
      this.#wishes.set(path, (this.#wishes.get(path) ?? new Set()).add(wish));
      await wish.settled;
      if (wish.failure !== undefined) close(wish);
      throwUnlessHeard(wish);
      return () => {
        close(wish);
        throwUnlessHeard(wish);
        if (wish.failure === undefined) this.#keep(wish.entry);
        else onError!(wish.failure as AssetError);
        signal?.throwIfAborted();
        onProgress?.({ name: names[i], loaded: ++loaded, total: sources.length });
      };
    });
  }

  /** @param paths By default, all that are loaded or on their way. */
  unload(paths = [...this.#requested.keys(), ...this.#wishes.keys()]): void {
    for (const name of paths.map(normalize)) {
      this.#drop(name);
      for (const wish of this.#wishes.get(name) ?? []) {
        wish.fail(new DOMException(`${name} was unloaded while it was loading.`, 'AbortError'));
      }
    }
  }

  unloadUnused(): void {
    for (const [name, entry] of this.#requested) {
      const holders = holdersOfTextures(entry);
      if (holders.length > 0 && holders.every((count) => count === 1)) this.#drop(name);
    }
  }

  /** Takes over the caller's hold. */
  #keep(entry: Entry): void {
    this.#drop(entry.name);
    this.#requested.set(entry.name, entry);
    this.publish(entry);
  }

  #drop(name: string): void {
    this.#requested.get(name)?.release();
    this.#requested.delete(name);
  }
}

function holdersOfTextures({ textures, needs }: Entry): number[] {
  const own = textures.map((texture) => texture.getReferenceCount());
  return [...own, ...[...needs].flatMap(holdersOfTextures)];
}
