import { Rect } from '../math/rect.ts';
import type { Glyph, Strike } from './font.ts';
import { glyphAtlas, PAGE_SIZE } from './glyph-atlas.ts';
import { GlyphImage } from './glyph-image.ts';
import { type Context, makeContext } from './measure.ts';
import type { SystemFont } from './system-font.ts';

/** Pixels to the em. Larger text is stretched. */
export const MAX_STRIKE_SIZE = 768;
/** Letters up to this size are painted at four places within a pixel, so that they are evenly spaced. */
const PHASED_SIZE = 36;
/** Pixels. A hollow outline keeps a line under the letter's soft edge, or the background would show. */
const SEAM_WIDTH = 1.5;

/** Where each glyph is painted on its way to the atlas, and its font, which is slow to set. */
let easel: Context | null = null;
let easelFont = '';

/** Paints white glyphs into the atlas, each when it is first asked for. */
export class CanvasStrike implements Strike {
  readonly size: number;
  readonly #font: SystemFont;
  readonly #css: string;
  readonly #outline: number;
  readonly #blur: number;
  readonly #hollow: boolean;
  readonly #images = new Map<Glyph, (GlyphImage | null | undefined)[]>();

  /** All in pixels. */
  constructor(font: SystemFont, size: number, outline: number, blur: number, hollow: boolean) {
    this.#font = font;
    this.#css = font.css(size);
    this.size = size;
    this.#outline = outline;
    this.#blur = blur;
    this.#hollow = hollow;
  }

  imageOf(glyph: Glyph, quarters: number): GlyphImage | null {
    if (glyph.isSpace || !glyph.bounds) return null;
    // Ideographs and words are many, and too wide for half a pixel to show.
    const phased = this.size <= PHASED_SIZE && glyph.code >>> 0 < 0x2000;
    const phase = phased ? quarters : 0;
    let images = this.#images.get(glyph);
    if (!images) this.#images.set(glyph, (images = []));
    return (images[phase] ??= this.#paint(glyph, phase / 4));
  }

  #paint({ text, bounds }: Glyph, shift: number): GlyphImage {
    const ink = bounds!;
    const scale = this.size / this.#font.size;
    // Two texels more: one for antialiasing, and a clear one between neighbours.
    const margin = this.#outline + this.#blur * 1.5 + 2;
    const left = Math.floor(ink.x * scale - margin);
    const bottom = Math.floor(ink.y * scale - margin);
    const width = Math.ceil((ink.x + ink.width) * scale + shift + margin) - left;
    const height = Math.ceil((ink.y + ink.height) * scale + margin) - bottom;
    const fit = Math.min(1, PAGE_SIZE / Math.max(width, height));
    const [across, down] = [width, height].map((side) => Math.max(3, Math.round(side * fit)));
    easel ??= makeContext(PAGE_SIZE);
    if (easel) {
      if (easelFont !== this.#css) easel.font = easelFont = this.#css;
      easel.clearRect(0, 0, across, down);
      easel.save();
      easel.scale(fit, fit);
      this.#write(easel, text, shift - left, height + bottom, fit);
      easel.restore();
    }
    const inner = easel && easel.getImageData(1, 1, across - 2, down - 2);
    const { texture, place } = glyphAtlas.add(across, down, inner);
    return new GlyphImage(texture, null, place, new Rect(left, bottom, width, height));
  }

  #write(context: Context, text: string, x: number, y: number, fit: number): void {
    if (this.#blur > 0) {
      // Only the shadow lands on the canvas.
      x -= (2 * PAGE_SIZE) / fit;
      context.shadowColor = '#fff';
      context.shadowOffsetX = 2 * PAGE_SIZE;
      context.shadowBlur = this.#blur * fit;
    }
    const stroke = (width: number): void => {
      if (width === 0) return;
      context.lineJoin = 'round';
      context.lineWidth = width;
      context.strokeText(text, x, y);
    };
    stroke(2 * this.#outline);
    if (this.#hollow) context.globalCompositeOperation = 'destination-out';
    context.fillText(text, x, y);
    context.globalCompositeOperation = 'source-over';
    if (this.#hollow) stroke(Math.min(2 * this.#outline, SEAM_WIDTH));
  }
}
