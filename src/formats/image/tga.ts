import { viewOf } from '../bytes.ts';
import { AssetError } from '../error.ts';
import { checkTextureSize, MAX_BYTES, withinLimit } from '../limits.ts';
import type { Picture } from './image.ts';

const HEADER_BYTES = 18;
const RUN_LENGTH_CODED = 8;
const [RIGHT_TO_LEFT, TOP_DOWN] = [0x10, 0x20];
/** A packet starts with a byte that has this flag and a count of pixels, less one. */
const REPEATS = 0x80;

/** Truevision TGA in grey, BGR or BGRA, plain or run-length coded. No browser decodes it. */
export function readTga(bytes: Uint8Array): Picture {
  const view = viewOf(bytes);
  const [width, height] = [view.getUint16(12, true), view.getUint16(14, true)];
  checkTextureSize(width, height);
  const count = width * height;
  const size = bytes[16] / 8;
  const flags = bytes[17];
  const data = new Uint8Array(withinLimit(count * 4, MAX_BYTES, 'bytes of pixels'));

  function put(pixel: number, from: number): void {
    const [x, y] = [pixel % width, Math.floor(pixel / width)];
    const row = flags & TOP_DOWN ? y : height - 1 - y;
    const to = 4 * (row * width + (flags & RIGHT_TO_LEFT ? width - 1 - x : x));
    for (let i = 0; i < 3; i++) data[to + i] = bytes[size === 1 ? from : from + 2 - i];
    data[to + 3] = size === 4 ? bytes[from + 3] : 255;
  }

  for (let pixel = 0, at = HEADER_BYTES + bytes[0]; pixel < count;) {
    const packet = bytes[2] & RUN_LENGTH_CODED ? bytes[at++] : 0;
    const length = Math.min((packet & ~REPEATS) + 1, count - pixel);
    const end = at + size * (packet & REPEATS ? 1 : length);
    if (end > bytes.length) throw new AssetError('the TGA image is cut short.');
    for (let i = 0; i < length; i++) put(pixel++, packet & REPEATS ? at : at + i * size);
    at = end;
  }
  return { width, height, data };
}
