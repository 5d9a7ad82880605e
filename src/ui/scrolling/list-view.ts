import type { SizeLike } from '../../math/size.ts';
import { type Point, Vec2 } from '../../math/vec2.ts';
import type { GestureEvent } from '../../scene/gesture.ts';
import type { Node } from '../../scene/node.ts';
import { finite, nonNegative } from '../../support/checks.ts';
import { type Align, insetsOf, type Margin } from '../layout/placement.ts';
import { checkChoice, checkIndex } from '../parts/arguments.ts';
import { controlOf } from '../parts/control.ts';
import type { Widget } from '../widget.ts';
import { type ListSource, Recycler } from './recycler.ts';
import { type ScrollDirection, ScrollView } from './scroll-view.ts';
import { scrollerOf } from './scroller.ts';

/** A place in the view, and the place in the item that goes there: fractions from the bottom left. */
type Aim = [positionRatioInView?: Point, itemAnchorPoint?: Point];

/**
 * A scrolling column or row. Give it nodes, one for each item, or give it a source: it then recycles
 * a few nodes, and costs the same however long it is.
 *
 * Tab visits one item, and the arrows reach the others. When a long list is changed and scrolled
 * many times in one frame, the later jumps move its nodes only at the frame's end, or when you next
 * ask the list where it is.
 */
export class ListView extends ScrollView {
  static readonly Gravity = {
    LEFT: 'top-left',
    TOP: 'top-left',
    RIGHT: 'top-right',
    BOTTOM: 'bottom-left',
    CENTER_HORIZONTAL: 'top',
    CENTER_VERTICAL: 'left',
  } as const;

  readonly #scroller = scrollerOf(this);
  #recycler: Recycler | null = null;
  #itemModel: Widget | null = null;
  #margin = 0;
  #padding = insetsOf('ListView', 0);
  /** The node, whose index may change. With a source, which lends nodes, the index. */
  #selected: Node | number = -1;

