/** Textures, frames, animations and their caches. */
import * as animations from '../../../cc/assets/animation.ts';
import { storeNameOf } from '../../../cc/assets/files.ts';
import { isFrameAdded, spriteFrameCache } from '../../../cc/assets/frame-cache.ts';
import { SpriteFrame } from '../../../cc/assets/sprite-frame.ts';
import { textureCache, type TextureLike } from '../../../cc/assets/texture-cache.ts';
import { Texture2D } from '../../../cc/assets/texture.ts';
import { getDirector } from '../../../cc/app/current.ts';
import { make } from '../../../cc/base/class.ts';
import { warnOnce } from '../../../cc/lenient/warn.ts';
import * as copra from '../../../index.ts';
import { bind, needless } from '../bridge/definition.ts';
import { fileExists } from '../bridge/framework.ts';
import { Ref } from './ref.ts';

/** Undefined, with a warning, if there is no such picture. Cocos then makes nothing. */
export function textureIn(file: string): Texture2D | undefined {
  const texture = textureCache.getTextureForKey(storeNameOf(file));
  if (!texture) warnOnce(`There is no picture ${file}.`);
  return texture;
}

/** Files are read at once, but a game expects to hear in a later frame. */
export function inNextFrame(callback: () => unknown): void {
  getDirector().getScheduler().schedule(callback, {}, 0, 0, 0, false);
}

/** The atlases that `addSpriteFrames` was given. */
const atlases = new Set<string>();

/** Every atlas is in memory, but games count on finding only the frames that they have added. */
function getSpriteFrame(name: string): SpriteFrame | undefined {
  return isFrameAdded(name) ? spriteFrameCache.getSpriteFrame(name) : undefined;
}

export function addSpriteFrames(file: string, image?: TextureLike): void {
  const name = storeNameOf(file);
  if (!fileExists(name)) return warnOnce(`There is no atlas ${file}.`);
  atlases.add(name);
  spriteFrameCache.addSpriteFrames(name, typeof image === 'string' ? textureIn(image) : image);
}

/** The caches belong to the page, which may have run another game. */
export function emptyCaches(): void {
  textureCache.removeAllTextures();
  spriteFrameCache.removeSpriteFrames();
  atlases.clear();
}

const RGBA8888 = 2;

/** Stands for a picture on its way to becoming a texture. Its pixels cannot be read. */
class Image {
  texture: Texture2D | undefined;

  initWithImageFile(file: string): boolean {
    return (this.texture = textureIn(file)) !== undefined;
  }

  getWidth(): number {
    return this.texture?.getPixelsWide() ?? 0;
  }

  getHeight(): number {
    return this.texture?.getPixelsHigh() ?? 0;
  }

  getFilePath(): string {
    return this.texture?.url ?? '';
  }
}

/** @internal */
export const textureClasses = {
  Image: bind(Image, Ref, {
    statics: {
      create: () => new Image(),
      ...needless('setPVRImagesHavePremultipliedAlpha', 'setPNGPremultipliedAlphaEnabled'),
    },
  }),
  Texture2D: bind(Texture2D, Ref, {
    statics: {
      getDefaultAlphaPixelFormat: () => RGBA8888,
      ...needless('setDefaultAlphaPixelFormat', 'PVRImagesHavePremultipliedAlpha'),
    },
    methods: {
      getPixelFormat: () => RGBA8888,
      getBitsPerPixelForFormat: () => 32,
      // It stands for its own number in `setUniformTexture`.
      getName() {
        return this;
      },
      initWithImage(image: Image) {
        this.initWithElement(image.texture ?? null);
        return this.isLoaded();
      },
      getPath() {
        return this.url ?? '';
      },
    },
  }),
  TextureCache: bind(textureCache, Ref, {
    methods: {
      addImage(source: string | Image, key?: string) {
        if (!(source instanceof Image)) return textureIn(source) ?? null;
        return source.texture && textureCache.addUIImage(source.texture, key && storeNameOf(key));
      },
      addImageAsync: (file: string, loaded: (texture?: Texture2D) => unknown) =>
        inNextFrame(() => loaded(textureIn(file))),
      getTextureForKey: (file: string) => textureCache.getTextureForKey(storeNameOf(file)),
      getCachedTextureInfo: () => copra.assets.names('texture').join('\n'),
      ...needless('unbindImageAsync', 'unbindAllImageAsync', 'reloadTexture'),
    },
  }),
  SpriteFrame: bind(SpriteFrame, Ref),
  SpriteFrameCache: bind(spriteFrameCache, Ref, {
    statics: { destroyInstance: () => spriteFrameCache.removeSpriteFrames() },
    methods: {
      addSpriteFrames,
      addSpriteFramesWithFile: addSpriteFrames,
      addSpriteFramesAsync: (file: string, image: string, loaded: () => unknown) =>
        inNextFrame(() => (addSpriteFrames(file, image), loaded())),
      getSpriteFrame,
      getSpriteFrameByName: getSpriteFrame,
      isSpriteFramesWithFileLoaded: (file: string) => atlases.has(storeNameOf(file)),
      removeSpriteFramesFromFile(file: string) {
        atlases.delete(storeNameOf(file));
        this.removeSpriteFramesFromFile(file);
      },
    },
  }),
  AnimationFrame: bind(animations.AnimationFrame, Ref),
  Animation: bind(animations.Animation, Ref, {
    statics: {
      createWithSpriteFrames: (frames: SpriteFrame[], delay?: number, loops?: number) =>
        make(animations.Animation, frames, delay, loops),
    },
  }),
  AnimationCache: bind(animations.animationCache, Ref, {
    statics: needless('destroyInstance'),
    methods: {
      addAnimationsWithFile(file: string) {
        this.addAnimations(file);
      },
    },
  }),
};
