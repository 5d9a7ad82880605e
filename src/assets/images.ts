import { AssetError, messageOf } from '../formats/error.ts';
import { withoutColorProfile } from '../formats/image/color-profile.ts';
import { type Picture, readImage } from '../formats/image/image.ts';
import { checkTextureSize } from '../formats/limits.ts';
import * as internal from '../graphics/internal.ts';
import { type Pixels, Texture2D, type TextureSource } from '../graphics/texture.ts';
import { platform } from '../platform/adapter.ts';
import { pixelsOf } from './pixels.ts';

/**
 * Where nothing decodes images, as in Node, the texture has the right size and no pixels.
 * @param premultiplied The image's colours are multiplied by its alpha already.
 */
export async function decodeTexture(
  image: Uint8Array | Pixels,
  name: string,
  premultiplied: boolean,
  resolution: number,
): Promise<Texture2D> {
  const picture: Picture = image instanceof Uint8Array ? await readImage(image) : image;
  const { width, height, data, encoded } = picture;
  checkTextureSize(width, height);
  premultiplied ||= picture.premultiplied ?? false;
  if (data) return new Texture2D({ width, height, data }, { name, premultiplied, resolution });
  const decoded = await decode(encoded!, premultiplied).catch((cause: unknown) => {
    throw new AssetError(`the image is broken (${messageOf(cause)}).`, '', { cause });
  });
  const [source, isPremultiplied] = decoded ?? [{ width, height }, false];
  return new Texture2D(source, { name, premultiplied: isPremultiplied, resolution });
}

/** Null where nothing decodes images. */
async function decode(
  encoded: Uint8Array,
  premultiplied: boolean,
): Promise<[source: TextureSource, premultiplied: boolean] | null> {
  if (!platform.decodeImage && !globalThis.createImageBitmap) return null;
  const bytes = platform.appliesColorProfiles ? encoded : withoutColorProfile(encoded);
  if (platform.decodeImage) return [await platform.decodeImage(bytes), premultiplied];
  // In Chromium this takes about half the main-thread time of `new Blob`.
  const file = await new Response(bytes as Uint8Array<ArrayBuffer>).blob();
  // WebKit multiplies every bitmap by its alpha, which loses the colours under a low one.
  if (premultiplied && globalThis.Image) return [await imageElementOf(file), true];
  const premultiplyAlpha = premultiplied ? 'none' : 'premultiply';
  const colorSpaceConversion = platform.appliesColorProfiles ? 'default' : 'none';
  return [await createImageBitmap(file, { premultiplyAlpha, colorSpaceConversion }), true];
}

export async function imageElementOf(file: Blob): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  // Not `decode()`, which Chromium refuses when many large images are under way.
  await new Promise((resolve, reject) => {
    image.onload = resolve;
    image.onerror = () => reject(new Error('the browser cannot decode it'));
  }).finally(() => URL.revokeObjectURL(image.src));
  return image;
}

/** An image's pixels as they are stored, with the colours under a low alpha. Null where only a browser can decode it. */
export async function exactPixelsOf(bytes: Uint8Array): Promise<Pixels | null> {
  const picture = await readImage(bytes);
  const { readRgbaPng } = await import('../formats/image/png.ts');
  const { width, height, data } = readRgbaPng(picture) ?? picture;
  return data ? { width, height, data } : null;
}

/** A copy in which the 0xRRGGBB colour is transparent, or the texture itself if it has no pixels. */
export function withColorKey(texture: Texture2D, rgb: number): Texture2D {
  const [width, height] = [texture.getPixelsWide(), texture.getPixelsHigh()];
  const data = pixelsOf(texture.source)?.data.slice();
  if (!data) return texture;
  for (let at = 0; at < data.length; at += 4) {
    if (((data[at] << 16) | (data[at + 1] << 8) | data[at + 2]) === rgb) data.fill(0, at, at + 4);
  }
  return textureLike(texture, { width, height, data });
}

/** A texture of something that was made from another's `pixelsOf`. */
export function textureLike(texture: Texture2D, made: TextureSource): Texture2D {
  const { source, name, resolution } = texture;
  const premultiplied = 'data' in source && texture[internal.sourceIsPremultiplied];
  return new Texture2D(made, { name, premultiplied, resolution });
}
