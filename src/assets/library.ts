import { AssetError } from '../formats/error.ts';
import type { Texture2D } from '../graphics/texture.ts';
import { Catalog } from './catalog.ts';
import type { Entry } from './entry.ts';
import { GivenFiles } from './given-files.ts';
import type { AssetLoader } from './loader.ts';
import { nearest } from './nearest.ts';
import { baseName, normalize } from './paths.ts';
import { SharedWork } from './shared-work.ts';
import type { AssetRequest, AssetSource, AssetStore, LoadOptions } from './store.ts';

/** One file of one load. It holds the file until the library takes that over. */
class PendingFile {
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
  readonly #loaders: ReadonlySet<AssetLoader>;
  /** By name, and then by loader. Each is held once, however often it was asked for. */
  readonly #requested = new Map<string, Map<AssetLoader | undefined, Entry>>();
  /** The files that have yet to appear, by name. */
  readonly #pending = new Map<string, Set<PendingFile>>();

  constructor(store: AssetStore, loaders: ReadonlySet<AssetLoader>) {
    super();
    this.#loaders = loaders;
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
    const open = new Set<PendingFile>();
    const abort = (): void => open.forEach((pending) => pending.fail(signal!.reason));
    if (sources.length > 0) signal?.addEventListener('abort', abort);
    let loaded = 0;

    const close = (pending: PendingFile): void => {
      const { name } = pending.entry;
      if (this.#pending.get(name)?.delete(pending) && this.#pending.get(name)!.size === 0)
        this.#pending.delete(name);
      if (open.delete(pending) && open.size === 0) signal?.removeEventListener('abort', abort);
    };
    const throwUnlessHeard = ({ failure }: PendingFile): void => {
      if (failure !== undefined && !(onError && failure instanceof AssetError)) throw failure;
    };

    return sources.map(async (source, i) => {
      const path = normalize(names[i]);
      const { image, loader = this.#loaderFor(path) } = source as Partial<AssetRequest>;
      const entry = this.#work.entry(path, files, { image: image && normalize(image), loader });
      const pending = new PendingFile(entry);
      open.add(pending);
      this.#pending.set(path, (this.#pending.get(path) ?? new Set()).add(pending));
      await pending.settled;
      if (pending.failure !== undefined) close(pending);
      throwUnlessHeard(pending);
      return () => {
        close(pending);
        throwUnlessHeard(pending);
        if (pending.failure === undefined) this.#keep(pending.entry);
        else onError!(pending.failure as AssetError);
        signal?.throwIfAborted();
        onProgress?.({ name: names[i], loaded: ++loaded, total: sources.length });
      };
    });
  }

  /** @param paths By default, all that are loaded or on their way. */
  unload(paths = [...this.#requested.keys(), ...this.#pending.keys()]): void {
    for (const name of paths.map(normalize)) {
      this.#requested.get(name)?.forEach((entry) => this.#drop(entry));
      for (const pending of this.#pending.get(name) ?? []) {
        pending.fail(new DOMException(`${name} was unloaded while it was loading.`, 'AbortError'));
      }
    }
  }

  unloadUnused(): void {
    for (const entry of [...this.#requested.values()].flatMap((entries) => [...entries.values()])) {
      const textures = texturesOf(entry);
      if (textures.length > 0 && textures.every((texture) => texture.getReferenceCount() === 1))
        this.#drop(entry);
    }
  }

  /** Of two that claim an ending, the one added last. */
  #loaderFor(path: string): AssetLoader | undefined {
    const name = baseName(path).toLowerCase();
    return [...this.#loaders].findLast(({ extensions }) =>
      extensions?.some((ending) => name.endsWith(ending.toLowerCase())),
    );
  }

  /** Takes over the caller's hold. */
  #keep(entry: Entry): void {
    const { name, loader } = entry;
    const entries = this.#requested.get(name) ?? new Map<AssetLoader | undefined, Entry>();
    entries.get(loader)?.release();
    this.#requested.set(name, entries.set(loader, entry));
    this.publish(entry);
  }

  #drop(entry: Entry): void {
    const entries = this.#requested.get(entry.name)!;
    entries.delete(entry.loader);
    if (entries.size === 0) this.#requested.delete(entry.name);
    entry.release();
  }
}

/** Those of a file and of all that it needs. */
function texturesOf(entry: Entry): Texture2D[] {
  const files = new Set([entry]);
  for (const { needs } of files) needs.forEach((needed) => files.add(needed));
  return [...files].flatMap(({ textures }) => textures);
}
