import { hasMagic, viewOf } from '../bytes.ts';
import { AssetError, UnavailableError } from '../error.ts';
import { inflate, isGzip } from '../inflate.ts';
import { MAX_BYTES, withinLimit } from '../limits.ts';

const HEADER_BYTES = 16;

/** Opens gzip, or Cocos's CCZ: a big-endian header, then zlib data. */
export function unpack(bytes: Uint8Array): Uint8Array {
  if (isGzip(bytes)) return inflate(bytes);
  if (hasMagic(bytes, 'CCZp')) {
    throw new UnavailableError('it is encrypted. Export it without content protection.');
  }
  if (bytes.length <= HEADER_BYTES) throw new AssetError('the CCZ header is cut short.');
  const length = withinLimit(viewOf(bytes).getUint32(12), MAX_BYTES, 'inflated bytes');
  return inflate(bytes.subarray(HEADER_BYTES), '', length);
}
