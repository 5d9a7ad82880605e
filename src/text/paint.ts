/** Turns laid-out cells into quads: first the shadow, then the outline, then the letters. */
import { WHITE_FRAME } from '../graphics/sprite-frame.ts';
import { packColor } from '../math/color.ts';
import type { Cell } from './cells.ts';
import type { GlyphImage, Strike } from './font.ts';
import type { Layout, Line } from './layout.ts';
import type { Quads } from './quads.ts';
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
  /** For a letter: its line and cell. It is painted in a space that starts at the cell's corner. */
  only: { readonly line: Line; readonly cell: number } | null;
  /** Cells that letters paint instead. */
  skipped: Set<number> | null;
}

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

  #quads!: Quads;
  #passage!: Passage;
  #layer: Layer = 'letters';
  // The style being painted, and what follows from it in this layer.
  #style: Style | null = null;
  #strike: Strike | null = null;
  #texel = 0.5;
  #color = 0;
  #outline = 0.5;

  paint(quads: Quads, passage: Passage): void {
    this.#quads = quads;
    this.#passage = passage;
    quads.clear();
    const { shadow } = passage;
    if (shadow) this.#paintLayer('shadow', shadow.x, shadow.y);
    if (passage.isOutlined) this.#paintLayer('outline', 0, 0);
    this.#paintLayer('letters', 0, 0);
  }

  #paintLayer(layer: Layer, x: number, y: number): void {
    const { layout, only } = this.#passage;
    const { lines, lineCount, cells, scale } = layout;
    this.#layer = layer;
    this.#style = null;
    this.#quads.beginLayer();
    if (only) {
      const { line, cell } = only;
      const baseline = (line.height - line.ascent) * scale;
      return this.#paintCells(cell, cell + 1, x - cells.items[cell].x * scale, y + baseline);
    }
    for (let i = 0; i < lineCount; i++) {
      const { from, inkEnd, left, baseline } = lines[i];
      this.#paintCells(from, inkEnd, this.#snap(left) + this.#snap(x), this.#snap(baseline) + y);
    }
  }

  #paintCells(from: number, to: number, left: number, baseline: number): void {
    const { layout, skipped } = this.#passage;
    const { items } = layout.cells;
    const y = this.#snap(baseline);
    for (let i = from; i < to; i++) {
      if (skipped?.has(i)) continue;
      const cell = items[i];
      const { style } = cell;
      if (style !== this.#style) this.#takeStyle(style);
      if (this.#color === 0 || this.#texel === 0) continue;
      const x = left + cell.x * layout.scale;
      if (this.#strike) this.#paintFromStrike(cell, this.#strike, x, y);
      else if (cell.glyph.image) this.#paintImage(cell.glyph.image, style, x, y);
      if (!style.underline && !style.strikethrough) continue;
      // Up to the next cell, so that kerning leaves neither a gap nor an overlap.
      const next = i + 1 < to && items[i + 1].level === 0 && cell.level === 0 ? items[i + 1] : null;
      const width = (next ? next.x - cell.x : cell.width) * layout.scale;
      if (style.underline) this.#paintRule(style, x, y, width, UNDERLINE);
      if (style.strikethrough) this.#paintRule(style, x, y, width, STRIKETHROUGH);
    }
  }

  #takeStyle(style: Style): void {
    const { density } = this;
    const { layout, shadow } = this.#passage;
    const layer = this.#layer;
    const size = style.size * layout.scale;
    const blur = layer === 'shadow' ? shadow!.blur : 0;
    this.#style = style;
    this.#outline = layer === 'letters' ? 0 : style.outlineSize * layout.scale;
    if (layer === 'outline') this.#color = style.outlineSize > 0 ? style.outlineColor : 0;
    else this.#color = layer === 'shadow' ? shadow!.color : style.color;
    const pixels = size * density;
    const strike = style.font.strike(pixels, this.#outline * density, blur * density);
    this.#strike = strike;
    if (!strike) this.#texel = style.scale * layout.scale;
    // A strike that is only a hair off is shown texel for pixel.
    else if (this.isAligned && Math.abs(strike.size / pixels - 1) < 0.03) this.#texel = 1 / density;
    else this.#texel = size / strike.size;
  }

  #paintFromStrike({ glyph }: Cell, strike: Strike, x: number, y: number): void {
    let shift = 0;
    if (this.isAligned) {
      const pixel = x * this.density + 1 / 8;
      const whole = Math.floor(pixel);
      shift = pixel - whole;
      x = whole / this.density;
    }
    const image = strike.imageOf(glyph, shift);
    if (!image) return;
    let color = this.#color;
    if (glyph.isColored && this.#layer === 'letters') {
      const alpha = color >>> 24;
      color = packColor(alpha, alpha, alpha, alpha);
    }
    this.#quads.add(image, x, y, this.#texel, color, 0);
  }

  #paintImage(image: GlyphImage, style: Style, x: number, y: number): void {
    const quads = this.#quads;
    const texel = this.#texel;
    const color = this.#color;
    const slant = style.italic ? SLANT : 0;
    const reach = this.#layer === 'outline' ? this.#outline : 0;
    if (reach === 0 && !style.bold) return quads.add(image, x, y, texel, color, slant);
    const extra = style.font.size * texel * EMBOLDENING;
    for (let copy = 0; copy < (reach > 0 ? OUTLINE_COPIES : 1); copy++) {
      const angle = (2 * Math.PI * copy) / OUTLINE_COPIES;
      const left = x + reach * Math.cos(angle);
      const bottom = y + reach * Math.sin(angle);
      quads.add(image, left, bottom, texel, color, slant);
      if (style.bold) quads.add(image, left + extra, bottom, texel, color, slant);
    }
  }

  /** @param rise Ems above the baseline. */
  #paintRule(style: Style, x: number, y: number, width: number, rise: number): void {
    const size = style.size * this.#passage.layout.scale;
    const edge = this.#snap(this.#outline);
    const image = {
      texture: WHITE_FRAME.texture,
      shader: null,
      uv: WHITE_FRAME.uv,
      left: -edge,
      bottom: this.#snap(size * rise) - edge,
      width: width + 2 * edge,
      height: Math.max(this.#snap(size * RULE_THICKNESS), 1 / this.density) + 2 * edge,
    };
    this.#quads.add(image, x, y, 1, this.#color, 0);
  }

  #snap(length: number): number {
    return this.isAligned ? Math.round(length * this.density) / this.density : length;
  }
}
