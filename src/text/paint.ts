/** Turns laid-out cells into quads: first the shadow, then the outline, then the letters. */
import { WHITE_FRAME } from '../graphics/sprite-frame.ts';
import { packColor } from '../math/color.ts';
import { Rect, type RectLike } from '../math/rect.ts';
import type { Sight } from '../scene/sight.ts';
import type { Cell } from './cells.ts';
import type { Glyph, Strike } from './font.ts';
import { GlyphImage } from './glyph-image.ts';
import type { Layout, Line } from './layout.ts';
import { QuadWriter, type ShadedRun } from './quads.ts';
import type { Stamps } from './stamps.ts';
import type { Style } from './style.ts';

/** Lengths are points. */
export interface Shadow {
  /** Packed and premultiplied. */
  readonly color: number;
  readonly x: number;
  readonly y: number;
  readonly blur: number;
}

/** What to paint: a whole label, or one letter of it. */
export interface Passage {
  readonly layout: Layout;
  shadow: Shadow | null;
  isOutlined: boolean;
  clip: RectLike | null;
  /** Roughly the square points that its glyphs cover. */
  bulk: number;
  /** For a letter: its line and cell. It is painted in a space that starts at the cell's corner. */
  only: { readonly line: Line; readonly cell: number } | null;
  /** Cells that letters paint instead. */
  skipped: Set<number> | null;
}

/** Ems that a glyph's ink may lie away from its stretch of the baseline. */
export const OVERHANG = 2;

type Layer = 'shadow' | 'outline' | 'letters';

// How a bitmap font stands in for the styles that it lacks. Lengths are ems.
const SLANT = 0.2;
const EMBOLDENING = 1 / 24;
const OUTLINE_COPIES = 12;

// Ems, from the baseline up.
const UNDERLINE = -0.14;
const STRIKETHROUGH = 0.24;
const RULE_THICKNESS = 1 / 16;

export class Painter {
  /** Pixels for each point. */
  density = 1;
  /** Whether whole pixels of the target lie at whole multiples of `1 / density`. */
  isAligned = false;
  /** Glyphs that are well outside this part of the passage are left out. */
  window: Sight | null = null;

  readonly #quads = new QuadWriter();
  #layer: Layer = 'letters';
  #shadow: Shadow | null = null;
  #skipped: Set<number> | null = null;
  /** The layout's. */
  #scale = 0.5;
  // The style being painted, and what follows from it in this layer.
  #style: Style | null = null;
  #strike: Strike | null = null;
  #color = 0;
  #outline = 0;
  /** Whether each glyph is one picture of its own and nothing more. */
  #isPlain = false;

  /**
   * @param stamps Takes the glyphs in place of `runs`.
   * @returns How many of `runs` it filled.
   */
  paint(passage: Passage, runs: ShadedRun[], stamps: Stamps | null): number {
    const { layout, shadow, only } = passage;
    this.#shadow = shadow;
    this.#skipped = passage.skipped;
    this.#scale = layout.scale;
    this.#quads.begin(runs, stamps, passage.clip);
    if (shadow) this.#paintLayer('shadow', layout, only);
    if (passage.isOutlined) this.#paintLayer('outline', layout, only);
    this.#paintLayer('letters', layout, only);
    if (stamps) {
      const isBare = this.#isPlain && stamps.stretches === 1 && !shadow && !passage.isOutlined;
      const isOneLine = layout.lineCount === 1 && layout.scale === 1;
      stamps.baseline = isBare && isOneLine ? this.#snap(layout.lines[0].baseline) : NaN;
    }
    return this.#quads.count;
  }

