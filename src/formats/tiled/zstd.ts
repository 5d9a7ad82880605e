/**
 * Zstandard, RFC 8878. The decoder allocates any window that a frame asks for and moves all of it
 * after each block, so frames are measured first, and given no more window than their data can use.
 */
import { Decompress } from 'fzstd';
import { viewOf } from '../bytes.ts';
import { checksumMismatch, xxh64 } from '../checksums.ts';
import { AssetError, messageOf } from '../error.ts';
import { MAX_BYTES, withinLimit } from '../limits.ts';

const [FRAME_MAGIC, SKIPPABLE_MAGIC] = [0xfd2fb528, 0x184d2a5];
const [HAS_CHECKSUM, SINGLE_SEGMENT] = [4, 32];
const [FLAGS_AT, WINDOW_AT] = [4, 5];
const REPEATED_BYTE = 1;

/** Unpacks the data, and gives up as soon as it has grown past `limit` bytes. */
export function unzstd(bytes: Uint8Array, where: string, limit: number): Uint8Array {
  const view = viewOf(bytes);
  const whole = new Uint8Array(limit);
  let length = 0;
  const append = (part: Uint8Array): void => {
    withinLimit(length + part.length, limit, 'bytes of unpacked data', where);
    whole.set(part, length);
    length += part.length;
  };
  // Bytes of window that may be moved: twice what the strongest of the usual levels needs.
  let budget = 2 ** 20 + 128 * limit + 2 ** 11 * bytes.length;
  try {
    for (let at = 0; at < bytes.length;) {
      if (view.getUint32(at, true) >>> 4 === SKIPPABLE_MAGIC) {
        at += 8 + view.getUint32(at + 4, true);
        continue;
      }
      const { size, blocks, window } = measureFrame(bytes.subarray(at));
      const frame = bytes.slice(at, (at += size));
      const isSingle = frame[FLAGS_AT] & SINGLE_SEGMENT;
      if (isSingle) withinLimit(window, limit, 'bytes of unpacked data', where);
      else withinLimit(window, MAX_BYTES / 2, 'bytes of Zstandard window', where);
      const enough = Math.max(10, Math.ceil(Math.log2(limit)));
      if (!isSingle && window > 2 ** enough) frame[WINDOW_AT] = (enough - 10) << 3;
      budget -= blocks * Math.min(window, 2 ** enough);
      if (budget < 0) throw new Error('it is cut into far too many blocks');

      const start = length;
      new Decompress(append).push(frame, true);
      const checksum = frame[FLAGS_AT] & HAS_CHECKSUM ? view.getUint32(at - 4, true) : null;
      if (checksum !== null && checksum !== xxh64(whole.subarray(start, length)))
        throw checksumMismatch(where);
    }
  } catch (cause) {
    if (cause instanceof AssetError) throw cause;
    throw new AssetError(`the compressed data is broken (${messageOf(cause)}).`, where, { cause });
  }
  return whole.subarray(0, length);
}

/** Walks the headers of the frame that the bytes start with. `size` and `window` are bytes. */
function measureFrame(bytes: Uint8Array): { size: number; blocks: number; window: number } {
  let at = 0;
  const take = (count: number): number => {
    if (at + count > bytes.length) throw new Error('it is cut short');
    return bytes.subarray(at, (at += count)).reduceRight((sum, byte) => sum * 256 + byte, 0);
  };
  if (take(4) !== FRAME_MAGIC) throw new Error('it is not Zstandard');
  const flags = take(1);
  const isSingle = (flags & SINGLE_SEGMENT) !== 0;
  const descriptor = isSingle ? 0 : take(1);
  take([0, 1, 2, 4][flags & 3]);
  const contentSize = take([+isSingle, 2, 4, 8][flags >> 6]) + (flags >> 6 === 1 ? 256 : 0);
  let blocks = 0;
  for (let isLast = 0; !isLast; blocks++) {
    const header = take(3);
    isLast = header & 1;
    at += ((header >> 1) & 3) === REPEATED_BYTE ? 1 : header >> 3;
  }
  take(flags & HAS_CHECKSUM ? 4 : 0);
  const window = isSingle ? contentSize : 2 ** (7 + (descriptor >> 3)) * (8 + (descriptor & 7));
  return { size: at, blocks, window };
}
