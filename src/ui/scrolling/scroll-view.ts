import { Size, type SizeLike } from '../../math/size.ts';
import type { Point, Vec2 } from '../../math/vec2.ts';
import type { Node } from '../../scene/node.ts';
import { finite, nonNegative } from '../../support/checks.ts';
import { Layout, type LayoutType } from '../layout/layout.ts';
import type { Align, Margin, Placement } from '../layout/placement.ts';
import { checkChoice, checkListener } from '../parts/arguments.ts';
import { controlOf } from '../parts/control.ts';
import { Scroller } from './scroller.ts';

const Direction = {
  NONE: 'none',
  VERTICAL: 'vertical',
  HORIZONTAL: 'horizontal',
  BOTH: 'both',
} as const;
export type ScrollDirection = (typeof Direction)[keyof typeof Direction];

/** Lists and page views send the last three too. */
const EventType = {
  SCROLLING: 'scrolling',
  CONTAINER_MOVED: 'scrolling',
  SCROLLING_BEGAN: 'scrollingBegan',
  SCROLLING_ENDED: 'scrollingEnded',
  AUTOSCROLL_ENDED: 'autoscrollEnded',
  SCROLL_TO_TOP: 'top',
  SCROLL_TO_BOTTOM: 'bottom',
  SCROLL_TO_LEFT: 'left',
  SCROLL_TO_RIGHT: 'right',
  BOUNCE_TOP: 'topBounce',
  BOUNCE_BOTTOM: 'bottomBounce',
  BOUNCE_LEFT: 'leftBounce',
  BOUNCE_RIGHT: 'rightBounce',
  ON_SELECTED_ITEM_START: 'itemPressed',
  ON_SELECTED_ITEM_END: 'itemSelected',
  TURNING: 'turning',
} as const;
export type ScrollEvent = (typeof EventType)[keyof typeof EventType];

/** Seconds, and whether it slows as it arrives: by default it does. */
type Pace = [seconds: number, attenuated?: boolean];
type NodeClass<T> = abstract new (...args: never[]) => T;

/**
 * A window on a larger inner container, which takes its children. It starts at the top left.
 *
 * It scrolls while the director is paused too. A drag cancels the press on a child. Of nested
 * views, the innermost that can move that way takes the drag or the wheel. The scroll bar shows
 * while the view moves or the mouse is over it, and can be dragged.
 */
export class ScrollView extends Layout {
  static readonly Direction = Direction;
  static readonly EventType = EventType;

  readonly #scroller: Scroller;
  #direction: ScrollDirection = 'vertical';
  #listener: ((sender: this, type: ScrollEvent) => unknown) | null = null;

  constructor(size?: SizeLike) {
    super();
    super.setTouchEnabled(true);
    super.setFocusEnabled(true);
    this.#scroller = new Scroller(controlOf(this));
    this.#scroller.tracks[1].enabled = true;
    if (size) super.setContentSize(size);
  }

  setDirection(direction: ScrollDirection): void {
    this.#direction = checkChoice('setDirection', direction, Direction);
    const [across, down] = this.#scroller.tracks;
    across.enabled = direction === 'horizontal' || direction === 'both';
    down.enabled = direction === 'vertical' || direction === 'both';
    controlOf(this).wake();
  }

  getDirection(): ScrollDirection {
    return this.#direction;
  }

