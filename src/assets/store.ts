import { type SpriteFrame, wholeFrameOf } from '../graphics/sprite-frame.ts';
import type { Texture2D } from '../graphics/texture.ts';
import { whenLoaded } from '../platform/outside.ts';
import { AssetError } from '../support/asset-error.ts';
import { show } from '../support/checks.ts';
import { Ref } from '../support/ref.ts';
import type { AssetKind } from './kinds.ts';
import type { Library } from './library.ts';
import type { AssetLoader, AssetOf } from './loader.ts';

/** A file, and how to read it. */
export interface AssetRequest {
  readonly name: string;
  /** For an atlas, a bitmap font or a particle file: an image to use instead of the one it names. */
  readonly image?: string;
  /** Reads the file, whatever its name and content. */
  readonly loader?: AssetLoader;
}

/** A path from the store's root, a URL, a file that a player chose, or a file and how to read it. */
export type AssetSource = string | URL | File | AssetRequest;

export interface LoadProgress {
  /** The file that has just loaded, with all that it refers to. */
  readonly name: string;
  readonly loaded: number;
  readonly total: number;
}

export interface LoadOptions {
  onProgress?: (progress: LoadProgress) => void;
  /** Hears of each file that fails. The load then waits for the others, and resolves. */
  onError?: (error: AssetError) => void;
  /** Rejects the load, and cancels the downloads that no other load is waiting for. */
  signal?: AbortSignal;
}

/**
 * Loaded files by name. The data is read-only, so directors can share a store. Every game bundles
 * this class, so all that follows from a first `load` is in `Library`.
 */
export class AssetStore {
  /** The folder or URL that relative names start from. Set it before the first load. */
  root = '';
  /** A download fails when nothing has arrived for this long. */
  stallSeconds = 30;
  readonly #added = new Map<AssetKind | AssetLoader, Map<string, unknown>>();
  readonly #loaders = new Set<AssetLoader>();
  #library: Library | undefined;
  #opening: Promise<Library> | undefined;

  /** From now on, files whose names end in one of the loader's `extensions` are read by it. */
  addLoader(loader: AssetLoader): void {
    this.#loaders.add(loader);
  }

  /**
   * Loads any mix of files, and those they refer to. Rejects as soon as one fails; the others still
   * load, and loading the failed one again tries again.
   */
  async load(sources: AssetSource | Iterable<AssetSource>, options?: LoadOptions): Promise<void> {
    const list = listOf(sources);
    const names = list.map(nameOf);
    const arrivals = (this.#opening ??= this.#open()).then(
      (library) => library.request(list, names, options),
      (cause: unknown) =>
        names.map((file) => (): void => {
          const reason = `the engine's loading code did not arrive (${String(cause)}).`;
          const error = new AssetError(reason, '', { file, cause });
          if (!options?.onError) throw error;
          options.onError(error);
        }),
    );
    // With no files, nothing else hears of a signal that was aborted already.
    if (names.length === 0) await arrivals;
    await Promise.all(
      names.map(async (name, i) => {
        const arrival = arrivals.then((all) => all[i]);
        const publish = await whenLoaded(name, arrival);
        publish();
      }),
    );
  }

  /**
   * Forgets files, and what only they referred to. Nodes that show them keep working. A load that is
   * still waiting for one of them rejects with an `AbortError`.
   */
  unload(sources: AssetSource | Iterable<AssetSource>): void {
    this.#unload(listOf(sources).map(nameOf));
  }

  /** Unloads every file with textures, none of which is retained or on a running node. */
  unloadUnused(): void {
    this.#library?.unloadUnused();
  }

  unloadAll(): void {
    this.#unload();
  }

  /** Throws if there is none, and suggests the nearest name. */
  get<Kind extends AssetKind | AssetLoader>(kind: Kind, name: string): AssetOf<Kind> {
    const asset = this.find(kind, name);
    if (asset !== undefined) return asset;
    const names = [...this.names(kind), ...(kind === 'frame' ? this.names('texture') : [])];
    const near = this.#library?.nearest(`${name}`, names);
    const advice = near ? `Did you mean "${near}"? If not, load` : 'Load';
    const noun = (kind as AssetLoader).kind ?? kind;
    throw new Error(`No ${noun} is named ${show(name)}. ${advice} it first with assets.load().`);
  }

  find<Kind extends AssetKind | AssetLoader>(kind: Kind, name: string): AssetOf<Kind> | undefined {
    const asset = this.#added.get(kind)?.get(name) ?? this.#library?.find(kind, name);
    return asset as AssetOf<Kind> | undefined;
  }

  names(kind: AssetKind | AssetLoader): string[] {
    return [...(this.#added.get(kind)?.keys() ?? []), ...(this.#library?.names(kind) ?? [])];
  }

  /** Names something that the game made. It hides anything loaded of that kind and name. */
  add<Kind extends AssetKind | AssetLoader>(kind: Kind, name: string, asset: AssetOf<Kind>): void {
    const held: unknown = asset;
    if (held instanceof Ref) held.retain();
    this.remove(kind, name);
    this.#added.set(kind, (this.#added.get(kind) ?? new Map<string, unknown>()).set(name, asset));
  }

  /** Undoes `add`. */
  remove(kind: AssetKind | AssetLoader, name: string): void {
    const asset = this.#added.get(kind)?.get(name);
    if (asset instanceof Ref) asset.release();
    this.#added.get(kind)?.delete(name);
  }

  addTexture(name: string, texture: Texture2D): void {
    this.add('texture', name, texture);
  }

  addSpriteFrame(name: string, frame: SpriteFrame): void {
    this.add('frame', name, frame);
  }

  getTexture(name: string): Texture2D {
    return this.get('texture', name);
  }

  /** A frame of an atlas, or else a whole texture. */
  getSpriteFrame(name: string): SpriteFrame {
    const frame = this.find('frame', name);
    if (frame) return frame;
    const texture = this.find('texture', name);
    return texture ? wholeFrameOf(texture) : this.get('frame', name);
  }

  async #open(): Promise<Library> {
    try {
      return (this.#library = new (await import('./library.ts')).Library(this, this.#loaders));
    } finally {
      if (!this.#library) this.#opening = undefined;
    }
  }

  /** At once, and again behind the loads that were called before it and have yet to start. */
  #unload(names?: string[]): void {
    this.#library?.unload(names);
    void Promise.allSettled([this.#opening?.then((library) => library.unload(names))]);
  }
}

function nameOf(source: AssetSource): string {
  const name = source instanceof URL ? source.href : ((source as File)?.name ?? source);
  if (typeof name !== 'string') throw new TypeError(`Expected a file's name, got ${show(name)}.`);
  return (source as File).webkitRelativePath || name;
}

function listOf(sources: AssetSource | Iterable<AssetSource>): AssetSource[] {
  const many = typeof sources === 'object' && Symbol.iterator in sources;
  return many ? [...sources] : [sources];
}

/** The store that names given to nodes are looked up in. */
export const assets = /* @__PURE__ */ new AssetStore();
