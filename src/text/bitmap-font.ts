import { withOrdinaryPages } from '../assets/loaders/font-pages.ts';
import { pixelsOf } from '../assets/pixels.ts';
import { countItems, gridFont } from '../formats/bitmap-font/grid.ts';
import type { BitmapFontData, BitmapGlyph } from '../formats/bitmap-font/font.ts';
import type { Shader } from '../graphics/shader.ts';
import { SpriteFrame } from '../graphics/sprite-frame.ts';
import { Texture2D } from '../graphics/texture.ts';
import { Rect } from '../math/rect.ts';
import { frameOf, type Picture } from '../sprites/picture.ts';
import { show } from '../support/checks.ts';
import * as internal from '../support/internal.ts';
import { distanceFieldShader } from './bitmap-shaders.ts';
import { Font, Glyph } from './font.ts';
import { GlyphImage } from './glyph-image.ts';

/** Ems, for a font without a space. */
const SPACE_WIDTH = 1 / 4;

/** Each picture's char maps, by item size and first letter, so that labels share them. */
const charMaps = new WeakMap<SpriteFrame, Map<string, BitmapFont>>();

/**
 * Letters that are cut from images.
 *
 * BMFont files load as text, XML, JSON or binary, with kerning, grey pages, packed channels,
 * encoded outlines, and SDF or MSDF under a `distanceField` tag. A file has at most 64 MB and 1,024
 * pages, and a char map 65,536 items. The font is slanted for italics and drawn several times over
 * for bold and outlines, and its shadow is never blurred. A page with no transparency, or with
 * inverted channels, gives white letters, which a label's colour tints.
 */
export class BitmapFont extends Font {
  /**
   * Equal items in rows from the top left of a picture.
   * @param startChar The letter of the first item, or its code. The rest count up from it.
   */
  static fromCharMap(
    picture: Picture,
    itemWidth: number,
    itemHeight: number,
    startChar: string | number,
  ): BitmapFont {
    const frame = frameOf(picture);
    const { originalSize } = frame;
    const item = { width: itemWidth, height: itemHeight };
    const first = typeof startChar === 'string' ? startChar.codePointAt(0) : startChar;
    if (first === undefined || !Number.isInteger(first)) {
      throw new TypeError(`A char map starts at a letter or its code, not at ${show(startChar)}.`);
    }
    if (countItems(originalSize, item) === 0) {
      throw new RangeError(
        `A char map of ${originalSize.width} × ${originalSize.height} pixels holds no item of ` +
          `${show(itemWidth)} × ${show(itemHeight)}.`,
      );
    }
    if (!charMaps.has(frame)) charMaps.set(frame, new Map());
    const known = charMaps.get(frame)!;
    const key = `${itemWidth} ${itemHeight} ${first}`;
    if (!known.has(key))
      known.set(key, new BitmapFont(gridFont(originalSize, item, first), [frame]));
    return known.get(key)!;
  }

  /** The points that it was made at, and the size of a label that asks for no other. */
  readonly size: number;
  /** @internal */
  readonly [internal.ascent]: number;
  readonly lineHeight: number;
  /** @internal */
  override readonly [internal.textures]: readonly Texture2D[];
  readonly #data: BitmapFontData;
  readonly #pages: readonly SpriteFrame[];
  readonly #fieldShader: Shader | null;

  /**
   * @param data From `parseBitmapFont`.
   * @param pages A picture for each of `data.pages`. It may be a frame of an atlas, if not rotated.
   */
  constructor(data: BitmapFontData, pages: readonly Picture[]) {
    super();
    const needed = Math.max(data.pages.length, 1);
    if (pages.length < needed) {
      throw new RangeError(`BitmapFont: the font needs ${needed} pages, and got ${pages.length}.`);
    }
    const frames = pages.map(frameOf);
    const rotated = frames.find((page) => page.rotated);
    if (rotated) {
      throw new Error(`BitmapFont: the frame "${rotated.name}" is rotated. Pack it upright.`);
    }
    const { font, textures, origins } = withOrdinaryPages(
      { Texture2D, pixelsOf },
      data,
      frames.map((frame) => frame.texture),
    );
    this.#data = font;
    this.#pages = textures.map((texture, i) => {
      const { rect, offset, originalSize } = frames[origins[i]];
      return new SpriteFrame(texture, rect, false, offset, originalSize);
    });
    this.#fieldShader = data.distanceRange > 0 ? distanceFieldShader(data.distanceRange) : null;
    this.size = data.size;
    this[internal.ascent] = data.base;
    this.lineHeight = data.lineHeight;
    this[internal.textures] = textures;
  }

  /** @internal */
  [internal.clusterOf](): null {
    return null;
  }

  /** @internal */
  [internal.findKerning](): number {
    return 0;
  }

  /** @internal */
  [internal.strike](): null {
    return null;
  }

  /** @internal The picture at a code, even one that text never shows. */
  [internal.imageAt](code: number): GlyphImage | null {
    const found = this.#data.glyphs.get(code);
    return found ? this.#imageOf(found) : null;
  }

  protected makeGlyph(text: string, code: number): Glyph {
    const { glyphs, fallback, kernings } = this.#data;
    const isBlank = text.trim() === '';
    const found = glyphs.get(code) ?? (isBlank ? glyphs.get(32) : fallback);
    const blankWidth = fallback?.xAdvance ?? this.size * SPACE_WIDTH;
    const glyph = new Glyph(text, code, found?.xAdvance ?? (isBlank ? blankWidth : 0));
    glyph.image = found ? this.#imageOf(found) : null;
    glyph.kernings = kernings.has(code) ? new Map(kernings.get(code)) : null;
    return glyph;
  }

  #imageOf(glyph: BitmapGlyph): GlyphImage | null {
    const { texture, rect, offset, originalSize } = this.#pages[glyph.page];
    // Where the page's top left would be in the texture, had nothing been trimmed from it.
    const x = rect.x - offset.x - (originalSize.width - rect.width) / 2 + glyph.x;
    const y = rect.y + offset.y - (originalSize.height - rect.height) / 2 + glyph.y;
    const left = Math.max(x, rect.x);
    const top = Math.max(y, rect.y);
    const width = Math.min(x + glyph.width, rect.x + rect.width) - left;
    const height = Math.min(y + glyph.height, rect.y + rect.height) - top;
    if (width <= 0 || height <= 0) return null;
    return new GlyphImage(
      texture,
      this.#fieldShader,
      new Rect(left, top, width, height),
      new Rect(
        glyph.xOffset + left - x,
        this[internal.ascent] - glyph.yOffset - (top - y) - height,
        width,
        height,
      ),
    );
  }
}
