import type * as copra from '../../index.ts';
import { Class, defineProperties } from '../base/class.ts';
import { p, type Size } from '../base/geometry.ts';
import type { Touch } from '../events/event.ts';
import { toAmount, toSize } from '../lenient/values.ts';
import { Node } from '../nodes/node.ts';
import * as constants from './constants.ts';
import { moved, ScrollView, ScrollViewDelegate } from './scroll-view.ts';

export class TableViewCell extends Node {
  static {
    defineProperties(this, { objectId: 'Idx' });
  }

  #index = -1;

  getIdx(): number {
    return this.#index;
  }

  setIdx(index: number): void {
    this.#index = index;
  }

  getObjectID(): number {
    return this.#index;
  }

  setObjectID(index: number): void {
    this.#index = index;
  }

  reset(): void {
    this.#index = -1;
  }
}

export class TableViewDelegate extends ScrollViewDelegate {
  tableCellTouched(_table: TableView, _cell: TableViewCell): void {}
  tableCellHighlight(_table: TableView, _cell: TableViewCell): void {}
  tableCellUnhighlight(_table: TableView, _cell: TableViewCell): void {}
  tableCellWillRecycle(_table: TableView, _cell: TableViewCell): void {}
}

export class TableViewDataSource extends Class {
  tableCellSizeForIndex(table: TableView, _index: number): copra.SizeLike {
    return this.cellSizeForTable(table);
  }

  cellSizeForTable(_table: TableView): copra.SizeLike {
    return { width: 0, height: 0 };
  }

  tableCellAtIndex(_table: TableView, _index: number): TableViewCell | null {
    return null;
  }

  numberOfCellsInTableView(_table: TableView): number {
    return 0;
  }
}

type Source = Partial<TableViewDataSource> &
  Pick<TableViewDataSource, 'tableCellAtIndex' | 'numberOfCellsInTableView'>;
type CellEvent = Exclude<keyof TableViewDelegate, keyof ScrollViewDelegate>;

/** A column or a row of cells. The game makes those in view, and takes old ones from `dequeueCell`. */
export class TableView extends ScrollView {
  static {
    defineProperties(this, { dataSource: 'DataSource', verticalFillOrder: 'VerticalFillOrder' });
  }

  #source: Source | null = null;
  #fillOrder = constants.TABLEVIEW_FILL_BOTTOMUP;
  /** Points from the first cell's start to each cell's, and then to the last one's end. */
  #starts = [0];
  readonly #cells = new Map<number, TableViewCell>();
  readonly #spare: TableViewCell[] = [];
  #pressed: TableViewCell | null = null;
  /** The direction for which it was last put at its start. */
  #laidOutFor = constants.SCROLLVIEW_DIRECTION_NONE;

  override ctor(source?: Source, viewSize?: copra.SizeLike, container?: Node): void {
    super.ctor(viewSize, container);
    super.setDirection(constants.SCROLLVIEW_DIRECTION_VERTICAL);
    this.#source = source ?? null;
    this.#measure();
  }

  getDataSource(): Source | null {
    return this.#source;
  }

  setDataSource(source: Source | null): void {
    this.#source = source;
  }

  getVerticalFillOrder(): number {
    return this.#fillOrder;
  }

