import { Color4B, packPremultiplied, type Rgba, WHITE } from '../math/color.ts';
import { checkRgb } from '../scene/tint.ts';
import { finite, nonNegative } from '../support/checks.ts';
import * as internal from '../support/internal.ts';
import type { Font, Glyph } from './font.ts';
import { type FontSource, fontOf, lookUp } from './font-source.ts';

export interface TextOutline {
  readonly color: Rgba;
  /** Points beyond the edge of each letter. */
  readonly size: number;
}

/** How text looks. In a span, what is left out comes from the label. */
export interface TextStyle {
  readonly font?: FontSource;
  /** Points. By default a bitmap font's own size, and 12 for any other. */
  readonly fontSize?: number;
  readonly color?: Rgba;
  readonly bold?: boolean;
  readonly italic?: boolean;
  readonly underline?: boolean;
  readonly strikethrough?: boolean;
  readonly outline?: TextOutline | null;
}

export interface TextSpan extends TextStyle {
  readonly text: string;
}

export const DEFAULT_FAMILY = 'sans-serif';
const DEFAULT_SIZE = 12;
/** UTF-16 units in one label: a long novel. */
export const MAX_TEXT_LENGTH = 1_000_000;

/** A `TextStyle` with nothing left open, as layout and painting read it. */
export class Style {
  readonly source: FontSource;
  readonly font: Font;
  /** Points. */
  readonly size: number;
  /** Points for each unit of the font. */
  readonly scale: number;
  /** Colours are packed and premultiplied. */
  readonly color: number;
  readonly outlineColor: number;
  readonly outlineSize: number;
  readonly bold: boolean;
  readonly italic: boolean;
  readonly underline: boolean;
  readonly strikethrough: boolean;
  /** For a text that is all in this style. */
  readonly runs: readonly StyleRun[] = [{ style: this, end: MAX_TEXT_LENGTH }];

  /** @param source The style's font, if it has been looked up before. */
  constructor(
    { font = DEFAULT_FAMILY, fontSize, color, outline, ...flags }: TextStyle,
    source = lookUp(font),
  ) {
    this.source = source;
    this.bold = !!flags.bold;
    this.italic = !!flags.italic;
    this.underline = !!flags.underline;
    this.strikethrough = !!flags.strikethrough;
    this.font = fontOf(source, this.bold, this.italic);
    fontSize ??= this.font[internal.textures].length > 0 ? this.font.size : DEFAULT_SIZE;
    this.size = nonNegative('Label', 'the font size', fontSize);
    this.scale = this.size / this.font.size;
    this.color = color ? packChecked(color) : WHITE;
    this.outlineColor = outline ? packChecked(outline.color) : 0;
    this.outlineSize = outline ? nonNegative('Label', 'the size of an outline', outline.size) : 0;
  }

  /** Points to add between two of its glyphs. */
  kerning(left: Glyph, right: Glyph): number {
    return (
      (left.kernings?.get(right.code) ?? this.font[internal.findKerning](left, right)) * this.scale
    );
  }
}

let latest: Style | undefined;

/** Labels tend to be made in series. Those that share one style are smaller and quicker. */
export function styleOf(style: TextStyle, source?: FontSource): Style {
  const made = new Style(style, source);
  const keys = Object.keys(made) as (keyof Style)[];
  if (!keys.every((key) => key === 'runs' || made[key] === latest?.[key])) latest = made;
  return latest!;
}

/** One that later changes to `style` and its colours do not reach. */
export function copyOfStyle(style: TextStyle): TextStyle {
  const { color, outline } = style;
  return {
    ...style,
    ...(color && { color: checkColor(color) }),
    ...(outline && { outline: { color: checkColor(outline.color), size: outline.size } }),
  };
}

/** A copy, which later changes to `color` do not reach. */
export function checkColor(color: Rgba): Color4B {
  checkRgb('A colour', color);
  for (const channel of [color.r, color.g, color.b, color.a ?? 0]) finite('A colour', channel);
  return Color4B.from(color);
}

export function packChecked(color: Rgba): number {
  return packPremultiplied(checkColor(color));
}

/** A style, and the index in the string where it stops, unless that ends first. */
export interface StyleRun {
  readonly style: Style;
  readonly end: number;
}
