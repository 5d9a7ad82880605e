import { currentDirector } from '../../scene/directors.ts';
import { spreadOut } from '../../scene/layer.ts';
import { type Node, rowOf } from '../../scene/node.ts';
import { setPosition } from '../../scene/transform.ts';
import { show } from '../../support/checks.ts';
import { Widget } from '../widget.ts';
import {
  alignHorizontally,
  alignInColumns,
  alignInRows,
  alignVertically,
  DEFAULT_PADDING,
} from './align.ts';
import { MenuItem } from './menu-item.ts';

/** Holds menu items, which stand around its origin. That starts at the middle of the screen. */
export class Menu extends Widget {
  static createWithArray(items: readonly MenuItem[]): Menu {
    return this.create(...items);
  }

  static createWithItem(item: MenuItem): Menu {
    return this.create(item);
  }

  /** A null among the items, with which Cocos code ends them, is skipped. */
  constructor(...items: (MenuItem | null)[]) {
    super();
    spreadOut(this);
    const screen = currentDirector()?.getWinSize();
    if (screen) setPosition(rowOf(this), screen.width / 2, screen.height / 2);
    for (const item of items) if (item !== null) super.addChild(checkItem('Menu', item));
  }

  override addChild(child: Node, z?: number, tagOrName?: number | string): void {
    super.addChild(checkItem('addChild', child), z, tagOrName);
  }

  alignItemsVertically(): void {
    this.alignItemsVerticallyWithPadding(DEFAULT_PADDING);
  }

  alignItemsVerticallyWithPadding(padding: number): void {
    alignVertically(this.getChildren(), padding);
  }

  alignItemsHorizontally(): void {
    this.alignItemsHorizontallyWithPadding(DEFAULT_PADDING);
  }

  alignItemsHorizontallyWithPadding(padding: number): void {
    alignHorizontally(this.getChildren(), padding);
  }

  /** @param counts How many columns each row has, from the top. A row is spread over the menu's width. */
  alignItemsInColumns(...counts: number[]): void {
    alignInColumns(this.getChildren(), counts, this.getContentSize().width);
  }

  /** @param counts How many rows each column has, from the left. */
  alignItemsInRows(...counts: number[]): void {
    alignInRows(this.getChildren(), counts);
  }
}

function checkItem(call: string, item: Node): MenuItem {
  if (item instanceof MenuItem) return item;
  const found = item?.getDescription?.() ?? show(item);
  throw new TypeError(`${call}: a Menu holds only menu items, not ${found}.`);
}
