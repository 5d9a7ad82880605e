import { rowOf } from '../../scene/node.ts';
import { setFrame } from '../../scene/look.ts';
import { frameOf, type Picture } from '../../sprites/picture.ts';
import { Sprite } from '../../sprites/sprite.ts';

/** A sprite whose size is the game's choice, and so outlasts a change of picture. */
export class StretchedSprite extends Sprite {
  /** Keeps the size and the anchor, unless there is no size yet. */
  override setSpriteFrame(picture: Picture): void {
    const { width, height } = this.getContentSize();
    if (width === 0 && height === 0) super.setSpriteFrame(picture);
    else setFrame(rowOf(this), frameOf(picture));
  }
}
