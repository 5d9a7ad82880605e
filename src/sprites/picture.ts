import { assets } from '../assets/store.ts';
import { SpriteFrame, wholeFrameOf } from '../graphics/sprite-frame.ts';
import { Texture2D } from '../graphics/texture.ts';
import { show } from '../support/checks.ts';

/** A frame, a whole texture, or the name of either in `assets`. */
export type Picture = string | SpriteFrame | Texture2D;

export function frameOf(picture: Picture): SpriteFrame {
  if (picture instanceof SpriteFrame) return picture;
  if (picture instanceof Texture2D) return wholeFrameOf(picture);
  if (typeof picture === 'string') return assets.getSpriteFrame(picture);
  throw new TypeError(`Expected a name, a SpriteFrame or a Texture2D, got ${show(picture)}.`);
}
