import { Gunzip, Unzlib } from 'fflate';
import { concat, hasMagic } from './bytes.ts';
import { AssetError, messageOf } from './error.ts';
import { MAX_BYTES } from './limits.ts';

/** Deflate expands about 1,000 times at most, so one step overshoots a limit by 16 MB at most. */
const STEP_BYTES = 16_384;

export function isGzip(bytes: Uint8Array): boolean {
  return hasMagic(bytes, '\x1f\x8b');
}

/** Unpacks gzip or zlib data, and gives up as soon as it has grown past `limit` bytes. */
export function inflate(bytes: Uint8Array, where = '', limit = MAX_BYTES): Uint8Array {
  const parts: Uint8Array[] = [];
  let length = 0;
  const stream = new (isGzip(bytes) ? Gunzip : Unzlib)((part) => {
    parts.push(part);
    length += part.length;
  });
  try {
    for (let at = 0, last = false; !last && length <= limit; at += STEP_BYTES) {
      last = at + STEP_BYTES >= bytes.length;
      stream.push(bytes.subarray(at, at + STEP_BYTES), last);
    }
  } catch (cause) {
    // Once there is output, a bad header is that of a next member: padding, which zlib ignores too.
    const isPadded = length > 0 && messageOf(cause) === 'invalid gzip data';
    const reason = `the compressed data is broken (${messageOf(cause)}).`;
    if (!isPadded) throw new AssetError(reason, where, { cause });
  }
  if (length > limit) {
    throw new AssetError(`the data inflates past ${limit.toLocaleString('en')} bytes.`, where);
  }
  return concat(parts);
}
