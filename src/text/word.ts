import type { Cell } from './cells.ts';
import type { Font, Mark, WordPainter } from './font.ts';
import { glyphAtlas, PAGE_SIZE } from './glyph-atlas.ts';
import type { GlyphImage } from './glyph-image.ts';

/** Pixels from the first pen to the last. The rest of a page is left for the glyphs at the ends. */
const WIDEST = (PAGE_SIZE * 3) / 4;
/** Ems that ink commonly lies outside a glyph's advance. */
const BEARING = 1 / 8;

/**
 * Neighbouring glyphs, to be painted as one picture. Where the outlines of separate pictures overlap
 * each other or a letter, translucent text would show it.
 */
export class Word {
  readonly cells: Cell[] = [];
  /** Points: the pen of the first glyph. */
  x = 0;
  #marks: Mark[] = [];

  /** @param outline With the cells' places, in points before shrinking. */
  reaches(cell: Cell, outline: number, pixelsPerPoint: number): boolean {
    const last = this.cells.at(-1);
    if (!last) return true;
    const gap = Math.max(cell.x - last.x - last.width, last.x - cell.x - cell.width);
    const span = Math.abs(cell.x - this.cells[0].x) * pixelsPerPoint;
    return gap < 2 * outline + BEARING * cell.style.size && span < WIDEST;
  }

  /**
   * @param x The pen, in points.
   * @param texel Points for each texel of the picture.
   * @param shift Texels that the glyph lies beyond the pen.
   */
  add(cell: Cell, x: number, texel: number, shift: number): void {
    if (this.cells.push(cell) === 1) this.x = x;
    this.#marks.push({ glyph: cell.glyph, x: Math.round(4 * ((x - this.x) / texel + shift)) / 4 });
  }

  /** Null if it is new, and this frame has painted enough of those. */
  imageBy(painter: WordPainter, font: Font): GlyphImage | null {
    const marks = this.#marks;
    const key = painter.key + marks.map(({ glyph, x }) => `\n${x} ${glyph.text}`).join('');
    let known = glyphAtlas.words.get(font);
    if (!known) glyphAtlas.words.set(font, (known = new Map()));
    if (!known.has(key) && glyphAtlas.affordsWord()) known.set(key, painter.paint(marks));
    return known.get(key) ?? null;
  }

  clear(): void {
    this.cells.length = 0;
    this.#marks = [];
  }
}