  setVerticalFillOrder(order: number): void {
    if (order === this.#fillOrder) return;
    this.#fillOrder = order;
    if (this.#cells.size > 0) this.reloadData();
  }

  /** Asks for the sizes and the cells in view again, and goes back to the start. */
  reloadData(): void {
    this.#laidOutFor = constants.SCROLLVIEW_DIRECTION_NONE;
    this.#reload();
  }

  /** Call it once the data has the new item. */
  insertCellAtIndex(_index: number): void {
    this.#reload();
  }

  /** Call it once the data has lost the item. */
  removeCellAtIndex(_index: number): void {
    this.#reload();
  }

  updateCellAtIndex(index: number): void {
    if (!this.#source || !(index >= 0 && index < this.#starts.length - 1)) return;
    this.#recycle(index);
    const cell = this.#source.tableCellAtIndex(this, index);
    if (!cell) return;
    const [start, end] = this.#starts.slice(index, index + 2);
    cell.setAnchorPoint(0, 0);
    if (this.#isRow()) cell.setPosition(start, 0);
    else cell.setPosition(0, this.#isTopDown() ? this.#starts.at(-1)! - end : start);
    cell.setIdx(index);
    this.#cells.set(index, cell);
    if (cell.getParent() !== this.getContainer()) this.getContainer().addChild(cell);
  }

  /** A cell that has gone out of view, or null. */
  dequeueCell(): TableViewCell | null {
    return this.#spare.shift() ?? null;
  }

  /** Null unless it is in view. */
  cellAtIndex(index: number): TableViewCell | null {
    return this.#cells.get(index) ?? null;
  }

  scrollViewDidScroll(_view?: unknown): void {
    this[moved]();
  }

  override [moved](): void {
    const { x, y } = this.getContentOffset();
    const { width, height } = this.getViewSize();
    const zoom = this.getZoomScale();
    const ends = [p(-x / zoom, -y / zoom), p((width - x) / zoom, (height - y) / zoom)];
    const [first, last] = ends.map((end) => this.#indexAt(end)).toSorted((a, b) => a - b);
    for (const index of this.#cells.keys()) if (index < first || index > last) this.#recycle(index);
    for (let index = first; index <= last; index++)
      if (!this.#cells.has(index)) this.updateCellAtIndex(index);
    super[moved]();
  }

  override onTouchBegan(touch: Touch, event?: unknown): boolean {
    if (!super.onTouchBegan(touch, event)) return false;
    this.#release();
    if (!this.isDragging()) return true;
    const index = this.#indexAt(this.getContainer().convertToNodeSpace(touch.getLocation()));
    this.#pressed = this.cellAtIndex(index);
    this.#tell('tableCellHighlight', this.#pressed);
    return true;
  }

  override onTouchMoved(touch: Touch, event?: unknown): void {
    super.onTouchMoved(touch, event);
    if (this.isTouchMoved()) this.#release();
  }

  override onTouchEnded(touch: Touch, event?: unknown): void {
    const cell = this.#release();
    if (this.hitTest(touch.getLocation())) this.#tell('tableCellTouched', cell);
    super.onTouchEnded(touch, event);
  }

  override onTouchCancelled(touch: Touch, event?: unknown): void {
    this.#release();
    super.onTouchCancelled(touch, event);
  }

  #isRow(): boolean {
    return this.getDirection() === constants.SCROLLVIEW_DIRECTION_HORIZONTAL;
  }

  #isTopDown(): boolean {
    return this.#fillOrder === constants.TABLEVIEW_FILL_TOPDOWN;
  }

  #reload(): void {
    for (const index of this.#cells.keys()) this.#recycle(index);
    if (!this.#measure()) this[moved]();
  }

  /** @returns Whether it went to its start. */
  #measure(): boolean {
    const source = this.#source;
    const count = toAmount(source?.numberOfCellsInTableView(this), 'numberOfCellsInTableView');
    const starts = (this.#starts = [0]);
    for (let index = 0; index < count; index++) {
      const given =
        source!.tableCellSizeForIndex?.(this, index) ?? source!.cellSizeForTable?.(this);
      const { width, height }: Size = toSize(given, 0, 'tableCellSizeForIndex');
      starts.push(starts[index] + (this.#isRow() ? width : height));
    }
    const view = this.getViewSize();
    if (this.#isRow()) this.setContentSize(starts.at(-1)!, view.height);
    else this.setContentSize(view.width, starts.at(-1));
    if (this.#laidOutFor === this.getDirection()) return false;
    this.#laidOutFor = this.getDirection();
    this.setContentOffset(p(0, this.#isRow() ? 0 : this.minContainerOffset().y));
    return true;
  }

  /** Of a point in the container: -1 before the first cell, and the count after the last. */
  #indexAt({ x, y }: copra.Point): number {
    const starts = this.#starts;
    const along = this.#isRow() ? x : this.#isTopDown() ? starts.at(-1)! - y : y;
    let [low, high] = [-1, starts.length - 1];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if (starts[middle] <= along) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  #recycle(index: number): void {
    const cell = this.#cells.get(index);
    if (!cell) return;
    this.#tell('tableCellWillRecycle', cell);
    this.#cells.delete(index);
    this.#spare.push(cell);
    cell.reset();
    // Without a cleanup, which would take the listeners that the game gave it.
    cell.removeFromParent(false);
  }

  #release(): TableViewCell | null {
    const cell = this.#pressed;
    this.#pressed = null;
    this.#tell('tableCellUnhighlight', cell);
    return cell;
  }

  #tell(event: CellEvent, cell: TableViewCell | null): void {
    if (cell) (this.getDelegate() as Partial<TableViewDelegate> | null)?.[event]?.(this, cell);
  }
}
