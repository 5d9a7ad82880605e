import type { Pixels, Texture2D } from '../graphics/texture.ts';

/**
 * What a module in `loaders/` is given. It exports `load(file: AssetFile)`, and the store keeps the
 * result under the file's name. Paths are relative to the file, and may hold `..` and backslashes.
 * Whatever comes through here is held until the file is unloaded, or until its load fails.
 */
export interface AssetFile {
  /** Its path in the store. */
  readonly name: string;
  readonly bytes: Uint8Array;
  /** The value of a JSON file or the root of a property list, parsed to learn its kind. */
  readonly parsed: unknown;
  /** The bytes of another file. */
  read(path: string): Promise<Uint8Array>;
  /** @param colorKey Pixels of this 0xRRGGBB colour become transparent, in a copy. */
  loadTexture(path: string, colorKey?: number): Promise<Texture2D>;
  /** A texture of this file's own, whose colours are not multiplied by alpha as it is decoded. */
  loadTextureAsIs(path: string): Promise<Texture2D>;
  /** The image that the game named in place of the file's own, if it did. */
  loadGivenImage(): Promise<Texture2D> | null;
  /**
   * A texture from the bytes of an image file, or from pixels.
   * @param premultiplied Leaves the colours as they are, where they would be multiplied by alpha.
   */
  makeTexture(image: Uint8Array | Pixels, premultiplied?: boolean): Promise<Texture2D>;
}
