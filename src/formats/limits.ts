import { AssetError } from './error.ts';

/** Bytes in one file, as stored or once inflated. */
export const MAX_BYTES = 256 * 2 ** 20;
/** Elements or containers inside one another. */
export const MAX_NESTING = 100;
/** Pixels along a side of a texture. */
const MAX_TEXTURE_SIDE = 16_384;
/** Frames in one atlas, and in all the animations of one file. */
export const MAX_FRAMES = 1_000_000;

/** Returns `count`, or throws if it is over `limit`. Call it before allocating. */
export function withinLimit(count: number, limit: number, unit: string, where = ''): number {
  if (count <= limit) return count;
  const [has, most] = [count, limit].map((value) => value.toLocaleString('en'));
  throw new AssetError(`${has} ${unit} is over the limit of ${most}.`, where);
}

export function checkTextureSize(width: number, height: number, where = ''): void {
  if (!(width >= 1 && height >= 1)) {
    throw new AssetError(`the image measures ${width} × ${height}.`, where);
  }
  withinLimit(Math.max(width, height), MAX_TEXTURE_SIDE, 'pixels along a side', where);
}

export function tooDeep(): AssetError {
  return new AssetError(`it nests deeper than the limit of ${MAX_NESTING} levels.`);
}
