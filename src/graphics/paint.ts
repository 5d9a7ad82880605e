import type { Material } from './material.ts';
import type { Texture2D } from './texture.ts';

/** All that decides which things can share a draw call. Equal paints are the same object. */
export interface Paint {
  readonly texture: Texture2D;
  readonly material: Material;
}

const paints = new WeakMap<Material, WeakMap<Texture2D, Paint>>();

export function paintOf(texture: Texture2D, material: Material): Paint {
  let byTexture = paints.get(material);
  if (!byTexture) paints.set(material, (byTexture = new WeakMap()));
  let paint = byTexture.get(texture);
  if (!paint) byTexture.set(texture, (paint = { texture, material }));
  return paint;
}
