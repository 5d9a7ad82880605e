import * as copra from '../../index.ts';
import { findDirector } from '../app/current.ts';
import { leniently } from '../lenient/warn.ts';
import { callBack, results, storeNameOf } from './files.ts';
import { Texture2D, wrapTexture } from './texture.ts';

/** A texture of either engine, an image or a canvas, or the name of a file. */
export type TextureLike = Texture2D | copra.Texture2D | copra.TextureSource | string;

const textures = new Map<string, Texture2D>();

export const textureCache = {
  /** A file that was not preloaded starts to load, and its texture is empty until then. */
  addImage(url: string, loaded?: (texture: Texture2D) => unknown, self?: unknown): Texture2D {
    const texture = textureCache.getTextureForKey(url) ?? request(url);
    if (loaded) texture.whenLoaded(() => loaded.call(self, texture));
    return texture;
  },

  addImageAsync(url: string, loaded?: (texture: Texture2D) => unknown, self?: unknown): Texture2D {
    return textureCache.addImage(url, loaded, self);
  },

  getTextureForKey(url: string): Texture2D | undefined {
    let texture = textures.get(url);
    if (texture) return texture;
    const native = copra.assets.find('texture', storeNameOf(url));
    if (!native) return undefined;
    textures.set(url, (texture = wrapTexture(native)));
    texture.url ??= url;
    return texture;
  },

  textureForKey(url: string): Texture2D | undefined {
    return textureCache.getTextureForKey(url);
  },

  getKeyByTexture(texture: Texture2D): string | null {
    return texture.url;
  },

  cacheImage(key: string, image: TextureLike): void {
    const texture = textureOf(image);
    texture.url ??= key;
    textures.set(key, texture);
  },

  /** Makes a texture of what the game has put in `cc.loader.cache` under this name. */
  handleLoadedTexture(url: string): void {
    const image = results[url];
    if (image) textures.set(url, textureOf(image as TextureLike));
  },

  addUIImage(image: TextureLike, key?: string): Texture2D {
    const texture = (key && textures.get(key)) || textureOf(image);
    if (key) textureCache.cacheImage(key, texture);
    return texture;
  },

  // A removed file stays in `assets`: the old engine kept it too, and games show it again at once.

  removeTextureForKey(url: string): void {
    textures.delete(url);
  },

  removeTexture(texture: Texture2D | null): void {
    if (texture?.url) textures.delete(texture.url);
  },

  removeAllTextures(): void {
    textures.clear();
  },

  removeUnusedTextures(): void {},
  dumpCachedTextureInfo(): void {},
};

function request(url: string): Texture2D {
  const texture = new Texture2D();
  const name = storeNameOf(url);
  texture.url = url;
  textures.set(url, texture);
  const load = copra.assets.load(name).then(() => copra.assets.get('texture', name));
  callBack(load, (_error, native) => (native ? texture.setNative(native) : texture.giveUp()));
  return texture;
}

export async function loadTexture(url: string): Promise<Texture2D> {
  const texture = textureCache.addImage(url);
  if (texture.isLoaded()) return texture;
  // It shares the download, and ends as that does.
  await copra.assets.load(storeNameOf(url));
  if (!texture.isLoaded()) texture.setNative(copra.assets.getTexture(storeNameOf(url)));
  return texture;
}

export function textureOf(given: TextureLike): Texture2D {
  if (typeof given === 'string') return textureCache.addImage(given);
  if (given instanceof Texture2D) return given;
  if (given instanceof copra.Texture2D) return wrapTexture(given);
  const texture = new Texture2D();
  texture.initWithElement(given);
  texture.handleLoadedTexture();
  return texture;
}

const uploaded = new WeakSet<copra.Texture2D>();

/** As the old engine did, so that the cost falls on the loading screen and not on play. */
export function uploadTextures(): void {
  const director = findDirector();
  const loaded = copra.assets.names('texture').map((name) => copra.assets.getTexture(name));
  const fresh = loaded.filter((texture) => !uploaded.has(texture) && uploaded.add(texture));
  if (director && fresh.length > 0) leniently(() => copra.prepareDrawing(director, fresh));
}
