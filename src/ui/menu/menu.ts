import { currentDirector } from '../../scene/directors.ts';
import { spreadOut } from '../../scene/layer.ts';
import { type Node, rowOf } from '../../scene/node.ts';
import { setPosition } from '../../scene/transform.ts';
import { finite, show } from '../../support/checks.ts';
import { Widget } from '../widget.ts';
import { MenuItem } from './menu-item.ts';

const DEFAULT_PADDING = 5;

type Side = 'width' | 'height';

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
    const items = this.getChildren();
    const places = lineUp(extents(items, 'height'), finite('alignItems', padding, this));
    items.forEach((item, i) => item.setPosition(0, 0 - places[i]));
  }

  alignItemsHorizontally(): void {
    this.alignItemsHorizontallyWithPadding(DEFAULT_PADDING);
  }

  alignItemsHorizontallyWithPadding(padding: number): void {
    const items = this.getChildren();
    const places = lineUp(extents(items, 'width'), finite('alignItems', padding, this));
    items.forEach((item, i) => item.setPosition(places[i], 0));
  }

  /** @param counts How many columns each row has, from the top. A row is spread over the menu's width. */
  alignItemsInColumns(...counts: number[]): void {
    const rows = this.#split('alignItemsInColumns', counts);
    const heights = rows.map((row) => Math.max(...extents(row, 'height')));
    const { width } = this.getContentSize();
    lineUp(heights, DEFAULT_PADDING).forEach((down, r) =>
      rows[r].forEach((item, i, { length }) =>
        item.setPosition(width * ((i + 1) / (length + 1) - 0.5), 0 - down),
      ),
    );
  }

  /** @param counts How many rows each column has, from the left. */
  alignItemsInRows(...counts: number[]): void {
    const columns = this.#split('alignItemsInRows', counts);
    const widths = columns.map((column) => Math.max(...extents(column, 'width')));
    lineUp(widths, 2 * DEFAULT_PADDING).forEach((x, c) => {
      const places = lineUp(extents(columns[c], 'height'), 2 * DEFAULT_PADDING);
      columns[c].forEach((item, i) => item.setPosition(x, 0 - places[i]));
    });
  }

  #split(call: string, counts: readonly number[]): Node[][] {
    const items = [...this.getChildren()];
    const total = counts.reduce((sum, count) => sum + count, 0);
    if (total !== items.length || !counts.every((count) => Number.isInteger(count) && count > 0)) {
      throw new RangeError(
        `${call}: expected counts above 0 that add up to the ${items.length} items; got ${counts.join(', ')}.`,
      );
    }
    return counts.map((count) => items.splice(0, count));
  }
}

function checkItem(call: string, item: Node): MenuItem {
  if (item instanceof MenuItem) return item;
  const found = item?.getDescription?.() ?? show(item);
  throw new TypeError(`${call}: a Menu holds only menu items, not ${found}.`);
}

function extents(items: readonly Node[], side: Side): number[] {
  const scaleOf = (item: Node): number => (side === 'width' ? item.scaleX : item.scaleY);
  return items.map((item) => item.getContentSize()[side] * Math.abs(scaleOf(item)));
}

/** The middles of lengths that are laid end to end, centred on 0. */
function lineUp(lengths: readonly number[], padding: number): number[] {
  let edge = -lengths.reduce((sum, length) => sum + length + padding, -padding) / 2;
  return lengths.map((length) => (edge += length + padding) - padding - length / 2);
}
