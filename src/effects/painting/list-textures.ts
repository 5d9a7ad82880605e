import type { ItemList } from '../../graphics/draw-list.ts';
import { Texture2D } from '../../graphics/texture.ts';
import { SpritePack } from '../../webgl/passes/sprite-pack.ts';

/** The textures that a list without spans reads, some of them more than once. */
export function* texturesOf({ items, length }: ItemList): Generator<Texture2D> {
  for (const { stencil, content, frame, run, mesh, material } of items.slice(0, length)) {
    if (stencil) yield* texturesOf(stencil);
    if (content) yield* texturesOf(content);
    const batches =
      run instanceof SpritePack
        ? run.batches.items.slice(0, run.batches.length)
        : [{ material, textures: [(mesh ?? run ?? frame)?.texture] }];
    for (const batch of batches) {
      const uniforms = Object.values(batch.material.shader?.uniforms ?? {});
      yield* [...batch.textures, ...uniforms].filter((value) => value instanceof Texture2D);
    }
  }
}
