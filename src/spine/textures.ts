import type * as spine from '@esotericsoftware/spine-core';
import type { Texture2D } from '../index.ts';

const known = new WeakMap<spine.SkeletonData, ReadonlySet<Texture2D>>();

/** The pages that any skin of a skeleton draws from. */
export function texturesOf(data: spine.SkeletonData): ReadonlySet<Texture2D> {
  let textures = known.get(data);
  if (!textures) {
    const regions = data.skins
      .flatMap((skin) => skin.getAttachments())
      .flatMap(({ attachment }) => {
        const { region, sequence } = attachment as Partial<spine.RegionAttachment>;
        return sequence?.regions ?? region ?? [];
      });
    known.set(data, (textures = new Set(regions.map(({ texture }) => texture as Texture2D))));
  }
  return textures;
}
