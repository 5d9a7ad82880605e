/** Finding a child by tag or name, in a time that does not grow with the number of its siblings. */
import type { Node } from './node.ts';
import type { Row } from './row.ts';

/** A tag or a name. */
type Label = number | string;

/** Children by label. A parent gets one when it has many, and is often searched. */
export type ChildIndex = Map<Label, Set<Row>>;

/** Up to this many rows are as quick to walk as to look up. */
const FEW = 8;
/** Making an index costs about as much as this many walks, and most parents never get as many. */
const WALKS = 32;

type Rows = readonly (Row | null)[];

export type NodeClass<T extends Node = Node> = abstract new (...args: never[]) => T;

/** The first child with the label. Having no tag, or no name, matches nothing. */
export function findChild<T extends Node>(
  parent: Row,
  label: Label,
  type?: NodeClass<T>,
): T | null {
  const { children } = parent;
  if (!children || isBlank(label)) return null;
  const { rows, count } = children;
  const walks = count <= FEW || (!parent.extras?.childIndex && children.walks++ < WALKS);
  const found = walks ? walk(rows, rows.length, label, type) : lookUp(parent, label, type);
  return found && (found.node as T);
}

function walk(rows: Rows, length: number, label: Label, type?: NodeClass): Row | null {
  for (let i = 0; i < length; i++) {
    const row = rows[i];
    if (row === null || (typeof label === 'string' ? row.name !== label : row.tag !== label))
      continue;
    if (!type || row.node instanceof type) return row;
  }
  return null;
}

function lookUp(parent: Row, label: Label, type?: NodeClass): Row | null {
  const { rows } = parent.children!;
  const extras = parent.needExtras();
  if (!extras.childIndex) {
    extras.childIndex = new Map();
    for (const row of rows) if (row) setIndexed(row, true);
  }
  const labelled = extras.childIndex.get(label);
  if (!labelled) return null;
  // A label that many share is often met sooner on a walk.
  let first = labelled.size > FEW ? walk(rows, labelled.size, label, type) : null;
  if (first) return first;
  for (const row of labelled) {
    if ((!first || row.index < first.index) && (!type || row.node instanceof type)) first = row;
  }
  return first;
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

function isBlank(label: Label): boolean {
  return label === '' || label === -1;
}
