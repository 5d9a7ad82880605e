import type { Texture2D } from '../../index.ts';

/** Reading a canvas rounds a colour by up to 128 / alpha, so fainter pixels tell nothing. */
const FAINTEST = 16;
const ROUNDING = 128 / FAINTEST + 1;
/** Dark straight art passes for premultiplied where it is nearly opaque, but not below this. */
const FAINT = 64;

/**
 * Whether an image file that was decoded as straight alpha holds premultiplied colours: it has soft
 * edges, and no colour anywhere is above its alpha. False where images are not decoded.
 */
export function looksPremultiplied({ source }: Texture2D): boolean {
  if (!globalThis.ImageBitmap || !(source instanceof ImageBitmap)) return false;
  const { width, height } = source;
  const context = new OffscreenCanvas(width, height).getContext('2d', {
    willReadFrequently: true,
  })!;
  context.drawImage(source, 0, 0);
  const { data } = context.getImageData(0, 0, width, height);
  let hasSoftEdges = false;
  for (let at = 0; at < data.length; at += 4) {
    const alpha = data[at + 3];
    if (alpha < FAINTEST) continue;
    if (Math.max(data[at], data[at + 1], data[at + 2]) > alpha + ROUNDING) return false;
    hasSoftEdges ||= alpha < FAINT;
  }
  return hasSoftEdges;
}
