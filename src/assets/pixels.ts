/** Apart from `images.ts`, so that a game with a label does not start by downloading the decoders. */
import type { Pixels, TextureSource } from '../graphics/texture.ts';
import { createContext2D } from '../platform/adapter.ts';

/** The pixels of a texture's source, or null if it is a bare size. An image's alpha is straight. */
export function pixelsOf(source: TextureSource): Pixels | null {
  if ('data' in source) return source;
  if (Object.getPrototypeOf(source) === Object.prototype) return null;
  const { width, height } = source;
  const context = createContext2D(width, height)!;
  context.drawImage(source as CanvasImageSource, 0, 0);
  return context.getImageData(0, 0, width, height);
}
