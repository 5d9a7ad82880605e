import type { Texture2D } from '../graphics/texture.ts';
import type { RectLike } from '../math/rect.ts';
import * as internal from '../support/internal.ts';
import type { GlyphImage } from './glyph-image.ts';

/** What a font draws in one piece: a letter with its marks, an emoji, or a word of a joined script. */
export class Glyph {
  readonly text: string;
  /** The code point, or -1 for several. */
  readonly code: number;
  /** In the font's units. */
  readonly advance: number;
  /** A line may end in any number of these without growing. */
  readonly isSpace: boolean;
  /** Has colours of its own, which the text's colour leaves alone. */
  isColored = false;
  /** In a bitmap font. Other fonts have a picture for each `Strike`. */
  image: GlyphImage | null = null;
  /** In a system font: the box around its ink, in the font's units from the pen, y up. */
  bounds: RectLike | null = null;
  /** By the code of the glyph that follows, in the font's units. */
  kernings: Map<number, number> | null = null;

  constructor(text: string, code: number, advance: number) {
    this.text = text;
    this.code = code;
    this.advance = advance;
    this.isSpace = /^[\t \u1680\u2000-\u2006\u2008-\u200a\u205f\u3000]$/.test(text);
  }
}

/** A glyph, and the pixels from the start of its word to its pen. */
export interface Mark {
  readonly glyph: Glyph;
  readonly x: number;
}

export interface WordPainter {
  /** Tells its pictures from those of the font's other painters. */
  readonly key: string;
  paint(marks: readonly Mark[]): GlyphImage;
}

/** The pictures of a font at one size in pixels, with one effect. */
export interface Strike extends WordPainter {
  readonly size: number;
  /** @param quarters How far past a whole pixel the pen is, 0 to 3. */
  imageOf(glyph: Glyph, quarters: number): GlyphImage | null;
  /** How many of those quarters the glyph's picture is moved by. */
  shiftOf(glyph: Glyph, quarters: number): number;
}

/** Control and formatting characters: they take no room, whatever a font says. */
const UNSEEN = /[\p{Cc}\p{Default_Ignorable_Code_Point}\u2028\u2029]/u;
const TAB = 9;
const SPACES_PER_TAB = 4;
/** Codes below this are looked up in an array. */
const COMMON_CODES = 256;

/** What layout knows of a font. Lengths are in the font's own units, of which `size` make an em. */
export abstract class Font {
  abstract readonly size: number;
  /** @internal From the top of a line down to its baseline. */
  abstract readonly [internal.ascent]: number;
  abstract readonly lineHeight: number;

  /** @internal */
  readonly [internal.textures]: readonly Texture2D[] = [];
  readonly #common = Array.from<Glyph | undefined>({ length: COMMON_CODES });
  readonly #rare = new Map<number, Glyph>();

  /** @internal */
  [internal.glyphOf](code: number): Glyph {
    return (code < COMMON_CODES ? this.#common[code] : this.#rare.get(code)) ?? this.#learn(code);
  }

  /** @internal Several code points as one glyph, or null if the font must take them one by one. */
  abstract [internal.clusterOf](text: string): Glyph | null;

  /** @internal What to add to the advance of `left`, for a pair that its `kernings` lack. */
  abstract [internal.findKerning](left: Glyph, right: Glyph): number;

  /**
   * @internal All in pixels. Null if the glyphs carry their own pictures.
   * @param hollow Leaves out what the letter itself covers.
   */
  abstract [internal.strike](
    size: number,
    outline: number,
    blur: number,
    hollow: boolean,
  ): Strike | null;

  protected abstract makeGlyph(text: string, code: number): Glyph;

  #learn(code: number): Glyph {
    const text = String.fromCodePoint(code);
    let glyph: Glyph;
    if (code === TAB)
      glyph = new Glyph(text, -1, SPACES_PER_TAB * this[internal.glyphOf](32).advance);
    else glyph = UNSEEN.test(text) ? NO_GLYPH : this.makeGlyph(text, code);
    if (code < COMMON_CODES) this.#common[code] = glyph;
    else this.#rare.set(code, glyph);
    return glyph;
  }
}

/** Takes no room and leaves no ink. */
export const NO_GLYPH = /* @__PURE__ */ new Glyph('', -1, 0);
