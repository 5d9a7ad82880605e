import type { Pixels, Texture2D } from '../graphics/texture.ts';
import type { AssetKind, AssetKinds } from './kinds.ts';

/**
 * Reads a format of the game's own. It also stands for its kind: `assets.get(loader, name)`.
 *
 * `{ name, loader }` sends one file to it, without `addLoader`. Several loaders can read the same
 * file, and `unload` forgets all their results. Files that need each other in a circle are refused.
 * An exception that is not an `AssetError` becomes the `cause` of one.
 */
export interface AssetLoader<T = unknown> {
  /** What errors call its results, such as `'dialogue'`. */
  readonly kind: string;
  /** Endings such as `'.dlg'`. After `assets.addLoader`, files with these names come here. */
  readonly extensions?: readonly string[];
  /** Throw `new AssetError(reason, where)` for a bad file. The store adds the file's name. */
  load(file: AssetFile): T | Promise<T>;
}

/** What a store returns for one of its own kinds, or for a loader. */
export type AssetOf<Kind> =
  Kind extends AssetLoader<infer T> ? T : Kind extends AssetKind ? AssetKinds[Kind] : never;

/** The kinds that a whole file can be. */
export type LoadableKind = Exclude<AssetKind, 'frame' | 'animation'> | AssetLoader;

export interface ReferenceOptions {
  /** The place in this file that names the other, for errors: `'nodes[2].image'`. */
  where?: string;
  /** The path starts at the store's root, and not at this file's folder. */
  fromRoot?: boolean;
}

export interface TextureReferenceOptions extends ReferenceOptions {
  /** Pixels of this 0xRRGGBB colour become transparent, in a copy. */
  colorKey?: number;
  /**
   * The image's colours are multiplied by its alpha already, so they are left as they are. The
   * texture then belongs to this file alone, and has no name in the store.
   */
  premultiplied?: boolean;
  /**
   * Loads the very image that is named, with this many pixels for each point, and no other variant
   * of it. Pass the file's own resolution if the file measures that image in pixels.
   */
  resolution?: number;
}

/**
 * The file that a loader is reading. Paths are relative to it, and may hold `..` and backslashes.
 * Whatever it loads stays loaded until the file is unloaded, or until its own load fails.
 *
 * Those files are shared with the rest of the game. If one fails, the error names both files. One
 * that is missing or in an unknown format rejects with an `UnavailableError`, which a loader can
 * catch to try another path.
 */
export interface AssetFile {
  /** Its name in the store. */
  readonly name: string;
  /** The pixels for each point, by the variant that was loaded or the content scale factor. */
  readonly resolution: number;
  /** Available until the loader has finished. */
  readonly bytes: Uint8Array;
  /** Aborted when the file is unloaded, or nothing waits for it any more. */
  readonly signal: AbortSignal;
  /** The bytes as UTF-8. Throws for any other encoding. */
  text(): string;
  /** The value of the text as JSON. Throws with the line of a syntax error. */
  json(): unknown;
  /** The name in the store of a file that this one refers to. */
  resolve(path: string, options?: ReferenceOptions): string;
  /** The bytes of another file. */
  read(path: string, options?: ReferenceOptions): Promise<Uint8Array>;
  /** Loads another file, which then has its name in the store too. */
  load<Kind extends LoadableKind>(
    kind: Kind,
    path: string,
    options?: ReferenceOptions,
  ): Promise<AssetOf<Kind>>;
  loadTexture(path: string, options?: TextureReferenceOptions): Promise<Texture2D>;
  /** The image that the game named in place of the file's own, if it did. */
  loadGivenImage(): Promise<Texture2D> | null;
  /**
   * A texture from the bytes of an image file, or from pixels.
   * @param premultiplied Leaves the colours as they are, where they would be multiplied by alpha.
   * @param resolution By default the file's.
   */
  makeTexture(
    image: Uint8Array | Pixels,
    premultiplied?: boolean,
    resolution?: number,
  ): Promise<Texture2D>;
  /** Calls back once, when the file is unloaded or its load fails. */
  onUnload(callback: () => void): void;
}
