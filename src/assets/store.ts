import type { AssetError } from '../formats/error.ts';
import { type SpriteFrame, wholeFrameOf } from '../graphics/sprite-frame.ts';
import type { Texture2D } from '../graphics/texture.ts';
import { whenLoaded } from '../platform/outside.ts';
import { show } from '../support/checks.ts';
import { Ref } from '../support/ref.ts';
import type { AssetKind } from './kinds.ts';
import type { Library } from './library.ts';
import type { AssetLoader, AssetOf } from './loader.ts';
import type { AssetManifest } from './manifest.ts';
import type { ArtVariants } from './variants.ts';

/** A file, and how to read it. */
export interface AssetRequest {
  readonly name: string;
  /** For an atlas, a bitmap font or a particle file: an image to use instead of the one it names. */
  readonly image?: string;
  /** Reads the file, whatever its name and content. */
  readonly loader?: AssetLoader;
  /** Its pixels for each point. The very file that is named is then loaded, and no variant of it. */
  readonly resolution?: number;
}

/**
 * A path from the store's root, a URL, a file that a player chose, a file and how to read it, or a
 * bundle of the manifest.
 */
export type AssetSource = string | URL | File | AssetRequest | { readonly bundle: string };

/** One file of a call. */
export interface RequestedFile {
  readonly source: AssetSource;
  readonly name: string;
  /** The bundle that it came with. */
  readonly bundle?: string;
}

export interface LoadProgress {
  /** The file that the news is about. */
  readonly name: string;
  /** Whether that is a file of the call, and has finished loading with all that it refers to. */
  readonly isLoaded: boolean;
  /** Files, with those that have been found on the way. They are equal only at the end. */
  readonly loaded: number;
  readonly total: number;
  /** `totalBytes` covers the files whose lengths are known so far. */
  readonly loadedBytes: number;
  readonly totalBytes: number;
  /** For a bar: from 0 to 1, by bytes. It never goes back, and is 1 only at the end. */
  readonly fraction: number;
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
 *
 * Nodes look names up in `assets`. With a store of your own, pass them what `get` returns.
 *
 * **Names.** A file's name is its path from `root`, or its URL. `./`, `..` and backslashes make no
 * difference. `%` and `#` in a path are letters. A `?` starts a query, which a name can be looked
 * up without, and which is passed on: `ships.json?v=2` fetches `ships.png?v=2`. A path inside a
 * file is relative to that file. Of an absolute one only the base name counts, so no file can send
 * a game to another host. A bundler may rename a file that is given as a `URL`, which breaks
 * references to it. A `File` finds its companions among the files of the same call, by path or else
 * by base name, and replaces a loaded file of its name. A name that starts with `/` is from the
 * site's root in a page. In Node it is from the disk's root, or else from `root`.
 *
 * **Images.** TIFF has 8 bits a channel, and TGA is grey or true colour. PVR versions 2 and 3 load,
 * also as `.pvr.ccz` and `.pvr.gz`, in RGBA8888, BGRA8888, RGB888, RGBA4444, RGBA5551, RGB565, A8,
 * L8 and LA88. PVRTC, ETC, S3TC, ASTC, KTX, DDS and encrypted CCZ are refused. In Node, an image
 * that needs a browser's decoder gives a texture of the right size with no pixels.
 *
 * **Atlases.** Property lists load in formats 0 to 3, as XML or binary, and TexturePacker's JSON as
 * a hash, an array or a multi-pack, whose `related_multi_packs` load with it. The image is the
 * first of these that exists in a supported format: the path in the atlas, that path's base name,
 * and the atlas's own name with `.png`. A `realTextureFileName` that adds a suffix such as `-hd` to
 * the path takes its place. An image that the atlas says is premultiplied is used as it is, and has
 * no name in the store. A frame that sticks out of its image by more than 2 pixels is refused. A
 * frame's `borders` or `scale9Borders` become its cap insets.
 *
 * **Animation lists** load in formats 1 and 2, with the sheets that they name: beside them, in the
 * folder above, or in the root. Other frames come from any atlas that is loaded or loading. Unknown
 * frames are skipped with a warning, and a list with no known frame is refused.
 *
 * **Aseprite.** Durations, directions and repeat counts are kept, and the whole timeline is an
 * animation with the file's name. Tags find their frames by the numbers in the frames' names, so an
 * export may start at any frame, be split by tags, be sorted by name or leave frames out. Names
 * without numbers are counted in the file's order. If default names start at 1 and the tags do not
 * show whether frame 0 is missing, the file is refused. A cel's user data becomes its frame's
 * `userInfo`, with the text under the layer's name. A tag's becomes `animation.getUserInfo()`, with
 * the text as `data`. In both, properties keep their own names. A slice with a nine-slice centre is
 * also a frame of the slice's name.
 *
 * **Particle files.** The image is the file beside it with the base name of `textureFileName`, or
 * else the PNG or TIFF in `textureImageData`. With neither, particles are soft dots. A file whose
 * named image is missing is refused, unless it is loaded as `{ name, image }`. A missing key is 0,
 * and numbers may be strings.
 *
 * **Text** is UTF-8, and any other encoding is refused, except in bitmap fonts and particle files,
 * whose editors write names in the machine's code page. As in Cocos, XML may have a bare `&`, a `<`
 * in an attribute, control characters, `--` in a comment, a misplaced declaration, and NUL bytes at
 * its end. A number in a property list may have a decimal comma, as in `0,19`, unless it could be
 * grouped digits, as in `1,250`. Compressed data is checked against its checksum.
 *
 * **Limits.** A file has at most 256 MiB, as stored or inflated. A texture's side has at most
 * 16,384 pixels, or less if the GPU says so. XML and property lists nest 100 deep. An atlas, or one
 * file's animations, has at most 1,000,000 frames.
 */
export class AssetStore {
  /** The folder or URL that relative names start from. Set it before the first load. */
  root = '';
  /** A download fails when nothing has arrived for this long. */
  stallSeconds = 30;
  /** Where files really are, and which form bundles. Set it before the first load. */
  manifest: AssetManifest | null = null;
  /** The sizes at which art is stored. */
  variants: ArtVariants | null = null;
  #contentScaleFactor = 1;
  #searchPaths: readonly string[] = [];
  readonly #added = new Map<AssetKind | AssetLoader, Map<string, unknown>>();
  readonly #loaders = new Set<AssetLoader>();
  #library: Library | undefined;
  #opening: Promise<Library> | undefined;

