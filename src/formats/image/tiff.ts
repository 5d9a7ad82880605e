import { decode } from 'tiff';
import { viewOf } from '../bytes.ts';
import { AssetError, messageOf } from '../error.ts';
import { inflate } from '../inflate.ts';
import type { Picture } from './image.ts';
import { checkTextureSize, MAX_BYTES, withinLimit } from '../limits.ts';

const [WIDTH, HEIGHT, SAMPLES, TILE_WIDTH] = [256, 257, 277, 322];
const [SHORT, PALETTE] = [3, 3];
const [LZW, DEFLATE, OLD_DEFLATE] = [5, 8, 32_946];
const [LZW_CLEAR, LZW_END] = [256, 257];

/** Only Safari decodes TIFF, yet Particle Designer embeds it. */
export function readTiff(bytes: Uint8Array): Picture {
  try {
    checkFirstPage(bytes);
    checkStrips(bytes);
    const [page] = decode(bytes, { pages: [0] });
    const { width, height, data, components, type, palette, alpha } = page;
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
  for (let at = first, values = 0; at < end; at += 12) {
    values += view.getUint32(at + 4, little);
    if (values > bytes.length) throw new Error('a field is longer than the file');
    const short = view.getUint16(at + 2, little) === SHORT;
    tags.set(view.getUint16(at, little), view[short ? 'getUint16' : 'getUint32'](at + 8, little));
  }
  const [width = 0, height = 0, samples = 1] = [WIDTH, HEIGHT, SAMPLES].map((tag) => tags.get(tag));
  checkTextureSize(width, height);
  withinLimit(width * height * Math.max(samples, 4), MAX_BYTES, 'bytes of pixels');
  if (tags.has(TILE_WIDTH)) throw new Error('it is stored in tiles, not strips');
}

/** The decoder also unpacks a strip to any size. */
function checkStrips(bytes: Uint8Array): void {
  const [page] = decode(bytes, { pages: [0], ignoreImageData: true });
  const { width, height, components, bitsPerSample, compression, stripOffsets } = page;
  if (bitsPerSample !== 8) throw new Error(`${bitsPerSample} bits a channel are not supported`);
  if (compression !== LZW && compression !== DEFLATE && compression !== OLD_DEFLATE) return;
  // The last strip may be padded to the size of the others.
  let room = 2 * width * height * components;
  let unread = bytes.length;
  for (const [i, start] of stripOffsets.entries()) {
    const strip = bytes.subarray(start, start + (page.stripByteCounts?.[i] ?? bytes.length));
    if ((unread -= strip.length) < 0) throw new Error('its strips overlap');
    room -= compression === LZW ? lzwLength(strip) : inflate(strip, `strip ${i + 1}`, room).length;
    if (room < 0) throw new Error('its strips hold far more than its pixels');
  }
}

/** How many bytes a strip unpacks to, without unpacking it. TIFF 6.0, section 13. */
function lzwLength(strip: Uint8Array): number {
  const lengths = new Uint32Array(4096).fill(1);
  let [total, previous, next] = [0, 0, LZW_END + 1];
  for (let bit = 0; bit < strip.length * 8;) {
    const width = Math.min(32 - Math.clz32(next + 1), 12);
    const at = bit >> 3;
    const window = (strip[at] << 16) | (strip[at + 1] << 8) | strip[at + 2];
    const code = (window >> (24 - (bit & 7) - width)) & ((1 << width) - 1);
    bit += width;
    if (code === LZW_END) break;
    if (code === LZW_CLEAR) [previous, next] = [0, LZW_END + 1];
    else {
      const length = code < next ? lengths[code] : previous + 1;
      if (previous > 0) lengths[next++] = previous + 1;
      total += previous = length;
    }
  }
  return total;
}
