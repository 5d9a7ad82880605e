import { WHITE_FRAME } from '../graphics/sprite-frame.ts';
import { packColor } from '../math/color.ts';
import { Rect } from '../math/rect.ts';
import * as internal from '../support/internal.ts';
import { BitmapStrike, EMBOLDENING, RING } from './bitmap-strike.ts';
import type { Cell } from './cells.ts';
import type { Glyph, Strike, WordPainter } from './font.ts';
import { GlyphImage } from './glyph-image.ts';
import { QuadWriter } from './quads.ts';
import type { Style } from './style.ts';
import { Word } from './word.ts';

/** Lengths are points. */
export interface Shadow {
  /** Packed and premultiplied. */
  readonly color: number;
  readonly x: number;
  readonly y: number;
  readonly blur: number;
}

export type Layer = 'shadow' | 'outline' | 'letters';

/** How far a bitmap font leans for italics. */
const SLANT = 0.2;

// Ems, from the baseline up.
const UNDERLINE = -0.14;
const STRIKETHROUGH = 0.24;
const RULE_THICKNESS = 1 / 16;

/** Paints the cells of one style, in one layer. */
export class Brush {
  /** Pixels for each point. */
  density = 1;
  /** Whether whole pixels of the target lie at whole multiples of `1 / density`. */
  isAligned = false;
  /** Whether the node is translucent. */
  isFaded = false;
  /** Of the last passage: whether it had pictures that overlap, which would show if it were faded. */
  overlaps = false;
  /** Whether some of those still show, since the frame has painted enough whole words. */
  isRough = false;
  /** Tries no whole words at all. */
  isHasty = false;

  readonly quads = new QuadWriter();
  layer: Layer = 'letters';
  shadow: Shadow | null = null;
  /** The layout's. */
  scale = 0.5;
  // The style being painted, and what follows from it in this layer.
  style: Style | null = null;
  #strike: Strike | null = null;
  color = 0;
  #outline = 0;
  /** Whether each glyph is one picture of its own and nothing more. */
  isPlain = false;
  /** Set while glyphs are gathered into words. */
  #wordPainter: WordPainter | null = null;
  readonly #word = new Word();

  /** @param left With `y`, where the line's baseline starts. */
  paintCell(cell: Cell, left: number, y: number): void {
    if (this.#wordPainter) this.#addToWord(cell, left, y);
    else this.#paintGlyph(cell, left + cell.x * this.scale, y);
  }

  paintRules(style: Style, x: number, y: number, width: number): void {
    if (style.underline) this.#paintRule(style, x, y, width, UNDERLINE);
    if (style.strikethrough) this.#paintRule(style, x, y, width, STRIKETHROUGH);
  }

  #paintGlyph({ glyph, style }: Cell, x: number, y: number): void {
    if (this.#strike) this.#paintFromStrike(glyph, this.#strike, x, y);
    else if (glyph.image) this.#paintCopies(glyph.image, style, x, y);
  }

  #addToWord(cell: Cell, left: number, y: number): void {
    const { glyph, style } = cell;
    const strike = this.#strike;
    const x = left + cell.x * this.scale;
    // A canvas cannot read a distance field or a packed channel.
    const isPaintable = strike ? glyph.bounds && !glyph.isSpace : glyph.image?.shader === null;
    if (!isPaintable) return this.#paintGlyph(cell, x, y);
    const texel = this.#wordTexel;
    if (!this.#word.reaches(cell, style.outlineSize, this.scale / texel)) this.paintWord(left, y);
    if (!strike || !this.isAligned) return this.#word.add(cell, x, texel, 0);
    const pen = this.#quartersAt(x);
    this.#word.add(cell, (pen >> 2) / this.density, texel, strike.shiftOf(glyph, pen & 3) / 4);
  }

  /** Paints the glyphs that wait for the rest of their word. */
  paintWord(left: number, y: number): void {
    const word = this.#word;
    if (word.cells.length === 0) return;
    const { quads } = this;
    const image = word.imageBy(this.#wordPainter!, this.style!.font);
    if (image) {
      const { texel } = quads;
      quads.texel = this.#wordTexel;
      quads.add(image, word.x, y, this.color);
      quads.texel = texel;
    } else {
      this.isRough = true;
      for (const cell of word.cells) this.#paintGlyph(cell, left + cell.x * this.scale, y);
    }
    word.clear();
  }

  /** Points for each texel of a word's picture. */
  get #wordTexel(): number {
    return this.#strike ? this.quads.texel : 1 / this.density;
  }

  /** Quarters of a pixel. */
  #quartersAt(x: number): number {
    return Math.floor(4 * x * this.density + 0.5);
  }

