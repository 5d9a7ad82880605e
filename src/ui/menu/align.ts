/** Lining up nodes that are anchored at their centres, around the origin of their parent. */
import type { Node } from '../../scene/node.ts';
import { finite } from '../../support/checks.ts';

export const DEFAULT_PADDING = 5;

type Side = 'width' | 'height';

/** From the top down. */
export function alignVertically(items: readonly Node[], padding = DEFAULT_PADDING): void {
  const places = lineUp(extents(items, 'height'), finite('alignItems', padding));
  items.forEach((item, i) => item.setPosition(0, 0 - places[i]));
}

export function alignHorizontally(items: readonly Node[], padding = DEFAULT_PADDING): void {
  const places = lineUp(extents(items, 'width'), finite('alignItems', padding));
  items.forEach((item, i) => item.setPosition(places[i], 0));
}

/** @param counts How many columns each row has, from the top. A row is spread over `width`. */
export function alignInColumns(
  items: readonly Node[],
  counts: readonly number[],
  width: number,
): void {
  const rows = split('alignItemsInColumns', items, counts);
  const heights = rows.map((row) => Math.max(...extents(row, 'height')));
  lineUp(heights, DEFAULT_PADDING).forEach((down, r) =>
    rows[r].forEach((item, i, { length }) =>
      item.setPosition(width * ((i + 1) / (length + 1) - 0.5), 0 - down),
    ),
  );
}

/** @param counts How many rows each column has, from the left. */
export function alignInRows(items: readonly Node[], counts: readonly number[]): void {
  const columns = split('alignItemsInRows', items, counts);
  const widths = columns.map((column) => Math.max(...extents(column, 'width')));
  lineUp(widths, 2 * DEFAULT_PADDING).forEach((x, c) => {
    const places = lineUp(extents(columns[c], 'height'), 2 * DEFAULT_PADDING);
    columns[c].forEach((item, i) => item.setPosition(x, 0 - places[i]));
  });
}

function split(call: string, items: readonly Node[], counts: readonly number[]): Node[][] {
  const total = counts.reduce((sum, count) => sum + count, 0);
  if (total !== items.length || !counts.every((count) => Number.isInteger(count) && count > 0)) {
    throw new RangeError(
      `${call}: expected counts above 0 that add up to the ${items.length} items; got ${counts.join(', ')}.`,
    );
  }
  const left = [...items];
  return counts.map((count) => left.splice(0, count));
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
