import { Rect } from '../../math/rect.ts';
import type { SizeLike } from '../../math/size.ts';
import type { Node } from '../../scene/node.ts';
import { type Arrangement, both, innerOf, LayoutItem, type Pair, type Rules } from './item.ts';
import { fractionsOf } from './placement.ts';

export interface GridRules extends Rules {
  /** 0 is as many as fit. */
  readonly columns: number;
  /** A side of 0 follows the children. */
  readonly cellSize: SizeLike;
  readonly rowSpacing: number;
  /** That which the game or an outer layout chose for the grid, or 0. */
  readonly width: number;
}

/** Points that columns may be too wide by, so that they fit the width that they measured. */
const SLACK = 1e-6;
const MIDDLE: Pair = [0.5, 0.5];

const lengthOf = (tracks: readonly number[], spacing: number): number =>
  tracks.reduce((sum, length) => sum + length, spacing * Math.max(0, tracks.length - 1));

/** Cells in rows, from the top left. */
export class GridArrangement implements Arrangement {
  readonly columns: number;
  readonly items: readonly LayoutItem[];
  readonly #rules: GridRules;
  /** That of every column, or 0 where each has its own. */
  readonly #columnWidth: number;
  /** Once placed: the left and the width of each column, and the bottom and the height of each row. */
  #columnSpans: Pair[] = [];
  #rowSpans: Pair[] = [];

  constructor(children: readonly Node[], rules: GridRules) {
    const items: LayoutItem[] = [];
    for (const child of children) if (child.isVisible()) items.push(new LayoutItem(child));
    const { columns, cellSize, width, padding, spacing } = rules;
    const flows = columns === 0 && width > 0;
    this.items = items;
    this.#rules = rules;
    this.#columnWidth =
      cellSize.width ||
      (flows ? items.reduce((most, item) => Math.max(most, item.claim(0)), 0) : 0);
    const fitting =
      (width - both(padding, 0) + spacing + SLACK) / Math.max(1, this.#columnWidth + spacing);
    this.columns = columns || Math.max(1, flows ? Math.floor(fitting) : items.length);
  }

  measure(): Pair {
    const { padding, spacing, rowSpacing, columns, width } = this.#rules;
    // Columns that flow need room for only one of them.
    const across =
      columns === 0 && width > 0 ? this.#columnWidth : lengthOf(this.#widths(), spacing);
    return [across + both(padding, 0), lengthOf(this.#heights(), rowSpacing) + both(padding, 1)];
  }

  resize(size: SizeLike): boolean {
    if (!this.items.some(({ placement }) => placement.stretch)) return false;
    const [widths, heights] = [this.#widthsIn(size), this.#heights()];
    const { columns } = this;
    const changed = this.items.filter((item, i) =>
      item.impose((axis) => (axis ? heights[Math.floor(i / columns)] : widths[i % columns])),
    );
    return changed.length > 0;
  }

  place(size: SizeLike): void {
    const { padding, spacing, rowSpacing, align } = this.#rules;
    const [widths, heights] = [this.#widthsIn(size), this.#heights()];
    const inner = innerOf(size, this.#rules);
    const [toRight, toTop] = fractionsOf('GridBox', align);
    const left = padding.left + Math.max(0, inner[0] - lengthOf(widths, spacing)) * toRight;
    const above = Math.max(0, inner[1] - lengthOf(heights, rowSpacing)) * (1 - toTop);
    let [x, y] = [left, size.height - padding.top - above + rowSpacing];
    this.#columnSpans = widths.map((width) => [(x += width + spacing) - width - spacing, width]);
    this.#rowSpans = heights.map((height) => [(y -= rowSpacing + height), height]);
    const { items, columns } = this;
    for (let i = 0; i < items.length; i++) {
      const { room, placement } = items[i];
      const column = this.#columnSpans[i % columns];
      const row = this.#rowSpans[Math.floor(i / columns)];
      const fractions = placement.align ? fractionsOf('GridBox', placement.align) : MIDDLE;
      items[i].putAt(
        column[0] + (column[1] - room[0]) * fractions[0],
        row[0] + (row[1] - room[1]) * fractions[1],
      );
    }
  }

  /** That of one of the items, once they are placed. */
  cellOf(index: number): Rect {
    const [x, width] = this.#columnSpans[index % this.columns];
    const [y, height] = this.#rowSpans[Math.floor(index / this.columns)];
    return new Rect(x, y, width, height);
  }

  #widths(): number[] {
    const widths = Array<number>(this.columns).fill(this.#columnWidth);
    if (this.#columnWidth > 0) return widths;
    this.items.forEach((item, i) => {
      widths[i % this.columns] = Math.max(widths[i % this.columns], item.claim(0));
    });
    return widths;
  }

  /** Columns that have no set width share what is left over. */
  #widthsIn(size: SizeLike): number[] {
    const widths = this.#widths();
    if (this.#rules.cellSize.width > 0) return widths;
    const spare = innerOf(size, this.#rules)[0] - lengthOf(widths, this.#rules.spacing);
    return widths.map((width) => width + Math.max(0, spare) / widths.length);
  }

  #heights(): number[] {
    const { height } = this.#rules.cellSize;
    const heights = Array<number>(Math.ceil(this.items.length / this.columns)).fill(height);
    if (height > 0) return heights;
    this.items.forEach((item, i) => {
      const row = Math.floor(i / this.columns);
      heights[row] = Math.max(heights[row], item.claim(1));
    });
    return heights;
  }
}
