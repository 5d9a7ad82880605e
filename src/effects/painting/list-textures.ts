import type { ItemList } from '../../graphics/draw-list.ts';
import { Texture2D } from '../../graphics/texture.ts';

/** The textures that a list without spans reads, some of them more than once. */
export function* texturesOf({ items, length }: ItemList): Generator<Texture2D> {
  for (const { stencil, content, frame, run, mesh, material } of items.slice(0, length)) {
    if (stencil) yield* texturesOf(stencil);
    if (content) yield* texturesOf(content);
    const pictures = run?.textures ?? [(mesh ?? run ?? frame)?.texture];
    const uniforms = Object.values(material.shader?.uniforms ?? {});
    yield* [...pictures, ...uniforms].filter((value) => value instanceof Texture2D);
  }
}
