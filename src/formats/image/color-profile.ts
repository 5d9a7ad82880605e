/** Textures take a file's colours as they are stored. WebKit applies a profile even when asked not to. */
import { concat, hasMagic, viewOf } from '../bytes.ts';
import { imageFormatOf } from './image.ts';
import { forEachAvifBox } from './size.ts';

const PNG_COLOR_CHUNKS = ['gAMA', 'cHRM', 'iCCP', 'cICP'];
const JPEG = { START_OF_SCAN: 0xda, PROFILE: 0xe2, COMMENT: 0xfe };
const WEBP = { FLAGS_AT: 20, HAS_PROFILE: 0x20 };
/** The codes of sRGB's primaries and curve in a video's colour description. */
const SRGB = [0, 1, 0, 13];

/** The same image without its colour profile or gamma. @param bytes As `readImage` has accepted them. */
export function withoutColorProfile(bytes: Uint8Array): Uint8Array {
  switch (imageFormatOf(bytes)) {
    case 'PNG':
      return png(bytes);
    case 'JPEG':
      return jpeg(bytes.slice());
    case 'WebP':
      return webp(bytes.slice());
    case 'AVIF':
      return avif(bytes.slice());
    default:
      return bytes;
  }
}

function png(bytes: Uint8Array): Uint8Array {
  const view = viewOf(bytes);
  const kept: Uint8Array[] = [];
  let from = 0;
  // They come before the pixels.
  for (let at = 8, end; at + 8 <= bytes.length && !hasMagic(bytes, 'IDAT', at + 4); at = end) {
    end = at + view.getUint32(at) + 12;
    if (!PNG_COLOR_CHUNKS.some((type) => hasMagic(bytes, type, at + 4))) continue;
    kept.push(bytes.subarray(from, at));
    from = end;
  }
  return from ? concat([...kept, bytes.subarray(from)]) : bytes;
}

function jpeg(bytes: Uint8Array): Uint8Array {
  const view = viewOf(bytes);
  for (let at = 2, marker; (marker = bytes[at + 1]) !== JPEG.START_OF_SCAN;) {
    const isSegment = bytes[at] === 0xff && marker !== 0xff;
    if (isSegment && marker === JPEG.PROFILE) bytes[at + 1] = JPEG.COMMENT;
    at += isSegment ? 2 + view.getUint16(at + 2) : 1;
  }
  return bytes;
}

function webp(bytes: Uint8Array): Uint8Array {
  if (hasMagic(bytes, 'VP8X', 12)) bytes[WEBP.FLAGS_AT] &= ~WEBP.HAS_PROFILE;
  return bytes;
}

function avif(bytes: Uint8Array): Uint8Array {
  forEachAvifBox(bytes, (type, at) => {
    if (type !== 'colr') return;
    // A description also tells how to get RGB, so it stays.
    if (hasMagic(bytes, 'nclx', at + 8)) bytes.set(SRGB, at + 12);
    else bytes.set(new TextEncoder().encode('free'), at + 4);
  });
  return bytes;
}
