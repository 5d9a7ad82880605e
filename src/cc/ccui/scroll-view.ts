import * as copra from '../../index.ts';
import { defineProperties } from '../base/class.ts';
import { type Color, color } from '../base/color.ts';
import { p, type Point, size } from '../base/geometry.ts';
import { countAs } from '../base/kinship.ts';
import { toAmount, toChoice, toColor, toNumber, toPoint, toSize } from '../lenient/values.ts';
import { adopt, type Node, nodeClass } from '../nodes/node.ts';
import { native } from '../nodes/state.ts';
import { remember } from './aliases.ts';
import { type Kept as LayoutKept, Layout } from './layout.ts';
import { PanelMembers } from './panel.ts';
import { handlerOf, type Listener, tell, usesGestures } from './settings.ts';
import { defineWidget, shownOf, widgetClass } from './widget.ts';

const view = copra.ScrollView.prototype;
export const DIRECTIONS: readonly copra.ScrollDirection[] = [
  'none',
  'vertical',
  'horizontal',
  'both',
];

/** copra's events, by the numbers that Cocos gave them. */
const EVENTS: readonly copra.ScrollEvent[] = [
  ...(['top', 'bottom', 'left', 'right', 'scrolling'] as const),
  ...(['topBounce', 'bottomBounce', 'leftBounce', 'rightBounce'] as const),
  ...(['scrolling', 'autoscrollEnded'] as const),
];

/** Percentages from the left and from the top. Null leaves an axis alone. */
const PLACES: Record<string, [x: number | null, y: number | null]> = {
  Top: [null, 0],
  Bottom: [null, 100],
  Left: [0, null],
  Right: [100, null],
  TopLeft: [0, 0],
  TopRight: [100, 0],
  BottomLeft: [0, 100],
  BottomRight: [100, 100],
};
type Place = `${'Top' | 'Bottom'}${'' | 'Left' | 'Right'}` | 'Left' | 'Right';
type Pace = [seconds?: number, attenuated?: boolean];

/** Passes one of copra's events to the game. */
export const hear = Symbol('hear');
const scrolling = Symbol('scrolling');

const FIRST_SETTINGS = {
  onScroll: handlerOf(null, null),
  barColor: color(52, 65, 87),
  barOpacity: 102,
  barHides: true,
};

/** What scroll views, lists and page views share. */
export class ScrollMembers extends PanelMembers {
  static {
    const { prototype } = this;
    prototype[usesGestures] = true;
    prototype[scrolling] = FIRST_SETTINGS;
    for (const [name, [x, y]] of Object.entries(PLACES)) {
      Object.assign(prototype, {
        [`scrollTo${name}`](this: ScrollMembers, ...pace: Pace) {
          scroll(this, x, y, pace);
        },
        [`jumpTo${name}`](this: ScrollMembers) {
          scroll(this, x, y, []);
        },
      });
    }
    remember(this, {
      ScrollBarWidth: 6,
      ScrollBarAutoHideTime: 0.2,
      ScrollBarPositionFromCorner: p(20, 20),
      ScrollBarPositionFromCornerForVertical: p(20, 20),
      ScrollBarPositionFromCornerForHorizontal: p(20, 20),
      TouchTotalTimeThreshold: 0.5,
    });
    const { getDirection, isBounceEnabled, isInertiaScrollEnabled } = view;
    Object.assign(prototype, { getDirection, isBounceEnabled, isInertiaScrollEnabled });
    defineProperties(this, {
      direction: 'Direction',
      bounceEnabled: 'BounceEnabled',
      inertiaScrollEnabled: 'InertiaScrollEnabled',
      _innerContainer: 'InnerContainer',
    });
  }

  declare readonly [native]: copra.ScrollView;
  declare [scrolling]: typeof FIRST_SETTINGS;
  declare direction: copra.ScrollDirection;

  override ctor(..._args: unknown[]): void {
    super.ctor();
    adoptContainer(view.getInnerContainer.call(this), this);
    view.setBounceEnabled.call(this, false);
    view.addEventListener.call(this, (_, type) => this[hear](type));
    change(this, {});
  }

  /** It replaces the last listener. */
  addEventListener(listener: Listener<this> | null, target?: unknown): void {
    this.addEventListenerScrollView(listener, target);
  }

  addEventListenerScrollView(listener: Listener<this> | null, target?: unknown): void {
    change(this, { onScroll: handlerOf(listener, target) });
  }

  [hear](type: copra.ScrollEvent): void {
    EVENTS.forEach((each, code) => each === type && tell(this[scrolling].onScroll, this, code));
  }

  setDirection(direction: copra.ScrollDirection | number): void {
    this[native].setDirection.call(this, toChoice(direction, DIRECTIONS));
  }

  setBounceEnabled(enabled: boolean): void {
    view.setBounceEnabled.call(this, Boolean(enabled));
  }

  // The inner container

  getInnerContainer(): Node {
    return view.getInnerContainer.call(this) as unknown as Node;
  }

  setInnerContainerSize(box: copra.SizeLike): void {
    const { width, height } = toSize(box, 0, 'setInnerContainerSize');
    view.setInnerContainerSize.call(this, size(Math.max(width, 0), Math.max(height, 0)));
  }

  setInnerContainerPosition(position: copra.Point): void {
    view.setInnerContainerPosition.call(this, toPoint(position, 0, 'setInnerContainerPosition'));
  }

  getInnerContainerPosition(): Point {
    return p(view.getInnerContainerPosition.call(this));
  }

  get innerWidth(): number {
    return view.getInnerContainerSize.call(this).width;
  }