  #paintLayer(layer: Layer, { lines, lineCount, cells }: Layout, only: Passage['only']): void {
    const { items } = cells;
    const x = layer === 'shadow' ? this.#snap(this.#shadow!.x) : 0;
    const y = layer === 'shadow' ? this.#snap(this.#shadow!.y) : 0;
    this.#layer = layer;
    this.#style = null;
    this.#quads.beginLayer();
    if (only) {
      const { line, cell } = only;
      const baseline = this.#snap((line.height - line.ascent) * this.#scale);
      return this.#paintCells(items, cell, cell + 1, x - items[cell].x * this.#scale, y + baseline);
    }
    for (let i = 0; i < lineCount; i++) {
      const { from, inkEnd, left, baseline } = lines[i];
      this.#paintCells(items, from, inkEnd, x + this.#snap(left), y + this.#snap(baseline));
    }
  }

  #paintCells(cells: readonly Cell[], from: number, to: number, left: number, y: number): void {
    const scale = this.#scale;
    const { stamps } = this.#quads;
    for (let i = from; i < to; i++) {
      const cell = cells[i];
      if (cell.style !== this.#style) this.#takeStyle(cell.style);
      const { image } = cell.glyph;
      const x = left + cell.x * scale;
      if (!this.#isPlain) this.#paintCell(cells, i, to, x, y);
      else if (image && stamps) i = stamps.addCells(cells, i, to, left, y, scale, this.#color);
      else if (image) this.#quads.add(image, x, y, this.#color);
    }
  }

  #paintCell(cells: readonly Cell[], i: number, to: number, x: number, y: number): void {
    if (this.#color === 0 || this.#skipped?.has(i)) return;
    const cell = cells[i];
    const { style, glyph } = cell;
    if (this.window && this.#isOutside(this.window, cell, x, y)) return;
    if (this.#strike) this.#paintFromStrike(glyph, this.#strike, x, y);
    else if (glyph.image) this.#paintCopies(glyph.image, style, x, y);
    if (!style.underline && !style.strikethrough) return;
    // Up to the next cell, so that kerning leaves neither a gap nor an overlap.
    const next = i + 1 < to && cells[i + 1].level === 0 && cell.level === 0 ? cells[i + 1] : null;
    const width = (next ? next.x - cell.x : cell.width) * this.#scale;
    if (style.underline) this.#paintRule(style, x, y, width, UNDERLINE);
    if (style.strikethrough) this.#paintRule(style, x, y, width, STRIKETHROUGH);
  }

  #isOutside(window: Sight, { style, width }: Cell, x: number, y: number): boolean {
    const reach = (OVERHANG * style.size + style.outlineSize) * this.#scale;
    const half = (width * this.#scale) / 2;
    return (
      Math.abs(x + half - window.centerX) > window.halfWidth + half + reach ||
      Math.abs(y - window.centerY) > window.halfHeight + reach
    );
  }

  #takeStyle(style: Style): void {
    const { density } = this;
    const quads = this.#quads;
    const layer = this.#layer;
    const size = style.size * this.#scale;
    const pixels = size * density;
    const blur = layer === 'shadow' ? this.#shadow!.blur : 0;
    this.#style = style;
    this.#outline = layer === 'letters' ? 0 : style.outlineSize * this.#scale;
    if (size === 0 || (layer === 'outline' && style.outlineSize === 0)) this.#color = 0;
    else if (layer === 'letters') this.#color = style.color;
    else this.#color = layer === 'shadow' ? this.#shadow!.color : style.outlineColor;

    const strike = style.font.strike(
      pixels,
      this.#outline * density,
      blur * density,
      layer === 'outline',
    );
    this.#strike = strike;
    quads.slant = style.italic && !strike ? SLANT : 0;
    if (quads.stamps && quads.slant !== 0) quads.stamps.isComplete = false;
    if (!strike) quads.texel = style.scale * this.#scale;
    // A strike that is only a hair off is shown texel for pixel.
    else if (this.isAligned && Math.abs(strike.size / pixels - 1) < 0.03) quads.texel = 1 / density;
    else quads.texel = size / strike.size;
    const isDecorated = style.bold || style.underline || style.strikethrough;
    const isOneCopy = layer !== 'outline' && (layer === 'letters' || this.#color !== 0);
    this.#isPlain = !strike && !isDecorated && !this.#skipped && !this.window && isOneCopy;
  }

  #paintFromStrike(glyph: Glyph, strike: Strike, x: number, y: number): void {
    let quarters = 0;
    if (this.isAligned) {
      const pen = Math.floor(4 * x * this.density + 0.5);
      quarters = pen & 3;
      x = (pen >> 2) / this.density;
    }
    const image = strike.imageOf(glyph, quarters);
    if (!image) return;
    let color = this.#color;
    if (glyph.isColored && this.#layer === 'letters') {
      const alpha = color >>> 24;
      color = packColor(alpha, alpha, alpha, alpha);
    }
    this.#quads.add(image, x, y, color);
  }

  /** A bitmap glyph, in a ring of copies for an outline, and twice over for bold. */
  #paintCopies(image: GlyphImage, style: Style, x: number, y: number): void {
    const reach = this.#layer === 'outline' ? this.#outline : 0;
    const extra = style.size * this.#scale * EMBOLDENING;
    for (let copy = 0; copy < (reach > 0 ? OUTLINE_COPIES : 1); copy++) {
      const angle = (2 * Math.PI * copy) / OUTLINE_COPIES;
      const left = x + reach * Math.cos(angle);
      const bottom = y + reach * Math.sin(angle);
      this.#quads.add(image, left, bottom, this.#color);
      if (style.bold) this.#quads.add(image, left + extra, bottom, this.#color);
    }
  }

  /** @param rise Ems above the baseline. */
  #paintRule(style: Style, x: number, y: number, width: number, rise: number): void {
    const { texel } = this.#quads;
    const size = style.size * this.#scale;
    const edge = this.#snap(this.#outline);
    const thickness = Math.max(this.#snap(size * RULE_THICKNESS), 1 / this.density);
    const box = new Rect(0, 0, (width + 2 * edge) / texel, (thickness + 2 * edge) / texel);
    const image = new GlyphImage(WHITE_FRAME.texture, null, WHITE_FRAME.rect, box);
    this.#quads.add(image, x - edge, y + this.#snap(size * rise) - edge, this.#color);
  }

  #snap(length: number): number {
    return this.isAligned ? onPixels(length, this.density) : length;
  }
}

/** @param density Pixels for each point. */
export function onPixels(points: number, density: number): number {
  return Math.floor(points * density + 0.5) / density;
}