  /**
   * The pixels for each point in files that load from now on, unless they are of a variant. As in
   * Cocos, it leaves a particle file's lengths alone.
   */
  setContentScaleFactor(factor: number): void {
    if (factor > 0 && factor < Infinity) this.#contentScaleFactor = factor;
    else
      throw new RangeError(
        `setContentScaleFactor: expected a number above 0, got ${show(factor)}.`,
      );
  }

  getContentScaleFactor(): number {
    return this.#contentScaleFactor;
  }

  /** Folders under the root in which a name is looked for, in order, before the root itself. */
  setSearchPaths(folders: readonly string[]): void {
    this.#searchPaths = [folders].flat();
  }

  getSearchPaths(): readonly string[] {
    return this.#searchPaths;
  }

  /** From now on, files whose names end in one of the loader's `extensions` are read by it. */
  addLoader(loader: AssetLoader): void {
    this.#loaders.add(loader);
  }

  /**
   * Loads any mix of files, and those they refer to. Rejects as soon as one fails; the others still
   * load, and loading the failed one again tries again.
   *
   * A file is told by its content, and the code for a format is downloaded with the first such
   * file. Each file that the call names appears whole, with all that it refers to, or not at all.
   * Files are fetched 32 at a time, and a web page sent in place of one counts as a missing file.
   * Loads and unloads take effect in the order of the calls. While a game is recorded or played
   * back, `onProgress` hears only of files that have finished.
   */
  async load(sources: AssetSource | Iterable<AssetSource>, options?: LoadOptions): Promise<void> {
    options?.signal?.throwIfAborted();
    const wanted = this.#filesOf(sources);
    if (wanted.length === 0) return;
    const names = wanted.map(({ name }) => name);
    this.variants?.update();
    const arrivals = (this.#opening ??= this.#open()).then(
      (library) => library.request(wanted, options),
      (cause: unknown) =>
        names.map((file) => (): void => {
          const reason = `the engine's loading code did not arrive (${String(cause)}).`;
          const fields = { name: 'AssetError', file, where: '', reason } as const;
          const error = Object.assign(new Error(`${file}: ${reason}`, { cause }), fields);
          if (!options?.onError) throw error;
          options.onError(error);
        }),
    );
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
    this.#unload(this.#filesOf(sources));
  }

  /**
   * Unloads every file with textures or sounds, none of which is retained, on a running node or
   * playing. Scenes under the top one are not running.
   */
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
    const advice = this.#library?.advise(kind, name) ?? 'Load it first with assets.load().';
    const noun = (kind as AssetLoader).kind ?? kind;
    throw new Error(`No ${noun} is named ${show(name)}. ${advice}`);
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

  #filesOf(sources: AssetSource | Iterable<AssetSource>): RequestedFile[] {
    return listOf(sources).flatMap((source) => {
      const { bundle } = Object(source) as { bundle?: string };
      if (bundle === undefined) return { source, name: nameOf(source) };
      const listed = this.manifest?.bundles?.[bundle];
      if (!Array.isArray(listed)) throw new Error(`assets.manifest has no bundle ${show(bundle)}.`);
      const names = new Set(listed.map((name: string) => this.variants?.nameOf(name) ?? name));
      return [...names].map((name) => ({ source: name, name, bundle }));
    });
  }

  async #open(): Promise<Library> {
    try {
      return (this.#library = new (await import('./library.ts')).Library(this, this.#loaders));
    } finally {
      if (!this.#library) this.#opening = undefined;
    }
  }

  /** At once, and again behind the loads that were called before it and have yet to start. */
  #unload(files?: RequestedFile[]): void {
    this.#library?.unload(files);
    void Promise.allSettled([this.#opening?.then((library) => library.unload(files))]);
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
