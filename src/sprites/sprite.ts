import * as internal from '../graphics/internal.ts';
import { FLIP_X, FLIP_Y } from '../graphics/quad-layout.ts';
import { SpriteFrame, WHITE_FRAME } from '../graphics/sprite-frame.ts';
import { type Texture2D, WHITE_TEXTURE } from '../graphics/texture.ts';
import { Rect, type RectLike } from '../math/rect.ts';
import type { SizeLike } from '../math/size.ts';
import { Vec2 } from '../math/vec2.ts';
import { setFlip, setFrame } from '../scene/look.ts';
import { rowOf } from '../scene/node.ts';
import { setContentSize, setAnchorPoint } from '../scene/transform.ts';
import { BlendingNode } from './blending-node.ts';
import { frameOf, type Picture } from './picture.ts';

/**
 * A picture, anchored at its centre. Its content size is the picture's before trimming. Rotated,
 * trimmed and polygon frames need no handling. Sprites batch by themselves, with 16 or 32 textures
 * to a draw call, across normal and additive blending.
 */
export class Sprite extends BlendingNode {
  static createWithTexture(texture: Texture2D, rect?: RectLike, rotated?: boolean): Sprite {
    return this.create(texture, rect, rotated);
  }

  static createWithSpriteFrame(frame: SpriteFrame): Sprite {
    return this.create(frame);
  }

  static createWithSpriteFrameName(name: string): Sprite {
    return this.create(name);
  }

  /** @param rect The part of the picture's texture to show, in pixels from its top left. */
  constructor(picture?: Picture, rect?: RectLike, rotated = false) {
    super();
    const row = rowOf(this);
    let frame = picture === undefined ? null : frameOf(picture);
    if (rect) frame = new SpriteFrame(frame?.texture ?? WHITE_TEXTURE, rect, rotated);
    const anchor = frame?.anchor ?? Vec2.ANCHOR_MIDDLE;
    setAnchorPoint(row, anchor.x, anchor.y);
    if (!frame) return;
    setFrame(row, frame);
    setContentSize(row, frame.originalSize.width, frame.originalSize.height);
  }

  /** Shows another picture, and takes on its size, and its anchor if it has one. */
  setSpriteFrame(picture: Picture): void {
    const frame = frameOf(picture);
    setFrame(rowOf(this), frame);
    this.setContentSize(frame.originalSize);
    if (frame.anchor) this.setAnchorPoint(frame.anchor);
  }

  getSpriteFrame(): SpriteFrame | null {
    return rowOf(this).frame;
  }

  isFrameDisplayed(frame: SpriteFrame): boolean {
    const shown = this.getSpriteFrame();
    return shown?.texture === frame.texture && shown.rect.equals(frame.rect);
  }

  /**
   * A name shows that whole picture. A `Texture2D` keeps the sprite's texture rect and outline.
   * Null draws plain colour.
   */
  setTexture(texture: Texture2D | string | null): void {
    const old = this.getSpriteFrame();
    if (typeof texture === 'string' || !old) {
      if (texture) this.setSpriteFrame(texture);
      return;
    }
    const { rect, rotated, offset, originalSize, [internal.polygon]: polygon } = old;
    setFrame(
      rowOf(this),
      new SpriteFrame(texture ?? WHITE_TEXTURE, rect, rotated, offset, originalSize, { polygon }),
    );
  }

  getTexture(): Texture2D | null {
    const texture = this.getSpriteFrame()?.texture;
    return texture && texture !== WHITE_TEXTURE ? texture : null;
  }

  /**
   * Shows part of the texture, in pixels from its top left. Beyond the edges a repeating texture
   * tiles. A sprite without a texture becomes a rectangle of its colour.
   */
  setTextureRect(rect: RectLike, rotated = false, untrimmedSize: SizeLike = rect): void {
    const { texture } = this.getSpriteFrame() ?? WHITE_FRAME;
    this.setSpriteFrame(new SpriteFrame(texture, rect, rotated, Vec2.ZERO, untrimmedSize));
  }

  getTextureRect(): Rect {
    return this.getSpriteFrame()?.rect ?? Rect.ZERO;
  }

  isTextureRectRotated(): boolean {
    return this.getSpriteFrame()?.rotated ?? false;
  }

  /** Mirrors the picture inside the content box. The anchor and the children stay put. */
  setFlippedX(flipped: boolean): void {
    setFlip(rowOf(this), FLIP_X, flipped);
  }

  isFlippedX(): boolean {
    return rowOf(this).has(FLIP_X);
  }

  setFlippedY(flipped: boolean): void {
    setFlip(rowOf(this), FLIP_Y, flipped);
  }

  isFlippedY(): boolean {
    return rowOf(this).has(FLIP_Y);
  }
}
