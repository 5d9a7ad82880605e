const [SEGMENT, INFO, TICK, DURATION] = [0x18538067, 0x1549a966, 0x2ad7b1, 0x4489];
const [CLUSTER, CLUSTER_TIME, BLOCK_GROUP] = [0x1f43b675, 0xe7, 0xa0];
const BLOCKS = [0xa1, 0xa3];
/** The elements whose children are read. Their own size may be unknown. */
const PARENTS = [SEGMENT, INFO, CLUSTER, BLOCK_GROUP];

/** A browser's recorder states no duration. The last block then counts as long as the one before. */
export function webmSeconds(bytes: Uint8Array, view: DataView): number {
  let at = 0;
  const take = (length: number): number =>
    bytes.subarray(at, (at += length)).reduce((value, byte) => value * 256 + byte, 0);
  // The leading zeros of an id or a size tell how many more bytes it has.
  const width = (): number => Math.clz32(view.getUint8(at)) - 23;
  let nanosecondsPerTick = 1e6;
  let [stated, clusterTime, last, beforeLast] = [0, 0, 0, 0];
  while (at < bytes.length) {
    const id = take(width());
    const sizeWidth = width();
    const size = (take(1) & (0xff >> sizeWidth)) * 256 ** (sizeWidth - 1) + take(sizeWidth - 1);
    if (id === CLUSTER && stated > 0) break;
    if (PARENTS.includes(id)) continue;
    const end = at + size;
    if (id === DURATION) stated = size === 4 ? view.getFloat32(at) : view.getFloat64(at);
    else if (id === TICK) nanosecondsPerTick = take(size);
    else if (id === CLUSTER_TIME) clusterTime = take(size);
    // A block starts with its track's number.
    else if (BLOCKS.includes(id))
      [beforeLast, last] = [last, clusterTime + view.getInt16(at + width())];
    at = end;
  }
  return ((stated || 2 * last - beforeLast) * nanosecondsPerTick) / 1e9;
}
