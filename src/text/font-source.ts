import type { LoadedBitmapFont } from '../assets/loaders/bitmap-font.ts';
import type { LoadedWebFont } from '../assets/loaders/web-font.ts';
import { assets } from '../assets/store.ts';
import type { Picture } from '../sprites/picture.ts';
import { show } from '../support/checks.ts';
import { BitmapFont } from './bitmap-font.ts';
import { Font } from './font.ts';
import { systemFontOf } from './system-font.ts';

/**
 * A family such as `Arial` or `Georgia, serif`; the name of a font file in `assets`; a font from
 * another store; or a `BitmapFont`.
 */
export type FontSource = string | LoadedWebFont | LoadedBitmapFont | BitmapFont;

/** The name of a loaded char map plist, or what `BitmapFont.fromCharMap` takes. */
export type CharMap =
  | [plist: string]
  | [picture: Picture, itemWidth: number, itemHeight: number, startChar: string | number];

export function charMapFont(charMap: CharMap): FontSource {
  return charMap.length === 1 ? charMap[0] : BitmapFont.fromCharMap(...charMap);
}

const bitmapFonts = new WeakMap<LoadedBitmapFont, BitmapFont>();

/** Turns the name of a file into what it holds, so that a label outlives the file's unloading. */
export function lookUp(source: FontSource): FontSource {
  if (typeof source !== 'string') return source;
  // A name like these is no family, so failing to find it is an error.
  if (/\.(fnt|xml|json|plist)$/i.test(source)) return assets.get('bitmap font', source);
  if (/\.(ttf|ttc|otf|woff2?)$/i.test(source)) return assets.get('web font', source);
  return assets.find('bitmap font', source) ?? assets.find('web font', source) ?? source;
}

/** @param source From `lookUp`. */
export function fontOf(source: FontSource, bold: boolean, italic: boolean): Font {
  if (typeof source === 'string') return systemFontOf(source, bold, italic);
  if (source instanceof Font) return source;
  if (!source || typeof source !== 'object' || !('family' in source || 'textures' in source)) {
    throw new TypeError(`Label: expected a font's name or a BitmapFont, got ${show(source)}.`);
  }
  if ('family' in source) return systemFontOf(source.family, bold, italic);
  let font = bitmapFonts.get(source);
  if (!font) bitmapFonts.set(source, (font = new BitmapFont(source, source.textures)));
  return font;
}
