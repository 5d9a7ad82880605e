import type { Tag } from './tags.ts';
import { roughTextOf, viewOf } from '../bytes.ts';
import { AssetError } from '../error.ts';

const VERSION = 3;
/** A block starts with its type in one byte and its length in four. */
const BLOCK_HEADER = 5;
const PAGES_BLOCK = 3;
/** The format's own writer sets the lowest bit, and its manual names the highest. */
const PACKED_BITS = 0x81;

interface BlockKind {
  readonly name: string;
  /** Bytes of each record, or the least that a block of one record may have. */
  readonly size: number;
  readonly repeats: boolean;
  read(view: DataView, at: number, end: number): Tag['fields'];
}

const BLOCKS: Record<number, BlockKind | undefined> = {
  1: {
    name: 'info',
    size: 2,
    repeats: false,
    read: (view, at) => ({ size: view.getInt16(at, true) }),
  },
  2: {
    name: 'common',
    size: 11,
    repeats: false,
    read: (view, at, end) => ({
      lineHeight: view.getUint16(at, true),
      base: view.getUint16(at + 2, true),
      packed: view.getUint8(at + 10) & PACKED_BITS ? 1 : 0,
      ...(end - at >= 15 && {
        alphaChnl: view.getUint8(at + 11),
        redChnl: view.getUint8(at + 12),
        greenChnl: view.getUint8(at + 13),
        blueChnl: view.getUint8(at + 14),
      }),
    }),
  },
  4: {
    name: 'char',
    size: 20,
    repeats: true,
    read: (view, at) => ({
      id: view.getUint32(at, true),
      x: view.getUint16(at + 4, true),
      y: view.getUint16(at + 6, true),
      width: view.getUint16(at + 8, true),
      height: view.getUint16(at + 10, true),
      xoffset: view.getInt16(at + 12, true),
      yoffset: view.getInt16(at + 14, true),
      xadvance: view.getInt16(at + 16, true),
      page: view.getUint8(at + 18),
      chnl: view.getUint8(at + 19),
    }),
  },
  5: {
    name: 'kerning',
    size: 10,
    repeats: true,
    read: (view, at) => ({
      first: view.getUint32(at, true),
      second: view.getUint32(at + 4, true),
      amount: view.getInt16(at + 8, true),
    }),
  },
};

export function* binaryTags(bytes: Uint8Array): Iterable<Tag> {
  if (bytes[3] !== VERSION) {
    const found = bytes.length > 3 ? `is of version ${bytes[3]}` : 'is cut short';
    throw new AssetError(`the binary font ${found}. Export it as version ${VERSION}, or as text.`);
  }
  const view = viewOf(bytes);
  for (let at = 4, end; at < bytes.length; at = end) {
    const where = `the block at byte ${at}`;
    const start = at + BLOCK_HEADER;
    end = start > bytes.length ? start : start + view.getUint32(at + 1, true);
    if (end > bytes.length) throw new AssetError('the file is cut short.', where);
    if (bytes[at] === PAGES_BLOCK) {
      for (const [file] of roughTextOf(bytes.subarray(start, end)).matchAll(/[^\0]+/g)) {
        yield { name: 'page', fields: { file }, where };
      }
    }
    const kind = BLOCKS[bytes[at]];
    if (!kind) continue;
    const { name, size, repeats } = kind;
    if (repeats ? (end - start) % size !== 0 : end - start < size) {
      throw new AssetError(`${end - start} bytes do not make whole "${name}" records.`, where);
    }
    for (let record = start; record < end; record = repeats ? record + size : end) {
      yield { name, fields: kind.read(view, record, end), where };
    }
  }
}
