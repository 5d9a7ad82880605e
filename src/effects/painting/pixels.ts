import type { Pixels } from '../../graphics/texture.ts';
import type { Rect, RectLike } from '../../math/rect.ts';

export function checkArea({ x, y, width, height }: RectLike, whole: Rect): void {
  const inside = x >= 0 && y >= 0 && x + width <= whole.width && y + height <= whole.height;
  if (inside && width > 0 && height > 0 && [x, y, width, height].every(Number.isInteger)) return;
  throw new RangeError(
    `readPixels: ${width} × ${height} at (${x}, ${y}) is not whole pixels within ${whole.width} × ${whole.height}.`,
  );
}

/** Undoes the multiplication by alpha. Added light has more colour than alpha, and gains the alpha to show. */
export function straighten(pixels: Pixels): Pixels {
  const { data } = pixels;
  for (let at = 0; at < data.length; at += 4) {
    const alpha = (data[at + 3] = Math.max(data[at], data[at + 1], data[at + 2], data[at + 3]));
    if (alpha > 0 && alpha < 255) for (let i = at; i < at + 3; i++) data[i] *= 255 / alpha;
  }
  return pixels;
}
