import type { Animation } from '../graphics/animation.ts';
import type { SpriteFrame } from '../graphics/sprite-frame.ts';
import type { Texture2D } from '../graphics/texture.ts';
import type * as bitmapFont from './loaders/bitmap-font.ts';
import type * as particles from './loaders/particles.ts';
import type * as sound from './loaders/sound.ts';
import type * as tileMap from './loaders/tile-map.ts';
import type * as webFont from './loaders/web-font.ts';

/** What a store keeps, by kind. Each kind has its own names. */
export interface AssetKinds {
  texture: Texture2D;
  frame: SpriteFrame;
  animation: Animation;
  /** The names of its frames, in the file's order. */
  atlas: readonly string[];
  /** The names of its animations. */
  'animation list': readonly string[];
  'bitmap font': Awaited<ReturnType<typeof bitmapFont.load>>;
  'web font': Awaited<ReturnType<typeof webFont.load>>;
  'particle effect': Awaited<ReturnType<typeof particles.load>>;
  'tile map': Awaited<ReturnType<typeof tileMap.load>>;
  sound: Awaited<ReturnType<typeof sound.load>>;
  /** Any other file. */
  file: Uint8Array;
}

export type AssetKind = keyof AssetKinds;
