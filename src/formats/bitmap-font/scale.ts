import { mapValues } from '../../support/maps.ts';
import type { BitmapFontData, BitmapGlyph } from './font.ts';

/** The same font with every length divided by `resolution`: from its pixels to points. */
export function fontInPoints(font: BitmapFontData, resolution: number): BitmapFontData {
  if (resolution === 1) return font;
  const glyphOf = (glyph: BitmapGlyph): BitmapGlyph => ({
    ...glyph,
    x: glyph.x / resolution,
    y: glyph.y / resolution,
    width: glyph.width / resolution,
    height: glyph.height / resolution,
    xOffset: glyph.xOffset / resolution,
    yOffset: glyph.yOffset / resolution,
    xAdvance: glyph.xAdvance / resolution,
  });
  return {
    ...font,
    size: font.size / resolution,
    lineHeight: font.lineHeight / resolution,
    base: font.base / resolution,
    glyphs: mapValues(font.glyphs, glyphOf),
    fallback: font.fallback && glyphOf(font.fallback),
    kernings: mapValues(font.kernings, (pairs) =>
      mapValues(pairs, (amount) => amount / resolution),
    ),
  };
}
