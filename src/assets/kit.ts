import { Animation, AnimationFrame } from '../graphics/animation.ts';
import { SpriteFrame } from '../graphics/sprite-frame.ts';
import { Texture2D } from '../graphics/texture.ts';
import { platform } from '../platform/adapter.ts';
import { Ref } from '../support/ref.ts';
import { exactPixelsOf, textureLike, withColorKey } from './images.ts';
import { pixelsOf } from './pixels.ts';

/**
 * What the loaders that come by `import()` need of the engine. They are handed it, because a bundler
 * makes a file of each module that they and the game both import, and the game would wait for them all.
 */
export const kit = {
  Animation,
  AnimationFrame,
  Ref,
  SpriteFrame,
  Texture2D,
  exactPixelsOf,
  pixelsOf,
  platform,
  textureLike,
  withColorKey,
};

export type Kit = typeof kit;
