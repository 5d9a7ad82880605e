import type { SizeLike } from '../../math/size.ts';
import { viewOf } from '../bytes.ts';
import { AssetError, unsupportedTexture } from '../error.ts';
import { IMAGE_SIZES } from './size.ts';
import { checkTextureSize } from '../limits.ts';

/** An image as pixels, or still encoded if a browser can decode it. */
export interface Picture extends SizeLike {
  /** RGBA, top row first. */
  readonly data?: Uint8Array | Uint8ClampedArray;
  readonly encoded?: Uint8Array;
  readonly premultiplied?: boolean;
}

/** Matched against a file's first bytes, one character for each. */
// oxlint-disable no-control-regex
const SIGNATURES = {
  PNG: /^\x89PNG/,
  JPEG: /^\xff\xd8\xff/,
  GIF: /^GIF8[79]a/,
  WebP: /^RIFF....WEBP/s,
  BMP: /^BM.{12}[\x0c\x28\x34\x38\x6c\x7c]\0\0\0/s,
  AVIF: /^....ftypavi[fs]/s,
  TIFF: /^(II\*\0|MM\0\*)/,
  PVR: /^(PVR\x03|4\0\0\0.{40}PVR!)/s,
  CCZ: /^CCZ[!p]\0/,
  gzip: /^\x1f\x8b\x08/,
  'ETC (.pkm)': /^PKM [12]0/,
  KTX: /^\xabKTX/,
  DDS: /^DDS \|\0/,
  ASTC: /^\x13\xab\xa1\x5c/,
  // It has no signature. This is a header with no palette, an origin of 0 and a depth that is read.
  TGA: /^.\0([\x02\x0a]\0{4}.\0{4}.{4}[\x18\x20]|[\x03\x0b]\0{4}.\0{4}.{4}\x08)./s,
};

export function imageFormatOf(bytes: Uint8Array): keyof typeof SIGNATURES | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, 48));
  const formats = Object.keys(SIGNATURES) as (keyof typeof SIGNATURES)[];
  return formats.find((format) => SIGNATURES[format].test(start));
}

/** @param packed The bytes came out of a wrapper, and may not be wrapped again. */
export async function readImage(bytes: Uint8Array, packed = false): Promise<Picture> {
  const format = imageFormatOf(bytes);
  switch (format) {
    case 'TIFF':
      return (await import('./tiff.ts')).readTiff(bytes);
    case 'TGA':
      return (await import('./tga.ts')).readTga(bytes);
    case 'PVR':
      return (await import('./pvr.ts')).readPvr(bytes);
    case 'CCZ':
    case 'gzip':
      if (packed) break;
      return readImage((await import('./ccz.ts')).unpack(bytes), true);
    case 'ETC (.pkm)':
    case 'KTX':
    case 'DDS':
    case 'ASTC':
      throw unsupportedTexture(format);
    case undefined:
      break;
    default: {
      let size: number[] | undefined;
      try {
        size = IMAGE_SIZES[format](bytes, viewOf(bytes));
      } catch (error) {
        if (!(error instanceof RangeError)) throw error;
      }
      if (!size) throw new AssetError(`the ${format} image is cut short or broken.`);
      checkTextureSize(size[0], size[1]);
      return { width: size[0], height: size[1], encoded: bytes };
    }
  }
  throw new AssetError('it is not an image in any known format.');
}
