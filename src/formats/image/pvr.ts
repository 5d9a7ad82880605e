import { hasMagic, viewOf } from '../bytes.ts';
import { AssetError, unsupportedTexture } from '../error.ts';
import type { Picture } from './image.ts';
import { checkTextureSize, MAX_BYTES, withinLimit } from '../limits.ts';

const HEADER_BYTES = 52;

/** Version 2 numbers its pixel formats. Those in lower case are plain channels and their bits. */
const VERSION_2: Record<number, string> = {
  0x0c: 'PVRTC 2bpp',
  0x0d: 'PVRTC 4bpp',
  0x10: 'rgba4444',
  0x11: 'rgba5551',
  0x12: 'rgba8888',
  0x13: 'rgb565',
  0x15: 'rgb888',
  0x16: 'l8',
  0x17: 'la88',
  0x18: 'PVRTC 2bpp',
  0x19: 'PVRTC 4bpp',
  0x1a: 'bgra8888',
  0x1b: 'a8',
  0x36: 'ETC1',
};

/** Version 3 spells plain formats out, and numbers the compressed ones. Each range ends here. */
const VERSION_3: [last: number, name: string][] = [
  [1, 'PVRTC 2bpp'],
  [3, 'PVRTC 4bpp'],
  [5, 'PVRTC2'],
  [6, 'ETC1'],
  [15, 'S3TC (DXT or BC)'],
  [21, 'YUV or other packed'],
  [26, 'ETC2'],
  [50, 'ASTC'],
];

/** The first picture of a PowerVR container, version 2 or 3. Rows stay in the file's order, as in Cocos. */
export function readPvr(bytes: Uint8Array): Picture {
  if (bytes.length < HEADER_BYTES) throw new AssetError('the PVR header is cut short.');
  const view = viewOf(bytes);
  const word = (at: number): number => view.getUint32(at, true);
  if (!hasMagic(bytes, 'PVR\x03')) {
    const format = VERSION_2[bytes[16]] ?? `PVR type ${bytes[16]}`;
    return decode(format, word(8), word(4), bytes.subarray(HEADER_BYTES));
  }
  const format = word(12)
    ? String.fromCharCode(...bytes.subarray(8, 12).filter(Boolean)) +
      bytes.subarray(12, 16).filter(Boolean).join('')
    : (VERSION_3.find(([last]) => word(8) <= last)?.[1] ?? `PVR type ${word(8)}`);
  const picture = decode(format, word(28), word(24), bytes.subarray(HEADER_BYTES + word(48)));
  return { ...picture, premultiplied: (word(4) & 2) !== 0 };
}

function decode(format: string, width: number, height: number, source: Uint8Array): Picture {
  const [, channels = '', digits = ''] = /^([rgbali]+)([1-8]+)$/.exec(format) ?? [];
  const bits = Array.from(digits, Number);
  const size = bits.reduce((sum, count) => sum + count, 0) / 8;
  // Channels of 8 bits are bytes in order. Smaller ones fill a little-endian word from the top.
  const bytewise = size === bits.length;
  if (!channels || channels.length !== bits.length || !(bytewise || size === 2)) {
    throw unsupportedTexture(format);
  }
  checkTextureSize(width, height);
  const count = width * height;
  if (source.length < count * size) {
    throw new AssetError(`the pixels are cut short: ${source.length} of ${count * size} bytes.`);
  }
  if (format === 'rgba8888') return { width, height, data: source.slice(0, count * 4) };

  const data = new Uint8Array(withinLimit(count * 4, MAX_BYTES, 'bytes of pixels')).fill(255);
  let shift = 16;
  bits.forEach((depth, index) => {
    shift -= depth;
    const most = (1 << depth) - 1;
    const channel = 'rgba'.indexOf(channels[index]);
    for (const target of channel < 0 ? [0, 1, 2] : [channel]) {
      for (let i = 0, at = 0; i < count; i++, at += size) {
        data[i * 4 + target] = bytewise
          ? source[at + index]
          : Math.round(((((source[at] | (source[at + 1] << 8)) >> shift) & most) * 255) / most);
      }
    }
  });
  return { width, height, data };
}