  takeStyle(style: Style): void {
    const { density, quads, layer } = this;
    const size = style.size * this.scale;
    const pixels = size * density;
    const blur = layer === 'shadow' ? this.shadow!.blur : 0;
    this.style = style;
    this.#outline = layer === 'letters' ? 0 : style.outlineSize * this.scale;
    if (size === 0 || (layer === 'outline' && style.outlineSize === 0)) this.color = 0;
    else if (layer === 'letters') this.color = style.color;
    else this.color = layer === 'shadow' ? this.shadow!.color : style.outlineColor;

    const strike = style.font[internal.strike](
      pixels,
      this.#outline * density,
      blur * density,
      layer === 'outline',
    );
    this.#strike = strike;
    quads.slant = style.italic && !strike ? SLANT : 0;
    if (!strike) quads.texel = style.scale * this.scale;
    // A strike that is only a hair off is shown texel for pixel.
    else if (this.isAligned && Math.abs(strike.size / pixels - 1) < 0.03) quads.texel = 1 / density;
    else quads.texel = size / strike.size;
    const isDecorated = style.bold || style.underline || style.strikethrough;
    const isOneCopy = layer !== 'outline' && (layer === 'letters' || this.color !== 0);
    this.isPlain = !strike && !isDecorated && isOneCopy;
    this.#wordPainter = this.#needsWords(style) ? (strike ?? this.#bitmapStrike(style)) : null;
  }

  #needsWords({ bold, color }: Style): boolean {
    const isOutline = this.layer === 'outline';
    if (this.color === 0 || !(isOutline || (bold && !this.#strike))) return false;
    this.overlaps = true;
    const shows = this.isFaded || (this.color & color) >>> 24 < 255;
    this.isRough ||= shows && this.isHasty;
    return shows && !this.isHasty;
  }

  #bitmapStrike({ scale, size, bold }: Style): BitmapStrike {
    const pixels = this.scale * this.density;
    const outline = this.layer === 'outline' ? this.#outline * this.density : 0;
    return new BitmapStrike(scale * pixels, outline, bold ? size * pixels * EMBOLDENING : 0);
  }

  #paintFromStrike(glyph: Glyph, strike: Strike, x: number, y: number): void {
    let quarters = 0;
    if (this.isAligned) {
      const pen = this.#quartersAt(x);
      quarters = pen & 3;
      x = (pen >> 2) / this.density;
    }
    const image = strike.imageOf(glyph, quarters);
    if (!image) return;
    let color = this.color;
    if (glyph.isColored && this.layer === 'letters') {
      const alpha = color >>> 24;
      color = packColor(alpha, alpha, alpha, alpha);
    }
    this.quads.add(image, x, y, color);
  }

  /** A bitmap glyph, in a ring of copies for an outline, and twice over for bold. */
  #paintCopies(image: GlyphImage, style: Style, x: number, y: number): void {
    const reach = this.layer === 'outline' ? this.#outline : 0;
    const extra = style.size * this.scale * EMBOLDENING;
    for (let copy = 0; copy < (reach > 0 ? RING.length : 1); copy++) {
      const left = x + reach * RING[copy].x;
      const bottom = y + reach * RING[copy].y;
      this.quads.add(image, left, bottom, this.color);
      if (style.bold) this.quads.add(image, left + extra, bottom, this.color);
    }
  }

  /** @param rise Ems above the baseline. */
  #paintRule(style: Style, x: number, y: number, width: number, rise: number): void {
    const { texel } = this.quads;
    const size = style.size * this.scale;
    const edge = this.snap(this.#outline);
    const thickness = Math.max(this.snap(size * RULE_THICKNESS), 1 / this.density);
    const box = new Rect(0, 0, (width + 2 * edge) / texel, (thickness + 2 * edge) / texel);
    const image = new GlyphImage(WHITE_FRAME.texture, null, WHITE_FRAME.rect, box);
    this.quads.add(image, x - edge, y + this.snap(size * rise) - edge, this.color);
  }

  snap(length: number): number {
    return this.isAligned ? Math.floor(length * this.density + 0.5) / this.density : length;
  }
}
