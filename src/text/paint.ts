/** Turns laid-out cells into quads: first the shadow, then the outline, then the letters. */
import type { RectLike } from '../math/rect.ts';
import type { Geometry } from '../scene/geometry.ts';
import type { Sight } from '../scene/sight.ts';
import { Brush, type Layer, type Shadow } from './brush.ts';
import type { Cell } from './cells.ts';
import type { Layout, Line } from './layout.ts';

/** What to paint: a whole label, or one letter of it. */
export interface Passage {
  readonly layout: Layout;
  /** Counts its changes. */
  version: number;
  shadow: Shadow | null;
  isOutlined: boolean;
  /** Points that ink may lie outside the lines. */
  overhang: number;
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

/** Walks the cells of a passage, layer by layer, with one brush. */
export class PassagePainter {
  readonly brush = new Brush();
  /** Glyphs that are well outside this part of the passage are left out. */
  window: Sight | null = null;
  #skipped: Set<number> | null = null;

  paint(passage: Passage, geometry: Geometry): void {
    const { layout, shadow, only } = passage;
    const { brush } = this;
    this.#skipped = passage.skipped;
    brush.overlaps = brush.isRough = false;
    brush.shadow = shadow;
    brush.scale = layout.scale;
    brush.quads.begin(geometry, passage.clip);
    if (shadow) this.#paintLayer('shadow', layout, only);
    if (passage.isOutlined) this.#paintLayer('outline', layout, only);
    this.#paintLayer('letters', layout, only);
    brush.quads.end();
  }

  /** Whether every cell is just its glyph's own picture. */
  get #isPlain(): boolean {
    return this.brush.isPlain && !this.#skipped && !this.window;
  }

  #paintLayer(
    layer: Layer,
    { lines, lineCount, cells, scale }: Layout,
    only: Passage['only'],
  ): void {
    const { items } = cells;
    const { brush } = this;
    const x = layer === 'shadow' ? brush.snap(brush.shadow!.x) : 0;
    const y = layer === 'shadow' ? brush.snap(brush.shadow!.y) : 0;
    brush.layer = layer;
    brush.style = null;
    brush.quads.beginLayer();
    if (only) {
      const { line, cell } = only;
      const baseline = brush.snap((line.height - line.ascent) * scale);
      return this.#paintCells(items, cell, cell + 1, x - items[cell].x * scale, y + baseline);
    }
    for (let i = 0; i < lineCount; i++) {
      const { from, inkEnd, left, baseline } = lines[i];
      this.#paintCells(items, from, inkEnd, x + brush.snap(left), y + brush.snap(baseline));
    }
  }

  #paintCells(cells: readonly Cell[], from: number, to: number, left: number, y: number): void {
    const { brush } = this;
    const { scale, quads } = brush;
    let isPlain = this.#isPlain;
    for (let i = from; i < to; i++) {
      const cell = cells[i];
      if (cell.style !== brush.style) {
        brush.paintWord(left, y);
        brush.takeStyle(cell.style);
        isPlain = this.#isPlain;
      }
      const { image } = cell.glyph;
      if (!isPlain) this.#paintCell(cells, i, to, left, y);
      else if (image) quads.add(image, left + cell.x * scale, y, brush.color);
    }
    brush.paintWord(left, y);
  }

  #paintCell(cells: readonly Cell[], i: number, to: number, left: number, y: number): void {
    const { brush } = this;
    if (brush.color === 0 || this.#skipped?.has(i)) return;
    const cell = cells[i];
    const { style } = cell;
    const x = left + cell.x * brush.scale;
    if (this.window && this.#isOutside(this.window, cell, x, y)) return;
    brush.paintCell(cell, left, y);
    if (!style.underline && !style.strikethrough) return;
    // Up to the next cell, so that kerning leaves neither a gap nor an overlap.
    const next = i + 1 < to && cells[i + 1].level === 0 && cell.level === 0 ? cells[i + 1] : null;
    brush.paintRules(style, x, y, (next ? next.x - cell.x : cell.width) * brush.scale);
  }

  #isOutside(window: Sight, { style, width }: Cell, x: number, y: number): boolean {
    const reach = (OVERHANG * style.size + style.outlineSize) * this.brush.scale;
    const half = (width * this.brush.scale) / 2;
    return (
      Math.abs(x + half - window.centerX) > window.halfWidth + half + reach ||
      Math.abs(y - window.centerY) > window.halfHeight + reach
    );
  }
}
