import type { Rect } from '../../math/rect.ts';
import { Size, type SizeLike } from '../../math/size.ts';
import type { Point } from '../../math/vec2.ts';
import type { Node } from '../../scene/node.ts';
import { finite, nonNegative, show } from '../../support/checks.ts';
import { controlOf } from '../parts/control.ts';
import { GridArrangement } from './grid.ts';
import { Layout, type LayoutType } from './layout.ts';

const MOST_COLUMNS = 10_000;

/**
 * Places its children in rows of cells, from the top left. Each is in the middle of its cell,
 * unless its placement aligns or stretches it. Without a size the grid is as large as its cells. A
 * hidden child gives up its cell, and columns that follow their children share any spare width. To
 * make it scroll, stretch it in a vertical `ScrollView`.
 */
export class GridBox extends Layout {
  #columns: number;
  #cellSize: Size;
  #rowSpacing: number | undefined;
  #grid: GridArrangement | undefined;

  /**
   * @param columns See `setColumns`.
   * @param cellSize See `setCellSize`.
   */
  constructor(columns = 0, cellSize: SizeLike = Size.ZERO) {
    super('horizontal');
    this.#columns = checkColumns('GridBox', columns);
    this.#cellSize = checkSize('GridBox', cellSize);
    const control = controlOf(this);
    control.adopt({
      arrangement: (children, rules) =>
        (this.#grid = new GridArrangement(children, {
          ...rules,
          columns: this.#columns,
          cellSize: this.#cellSize,
          rowSpacing: this.#rowSpacing ?? rules.spacing,
          width: control.wanted.width,
        })),
    });
  }

  /** 0, the default, is as many as fit the grid's width, or one row if it has no width. */
  setColumns(columns: number): void {
    this.#columns = checkColumns('setColumns', columns);
    this.requestDoLayout();
  }

  /** As laid out, also where the width decides. */
  getColumnCount(): number {
    return this.#laidOut().columns;
  }

  getRowCount(): number {
    const { items, columns } = this.#laidOut();
    return Math.ceil(items.length / columns);
  }

  /** A side of 0, as both are at first, follows the largest child of each column or row. */
  setCellSize(size: SizeLike): void {
    this.#cellSize = checkSize('setCellSize', size);
    this.requestDoLayout();
  }

  getCellSize(): Size {
    return this.#cellSize;
  }

  /** Points between columns, and between rows: by default the same. */
  override setSpacing(spacing: number, rowSpacing = spacing): void {
    finite('setSpacing', rowSpacing, this);
    super.setSpacing(spacing);
    this.#rowSpacing = rowSpacing;
  }

  /** The cell of a child, in the grid's space. Null for a node that is hidden or no child. */
  getCellRect(child: Node): Rect | null {
    const grid = this.#laidOut();
    const index = grid.items.findIndex(({ node }) => node === child);
    return index < 0 ? null : grid.cellOf(index);
  }

  /** The child whose cell holds a point of the grid's space, as for a drop. Null between cells. */
  getChildAtPoint(point: Point): Node | null {
    const grid = this.#laidOut();
    return grid.items.find((_, index) => grid.cellOf(index).containsPoint(point))?.node ?? null;
  }

  /** A grid is a row that wraps, and cannot become anything else. */
  override setLayoutType(type: LayoutType): void {
    if (type !== 'horizontal')
      throw new Error(`setLayoutType: a GridBox cannot become ${show(type)}. Use a Layout.`);
  }

  protected override copySpecialProperties(model: this): void {
    super.copySpecialProperties(model);
    this.#columns = model.#columns;
    this.#cellSize = model.#cellSize;
    this.#rowSpacing = model.#rowSpacing;
  }

  #laidOut(): GridArrangement {
    this.doLayout();
    return this.#grid!;
  }
}

function checkColumns(call: string, columns: number): number {
  if (Number.isInteger(columns) && columns >= 0 && columns <= MOST_COLUMNS) return columns;
  throw new RangeError(`${call}: expected 0 to ${MOST_COLUMNS} columns, got ${show(columns)}.`);
}

function checkSize(call: string, { width, height }: SizeLike): Size {
  return new Size(
    nonNegative(call, "a cell's width", width),
    nonNegative(call, "a cell's height", height),
  );
}
