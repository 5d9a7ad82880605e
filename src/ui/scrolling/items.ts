/** A list's own nodes by position. Unlike `getChildren()`, these copy nothing after an edit. */
import { type Node, rowOf } from '../../scene/node.ts';
import type { Row } from '../../scene/row.ts';
import type { Layout } from '../layout/layout.ts';

/** In order, with a hole for each recent removal. The first is the layout's face. */
function rowsOf(inner: Layout): readonly (Row | null)[] {
  inner.sortAllChildren();
  return rowOf(inner).children!.rows;
}

export function itemAt(inner: Layout, index: number): Node | null {
  const rows = rowsOf(inner);
  const count = inner.getChildrenCount();
  if (!(Number.isInteger(index) && index >= 0 && index < count)) return null;
  if (rows.length === count + 1) return rows[index + 1]!.node;
  let at = 0;
  for (let left = index; left >= 0;) if (rows[++at]) left--;
  return rows[at]!.node;
}

/** -1 for a node that is no child. */
export function indexOfItem(inner: Layout, item: Node): number {
  const rows = rowsOf(inner);
  if (item?.getParent() !== inner) return -1;
  const { index } = rowOf(item);
  if (rows.length === inner.getChildrenCount() + 1) return index - 1;
  let before = 0;
  for (let at = 1; at < index; at++) if (rows[at]) before++;
  return before;
}
