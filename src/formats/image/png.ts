import { concat, hasMagic, viewOf } from '../bytes.ts';
import { AssetError } from '../error.ts';
import { inflate } from '../inflate.ts';
import { MAX_BYTES, withinLimit } from '../limits.ts';
import type { Picture } from './image.ts';

/** From byte 24 of the file: 8 bits a channel, RGBA, the only compression and filters, no interlacing. */
const PLAIN_RGBA = '\x08\x06\0\0\0';

/**
 * The exact pixels of a 32-bit PNG, or null for any other image. For images whose channels hold
 * data: a canvas gives a pixel's colour back only as far as its alpha lets it.
 */
export function readRgbaPng({ width, height, encoded }: Picture): Picture | null {
  if (!encoded || !hasMagic(encoded, '\x89PNG') || !hasMagic(encoded, PLAIN_RGBA, 24)) return null;
  const view = viewOf(encoded);
  const parts: Uint8Array[] = [];
  for (
    let at = 8;
    at < encoded.length && !hasMagic(encoded, 'IEND', at + 4);
    at += view.getUint32(at) + 12
  ) {
    if (hasMagic(encoded, 'IDAT', at + 4))
      parts.push(encoded.subarray(at + 8, at + 8 + view.getUint32(at)));
  }
  const stride = width * 4;
  const length = withinLimit((stride + 1) * height, MAX_BYTES, 'bytes of pixels');
  const rows = inflate(concat(parts), '', length);
  if (rows.length < length) throw new AssetError('the PNG image is cut short.');
  const data = new Uint8Array(stride * height);
  for (let y = 0, from = 0, to = 0; y < height; y++) {
    const filter = rows[from++];
    for (let x = 0; x < stride; x++, to++) {
      const left = x >= 4 ? data[to - 4] : 0;
      const up = y > 0 ? data[to - stride] : 0;
      const corner = x >= 4 && y > 0 ? data[to - stride - 4] : 0;
      data[to] = rows[from++] + predict(filter, left, up, corner);
    }
  }
  return { width, height, data };
}

/** The five filters: none, sub, up, average and Paeth. */
function predict(filter: number, left: number, up: number, corner: number): number {
  if (filter < 3) return filter === 0 ? 0 : filter === 1 ? left : up;
  if (filter === 3) return (left + up) >> 1;
  const toLeft = Math.abs(up - corner);
  const toUp = Math.abs(left - corner);
  const toCorner = Math.abs(left + up - 2 * corner);
  return toLeft <= toUp && toLeft <= toCorner ? left : toUp <= toCorner ? up : corner;
}
