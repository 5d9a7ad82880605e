import { AssetError, messageOf } from '../formats/error.ts';
import { type Picture, readImage } from '../formats/image/image.ts';
import { checkTextureSize } from '../formats/limits.ts';
import { type Pixels, Texture2D, type TextureSource } from '../graphics/texture.ts';

/**
 * Where nothing decodes images, as in Node, the texture has the right size and no pixels.
 * @param premultiplied The image's colours are multiplied by its alpha already.
 */
export async function decodeTexture(
  image: Uint8Array | Pixels,
  name: string,
  premultiplied: boolean,
): Promise<Texture2D> {
  const picture: Picture = image instanceof Uint8Array ? await readImage(image) : image;
  const { width, height, data, encoded } = picture;
  checkTextureSize(width, height);
  premultiplied ||= picture.premultiplied ?? false;
  if (data) return new Texture2D({ width, height, data }, { name, premultiplied });
  if (!globalThis.createImageBitmap) return new Texture2D({ width, height }, { name });
  const bitmap = await createImageBitmap(new Blob([encoded as Uint8Array<ArrayBuffer>]), {
    premultiplyAlpha: premultiplied ? 'none' : 'premultiply',
    colorSpaceConversion: 'none',
  }).catch((cause: unknown) => {
    throw new AssetError(`the image is broken (${messageOf(cause)}).`, '', { cause });
  });
  return new Texture2D(bitmap, { name, premultiplied: true });
}

/** The pixels of a texture's source, or null if it is a bare size. An image's alpha is straight. */
export function pixelsOf(source: TextureSource): Pixels | null {
  if ('data' in source) return source;
  if (Object.getPrototypeOf(source) === Object.prototype) return null;
  const { width, height } = source;
  const context = new OffscreenCanvas(width, height).getContext('2d', {
    willReadFrequently: true,
  })!;
  context.drawImage(source as CanvasImageSource, 0, 0);
  return context.getImageData(0, 0, width, height);
}

/** A copy in which the 0xRRGGBB colour is transparent, or the texture itself if it has no pixels. */
export function withColorKey(texture: Texture2D, rgb: number): Texture2D {
  const { source, width, height, name } = texture;
  const data = pixelsOf(source)?.data.slice();
  if (!data) return texture;
  for (let at = 0; at < data.length; at += 4) {
    if (((data[at] << 16) | (data[at + 1] << 8) | data[at + 2]) === rgb) data.fill(0, at, at + 4);
  }
  const premultiplied = 'data' in source && texture.sourceIsPremultiplied;
  return new Texture2D({ width, height, data }, { name, premultiplied });
}
