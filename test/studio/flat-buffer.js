// Writes a FlatBuffer from a plain description. A table is an object whose keys are field numbers.
import { Builder } from 'flatbuffers';

class Inline {
  constructor(numbers) {
    this.bytes = new Uint8Array(numbers.buffer);
  }
}

export const ints = (...values) => new Inline(Int32Array.from(values));
export const floats = (...values) => new Inline(Float32Array.from(values));
export const bytes = (...values) => new Inline(Uint8Array.from(values));

/** An object that is given twice is written once. */
export function flatBuffer(root) {
  const builder = new Builder();
  const written = new Map();

  function inline({ bytes: data }) {
    builder.prep(4, data.length);
    for (const byte of data.toReversed()) builder.writeInt8(byte);
    return builder.offset();
  }

  function list(items) {
    const offsets = items.map((item) => (item instanceof Inline ? item : write(item)));
    builder.startVector(items[0]?.bytes?.length ?? 4, items.length, 4);
    for (const item of offsets.toReversed()) {
      if (item instanceof Inline) inline(item);
      else builder.addOffset(item);
    }
    return builder.endVector();
  }

  function table(fields) {
    const entries = Object.entries(fields).map(([field, value]) => [
      +field,
      value instanceof Inline ? value : write(value),
    ]);
    builder.startObject(Math.max(0, ...entries.map(([field]) => field + 1)));
    for (const [field, value] of entries) {
      if (value instanceof Inline) builder.addFieldStruct(field, inline(value), 0);
      else builder.addFieldOffset(field, value, 0);
    }
    return builder.endObject();
  }

  function write(value) {
    if (typeof value === 'string') return builder.createString(value);
    if (!written.has(value)) written.set(value, Array.isArray(value) ? list(value) : table(value));
    return written.get(value);
  }

  builder.finish(write(root));
  return builder.asUint8Array();
}
