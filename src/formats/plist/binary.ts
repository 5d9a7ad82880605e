// Our own, because the `plist` package refuses a key named `__proto__`, which is a fair frame name.
import { viewOf } from '../bytes.ts';
import { AssetError } from '../error.ts';
import { MAX_NESTING, tooDeep } from '../limits.ts';
import { PlistDict, type PlistValue } from './dict.ts';

const TRAILER_BYTES = 32;

/** Apple's `bplist00`: objects, a table of their offsets, and a trailer that describes the table. */
export function parseBinaryPlist(bytes: Uint8Array): PlistValue {
  const broken = (at: number): AssetError =>
    new AssetError('the binary property list is cut short or broken.', `byte ${Math.max(at, 0)}`);
  const unsigned = (at: number, size: number): number => {
    if (at < 0 || size < 1 || at + size > bytes.length) throw broken(at);
    let value = 0;
    for (let i = 0; i < size; i++) value = value * 256 + bytes[at + i];
    return value;
  };
  const trailer = bytes.length - TRAILER_BYTES;
  const [offsetSize, referenceSize] = [unsigned(trailer + 6, 1), unsigned(trailer + 7, 1)];
  const table = unsigned(trailer + 24, 8);
  const view = viewOf(bytes);
  const [ascii, utf16] = [new TextDecoder(), new TextDecoder('utf-16be')];
  // Each object is read once, and all together from no more bytes than there are.
  const known = new Map<number, PlistValue>();
  let unread = bytes.length;

  function objectAt(index: number, depth: number): PlistValue {
    if (depth > MAX_NESTING) throw tooDeep();
    const at = unsigned(table + index * offsetSize, offsetSize);
    if (!known.has(at)) known.set(at, read(at, depth));
    return known.get(at)!;
  }

  function read(start: number, depth: number): PlistValue {
    const marker = unsigned(start, 1);
    const type = marker >> 4;
    let count = marker & 15;
    let at = start + 1;
    if (type >= 4 && type !== 8 && count === 15) {
      const size = 1 << (unsigned(at, 1) & 3);
      count = unsigned(at + 1, size);
      at += 1 + size;
    }
    const take = (length: number): Uint8Array => {
      if (at + length > trailer || (unread -= length) < 0) throw broken(start);
      return bytes.subarray(at, at + length);
    };
    const children = (length: number): PlistValue[] => {
      take(length * referenceSize);
      return Array.from({ length }, (_, i) =>
        objectAt(unsigned(at + i * referenceSize, referenceSize), depth + 1),
      );
    };
    switch (type) {
      case 0:
        return count === 9;
      case 1: {
        // Only integers of eight bytes or more have a sign.
        const size = take(1 << count).length;
        return size < 8 ? unsigned(at, size) : Number(view.getBigInt64(at + size - 8));
      }
      case 2:
      case 3:
        return take(count === 2 ? 4 : 8).length === 4 ? view.getFloat32(at) : view.getFloat64(at);
      case 4:
        return take(count).slice();
      case 5:
        return ascii.decode(take(count));
      case 6:
        return utf16.decode(take(count * 2));
      case 8:
        return unsigned(at, count + 1);
      case 10:
        return children(count);
      case 13: {
        const dict = new PlistDict();
        const keysThenValues = children(count * 2);
        for (let i = 0; i < count; i++) {
          const key = keysThenValues[i];
          if (typeof key !== 'string') throw broken(start);
          dict.set(key, keysThenValues[count + i]);
        }
        return dict;
      }
      default:
        throw broken(start);
    }
  }

  if (referenceSize === 0) throw broken(trailer);
  return objectAt(unsigned(trailer + 16, 8), 1);
}
