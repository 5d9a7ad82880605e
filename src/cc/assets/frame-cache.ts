import * as copra from '../../index.ts';
import { make } from '../base/class.ts';
import { path } from '../base/path.ts';
import { warnOnce } from '../lenient/warn.ts';
import { callBack, loadWith, storeNameOf } from './files.ts';
import { SpriteFrame, wrapFrame } from './sprite-frame.ts';
import { textureOf, type TextureLike } from './texture-cache.ts';
import type { Texture2D } from './texture.ts';

/** The frames of an atlas whose own image is missing: the game will name another. */
const atlasWithoutImage: copra.AssetLoader<copra.AtlasData> = {
  kind: 'atlas',
  load: ({ bytes }) => copra.parseAtlas(bytes),
};

/** Games keep data of their own in an atlas, and read it. */
const anyList: copra.AssetLoader = {
  kind: 'data',
  load: ({ bytes }) => copra.parsePropertyList(bytes),
};

/** Loads a property list of any kind. @returns Its data. */
export async function loadPropertyList(name: string): Promise<unknown> {
  try {
    await copra.assets.load(name);
  } catch (error) {
    const atlas = await loadWith(atlasWithoutImage, name).catch(() => null);
    if (!atlas?.frames.size) throw error;
  }
  return (
    copra.assets.find('data', name) ?? (name.includes('.plist') ? loadWith(anyList, name) : {})
  );
}

/** A frame is made when it is first asked for, as an atlas may have thousands. */
const frames = new Map<string, SpriteFrame | (() => SpriteFrame)>();

function framesIn(url: string, image?: TextureLike): Map<string, () => SpriteFrame> | null {
  const name = storeNameOf(url);
  const atlas = copra.assets.find('atlas', name);
  const data = copra.assets.find(atlasWithoutImage, name);
  const source = atlas?.frames ?? data?.frames;
  if (!source) return null;
  const texture = image ?? (atlas ? null : path.changeBasename(url, data!.image ?? '.png'));
  const frameOf = (key: string): SpriteFrame => {
    const frame = source.get(key)!;
    if (!texture) return wrapFrame(frame as copra.SpriteFrame);
    return make(SpriteFrame, texture, frame.rect, frame.rotated, frame.offset, frame.originalSize);
  };
  return new Map(Array.from(source.keys(), (key) => [key, () => frameOf(key)]));
}

export const spriteFrameCache = {
  /** A name that is taken keeps the frame that it has. */
  addSpriteFrames(url: string, image?: TextureLike): void {
    const found = framesIn(url, image || undefined);
    if (found) {
      for (const [key, frame] of found) if (!frames.has(key)) frames.set(key, frame);
      return;
    }
    warnOnce(`addSpriteFrames: ${url} was not preloaded, so its frames will come late.`);
    callBack(loadPropertyList(storeNameOf(url)), () => {
      if (framesIn(url)) spriteFrameCache.addSpriteFrames(url, image);
    });
  },

  addSpriteFrame(frame: SpriteFrame, name: string): void {
    frames.set(name, frame);
  },

  /** It also finds the frames of every atlas in copra's `assets`. */
  getSpriteFrame(name: string): SpriteFrame | undefined {
    const frame = frames.get(String(name));
    if (typeof frame === 'function')
      return frames.set(String(name), frame()).get(String(name)) as SpriteFrame;
    if (frame) return frame;
    const native = copra.assets.find('frame', name);
    return native && wrapFrame(native);
  },

  removeSpriteFrameByName(name: string): void {
    frames.delete(name);
  },

  removeSpriteFramesFromFile(url: string): void {
    for (const key of framesIn(url)?.keys() ?? []) frames.delete(key);
  },

  removeSpriteFramesFromTexture(texture: Texture2D): void {
    for (const key of frames.keys())
      if (spriteFrameCache.getSpriteFrame(key)!.getTexture() === texture) frames.delete(key);
  },

  removeSpriteFrames(): void {
    frames.clear();
  },

  removeUnusedSpriteFrames(): void {},
};

/** Whether the game has put it in the cache, and not only loaded its atlas. */
export function isFrameAdded(name: string): boolean {
  return frames.has(name);
}

/** A frame or a texture of either engine, an image or a canvas, a file, or `#` and the name of a frame. */
export type PictureLike = TextureLike | SpriteFrame | copra.SpriteFrame;

/** Sprites that show the same part of a texture share a frame, which the GPU then holds once. */
const sharedFrames = new WeakMap<Texture2D, Map<string, [SpriteFrame, copra.SpriteFrame]>>();
/** For each texture. A sprite that scrolls its rectangle asks for new ones without end. */
const MOST_SHARED = 512;

function partOf(texture: Texture2D, area?: copra.RectLike | null, rotated?: boolean): SpriteFrame {
  let shared = sharedFrames.get(texture);
  if (!shared || shared.size === MOST_SHARED) sharedFrames.set(texture, (shared = new Map()));
  const key = area ? `${area.x} ${area.y} ${area.width} ${area.height} ${!rotated}` : '';
  const known = shared.get(key);
  // One that the game has changed since has another native frame.
  if (known && known[0].getNative() === known[1]) return known[0];
  const frame = make(SpriteFrame, texture, area, rotated);
  shared.set(key, [frame, frame.getNative()]);
  return frame;
}

export function frameNamed(name: string): SpriteFrame | null {
  const frame = spriteFrameCache.getSpriteFrame(name);
  if (!frame) warnOnce(`No sprite frame is named "${name}".`);
  return frame ?? null;
}

/**
 * Null, with a warning, for a frame that is unknown.
 * @param area The part of a texture or a file to show. By default all of it.
 */
export function frameOf(
  picture: PictureLike | null | undefined,
  area?: copra.RectLike | null,
  rotated?: boolean,
): SpriteFrame | null {
  if (!picture) return null;
  if (picture instanceof SpriteFrame) return picture;
  if (picture instanceof copra.SpriteFrame) return wrapFrame(picture);
  if (typeof picture === 'string' && picture[0] === '#') return frameNamed(picture.slice(1));
  return partOf(textureOf(picture), area, rotated);
}

/** Calls back with copra's frame for a picture: at once, or when its texture has loaded. */
export function withNativeFrame(
  picture: PictureLike | null | undefined,
  use: (frame: copra.SpriteFrame) => void,
): void {
  const frame = frameOf(picture);
  frame?.getTexture()?.whenLoaded(() => use(frame.getNative()));
}
