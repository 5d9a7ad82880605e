/** Runs the runtime's parsers, so that any fault is an `AssetError` with its place. */
import * as spine from '@esotericsoftware/spine-core';
import { AssetError } from '../../index.ts';
import { checkData } from './check-data.ts';
import { checkLimit, MAX_NUMBERS } from './limits.ts';

/** @param content The bytes of a binary export, or JSON that was checked and upgraded. */
export function readSkeleton(
  content: Uint8Array | object,
  atlas: spine.TextureAtlas,
  scale: number,
): spine.SkeletonData {
  /** What is being read. */
  let where = '';
  const regions = new Map(atlas.regions.toReversed().map((region) => [region.name, region]));
  const loader = new spine.AtlasAttachmentLoader({
    findRegion(name) {
      const region = regions.get(name);
      if (region) return region;
      throw new AssetError(`the atlas has no region "${name}".`, where);
    },
  } as spine.TextureAtlas);

  const parser =
    content instanceof Uint8Array
      ? new spine.SkeletonBinary(loader)
      : new spine.SkeletonJson(loader);
  parser.scale = scale;
  /** Keeps `where` up to date while one of the parser's methods runs. */
  const follow = (method: string, place: (...args: never[]) => string): void => {
    const methods = parser as unknown as Record<string, (...args: never[]) => unknown>;
    const original = methods[method].bind(parser);
    methods[method] = (...args) => {
      where = place(...args);
      const result = original(...args);
      where = '';
      return result;
    };
  };
  follow('readAnimation', (_: unknown, name: string) => `animations.${name}`);
  follow('readAttachment', (...args: unknown[]) => {
    const [skin, slot, name] = args.slice(args.findIndex((arg) => arg instanceof spine.Skin));
    const { slots } = args.find((arg) => arg instanceof spine.SkeletonData)!;
    return `skins.${(skin as spine.Skin).name}.${slots[slot as number]?.name}.${name as string}`;
  });

  try {
    const data = withBoundedArrays(() => parser.readSkeletonData(content as Uint8Array));
    checkData(data);
    return data;
  } catch (cause) {
    if (cause instanceof AssetError && cause.where) throw cause;
    const reason =
      cause instanceof AssetError
        ? cause.reason
        : `it is damaged or cut short (${(cause as Error).message}).`;
    throw new AssetError(reason, where, { cause });
  }
}

/**
 * The parsers allocate whatever count they read, and fill a list without end if a draw order's slots
 * are out of order. Either would end the page, so for one call their arrays are counted and cannot grow.
 */
function withBoundedArrays<T>(read: () => T): T {
  const { Utils } = spine;
  const { newArray, newFloatArray } = Utils;
  let total = 0;
  const counted = (size: number): number => {
    checkLimit((total += size), MAX_NUMBERS, 'numbers');
    return size;
  };
  Utils.newFloatArray = (size) => newFloatArray(counted(size));
  Utils.newArray = (size, value) => Object.preventExtensions(newArray(counted(size), value));
  try {
    return read();
  } finally {
    Object.assign(Utils, { newArray, newFloatArray });
  }
}
