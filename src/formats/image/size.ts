// Each reads a width and height without decoding. For a file that is cut short it gives nothing, or
// lets its DataView throw.
import { hasMagic, viewOf } from '../bytes.ts';
import { UnavailableError } from '../error.ts';

type Size = [width: number, height: number] | undefined;

function png(bytes: Uint8Array, view: DataView): Size {
  if (hasMagic(bytes, 'CgBI', 12)) {
    throw new UnavailableError('Xcode has rewritten this PNG for iOS alone. Use the original.');
  }
  // Some optimisers leave off the end mark, and browsers read such a file.
  for (let at = 8; !hasMagic(bytes, 'IEND', at + 4);) {
    const next = at + view.getUint32(at) + 12;
    if (next === bytes.length && hasMagic(bytes, 'IDAT', at + 4)) break;
    at = next;
  }
  return hasMagic(bytes, 'IHDR', 12) ? [view.getUint32(16), view.getUint32(20)] : undefined;
}

function jpeg(bytes: Uint8Array, view: DataView): Size {
  let size: Size;
  let turned = false;
  let at = 2;
  for (let marker; (marker = view.getUint8(at + 1)) !== 0xda;) {
    if (bytes[at] !== 0xff || marker === 0xff) {
      at++;
      continue;
    }
    const startsFrame = marker >> 4 === 0xc && ![0xc4, 0xc8, 0xcc].includes(marker);
    if (startsFrame) size ??= [view.getUint16(at + 7), view.getUint16(at + 5)];
    const end = at + 2 + view.getUint16(at + 2);
    if (hasMagic(bytes, 'Exif', at + 4)) turned ||= isTurned(view, at + 10, end);
    at = end;
  }
  while (view.getUint16(at) !== 0xffd9) at++;
  return size && turned ? [size[1], size[0]] : size;
}

/** Whether Exif data asks for a quarter turn, which browsers make as they decode. */
function isTurned(view: DataView, start: number, end: number): boolean {
  const little = view.getUint8(start) === 0x49;
  const first = start + view.getUint32(start + 4, little) + 2;
  if (first > end) return false;
  const last = Math.min(end, first + view.getUint16(first - 2, little) * 12) - 12;
  for (let at = first; at <= last; at += 12) {
    if (view.getUint16(at, little) === 0x112) return view.getUint16(at + 8, little) >= 5;
  }
  return false;
}

function gif(bytes: Uint8Array, view: DataView): Size {
  const paletteBytes = (flags: number): number => (flags & 0x80 ? 6 << (flags & 7) : 0);
  let at = 13 + paletteBytes(view.getUint8(10));
  // Up to the end of the first picture, which is all that a texture shows.
  for (let isPicture = false; !isPicture; at++) {
    isPicture = bytes[at] === 0x2c;
    at += isPicture ? 11 + paletteBytes(view.getUint8(at + 9)) : 2;
    while (view.getUint8(at) > 0) at += bytes[at] + 1;
  }
  return [view.getUint16(6, true), view.getUint16(8, true)];
}

function webp(bytes: Uint8Array, view: DataView): Size {
  if (view.getUint32(4, true) + 8 > bytes.length) return undefined;
  const bits = (at: number, skip: number, count: number): number =>
    (view.getUint32(at, true) >>> skip) & ((1 << count) - 1);
  if (hasMagic(bytes, 'VP8X', 12)) return [bits(24, 0, 24) + 1, bits(26, 8, 24) + 1];
  if (hasMagic(bytes, 'VP8L', 12)) return [bits(21, 0, 14) + 1, bits(21, 14, 14) + 1];
  return [bits(26, 0, 14), bits(26, 16, 14)];
}

function bmp(bytes: Uint8Array, view: DataView): Size {
  if (view.getUint32(2, true) > bytes.length) return undefined;
  if (bytes[14] === 12) return [view.getUint16(18, true), view.getUint16(20, true)];
  return [view.getInt32(18, true), Math.abs(view.getInt32(22, true))];
}

/** The largest picture is the image; others are its tiles or a thumbnail. */
function avif(bytes: Uint8Array, view: DataView): Size {
  let size: Size;
  let turned = false;
  const isWhole = forEachAvifBox(bytes, (type, at) => {
    if (type === 'ispe' && view.getUint32(at + 12) > (size?.[0] ?? 0)) {
      size = [view.getUint32(at + 12), view.getUint32(at + 16)];
    }
    if (type === 'irot') turned = view.getUint8(at + 8) % 2 === 1;
  });
  if (!isWhole) return undefined;
  return size && turned ? [size[1], size[0]] : size;
}

/** Visits the top boxes and the pictures' properties. @returns Whether the last box is whole. */
export function forEachAvifBox(
  bytes: Uint8Array,
  visit: (type: string, at: number) => void,
): boolean {
  const view = viewOf(bytes);
  let at = 0;
  while (at < bytes.length) {
    const type = String.fromCharCode(...bytes.subarray(at + 4, at + 8));
    visit(type, at);
    const length = view.getUint32(at);
    if (type === 'meta') at += 12;
    else if (type === 'iprp' || type === 'ipco') at += 8;
    else at = length < 8 ? bytes.length : at + length;
  }
  return at === bytes.length;
}

export const IMAGE_SIZES = { PNG: png, JPEG: jpeg, GIF: gif, WebP: webp, BMP: bmp, AVIF: avif };
