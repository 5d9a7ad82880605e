import { type SpriteFrame, wholeFrameOf } from '../graphics/sprite-frame.ts';
import type { Texture2D } from '../graphics/texture.ts';
import type { AssetKind, AssetKinds } from './kinds.ts';

/** Loaded files by name. The data is read-only, so directors can share a store. */
export class AssetStore {
  readonly #all = new Map<string, unknown>();

  add<Kind extends AssetKind>(kind: Kind, name: string, asset: AssetKinds[Kind]): void {
    this.#all.set(`${kind}/${name}`, asset);
  }

  find<Kind extends AssetKind>(kind: Kind, name: string): AssetKinds[Kind] | undefined {
    return this.#all.get(`${kind}/${name}`) as AssetKinds[Kind] | undefined;
  }

  get<Kind extends AssetKind>(kind: Kind, name: string): AssetKinds[Kind] {
    const asset = this.find(kind, name);
    if (!asset) throw new Error(`No ${kind} is named "${name}". Load it first.`);
    return asset;
  }

  addTexture(name: string, texture: Texture2D): void {
    this.add('texture', name, texture.retain());
  }

  addSpriteFrame(name: string, frame: SpriteFrame): void {
    this.add('frame', name, frame);
  }

  getTexture(name: string): Texture2D {
    return this.get('texture', name);
  }

  /** A frame of an atlas, or else a whole texture. */
  getSpriteFrame(name: string): SpriteFrame {
    return this.find('frame', name) ?? wholeFrameOf(this.getTexture(name));
  }
}

/** The store that names given to nodes are looked up in. */
export const assets = /* @__PURE__ */ new AssetStore();
