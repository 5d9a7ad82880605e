import { Gunzip, Unzlib } from 'fflate';
import { concat, hasMagic, viewOf } from './bytes.ts';
import { adler32, checksumMismatch, crc32 } from './checksums.ts';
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
  /** Where each member of a gzip file ends, in the file and in what it holds. */
  const ends: [packed: number, unpacked: number][] = [];
  if (stream instanceof Gunzip) stream.onmember = (offset) => ends.push([offset, length]);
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
  const whole = concat(parts);
  let [packedFrom, from] = [0, 0];
  for (const [packedTo, to] of [...ends, [bytes.length, length]]) {
    const member = whole.subarray(from, to);
    const checksum = isGzip(bytes) ? crc32(member) : adler32(member);
    if (!holdsWord(bytes.subarray(packedFrom, packedTo), checksum, isGzip(bytes)))
      throw checksumMismatch(where);
    [packedFrom, from] = [packedTo, to];
  }
  return whole;
}

/** Searches from the end. The decoder does not say where the checksum is, and padding may follow it. */
function holdsWord(bytes: Uint8Array, word: number, littleEndian: boolean): boolean {
  const view = viewOf(bytes);
  let at = bytes.length - 4;
  while (at >= 0 && view.getUint32(at, littleEndian) !== word) at--;
  return at >= 0;
}
