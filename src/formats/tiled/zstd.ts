import { Decompress } from 'fzstd';
import { AssetError, messageOf } from '../error.ts';
import { MAX_BYTES, withinLimit } from '../limits.ts';

/** Unpacks Zstandard data, and gives up as soon as it has grown past `limit` bytes. */
export function unzstd(bytes: Uint8Array, where: string, limit: number): Uint8Array {
  withinLimit(windowBytes(bytes), MAX_BYTES / 2, 'bytes of Zstandard window', where);
  const whole = new Uint8Array(limit);
  let length = 0;
  const stream = new Decompress((part) => {
    withinLimit(length + part.length, limit, 'bytes of unpacked data', where);
    whole.set(part, length);
    length += part.length;
  });
  try {
    stream.push(bytes, true);
  } catch (cause) {
    if (cause instanceof AssetError) throw cause;
    throw new AssetError(`the compressed data is broken (${messageOf(cause)}).`, where, { cause });
  }
  return whole.subarray(0, length);
}

/** What the frame's header asks the decoder to allocate, to within a factor of two: RFC 8878, 3.1.1.1. */
function windowBytes(bytes: Uint8Array): number {
  const [flags = 0, window = 0] = bytes.subarray(4);
  if (!(flags & 32)) return 2 ** (10 + (window >> 3));
  const at = 5 + [0, 1, 2, 4][flags & 3];
  const size = bytes.subarray(at, at + (1 << (flags >> 6)));
  return size.reduceRight((sum, byte) => sum * 256 + byte, 0);
}
