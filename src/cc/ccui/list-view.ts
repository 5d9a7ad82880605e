import * as copra from '../../index.ts';
import { p, pDistance } from '../base/geometry.ts';
import { countAs } from '../base/kinship.ts';
import { toAmount, toChoice } from '../lenient/values.ts';
import type { Node } from '../nodes/node.ts';
import { alias, remember } from './aliases.ts';
import { DIRECTIONS, hear, scrollClass, ScrollMembers, ScrollView } from './scroll-view.ts';
import { handlerOf, type Listener, settings, tell } from './settings.ts';
import { defineWidget } from './widget.ts';

const list = copra.ListView.prototype;
const GRAVITIES: readonly copra.Align[] = [
  ...(['top-left', 'top-right', 'top'] as const),
  ...(['top-left', 'bottom-left', 'left'] as const),
];
const MIDDLE = p(0.5, 0.5);
const [LEFT, RIGHT, TOP, BOTTOM] = [p(0, 0.5), p(1, 0.5), p(0.5, 1), p(0.5, 0)];
/** By magnetic type, the place in the view that draws the same place in an item. */
const MAGNETS = [null, MIDDLE, p(0, 1), LEFT, RIGHT, TOP, BOTTOM];
/** Seconds. */
const SNAP = 0.3;

/** What lists and page views share. An index that is no item's does nothing. */
export class ListMembers extends ScrollMembers {
  /** It hears items being chosen, or pages turning. It replaces the last listener. */
  override addEventListener(listener: Listener<this> | null, target?: unknown): void {
    this[settings].onEvent = handlerOf(listener, target);
  }

  /** Only vertical and horizontal change how the items are placed. */
  override setDirection(given: copra.ScrollDirection | number): void {
    const direction = toChoice(given, DIRECTIONS);
    if (direction === 'vertical' || direction === 'horizontal') super.setDirection(direction);
    else copra.ScrollView.prototype.setDirection.call(this, direction);
  }

  setGravity(gravity: number): void {
    list.setGravity.call(this, toChoice(gravity, GRAVITIES));
  }

  setItemsMargin(margin: number): void {
    list.setItemsMargin.call(this, toAmount(margin, 'setItemsMargin'));
  }

  /** The items decide it. */
  override setInnerContainerSize(_box: copra.SizeLike): void {}

  getItems(): Node[] {
    return list.getItems.call(this) as Node[];
  }

  insertCustomItem(item: copra.Node, index: number): void {
    const place = Math.min(Math.floor(toAmount(index, 'insertCustomItem')), this.getItems().length);
    list.insertCustomItem.call(this, item, place);
  }

  removeItem(index: number): void {
    this.removeChild(list.getItem.call(this, index));
  }

  removeAllItems(): void {
    this.removeAllChildren();
  }

  jumpToItem(index: number, inView?: copra.Point, inItem?: copra.Point): void {
    if (list.getItem.call(this, index)) list.scrollToItem.call(this, +index, inView, inItem, 0);
  }

  scrollToItem(index: number, inView?: copra.Point, inItem?: copra.Point, seconds?: number): void {
    if (list.getItem.call(this, index))
      list.scrollToItem.call(this, +index, inView, inItem, toAmount(seconds, 'scrollToItem', 1));
  }

  /** @param position In the inner container. */
  getClosestItemToPosition(position: copra.Point, inItem: copra.Point): Node | null {
    list.forceDoLayout.call(this);
    const distance = (item: Node): number => {
      const { x, y, width, height } = item.getBoundingBox();
      return pDistance(position, p(x + width * inItem.x, y + height * inItem.y));
    };
    const closer = (best: Node | null, item: Node): Node =>
      best && distance(best) <= distance(item) ? best : item;
    return this.getItems().reduce(closer, null);
  }

  getClosestItemToPositionInCurrentView(inView: copra.Point, inItem: copra.Point): Node | null {
    const { x, y } = this.getInnerContainerPosition();
    const position = p(this.width * inView.x - x, this.height * inView.y - y);
    return this.getClosestItemToPosition(position, inItem);
  }

