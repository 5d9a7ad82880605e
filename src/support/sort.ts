import { atLeast } from './buffers.ts';

/** Below this many items, insertion beats counting. */
const SHORT = 24;

let spare = new Int32Array(0);
let buckets = new Int32Array(0);
let counts = new Int32Array(0);

/**
 * Sorts `order[from..to)` by `keys[order[i]]`, keeping ties as they are.
 *
 * Items are counted into as many buckets as there are items, and each bucket is then sorted the same
 * way. Integer keys in a small range and evenly spread fractions both take about one pass.
 */
export function sortByKey(order: Int32Array, keys: Float64Array, from: number, to: number): void {
  if (to - from <= SHORT) return sortByInsertion(order, keys, from, to);

  let min = Infinity;
  let max = -Infinity;
  let sorted = true;
  let whole = true;
  for (let i = from; i < to; i++) {
    const key = keys[order[i]];
    if (key < min) min = key;
    if (key >= max) max = key;
    else sorted = false;
    if (key !== Math.floor(key)) whole = false;
  }
  if (sorted) return;

  const count = to - from;
  // With a bucket for each value, there is nothing left to sort within them.
  const exact = whole && max - min < count;
  const bucketCount = exact ? max - min + 1 : count;
  const scale = exact ? 1 : (count - 1) / (max - min);
  if (!(scale > 0 && scale < Infinity)) {
    // The keys' range overflows or underflows a double.
    order.subarray(from, to).sort((a, b) => keys[a] - keys[b]);
    return;
  }

  const source = (spare = atLeast(spare, to));
  const bucketOf = (buckets = atLeast(buckets, to));
  const starts = (counts = atLeast(counts, count + 1)).fill(0, 0, bucketCount + 1);
  for (let i = from; i < to; i++) {
    const bucket = ((keys[(source[i] = order[i])] - min) * scale) | 0;
    bucketOf[i] = bucket;
    starts[bucket + 1]++;
  }
  let fullest = 0;
  for (let bucket = 1; bucket <= bucketCount; bucket++) {
    fullest = Math.max(fullest, starts[bucket]);
    starts[bucket] += starts[bucket - 1];
  }
  for (let i = from; i < to; i++) order[from + starts[bucketOf[i]]++] = source[i];
  if (exact) return;
  if (fullest <= SHORT) return sortByInsertion(order, keys, from, to);

  // The scratch arrays are reused below, so find the buckets again from the keys.
  let start = from;
  let current = 0;
  for (let i = from; i <= to; i++) {
    const bucket = i < to ? ((keys[order[i]] - min) * scale) | 0 : -1;
    if (bucket === current) continue;
    if (i - start > 1) sortByKey(order, keys, start, i);
    start = i;
    current = bucket;
  }
}

function sortByInsertion(order: Int32Array, keys: Float64Array, from: number, to: number): void {
  for (let i = from + 1; i < to; i++) {
    const item = order[i];
    const key = keys[item];
    let at = i;
    for (; at > from && keys[order[at - 1]] > key; at--) order[at] = order[at - 1];
    order[at] = item;
  }
}
