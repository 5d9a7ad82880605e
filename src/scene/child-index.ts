/** Finding a child by tag or name, in a time that does not grow with the number of its siblings. */
import type { Node } from './node.ts';
import type { Row } from './row.ts';

/** A tag or a name. */
type Label = number | string;

/** Children by label. A parent gets one when it is first searched while it has many. */
export type ChildIndex = Map<Label, Set<Row>>;

/** Up to this many rows are quick to walk. */
const FEW = 64;

/** The first child with the label. Having no tag, or no name, matches nothing. */
export function findChild<T extends Node>(
  parent: Row,
  label: Label,
  type?: abstract new (...args: never[]) => T,
): T | null {
  if (!parent.children || isBlank(label)) return null;
  for (const row of candidates(parent, label)) {
    if (!row || (row.tag !== label && row.name !== label)) continue;
    if (!type || row.node instanceof type) return row.node as T;
  }
  return null;
}

/** Enters a row's tag and name in its parent's index, if there is one, or takes them out. */
export function setIndexed(row: Row, indexed: boolean): void {
  const index = row.parent?.extras?.childIndex;
  if (!index) return;
  for (const label of [row.tag, row.name]) {
    if (isBlank(label)) continue;
    const rows = index.get(label) ?? new Set<Row>();
    if (indexed) index.set(label, rows.add(row));
    else if (rows.delete(row) && rows.size === 0) index.delete(label);
  }
}

export function relabel<Field extends 'tag' | 'name'>(
  row: Row,
  field: Field,
  label: Row[Field],
): void {
  setIndexed(row, false);
  row[field] = label;
  setIndexed(row, true);
}

/** The children that may have the label, in their order. */
function candidates(parent: Row, label: Label): readonly (Row | null)[] {
  const { rows, count } = parent.children!;
  if (count <= FEW) return rows;
  const extras = parent.needExtras();
  if (!extras.childIndex) {
    extras.childIndex = new Map();
    for (const row of rows) if (row) setIndexed(row, true);
  }
  const labelled = extras.childIndex.get(label);
  if (!labelled) return [];
  // A label that many share is met soon enough on a walk.
  return labelled.size > FEW ? rows : [...labelled].sort((a, b) => a.index - b.index);
}

function isBlank(label: Label): boolean {
  return label === -1 || label === '';
}
