import { type SpriteFrame, wholeFrameOf } from '../graphics/sprite-frame.ts';
import type { Texture2D } from '../graphics/texture.ts';

/** Loaded files by name. The data is read-only, so directors can share a store. */
export class AssetStore {
  readonly #textures = new Map<string, Texture2D>();
  readonly #frames = new Map<string, SpriteFrame>();

  addTexture(name: string, texture: Texture2D): void {
    this.#textures.get(name)?.release();
    this.#textures.set(name, texture.retain());
  }

  addSpriteFrame(name: string, frame: SpriteFrame): void {
    this.#frames.set(name, frame);
  }

  getTexture(name: string): Texture2D {
    const texture = this.#textures.get(name);
    if (!texture) throw new Error(`No texture is named "${name}". Load it first.`);
    return texture;
  }

  /** A frame of an atlas, or else a whole texture. */
  getSpriteFrame(name: string): SpriteFrame {
    return this.#frames.get(name) ?? wholeFrameOf(this.getTexture(name));
  }
}

/** The store that names given to nodes are looked up in. */
export const assets = /* @__PURE__ */ new AssetStore();
