/** From an atlas's data to the engine's frames and animations. */
import type { AtlasSlice } from '../../formats/atlas/aseprite.ts';
import type { AtlasAnimation, PackedFrame } from '../../formats/atlas/atlas.ts';
import { Animation, AnimationFrame } from '../../graphics/animation.ts';
import { type FramePolygon, PolygonInfo } from '../../geometry/polygon-info.ts';
import { type FrameSlice, SpriteFrame } from '../../graphics/sprite-frame.ts';
import type { Texture2D } from '../../graphics/texture.ts';
import { Rect, type RectLike } from '../../math/rect.ts';
import { Size } from '../../math/size.ts';
import { Vec2 } from '../../math/vec2.ts';

/** For a file that gives no timing. It is Aseprite's default. */
const FRAME_MILLISECONDS = 100;

export function spriteFrameOf(
  frame: PackedFrame,
  texture: Texture2D,
  resolution: number,
  slices: readonly AtlasSlice[],
): SpriteFrame {
  const scale = 1 / resolution;
  const rect = scale === 1 ? frame : scaled(frame, scale);
  const offset = new Vec2(frame.offsetX * scale, frame.offsetY * scale);
  const originalSize = new Size(frame.fullWidth * scale, frame.fullHeight * scale);
  return new SpriteFrame(texture, rect, frame.rotated, offset, originalSize, {
    name: frame.name,
    anchor: frame.anchor,
    polygon: frame.polygon && polygonOf(frame.polygon, scale),
    capInsets: frame.capInsets && scaled(frame.capInsets, scale),
    slices: slices.length > 0 ? slicesIn(frame, slices, scale) : undefined,
  });
}

export function animationOf(
  { frames, loops, userInfo }: AtlasAnimation<PackedFrame>,
  frameOf: (frame: PackedFrame) => SpriteFrame,
): Animation {
  const times = frames.map((frame) => frame.milliseconds || FRAME_MILLISECONDS);
  const steps = frames.map(
    (frame, i) => new AnimationFrame(frameOf(frame), times[i] / times[0], frame.userInfo),
  );
  const animation = new Animation(steps, times[0] / 1000, loops);
  animation.setUserInfo(userInfo ?? null);
  return animation;
}

/** The part of a frame that a nine-slice covers, as a frame of its own. Null for another slice. */
export function frameOfSlice({ name, keys }: AtlasSlice, drawn: PackedFrame[]): PackedFrame | null {
  const [key] = keys;
  const whole = key?.center && drawn.find(({ number }) => number! >= key.frame);
  if (!whole || whole.rotated) return null;
  const { bounds, center, pivot } = key;
  // What trimming kept of the frame, and then of the slice, from the untrimmed top left.
  const keptX = whole.offsetX + (whole.fullWidth - whole.width) / 2;
  const keptY = (whole.fullHeight - whole.height) / 2 - whole.offsetY;
  const [left, top] = [Math.max(keptX, bounds.x), Math.max(keptY, bounds.y)];
  const width = Math.max(Math.min(keptX + whole.width, bounds.x + bounds.width) - left, 0);
  const height = Math.max(Math.min(keptY + whole.height, bounds.y + bounds.height) - top, 0);
  if (width * height === 0) return null;
  return {
    ...whole,
    name,
    x: whole.x + left - keptX,
    y: whole.y + top - keptY,
    width,
    height,
    offsetX: left - bounds.x + (width - bounds.width) / 2,
    offsetY: (bounds.height - height) / 2 - (top - bounds.y),
    fullWidth: bounds.width,
    fullHeight: bounds.height,
    anchor: pivot && { x: pivot.x / bounds.width, y: 1 - pivot.y / bounds.height },
    capInsets: center,
    number: undefined,
  };
}

function slicesIn(
  { number = -1, fullHeight }: PackedFrame,
  slices: readonly AtlasSlice[],
  scale: number,
): Map<string, FrameSlice> {
  const found = new Map<string, FrameSlice>();
  for (const { name, keys, userInfo = null } of slices) {
    const { bounds, pivot } = keys.findLast(({ frame }) => frame <= number) ?? {};
    // A slice that was removed from a frame has a key with no size there.
    if (!bounds?.width || !bounds.height) continue;
    const top = fullHeight - bounds.y;
    found.set(name, {
      rect: scaled({ ...bounds, y: top - bounds.height }, scale),
      pivot: pivot ? new Vec2((bounds.x + pivot.x) * scale, (top - pivot.y) * scale) : null,
      userInfo,
    });
  }
  return found;
}

function polygonOf({ vertices, verticesUV, triangles }: FramePolygon, scale: number): PolygonInfo {
  const inPoints = (pixels: ArrayLike<number>): number[] => Array.from(pixels, (n) => n * scale);
  return new PolygonInfo({
    vertices: inPoints(vertices),
    verticesUV: inPoints(verticesUV),
    triangles,
  });
}

function scaled({ x, y, width, height }: RectLike, scale: number): Rect {
  return new Rect(x * scale, y * scale, width * scale, height * scale);
}
