/** Where pictures are painted on their way to the atlas. */
import { Rect, type RectLike } from '../math/rect.ts';
import { glyphAtlas, PAGE_SIZE } from './glyph-atlas.ts';
import { GlyphImage } from './glyph-image.ts';
import { type Context, makeContext } from './measure.ts';

let scratch: Context | null = null;
/** It is slow to set. */
let scratchFont = '';

/**
 * Puts a new picture in the atlas. Without a canvas it takes its room, and stays blank.
 * @param ink Pixels from the pen, y up.
 * @param paint Has the pen at the origin, y down. What is too large for a page is scaled by `fit`.
 */
export function paintImage(
  ink: RectLike,
  font: string | null,
  paint: (context: Context, fit: number) => void,
): GlyphImage {
  // Two texels more: one for antialiasing, and a clear one between neighbours.
  const left = Math.floor(ink.x - 2);
  const bottom = Math.floor(ink.y - 2);
  const width = Math.ceil(ink.x + ink.width + 2) - left;
  const height = Math.ceil(ink.y + ink.height + 2) - bottom;
  const fit = Math.min(1, PAGE_SIZE / Math.max(width, height));
  const [across, down] = [width, height].map((side) => Math.max(3, Math.round(side * fit)));
  scratch ??= makeContext(PAGE_SIZE);
  if (scratch) {
    if (font && font !== scratchFont) scratch.font = scratchFont = font;
    scratch.clearRect(0, 0, across, down);
    scratch.save();
    scratch.setTransform(fit, 0, 0, fit, -left * fit, (height + bottom) * fit);
    paint(scratch, fit);
    scratch.restore();
  }
  const inner = scratch && scratch.getImageData(1, 1, across - 2, down - 2);
  const { texture, place } = glyphAtlas.add(across, down, inner);
  return new GlyphImage(texture, null, place, new Rect(left, bottom, width, height));
}

/** The box around some others, and a margin on each side. */
export function boxAround(boxes: readonly Rect[], margin: number): Rect {
  const { x, y, width, height } = boxes.reduce((all, box) => all.unionWithRect(box));
  return new Rect(x - margin, y - margin, width + 2 * margin, height + 2 * margin);
}
