import { show } from '../support/checks.ts';
import { Font } from './font.ts';
import { systemFontOf } from './system-font.ts';

/** A family such as `Arial` or `Georgia, serif`, the name of a loaded font file, or a `BitmapFont`. */
export type FontSource = string | Font;

export function fontOf(source: FontSource, bold: boolean, italic: boolean): Font {
  if (source instanceof Font) return source;
  if (typeof source !== 'string') {
    throw new TypeError(`Label: expected a font's name or a BitmapFont, got ${show(source)}.`);
  }
  return systemFontOf(source, bold, italic);
}
