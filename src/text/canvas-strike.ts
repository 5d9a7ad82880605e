import { Rect } from '../math/rect.ts';
import { boxAround, paintImage } from './glyph-painter.ts';
import type { Glyph, Mark, Strike } from './font.ts';
import { PAGE_SIZE } from './glyph-atlas.ts';
import type { GlyphImage } from './glyph-image.ts';
import type { Context } from './measure.ts';
import type { SystemFont } from './system-font.ts';

/** Pixels to the em. Larger text is stretched. */
export const MAX_STRIKE_SIZE = 768;
/** Letters up to this size are painted at four places within a pixel, so that they are evenly spaced. */
const PHASED_SIZE = 36;
/** Pixels. A hollow outline keeps a line under the letter's soft edge, or the background would show. */
const SEAM_WIDTH = 1.5;

/** Paints white glyphs into the atlas, each when it is first asked for. */
export class CanvasStrike implements Strike {
  readonly size: number;
  readonly key: string;
  readonly #font: SystemFont;
  readonly #css: string;
  readonly #outline: number;
  readonly #blur: number;
  readonly #hollow: boolean;
  readonly #images = new Map<Glyph, (GlyphImage | undefined)[]>();

  /** All in pixels. */
  constructor(font: SystemFont, size: number, outline: number, blur: number, hollow: boolean) {
    this.#font = font;
    this.#css = font.css(size);
    this.size = size;
    this.key = `${size} ${outline} ${blur} ${hollow}`;
    this.#outline = outline;
    this.#blur = blur;
    this.#hollow = hollow;
  }

  shiftOf(glyph: Glyph, quarters: number): number {
    // Ideographs and words are many, and too wide for half a pixel to show.
    return this.size <= PHASED_SIZE && glyph.code >>> 0 < 0x2000 ? quarters : 0;
  }

  imageOf(glyph: Glyph, quarters: number): GlyphImage | null {
    if (glyph.isSpace || !glyph.bounds) return null;
    const shift = this.shiftOf(glyph, quarters);
    let images = this.#images.get(glyph);
    if (!images) this.#images.set(glyph, (images = []));
    return (images[shift] ??= this.paint([{ glyph, x: shift / 4 }]));
  }

  paint(marks: readonly Mark[]): GlyphImage {
    const scale = this.size / this.#font.size;
    const boxes = marks.map(({ glyph, x }) => {
      const ink = glyph.bounds!;
      return new Rect(x + ink.x * scale, ink.y * scale, ink.width * scale, ink.height * scale);
    });
    const ink = boxAround(boxes, this.#outline + this.#blur * 1.5);
    return paintImage(ink, this.#css, (context, fit) => this.#write(context, marks, fit));
  }

  #write(context: Context, marks: readonly Mark[], fit: number): void {
    if (this.#blur > 0) {
      // Only the shadow lands on the canvas.
      context.translate((-2 * PAGE_SIZE) / fit, 0);
      context.shadowColor = '#fff';
      context.shadowOffsetX = 2 * PAGE_SIZE;
      context.shadowBlur = this.#blur * fit;
    }
    const stroke = (width: number): void => {
      if (width === 0) return;
      context.lineJoin = 'round';
      context.lineWidth = width;
      for (const { glyph, x } of marks) context.strokeText(glyph.text, x, 0);
    };
    stroke(2 * this.#outline);
    if (this.#hollow) context.globalCompositeOperation = 'destination-out';
    for (const { glyph, x } of marks) context.fillText(glyph.text, x, 0);
    if (!this.#hollow) return;
    context.globalCompositeOperation = 'source-over';
    stroke(Math.min(2 * this.#outline, SEAM_WIDTH));
  }
}
