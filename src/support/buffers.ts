type Buffer = Float64Array | Float32Array | Int32Array | Uint32Array | Uint16Array | Uint8Array;

/** A copy of `buffer` with another length. */
export function resized<T extends Buffer>(buffer: T, length: number): T {
  const copy = new (buffer.constructor as new (length: number) => T)(length);
  copy.set(length < buffer.length ? buffer.subarray(0, length) : buffer);
  return copy;
}

/** A capacity with room to grow. Large ones get less, since their slack is what a heap shows. */
export function roomFor(needed: number): number {
  return Math.ceil(needed * (needed < 4096 ? 2 : 1.2));
}

/** `buffer` itself if it holds `length` elements, else a larger copy. */
export function atLeast<T extends Buffer>(buffer: T, length: number): T {
  return length <= buffer.length ? buffer : resized(buffer, roomFor(length));
}
