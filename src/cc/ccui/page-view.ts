import * as copra from '../../index.ts';
import { make } from '../base/class.ts';
import { type Color, color } from '../base/color.ts';
import { p } from '../base/geometry.ts';
import { countAs } from '../base/kinship.ts';
import { toColor } from '../lenient/values.ts';
import { alias, remember } from './aliases.ts';
import { Layout } from './layout.ts';
import { type Kept as ListKept, ListMembers, ListView } from './list-view.ts';
import { hear, scrollClass, ScrollView } from './scroll-view.ts';
import { settings, tell } from './settings.ts';
import { defineWidget } from './widget.ts';

const pages = copra.PageView.prototype;

type Kept = ListKept &
  Pick<
    copra.PageView,
    | 'addPage'
    | 'insertPage'
    | 'removePage'
    | 'removePageAtIndex'
    | 'removeAllPages'
    | 'setIndicatorEnabled'
    | 'getIndicatorEnabled'
  >;

export class PageView extends scrollClass<ListMembers, Kept>(copra.PageView, ListMembers) {
  static readonly EVENT_TURNING = 0;
  static readonly TOUCH_DIR_LEFT = 0;
  static readonly TOUCH_DIR_RIGHT = 1;
  static readonly DIRECTION_LEFT = 0;
  static readonly DIRECTION_RIGHT = 1;

  static {
    defineWidget(this);
    countAs(this, ScrollView);
    countAs(this, ListView);
    alias(this, {
      addEventListenerPageView: 'addEventListener',
      getCurPageIndex: 'getCurrentPageIndex',
      setCurPageIndex: 'setCurrentPageIndex',
      getPages: 'getItems',
      getPage: 'getItem',
    });
    remember(this, {
      CustomScrollThreshold: 0,
      UsingCustomScrollThreshold: false,
      IndicatorPosition: p(),
      IndicatorPositionAsAnchorPoint: p(0.5, 0.1),
      IndicatorSpaceBetweenIndexNodes: 23,
      IndicatorIndexNodesScale: 1,
      IndicatorIndexNodesTexture: '',
    });
  }

  override ctor(..._args: unknown[]): void {
    super.ctor();
    this.setTheme({ muted: { r: 255, g: 255, b: 255, a: 77 } });
  }

  /** @param creates Whether an index past the last page adds one. */
  addWidgetToPage(widget: copra.Node, index: number, creates?: boolean): void {
    if (creates && index >= this.getItems().length) this.addPage(make(Layout));
    this.getItem(creates ? Math.min(index, this.getItems().length - 1) : index)?.addChild(widget);
  }

  getCurrentPageIndex(): number {
    return Math.max(pages.getCurrentPageIndex.call(this), 0);
  }

  setCurrentPageIndex(index: number): void {
    if (this.getItem(index)) pages.scrollToPage.call(this, Number(index), 0);
  }

  scrollToPage(index: number): void {
    if (this.getItem(index)) pages.scrollToPage.call(this, Number(index));
  }

  override scrollToItem(index: number): void {
    this.scrollToPage(index);
  }

  setIndicatorSelectedIndexColor(tint: copra.Rgb): void {
    this.setTheme({ text: toColor(tint, 'setIndicatorSelectedIndexColor') });
  }

  getIndicatorSelectedIndexColor(): Color {
    return color(this.getTheme().text);
  }

  setIndicatorIndexNodesColor(tint: copra.Rgb): void {
    this.setTheme({ muted: { ...toColor(tint, 'setIndicatorIndexNodesColor'), a: 77 } });
  }

  getIndicatorIndexNodesColor(): Color {
    return color({ ...this.getTheme().muted, a: 255 });
  }

  /** The game hears of a turn once the page has come to rest. */
  override [hear](type: copra.ScrollEvent): void {
    super[hear](type);
    if (type === 'autoscrollEnded') tell(this[settings].onEvent, this, PageView.EVENT_TURNING);
  }
}
