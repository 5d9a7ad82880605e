import type { Shader } from '../graphics/shader.ts';
import type { Texture2D } from '../graphics/texture.ts';
import { type Cell, FIRST_MARK, isPlain } from './cells.ts';
import { type Glyph, NO_GLYPH } from './font.ts';
import type { GlyphImage } from './glyph-image.ts';
import { type Paragraph, widthLimitOf } from './paragraph.ts';
import type { Style } from './style.ts';

/** Numbers for each glyph: x and y of its bottom left, and its image's `corner` and `extent`. */
export const STAMP_SIZE = 4;
/** Numbers before each stretch of glyphs: where it ends, its packed colour, and points per texel. */
export const HEADER_SIZE = 3;
/** A label with more glyphs is better left on the GPU than copied every frame. */
export const MAX_STAMPS = 256;

let editions = 0;

/** A label's glyphs as a `LetterCrowd` takes them: whole, upright pictures from one texture. */
export class Stamps {
  /** Only the first `length` are in use. */
  readonly numbers = [0.5];
  length = 0;
  stretches = 0;
  /** Tells these glyphs from any others, of any label. */
  edition = 0;
  texture: Texture2D | null = null;
  shader: Shader | null = null;
  /** False once it has been given a glyph that it cannot hold. */
  isComplete = true;
  /** NaN unless they are one line of a bitmap font, with no effect. */
  baseline = NaN;
  /** Where the last stretch starts. */
  #header = 0;

  get count(): number {
    return (this.length - this.stretches * HEADER_SIZE) / STAMP_SIZE;
  }

  clear(): void {
    this.length = this.stretches = 0;
    this.isComplete = true;
    this.#revise();
  }

  /**
   * @param x The pen, on the baseline.
   * @param texel Points for each texel of the image.
   */
  add(image: GlyphImage, x: number, y: number, texel: number, color: number): void {
    this.#open(image, texel, color, 1);
    if (!this.#write(this.length, image, x, y, texel)) this.isComplete = false;
    this.numbers[this.#header] = this.length += STAMP_SIZE;
  }

  /**
   * Adds the pictures that cells carry, for as long as their style stays the same.
   * @param left With `y`, where the line's baseline starts.
   * @param scale The layout's.
   * @returns The last cell that it has taken.
   */
  addCells(
    cells: readonly Cell[],
    from: number,
    to: number,
    left: number,
    y: number,
    scale: number,
    color: number,
  ): number {
    const { style, glyph } = cells[from];
    const texel = style.scale * scale;
    this.#open(glyph.image!, texel, color, to - from);
    let at = this.length;
    let i = from;
    for (; i < to && cells[i].style === style; i++) {
      const {
        glyph: { image },
        x,
      } = cells[i];
      if (image === null) continue;
      if (!this.#write(at, image, left + x * scale, y, texel)) this.isComplete = false;
      at += STAMP_SIZE;
    }
    this.numbers[this.#header] = this.length = at;
    return i - 1;
  }

  /**
   * Replaces the line on `baseline` with another, from x = 0, straight from its string.
   * @returns Its width, or NaN if it needs a layout. The stamps are then spoilt.
   */
  respell(text: string, style: Style, paragraph: Paragraph): number {
    const { font, scale } = style;
    const { baseline } = this;
    if (Number.isNaN(baseline) || text === '' || text.length > MAX_STAMPS) return NaN;
    this.#reserve(HEADER_SIZE + text.length * STAMP_SIZE);
    this.#revise();
    const { letterSpacing } = paragraph;
    const limit = widthLimitOf(paragraph);
    let at = HEADER_SIZE;
    let pen = 0;
    let previous: Glyph | null = null;
    let unchecked = FIRST_MARK;
    for (let i = 0; i < text.length; i++) {
      const code = text.charCodeAt(i);
      if (code >= unchecked) {
        if (!isPlain(text)) return NaN;
        unchecked = 0x10000;
      }
      const glyph = font.glyphOf(code);
      if (previous !== null) pen += style.kerning(previous, glyph) + letterSpacing;
      const { image } = (previous = glyph);
      if (image !== null) {
        if (!this.#write(at, image, pen, baseline, scale)) return NaN;
        at += STAMP_SIZE;
      } else if (glyph === NO_GLYPH) return NaN;
      pen += glyph.advance * scale;
      if (pen > limit) return NaN;
    }
    this.numbers[0] = this.length = at;
    return Math.max(0, pen);
  }

  /** Moves a respelt line to the right. */
  indent(points: number): void {
    for (let at = HEADER_SIZE; at < this.length; at += STAMP_SIZE) this.numbers[at] += points;
  }

  #revise(): void {
    // It wraps, to stay a small integer.
    this.edition = editions = (editions + 1) & 0x3fffffff;
  }

  /** Makes room for some glyphs, in a new stretch if the last will not do. */
  #open(image: GlyphImage, texel: number, color: number, glyphs: number): void {
    const { numbers, length } = this;
    this.#reserve(length + HEADER_SIZE + glyphs * STAMP_SIZE);
    if (length === 0) ({ texture: this.texture, shader: this.shader } = image);
    else if (numbers[this.#header + 1] === color && numbers[this.#header + 2] === texel) return;
    this.#header = length;
    numbers[length + 1] = color;
    numbers[length + 2] = texel;
    this.length += HEADER_SIZE;
    this.stretches++;
  }

  /** A store that might have to lengthen the array is far slower. */
  #reserve(length: number): void {
    while (this.numbers.length < length) this.numbers.push(0);
  }

  /** @returns Whether a stamp can stand for the image. */
  #write(at: number, image: GlyphImage, x: number, y: number, texel: number): boolean {
    const { numbers } = this;
    const { left, bottom, corner, extent, texture, shader } = image;
    numbers[at] = x + left * texel;
    numbers[at + 1] = y + bottom * texel;
    numbers[at + 2] = corner;
    numbers[at + 3] = extent;
    return extent !== 0 && texture === this.texture && shader === this.shader;
  }
}
