import type { SizeLike } from '../../math/size.ts';
import type { BitmapFontData, BitmapGlyph } from './font.ts';

/** More than any char map has, and few enough to list at once. */
const MAX_GRID_ITEMS = 65_536;

/** How many whole items an image holds, or 0 if their size makes no sense. */
export function countItems(image: SizeLike, item: SizeLike): number {
  if (!(item.width >= 1 && item.height >= 1)) return 0;
  return Math.floor(image.width / item.width) * Math.floor(image.height / item.height);
}

/** A char map as a bitmap font: equal items in rows from the top left, counting up from `firstCode`. */
export function gridFont(image: SizeLike, item: SizeLike, firstCode: number): BitmapFontData {
  const { width, height } = item;
  const columns = Math.floor(image.width / width);
  const glyphs = new Map<number, BitmapGlyph>();
  const alike = { width, height, xOffset: 0, yOffset: 0, xAdvance: width, page: 0, channel: 15 };
  for (let i = 0; i < Math.min(countItems(image, item), MAX_GRID_ITEMS); i++) {
    const [x, y] = [(i % columns) * width, Math.floor(i / columns) * height];
    glyphs.set(firstCode + i, { x, y, ...alike });
  }
  return {
    size: height,
    lineHeight: height,
    base: height,
    pages: [''],
    glyphs,
    // A letter that it lacks still takes up its place.
    fallback: { x: 0, y: 0, ...alike, width: 0 },
    kernings: new Map(),
    isPacked: false,
    channels: null,
    distanceRange: 0,
  };
}
