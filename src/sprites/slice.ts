import type { FrameSlice } from '../graphics/sprite-frame.ts';
import { Rect } from '../math/rect.ts';
import { type Point, Vec2 } from '../math/vec2.ts';
import type { Sprite } from './sprite.ts';

/**
 * A slice of the frame that a sprite shows, such as a hit box from Aseprite, or null if this frame
 * has none of that name. It is in the sprite's own space, flipped and stretched as the picture is.
 */
export function getSlice(sprite: Sprite, name: string): FrameSlice | null {
  const frame = sprite.getSpriteFrame();
  const slice = frame?.slices?.get(name);
  if (!frame || !slice) return null;
  const size = sprite.getContentSize();
  const place = ({ x, y }: Point): Vec2 => {
    const across = (x * size.width) / frame.originalSize.width;
    const up = (y * size.height) / frame.originalSize.height;
    return new Vec2(
      sprite.isFlippedX() ? size.width - across : across,
      sprite.isFlippedY() ? size.height - up : up,
    );
  };
  const { rect, pivot, userInfo } = slice;
  const [a, b] = [place(rect), place({ x: rect.getMaxX(), y: rect.getMaxY() })];
  return {
    rect: new Rect(
      Math.min(a.x, b.x),
      Math.min(a.y, b.y),
      Math.abs(a.x - b.x),
      Math.abs(a.y - b.y),
    ),
    pivot: pivot && place(pivot),
    userInfo,
  };
}
