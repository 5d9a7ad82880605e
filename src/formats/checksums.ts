/** The checksums of zlib, gzip and Zstandard. The libraries that unpack those formats skip them. */
import { viewOf } from './bytes.ts';
import { AssetError } from './error.ts';

export function checksumMismatch(where: string): AssetError {
  return new AssetError('the compressed data is damaged: its checksum does not match.', where);
}

/** RFC 1950, 8.2. */
export function adler32(bytes: Uint8Array): number {
  let [low, high] = [1, 0];
  for (let at = 0; at < bytes.length;) {
    // The sums stay below 2^31 for this many bytes.
    for (const end = Math.min(at + 2048, bytes.length); at < end; at++) high += low += bytes[at];
    low %= 65_521;
    high %= 65_521;
  }
  return ((high << 16) | low) >>> 0;
}

const CRC_TABLE = /* @__PURE__ */ Int32Array.from({ length: 256 }, (_, crc) => {
  for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  return crc;
});

/** RFC 1952, 8. */
export function crc32(bytes: Uint8Array): number {
  let crc = -1;
  for (let at = 0; at < bytes.length; at++) crc = CRC_TABLE[(crc ^ bytes[at]) & 255] ^ (crc >>> 8);
  return ~crc >>> 0;
}

const P1 = 0x9e3779b185ebca87n;
const P2 = 0xc2b2ae3d27d4eb4fn;
const P3 = 0x165667b19e3779f9n;
const P4 = 0x85ebca77c2b2ae63n;
const P5 = 0x27d4eb2f165667c5n;
const wrap = (value: bigint): bigint => BigInt.asUintN(64, value);
const rotate = (value: bigint, bits: bigint): bigint =>
  wrap(value << bits) | (wrap(value) >> (64n - bits));
const mix = (lane: bigint, word: bigint): bigint => wrap(rotate(lane + word * P2, 31n) * P1);

/** The low 32 bits of XXH64 with a seed of 0. */
export function xxh64(bytes: Uint8Array): number {
  const view = viewOf(bytes);
  const { length } = bytes;
  const word = (at: number): bigint => view.getBigUint64(at, true);
  let hash = P5;
  let at = 0;
  if (length >= 32) {
    const lanes = [P1 + P2, P2, 0n, -P1];
    for (; at < length - (length % 32); at += 8)
      lanes[(at >> 3) & 3] = mix(lanes[(at >> 3) & 3], word(at));
    hash = [1n, 7n, 12n, 18n].reduce((sum, bits, i) => sum + rotate(lanes[i], bits), 0n);
    for (const lane of lanes) hash = wrap((hash ^ mix(0n, lane)) * P1 + P4);
  }
  hash += BigInt(length);
  for (; at + 8 <= length; at += 8) hash = rotate(hash ^ mix(0n, word(at)), 27n) * P1 + P4;
  for (; at + 4 <= length; at += 4)
    hash = rotate(hash ^ (BigInt(view.getUint32(at, true)) * P1), 23n) * P2 + P3;
  for (; at < length; at++) hash = rotate(hash ^ (BigInt(bytes[at]) * P5), 11n) * P1;
  hash = wrap(hash);
  hash = wrap((hash ^ (hash >> 33n)) * P2);
  hash = wrap((hash ^ (hash >> 29n)) * P3);
  return Number(BigInt.asUintN(32, hash ^ (hash >> 32n)));
}
