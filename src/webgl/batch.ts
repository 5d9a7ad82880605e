import {
  BlendFactor,
  BlendFunc,
  DEFAULT_MATERIAL,
  type Material,
  materialOf,
} from '../graphics/material.ts';
import type { Texture2D } from '../graphics/texture.ts';
import { plugins } from './plugins.ts';
import { ADDS_LIGHT, SHADED_TEXTURES, TIMES_ALPHA } from './units.ts';

/**
 * The four common blend functions differ only in ways that the fragment shader can apply, so they
 * share the default blend state, and a draw call. @returns The surface bits, or -1 for any other.
 */
function foldedBlend({ src, dst }: BlendFunc): number {
  const { ONE, SRC_ALPHA, ONE_MINUS_SRC_ALPHA } = BlendFactor;
  if ((src !== ONE && src !== SRC_ALPHA) || (dst !== ONE && dst !== ONE_MINUS_SRC_ALPHA)) return -1;
  return (src === SRC_ALPHA ? TIMES_ALPHA : 0) | (dst === ONE ? ADDS_LIGHT : 0);
}

export const NO_ROOM = -1;

/** One draw call: a range of quads or indices that share GL state and as many textures as the device has units. */
export class Batch {
  material = DEFAULT_MATERIAL;
  /** By unit. Only the first `textureCount` are in use, and null is a unit that has fallen vacant. */
  readonly textures: (Texture2D | null)[] = [];
  textureCount = 0;
  first = 0;
  count = 0;
  readonly #units: number;

  constructor(units: number) {
    this.#units = units;
  }

  get isFull(): boolean {
    return this.textureCount === (this.material.shader ? SHADED_TEXTURES : this.#units);
  }

  reset(first: number): this {
    this.first = first;
    this.count = 0;
    this.material = DEFAULT_MATERIAL;
    while (this.textureCount > 0) this.textures[--this.textureCount] = null;
    return this;
  }

  /** @returns The surface to draw with, or NO_ROOM if this needs a batch of its own. */
  admit(texture: Texture2D, material: Material): number {
    let bits = 0;
    if (material !== DEFAULT_MATERIAL && (bits = foldedBlend(material.blend)) > 0) {
      material = material.shader
        ? materialOf(BlendFunc.ALPHA_PREMULTIPLIED, material.shader)
        : DEFAULT_MATERIAL;
    }
    const { textures, textureCount } = this;
    if (textureCount === 0) this.material = material;
    else if (material !== this.material && !plugins.shading?.paintAlike(material, this.material))
      return NO_ROOM;
    let unit = 0;
    while (unit < textureCount && textures[unit] !== texture) unit++;
    if (unit === textureCount) {
      unit = 0;
      while (unit < textureCount && textures[unit] !== null) unit++;
      if (unit === textureCount && this.isFull) return NO_ROOM;
      if (unit === textureCount) this.textureCount++;
      textures[unit] = texture;
    }
    return unit | Math.max(bits, 0);
  }

  keepOnly(textures: ReadonlySet<unknown>): void {
    for (let unit = 0; unit < this.textureCount; unit++)
      if (!textures.has(this.textures[unit])) this.textures[unit] = null;
  }
}

/** Batches that are reused from frame to frame. */
export class Batches {
  readonly items: Batch[] = [];
  length = 0;
  /** How many textures a batch takes. */
  readonly units: number;

  constructor(units: number) {
    this.units = units;
  }

  open(first: number): Batch {
    return (this.items[this.length++] ??= new Batch(this.units)).reset(first);
  }

  clear(): void {
    while (this.length > 0) this.items[--this.length].reset(0);
  }
}
