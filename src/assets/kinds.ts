import type { Animation } from '../graphics/animation.ts';
import type { SpriteFrame } from '../graphics/sprite-frame.ts';
import type { Texture2D } from '../graphics/texture.ts';
import type * as bitmapFont from './loaders/bitmap-font.ts';
import type * as particles from './loaders/particles.ts';
import type * as sound from './loaders/sound.ts';
import type * as tileMap from './loaders/tile-map.ts';
import type * as webFont from './loaders/web-font.ts';

/** The things in one file, by name. */
export interface Shelf<T> {
  get(name: string): T | undefined;
  keys(): Iterable<string>;
}

export interface Atlas {
  readonly textures: readonly Texture2D[];
  readonly frames: Shelf<SpriteFrame>;
  readonly animations: Shelf<Animation>;
}

/** What a store keeps, by kind. Each kind has its own names. */
export interface AssetKinds {
  texture: Texture2D;
  frame: SpriteFrame;
  animation: Animation;
  atlas: Atlas;
  'animation list': Shelf<Animation>;
  'bitmap font': Awaited<ReturnType<typeof bitmapFont.load>>;
  'web font': Awaited<ReturnType<typeof webFont.load>>;
  'particle effect': Awaited<ReturnType<typeof particles.load>>;
  'tile map': Awaited<ReturnType<typeof tileMap.load>>;
  sound: Awaited<ReturnType<typeof sound.load>>;
  /** A file of no other kind. */
  file: Uint8Array;
  /** The same, read as UTF-8. */
  text: string;
  /** The same, if it is JSON or a property list, as plain objects and arrays. */
  data: unknown;
}

export type AssetKind = keyof AssetKinds;