  getCenterItemInCurrentView(): Node | null {
    return this.getClosestItemToPositionInCurrentView(MIDDLE, MIDDLE);
  }

  getLeftmostItemInCurrentView(): Node | null {
    return this.getClosestItemToPositionInCurrentView(LEFT, MIDDLE);
  }

  getRightmostItemInCurrentView(): Node | null {
    return this.getClosestItemToPositionInCurrentView(RIGHT, MIDDLE);
  }

  getTopmostItemInCurrentView(): Node | null {
    return this.getClosestItemToPositionInCurrentView(TOP, MIDDLE);
  }

  getBottommostItemInCurrentView(): Node | null {
    return this.getClosestItemToPositionInCurrentView(BOTTOM, MIDDLE);
  }

  refreshView(): void {
    list.forceDoLayout.call(this);
  }

  /** copra calls this too, so the items are placed only if something has changed. */
  doLayout(): void {
    list.doLayout.call(this);
    list.getInnerContainer.call(this).doLayout();
  }

  requestRefreshView(): void {
    list.getInnerContainer.call(this).requestDoLayout();
  }
}

export type Kept = Pick<
  copra.ListView,
  | 'getItem'
  | 'getIndex'
  | 'getItemsMargin'
  | 'getCurSelectedIndex'
  | 'pushBackCustomItem'
  | 'removeLastItem'
  | 'setItemModel'
  | 'pushBackDefaultItem'
  | 'insertDefaultItem'
>;

export class ListView extends scrollClass<ListMembers, Kept>(copra.ListView, ListMembers) {
  static readonly EVENT_SELECTED_ITEM = 0;
  static readonly ON_SELECTED_ITEM_START = 0;
  static readonly ON_SELECTED_ITEM_END = 1;
  static readonly GRAVITY_LEFT = 0;
  static readonly GRAVITY_RIGHT = 1;
  static readonly GRAVITY_CENTER_HORIZONTAL = 2;
  static readonly GRAVITY_TOP = 3;
  static readonly GRAVITY_BOTTOM = 4;
  static readonly GRAVITY_CENTER_VERTICAL = 5;
  static readonly MAGNETIC_NONE = 0;
  static readonly MAGNETIC_CENTER = 1;
  static readonly MAGNETIC_BOTH_END = 2;
  static readonly MAGNETIC_LEFT = 3;
  static readonly MAGNETIC_RIGHT = 4;
  static readonly MAGNETIC_TOP = 5;
  static readonly MAGNETIC_BOTTOM = 6;

  static {
    defineWidget(this);
    countAs(this, ScrollView);
    alias(this, { addEventListenerListView: 'addEventListener' });
    remember(this, { MagneticAllowedOutOfBoundary: true });
  }

  #magneticType = 0;
  /** Whether the player has moved it since it last came to rest on an item. */
  #isLoose = false;

  override ctor(..._args: unknown[]): void {
    super.ctor();
    list.setGravity.call(this, GRAVITIES[ListView.GRAVITY_CENTER_VERTICAL]);
  }

  /** After a drag, the nearest item then glides to that place. */
  setMagneticType(type: number): void {
    this.#magneticType = type;
  }

  getMagneticType(): number {
    return this.#magneticType;
  }

  override [hear](type: copra.ScrollEvent): void {
    super[hear](type);
    if (type === 'itemPressed' || type === 'itemSelected')
      tell(this[settings].onEvent, this, Number(type === 'itemSelected'));
    if (type === 'scrollingEnded') this.#isLoose = true;
    if (type === 'scrollingEnded' || type === 'autoscrollEnded') this.#snap();
  }

  protected override copySpecialProperties(model: this): void {
    super.copySpecialProperties(model);
    this.#magneticType = model.#magneticType;
  }

  #snap(): void {
    const magnet = MAGNETS[this.#magneticType];
    if (!magnet || !this.#isLoose || list.isAutoScrolling.call(this)) return;
    this.#isLoose = false;
    const item = this.getClosestItemToPositionInCurrentView(magnet, magnet);
    if (item) this.scrollToItem(this.getIndex(item), magnet, magnet, SNAP);
  }
}