  constructor(size?: SizeLike) {
    super(size);
    const scroller = this.#scroller;
    scroller.inner.items = [];
    scroller.inner.setLayoutType('vertical');
    scroller.hooks = {
      prepare: () => this.#recycler?.prepare(),
      follow: () => this.#recycler?.follow(),
    };
    const control = controlOf(this);
    control.adopt({
      tabItem: () => scroller.focus.tabItem(),
      makesChildren: () => !!this.#recycler,
    });
    let isTap = false;
    control.on('press', (event) => {
      const index = scroller.isDragged ? -1 : this.#indexUnder(event);
      if (!(isTap = index >= 0)) return;
      this.#selected = this.#recycler ? index : this.getItem(index)!;
      scroller.tell('itemPressed');
    });
    control.on('dragstart', () => (isTap = false));
    control.on('release', (event) => {
      const index = isTap ? this.getCurSelectedIndex() : -1;
      if (index >= 0 && this.#indexUnder(event) === index) scroller.tell('itemSelected');
    });
  }

  /** Vertical or horizontal. */
  override setDirection(direction: ScrollDirection): void {
    checkChoice('setDirection', direction, { VERTICAL: 'vertical', HORIZONTAL: 'horizontal' });
    super.setDirection(direction);
    for (const track of this.#scroller.tracks) if (!track.enabled) track.goTo(0);
    this.#chooseLayout();
  }

  /** Points between items. */
  setItemsMargin(margin: number): void {
    this.#margin = nonNegative('setItemsMargin', 'the margin', margin);
    super.setSpacing(margin);
    if (this.#recycler) this.#recycler.margin = margin;
  }

  getItemsMargin(): number {
    return this.#margin;
  }

  override setSpacing(spacing: number): void {
    this.setItemsMargin(spacing);
  }

  override setPadding(padding: Margin): void {
    super.setPadding(padding);
    this.#padding = insetsOf('setPadding', padding);
    if (this.#recycler) this.#recycler.padding = this.#padding;
  }

  /** Where items that are narrower than the list go. */
  setGravity(gravity: Align): void {
    this.setAlignment(gravity);
  }

  // Items from a source

  /** Removes the present items. Null goes back to a list of nodes. */
  setSource<Item extends Node>(source: ListSource<Item> | null): void {
    const recycler = source && new Recycler(this.#scroller, source, this.#padding);
    // Its `bind` may be the caller.
    this.#recycler?.reload('setSource', 0);
    this.#scroller.innerSize = { width: 0, height: 0 };
    this.#recycler = recycler;
    this.#selected = -1;
    this.setItemsMargin(this.#margin);
    this.#chooseLayout();
    this.#scroller.replaceContent();
  }

  /** Call it when the source's data has changed. The list stays where it is. */
  reloadItems(count = this.getItemCount()): void {
    if (!this.#recycler)
      throw new Error('reloadItems: this list has no source. Call setSource() first.');
    this.#recycler.reload('reloadItems', count);
    this.#scroller.refresh();
  }

  // Items as nodes

  pushBackCustomItem(item: Node): void {
    this.#checkNoSource('pushBackCustomItem');
    this.addChild(item);
  }

  insertCustomItem(item: Node, index: number): void {
    this.#checkNoSource('insertCustomItem');
    checkIndex('insertCustomItem', index, this.getItemCount() + 1);
    this.addChild(item);
    this.#scroller.inner.moveTo(item, index);
  }

  /** The widget that `pushBackDefaultItem` and `insertDefaultItem` clone. */
  setItemModel(model: Widget | null): void {
    this.#itemModel = model;
  }

  /** @returns The new item. */
  pushBackDefaultItem(): Widget {
    return this.insertDefaultItem(this.getItemCount());
  }

  insertDefaultItem(index: number): Widget {
    if (!this.#itemModel)
      throw new Error('insertDefaultItem: this list has no item model. Call setItemModel() first.');
    const item = this.#itemModel.clone();
    this.insertCustomItem(item, index);
    return item;
  }

  removeItem(index: number): void {
    this.#checkNoSource('removeItem');
    this.removeChild(this.getItem(checkIndex('removeItem', index, this.getItemCount())));
  }

  removeLastItem(): void {
    if (this.getItemCount() > 0) this.removeItem(this.getItemCount() - 1);
  }

  /** Removes a source too. */
  removeAllItems(): void {
    this.setSource(null);
  }

  override removeAllChildrenWithCleanup(cleanup: boolean): void {
    super.removeAllChildrenWithCleanup(cleanup);
    this.removeAllItems();
  }

  override addChild(child: Node, z?: number, tagOrName?: number | string): void {
    this.#checkNoSource('addChild');
    super.addChild(child, z, tagOrName);
  }

  // Either kind

  getItemCount(): number {
    return this.#recycler?.count ?? this.getChildrenCount();
  }

  /** In order. With a source, only those that have a node at present. */
  getItems(): readonly Node[] {
    this.#scroller.inner.sortAllChildren();
    const items = this.getChildren();
    return this.#recycler ? items.filter((item) => this.getIndex(item) >= 0) : items;
  }

  /** Null if there is no such item, or it has no node at present. */
  getItem(index: number): Node | null {
    if (!this.#recycler) return this.#scroller.inner.items![index] ?? null;
    return this.#recycler.items.get(index) ?? null;
  }

  /** -1 for a node that is no item. */
  getIndex(item: Node): number {
    if (!this.#recycler) return this.#scroller.inner.indexOf(item);
    const index = item.getLocalZOrder();
    return this.#recycler.items.get(index) === item ? index : -1;
  }

  /** Where the item that was last pressed is now, or -1. */
  getCurSelectedIndex(): number {
    if (typeof this.#selected !== 'number') return this.getIndex(this.#selected);
    return this.#selected < this.getItemCount() ? this.#selected : -1;
  }

  /** By default it puts the item in the middle, as far as the ends allow. */
  jumpToItem(index: number, ...[inView, inItem]: Aim): void {
    this.scrollToItem(index, inView, inItem, 0);
  }

  scrollToItem(
    index: number,
    inView: Point = Vec2.ANCHOR_MIDDLE,
    inItem: Point = Vec2.ANCHOR_MIDDLE,
    seconds = 1,
  ): void {
    checkIndex('scrollToItem', index, this.getItemCount());
    nonNegative('scrollToItem', 'the time', seconds);
    const track = this.#scroller.mainTrack();
    const share = ({ x, y }: Point): number =>
      finite('scrollToItem', this.getDirection() === 'vertical' ? 1 - y : x, this);
    const [ofItem, ofView] = [share(inItem), share(inView)];
    const item = this.#recycler ? null : this.getItem(index);
    this.#scroller.move(() => {
      const at = item ? this.getIndex(item) : index;
      if (at < 0 || at >= this.getItemCount()) return;
      const [start, length] = this.#spanOf(at);
      track.goTo(start + length * ofItem - track.length * ofView, seconds);
    });
  }

  protected override copySpecialProperties(model: this): void {
    super.copySpecialProperties(model);
    this.#margin = model.#margin;
    this.#padding = model.#padding;
    this.#itemModel = model.#itemModel;
    if (!model.#recycler) return;
    this.setSource(model.#recycler.source);
    this.reloadItems(model.#recycler.count);
  }

  /** Where an item starts along the list, and its length. */
  #spanOf(index: number): [start: number, length: number] {
    const recycler = this.#recycler;
    if (recycler) return [recycler.startOf(index), recycler.lengthOf(index)];
    const box = this.getItem(index)!.getBoundingBox();
    if (this.getDirection() !== 'vertical') return [box.x, box.width];
    return [this.#scroller.inner.getContentSize().height - box.getMaxY(), box.height];
  }

  #indexUnder({ location }: GestureEvent): number {
    const item = this.getItems().find((each) => each.hitTest(location));
    return item ? this.getIndex(item) : -1;
  }

  #chooseLayout(): void {
    const isVertical = this.getDirection() === 'vertical';
    this.setLayoutType(this.#recycler ? 'absolute' : isVertical ? 'vertical' : 'horizontal');
  }

  #checkNoSource(call: string): void {
    if (this.#recycler)
      throw new Error(`${call}: this list has a source. Change its data, and call reloadItems().`);
  }
}