  /** It replaces the last listener. */
  addEventListener(listener: ((sender: this, type: ScrollEvent) => unknown) | null): void {
    const checked = (this.#listener = checkListener('addEventListener', listener));
    this.#scroller.listener = checked && ((type) => checked(this, type));
  }

  // Feel. All are on by default.

  setBounceEnabled(enabled: boolean): void {
    for (const track of this.#scroller.tracks) track.bounces = enabled;
  }

  isBounceEnabled(): boolean {
    return this.#scroller.tracks[0].bounces;
  }

  setInertiaScrollEnabled(enabled: boolean): void {
    this.#scroller.hasInertia = enabled;
  }

  isInertiaScrollEnabled(): boolean {
    return this.#scroller.hasInertia;
  }

  setScrollBarEnabled(enabled: boolean): void {
    for (const bar of this.#scroller.bars) bar.enabled = enabled;
    controlOf(this).wake();
  }

  isScrollBarEnabled(): boolean {
    return this.#scroller.bars[0].enabled;
  }

  setScrollBarAutoHideEnabled(enabled: boolean): void {
    for (const bar of this.#scroller.bars) bar.hides = enabled;
    controlOf(this).wake();
  }

  override setClippingEnabled(enabled: boolean): void {
    this.#scroller.clip.setClippingEnabled(enabled);
  }

  override isClippingEnabled(): boolean {
    return this.#scroller.clip.isClippingEnabled();
  }

  // The inner container

  getInnerContainer(): Layout {
    return this.#scroller.inner;
  }

  /** It is never less than the view. With a row or a column for a layout, it need not be set. */
  setInnerContainerSize({ width, height }: SizeLike): void {
    const call = 'setInnerContainerSize';
    const size = new Size(
      nonNegative(call, 'the width', width),
      nonNegative(call, 'the height', height),
    );
    this.#scroller.innerSize = size;
    this.#scroller.refresh();
  }

  getInnerContainerSize(): Size {
    this.#scroller.refresh();
    return this.#scroller.inner.getContentSize();
  }

  /** Of its bottom left, in the view's space. It is kept in range. */
  setInnerContainerPosition({ x, y }: Point): void {
    finite('setInnerContainerPosition', x + y, this);
    this.#scroller.move((across, down) => {
      across.goTo(-x);
      down.goTo(y + down.range);
    });
  }

  getInnerContainerPosition(): Vec2 {
    this.#scroller.refresh();
    return this.#scroller.inner.getPosition();
  }

  // Scrolling. Percentages run from the top and from the left.

  scrollToPercentVertical(percent: number, ...pace: Pace): void {
    this.#scrollTo(1, percent, pace);
  }

  scrollToPercentHorizontal(percent: number, ...pace: Pace): void {
    this.#scrollTo(0, percent, pace);
  }

  scrollToPercentBothDirection({ x, y }: Point, ...pace: Pace): void {
    this.#scrollTo(0, x, pace);
    this.#scrollTo(1, y, pace);
  }

  scrollToTop(...pace: Pace): void {
    this.#scrollTo(1, 0, pace);
  }

  scrollToBottom(...pace: Pace): void {
    this.#scrollTo(1, 100, pace);
  }

  scrollToLeft(...pace: Pace): void {
    this.#scrollTo(0, 0, pace);
  }

  scrollToRight(...pace: Pace): void {
    this.#scrollTo(0, 100, pace);
  }

  jumpToPercentVertical(percent: number): void {
    this.scrollToPercentVertical(percent, 0);
  }

  jumpToPercentHorizontal(percent: number): void {
    this.scrollToPercentHorizontal(percent, 0);
  }

  jumpToPercentBothDirection(percents: Point): void {
    this.scrollToPercentBothDirection(percents, 0);
  }

  jumpToTop(): void {
    this.scrollToTop(0);
  }

  jumpToBottom(): void {
    this.scrollToBottom(0);
  }

  jumpToLeft(): void {
    this.scrollToLeft(0);
  }

  jumpToRight(): void {
    this.scrollToRight(0);
  }

  /** Beyond 0 to 100 while it bounces. */
  getScrolledPercentVertical(): number {
    return this.#percentOf(1);
  }

  getScrolledPercentHorizontal(): number {
    return this.#percentOf(0);
  }

  stopAutoScroll(): void {
    this.#scroller.catchUp();
    for (const track of this.#scroller.tracks) track.stop();
  }

  /** Whether it is dragged. */
  isScrolling(): boolean {
    return this.#scroller.isDragged;
  }

  /** Whether it coasts, bounces back or glides. */
  isAutoScrolling(): boolean {
    this.#scroller.catchUp();
    return this.#scroller.isMoving();
  }

  // These pass to the inner container.

  override setLayoutType(type: LayoutType): void {
    this.#scroller.inner.setLayoutType(type);
    controlOf(this).wake();
  }

  override getLayoutType(): LayoutType {
    return this.#scroller.inner.getLayoutType();
  }

  override place<T extends Node>(child: T, placement?: Placement): T {
    return this.#scroller.inner.place(child, placement);
  }

  override setPadding(padding: Margin): void {
    this.#scroller.inner.setPadding(padding);
    controlOf(this).wake();
  }

  override setSpacing(spacing: number): void {
    this.#scroller.inner.setSpacing(spacing);
    controlOf(this).wake();
  }

  override setAlignment(align: Align): void {
    this.#scroller.inner.setAlignment(align);
  }

  override forceDoLayout(): void {
    this.#scroller.inner.requestDoLayout();
    this.#scroller.refresh();
  }

  override addChild(child: Node, z?: number, tagOrName?: number | string): void {
    this.#scroller.inner.addChild(child, z, tagOrName);
  }

  override removeChild(child: Node | null, cleanup?: boolean): void {
    this.#scroller.inner.removeChild(child, cleanup);
  }

  override reorderChild(child: Node, z: number): void {
    this.#scroller.inner.reorderChild(child, z);
  }

  override sortAllChildren(): void {
    super.sortAllChildren();
    this.#scroller.inner.sortAllChildren();
  }

  override getChildren(): readonly Node[] {
    return this.#scroller.inner.getChildren();
  }

  override getChildrenCount(): number {
    return this.#scroller.inner.getChildrenCount();
  }

  override getChildByTag<T extends Node = Node>(tag: number, type?: NodeClass<T>): T | null {
    return this.#scroller.inner.getChildByTag(tag, type);
  }

  override getChildByName<T extends Node = Node>(name: string, type?: NodeClass<T>): T | null {
    return this.#scroller.inner.getChildByName(name, type);
  }

  override onEnter(): void {
    super.onEnter();
    this.#scroller.refresh();
  }

  protected override copySpecialProperties(model: this): void {
    super.copySpecialProperties(model);
    const [scroller, original] = [this.#scroller, model.#scroller];
    this.addEventListener(this.#listener ?? model.#listener);
    this.setDirection(model.#direction);
    this.setBounceEnabled(model.isBounceEnabled());
    this.setClippingEnabled(model.isClippingEnabled());
    this.setScrollBarEnabled(model.isScrollBarEnabled());
    this.setScrollBarAutoHideEnabled(original.bars[0].hides);
    scroller.hasInertia = original.hasInertia;
    scroller.innerSize = original.innerSize;
    scroller.inner.copyLayout(original.inner);
  }

  #scrollTo(axis: number, percent: number, [seconds, attenuated]: Pace): void {
    finite('scrollTo', percent, this);
    nonNegative('scrollTo', 'the time', seconds);
    const track = this.#scroller.tracks[axis];
    this.#scroller.move(() => track.goTo((track.range * percent) / 100, seconds, attenuated));
  }

  #percentOf(axis: number): number {
    this.#scroller.catchUp();
    const { offset, range } = this.#scroller.tracks[axis];
    return range && (100 * offset) / range;
  }
}
