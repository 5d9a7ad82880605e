import { AssetError } from '../formats/error.ts';
import { gates } from '../platform/outside.ts';
import type { Ref } from '../support/ref.ts';
import { adviceFor } from './advice.ts';
import { Catalog } from './catalog.ts';
import type { Entry } from './entry.ts';
import { GivenFiles } from './given-files.ts';
import type { AssetKind } from './kinds.ts';
import type { AssetLoader } from './loader.ts';
import { baseName, normalize } from './paths.ts';
import { ProgressCounter } from './progress.ts';
import { SharedWork } from './shared-work.ts';
import type { AssetRequest, AssetStore, LoadOptions, RequestedFile } from './store.ts';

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
  readonly #store: AssetStore;
  readonly #work: SharedWork;
  readonly #loaders: ReadonlySet<AssetLoader>;
  /** By name, and then by loader. Each is held once, however often it was asked for. */
  readonly #requested = new Map<string, Map<AssetLoader | undefined, Entry>>();
  /** The files that have yet to appear, by name. */
  readonly #pending = new Map<string, Set<PendingFile>>();
  /** Who has asked for each file: bundles by their names, and the game itself as undefined. */
  readonly #owners = new Map<string, Set<string | undefined>>();

  constructor(store: AssetStore, loaders: ReadonlySet<AssetLoader>) {
    super();
    this.#store = store;
    this.#loaders = loaders;
    this.#work = new SharedWork(store);
  }

  /** For the store's errors. It comes with the loaders, to keep it out of the first download. */
  advise(kind: AssetKind | AssetLoader, name: string): string | undefined {
    return adviceFor(this.#store, kind, `${name}`);
  }

  /**
   * Starts a load. Each promise gives a function that makes its file visible, so that a playback
   * can hold that back until the recorded frame.
   */
  request(wanted: readonly RequestedFile[], options: LoadOptions = {}): Promise<() => void>[] {
    const { onProgress, onError, signal } = options;
    signal?.throwIfAborted();
    const files = new GivenFiles(wanted);
    const open = new Set<PendingFile>();
    const abort = (): void => open.forEach((pending) => pending.fail(signal!.reason));
    signal?.addEventListener('abort', abort);
    const plainNames = wanted.map(({ name }) => this.#work.locator.nameOf(normalize(name)));
    const progress = onProgress && new ProgressCounter(plainNames, onProgress);
    // When bytes arrive differs from run to run, so a recording sees only whole files.
    const isLive = gates.size === 0;

    const close = (pending: PendingFile): void => {
      const { name } = pending.entry;
      if (this.#pending.get(name)?.delete(pending) && this.#pending.get(name)!.size === 0) {
        this.#pending.delete(name);
        if (pending.failure !== undefined && !this.#requested.has(name)) this.#owners.delete(name);
      }
      if (!open.delete(pending) || open.size > 0) return;
      signal?.removeEventListener('abort', abort);
      progress?.stop();
    };
    const throwUnlessHeard = ({ failure }: PendingFile): void => {
      if (failure !== undefined && !(onError && failure instanceof AssetError)) throw failure;
    };

    return wanted.map(async ({ source, name, bundle }) => {
      const path = normalize(name);
      const { image, resolution, loader = this.#loaderFor(path) } = source as Partial<AssetRequest>;
      const entry = this.#work.find(path, files, {
        image: image && normalize(image),
        resolution,
        loader,
      });
      this.#owners.set(path, (this.#owners.get(path) ?? new Set()).add(bundle));
      if (isLive) progress?.follow(entry.transfer);
      const pending = new PendingFile(entry);
      open.add(pending);
      this.#pending.set(path, (this.#pending.get(path) ?? new Set()).add(pending));
      await pending.settled;
      if (pending.failure !== undefined) close(pending);
      throwUnlessHeard(pending);
      return () => {
        if (pending.failure === undefined) progress?.follow(entry.transfer);
        close(pending);
        throwUnlessHeard(pending);
        if (pending.failure === undefined) this.#keep(pending.entry);
        else onError!(pending.failure as AssetError);
        signal?.throwIfAborted();
        progress?.finish(name);
      };
    });
  }

  /** @param unwanted By default, all files that are loaded or on their way. */
  unload(unwanted?: readonly RequestedFile[]): void {
    const names = unwanted?.flatMap((file) => this.#disown(file));
    for (const name of names ?? [...this.#requested.keys(), ...this.#pending.keys()]) {
      this.#owners.delete(name);
      this.#requested.get(name)?.forEach((entry) => this.#drop(entry));
      for (const pending of this.#pending.get(name) ?? []) {
        pending.fail(new DOMException(`${name} was unloaded while it was loading.`, 'AbortError'));
      }
    }
  }

  unloadUnused(): void {
    for (const entry of [...this.#requested.values()].flatMap((entries) => [...entries.values()])) {
      const counts = resourcesOf(entry).map((resource) => resource.getReferenceCount());
      if (counts.length > 0 && counts.every((count) => count === 1)) this.#drop(entry);
    }
  }

  /** The file's name if it is to go. A bundle lets go only of what nobody else has asked for. */
  #disown({ name, bundle }: RequestedFile): string[] {
    const path = normalize(name);
    const owners = this.#owners.get(path);
    return bundle === undefined || (owners?.delete(bundle) && owners.size === 0) ? [path] : [];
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
    if (entries.size === 0 && !this.#pending.has(entry.name)) this.#owners.delete(entry.name);
    entry.release();
  }
}

/** Those of a file and of all that it needs. */
function resourcesOf(entry: Entry): Ref[] {
  const files = new Set([entry]);
  for (const { needs } of files) needs.forEach((needed) => files.add(needed));
  return [...files].flatMap(({ resources }) => resources);
}