  set innerWidth(width: number) {
    this.setInnerContainerSize(size(width, this.innerHeight));
  }

  get innerHeight(): number {
    return view.getInnerContainerSize.call(this).height;
  }

  set innerHeight(height: number) {
    this.setInnerContainerSize(size(this.innerWidth, height));
  }

  /** A new array each time, since a child may leave by way of the inner container. */
  override getChildren(): Node[] {
    return shownOf([...view.getChildren.call(this)] as Node[]);
  }

  override removeAllChildren(cleanup?: boolean | null): void {
    for (const child of this.getChildren()) this.removeChild(child, cleanup);
  }

  override sortAllChildren(): void {
    view.sortAllChildren.call(this);
  }

  // Scrolling

  scrollToPercentVertical(percent: number, ...pace: Pace): void {
    scroll(this, null, percent, pace);
  }

  scrollToPercentHorizontal(percent: number, ...pace: Pace): void {
    scroll(this, percent, null, pace);
  }

  scrollToPercentBothDirection({ x, y }: copra.Point, ...pace: Pace): void {
    scroll(this, x, y, pace);
  }

  // The bars

  setScrollBarColor(tint: copra.Rgb): void {
    change(this, { barColor: toColor(tint, 'setScrollBarColor') });
  }

  getScrollBarColor(): Color {
    return color(this[scrolling].barColor);
  }

  setScrollBarOpacity(opacity: number): void {
    change(this, { barOpacity: toNumber(opacity, 'setScrollBarOpacity') });
  }

  getScrollBarOpacity(): number {
    return this[scrolling].barOpacity;
  }

  setScrollBarAutoHideEnabled(hides: boolean): void {
    view.setScrollBarAutoHideEnabled.call(this, Boolean(hides));
    change(this, { barHides: Boolean(hides) });
  }

  isScrollBarAutoHideEnabled(): boolean {
    return this[scrolling].barHides;
  }

  protected override copySpecialProperties(model: this): void {
    super.copySpecialProperties(model);
    change(this, model[scrolling]);
  }
}

function change(scroller: ScrollMembers, changes: Partial<typeof FIRST_SETTINGS>): void {
  const { barColor, barOpacity } = (scroller[scrolling] = { ...scroller[scrolling], ...changes });
  view.setTheme.call(scroller, { muted: { ...barColor, a: barOpacity } });
}

function scroll(scroller: ScrollMembers, x: number | null, y: number | null, pace: Pace): void {
  const call = 'scrollTo';
  const checked = [toAmount(pace[0], call), Boolean(pace[1])] as const;
  if (x !== null) view.scrollToPercentHorizontal.call(scroller, toNumber(x, call), ...checked);
  if (y !== null) view.scrollToPercentVertical.call(scroller, toNumber(y, call), ...checked);
}

let Container: (new () => Node) | undefined;

/** The inner container becomes a node of this layer, whose parent is the view. It still keeps its own children. */
function adoptContainer(inner: copra.Layout, owner: copra.Node): void {
  if (!Container) {
    const { getChildren, sortAllChildren } = inner;
    Container = nodeClass(inner.constructor as typeof copra.Layout);
    Object.assign(Container.prototype, { getChildren, sortAllChildren });
    countAs(Container, Layout);
  }
  Object.assign(adopt(inner, Container), { getParent: () => owner });
}

export type Kept = LayoutKept &
  Record<`scrollTo${Place}`, (...pace: Pace) => void> &
  Record<`jumpTo${Place}`, () => void> &
  Pick<
    copra.ScrollView,
    | 'getDirection'
    | 'getInnerContainerSize'
    | 'isBounceEnabled'
    | 'setInertiaScrollEnabled'
    | 'isInertiaScrollEnabled'
    | 'setScrollBarEnabled'
    | 'isScrollBarEnabled'
    | 'stopAutoScroll'
    | `jumpToPercent${'Vertical' | 'Horizontal' | 'BothDirection'}`
  >;

/** Like `widgetClass`, for a kind of scroll view. */
export function scrollClass<Members extends ScrollMembers, More = unknown>(
  Native: new () => copra.Node & NoInfer<More>,
  Members: { prototype: Members },
): ReturnType<typeof widgetClass<Members, Kept & More>> {
  const Lenient = widgetClass<Members, Kept & More>(Native as never, Members);
  countAs(Lenient, Layout);
  return Lenient;
}

export class ScrollView extends scrollClass(copra.ScrollView, ScrollMembers) {
  // The directions are copra's names. `setDirection` takes the old numbers too.
  static readonly DIR_NONE = 'none';
  static readonly DIR_VERTICAL = 'vertical';
  static readonly DIR_HORIZONTAL = 'horizontal';
  static readonly DIR_BOTH = 'both';
  static readonly EVENT_SCROLL_TO_TOP = 0;
  static readonly EVENT_SCROLL_TO_BOTTOM = 1;
  static readonly EVENT_SCROLL_TO_LEFT = 2;
  static readonly EVENT_SCROLL_TO_RIGHT = 3;
  static readonly EVENT_SCROLLING = 4;
  static readonly EVENT_BOUNCE_TOP = 5;
  static readonly EVENT_BOUNCE_BOTTOM = 6;
  static readonly EVENT_BOUNCE_LEFT = 7;
  static readonly EVENT_BOUNCE_RIGHT = 8;
  static readonly EVENT_CONTAINER_MOVED = 9;
  static readonly EVENT_AUTOSCROLL_ENDED = 10;

  static {
    defineWidget(this);
  }
}
