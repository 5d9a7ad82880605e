import * as internal from '../../graphics/internal.ts';
import type { RectLike } from '../../math/rect.ts';
import { showGeometry } from '../../scene/drawable.ts';
import type { Geometry } from '../../scene/geometry.ts';
import { contentBoxOf, frameRectOf, setFrame } from '../../scene/look.ts';
import { rowOf } from '../../scene/node.ts';
import { invalidateDraw } from '../../scene/row.ts';
import { frameOf, type Picture } from '../../sprites/picture.ts';
import { Sprite } from '../../sprites/sprite.ts';

/** A sprite whose size is the game's choice, and so outlasts a change of picture. It draws as a `GeometryNode` does. */
export class StretchedSprite extends Sprite {
  constructor(picture?: Picture, rect?: RectLike) {
    super(picture, rect);
    showGeometry(this);
  }

  /** Keeps the size and the anchor, unless there is no size yet. */
  override setSpriteFrame(picture: Picture): void {
    const { width, height } = this.getContentSize();
    if (width === 0 && height === 0) super.setSpriteFrame(picture);
    else setFrame(rowOf(this), frameOf(picture));
  }

  buildDraw(geometry: Geometry): void {
    const row = rowOf(this);
    if (row.frame) geometry.addSpriteFrame(row.frame, frameRectOf(row));
  }

  invalidateDraw(): void {
    invalidateDraw(rowOf(this));
  }

  getDrawBounds(): RectLike | null {
    const row = rowOf(this);
    return row.frame?.[internal.overflows] ? null : contentBoxOf(row);
  }
}
