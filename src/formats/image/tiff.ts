import { decode } from 'tiff';
import { viewOf } from '../bytes.ts';
import { AssetError, messageOf } from '../error.ts';
import type { Picture } from './image.ts';
import { checkTextureSize, MAX_BYTES, withinLimit } from '../limits.ts';

const [WIDTH, HEIGHT, SAMPLES, TILE_WIDTH] = [256, 257, 277, 322];
const [SHORT, PALETTE] = [3, 3];

/** Only Safari decodes TIFF, yet Particle Designer embeds it. */
export function readTiff(bytes: Uint8Array): Picture {
  try {
    checkFirstPage(bytes);
    const [page] = decode(bytes, { pages: [0] });
    const { width, height, data, components, bitsPerSample, type, palette, alpha } = page;
    if (bitsPerSample !== 8) throw new Error(`${bitsPerSample} bits a channel are not supported`);
    const rgba = new Uint8Array(width * height * 4);
    const colors = components - Number(alpha) >= 3;
    const hasAlpha = components === (colors ? 4 : 2);
    for (let i = 0, at = 0; i < rgba.length; i += 4, at += components) {
      for (let channel = 0; channel < 3; channel++) {
        rgba[i + channel] =
          type === PALETTE ? palette![data[at]][channel] >> 8 : data[colors ? at + channel : at];
      }
      rgba[i + 3] = hasAlpha ? data[at + components - 1] : 255;
    }
    return { width, height, data: rgba };
  } catch (cause) {
    if (cause instanceof AssetError) throw cause;
    throw new AssetError(`the TIFF image cannot be read (${messageOf(cause)}).`, '', { cause });
  }
}

/** The decoder allocates whatever a file asks for. */
function checkFirstPage(bytes: Uint8Array): void {
  const view = viewOf(bytes);
  const little = bytes[0] === 0x49;
  const first = view.getUint32(4, little) + 2;
  const end = first + view.getUint16(first - 2, little) * 12;
  const tags = new Map<number, number>();
  for (let at = first; at < end; at += 12) {
    if (view.getUint32(at + 4, little) > bytes.length)
      throw new Error('a field is longer than the file');
    const short = view.getUint16(at + 2, little) === SHORT;
    tags.set(view.getUint16(at, little), view[short ? 'getUint16' : 'getUint32'](at + 8, little));
  }
  const [width = 0, height = 0, samples = 1] = [WIDTH, HEIGHT, SAMPLES].map((tag) => tags.get(tag));
  checkTextureSize(width, height);
  withinLimit(width * height * Math.max(samples, 4), MAX_BYTES, 'bytes of pixels');
  if (tags.has(TILE_WIDTH)) throw new Error('it is stored in tiles, not strips');
}
