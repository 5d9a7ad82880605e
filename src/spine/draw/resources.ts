import type * as spine from '@esotericsoftware/spine-core';
import { type Mesh, Ref, type Texture2D } from '../../index.ts';

const known = new WeakMap<spine.SkeletonData, Resources>();

/** What stays on the GPU while any node of one skeleton runs. */
export class Resources extends Ref {
  /** The pages that any skin draws from. */
  readonly textures: ReadonlySet<Texture2D>;
  readonly #meshes = new Set<Mesh>();

  private constructor({ skins }: spine.SkeletonData) {
    super();
    const regions = skins
      .flatMap((skin) => skin.getAttachments())
      .flatMap(({ attachment }) => {
        const { region, sequence } = attachment as Partial<spine.RegionAttachment>;
        return sequence?.regions ?? region ?? [];
      });
    this.textures = new Set(regions.map(({ texture }) => texture as Texture2D));
  }

  static of(data: spine.SkeletonData): Resources {
    if (!known.has(data)) known.set(data, new Resources(data));
    return known.get(data)!;
  }

  /** A shared pose comes round again, so it is kept through the frames that do not draw it. */
  keep(mesh: Mesh): void {
    if (mesh.getReferenceCount() > 0 || this.getReferenceCount() === 0) return;
    this.#meshes.add(mesh.retain());
  }

  protected override onLastRelease(): void {
    for (const mesh of this.#meshes) mesh.release();
    this.#meshes.clear();
  }
}
