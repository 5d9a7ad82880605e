import { forEachRow, type Row } from '../scene/row.ts';

export interface Line {
  readonly row: Row;
  readonly depth: number;
  readonly isOpen: boolean;
}

/** A node that is open. */
class Fold {
  readonly row: Row;
  /** Its open children. They are in order once it has been measured. */
  inner: Fold[] = [];
  /** The lines below its own. */
  length = 0;

  constructor(row: Row) {
    this.row = row;
  }

  find(child: Row): Fold | undefined {
    return this.inner.find(({ row }) => row === child);
  }

  /** Also forgets the children that have left. */
  measure(): number {
    this.inner = this.inner.filter(({ row }) => row.parent === this.row);
    // First, since reading the list is what brings its indices up to date.
    this.length = childrenOf(this.row).length;
    this.inner.sort((a, b) => a.row.index - b.row.index);
    for (const fold of this.inner) this.length += fold.measure();
    return this.length;
  }

  /** The lines between its own and a child's. */
  linesBefore(child: Row): number {
    let lines = rankOf(child);
    for (const { row, length } of this.inner) if (row.index < child.index) lines += length;
    return lines;
  }

  /** Fills `lines` up to `count`, from line `skip` below its own. */
  read(lines: Line[], count: number, skip: number, depth: number): void {
    const children = childrenOf(this.row);
    let next = 0;
    for (const fold of [...this.inner, null]) {
      const end = fold ? rankOf(fold.row) + 1 : children.length;
      for (let i = next + skip; i < end && lines.length < count; i++)
        lines.push({ row: children[i], depth, isOpen: children[i] === fold?.row });
      if (!fold || lines.length === count) return;
      skip = Math.max(0, skip - (end - next));
      if (skip < fold.length) fold.read(lines, count, skip, depth + 1);
      skip = Math.max(0, skip - fold.length);
      next = end;
    }
  }
}

/**
 * A tree as numbered lines. Only the open nodes are kept, and lines are read from the engine's own
 * child lists, as they stand, so the cost is that of what is open and in sight.
 */
export class Outline {
  #top: Fold | null = null;

  /** Catches up with the tree. Call it before reading. @returns The number of lines. */
  measure(root: Row | null): number {
    if (root !== this.#top?.row) this.#top = root && new Fold(root);
    return this.#top ? 1 + this.#top.measure() : 0;
  }

  read(first: number, count: number): Line[] {
    if (!this.#top || count <= 0) return [];
    const lines = first === 0 ? [{ row: this.#top.row, depth: 0, isOpen: true }] : [];
    this.#top.read(lines, count, Math.max(0, first - 1), 1);
    return lines;
  }

  /** Opens all that is above a node. @returns Its line, or -1 if it is in another tree. */
  reveal(row: Row): number {
    const path = this.#openTo(row);
    if (!path) return -1;
    this.#top!.measure();
    return path.reduce((line, fold, i) => line + 1 + fold.linesBefore(path[i + 1]?.row ?? row), 0);
  }

  /** The root stays open. Closing a node closes all inside it. */
  setOpen(row: Row, open: boolean): void {
    const parent = this.#openTo(row)?.at(-1);
    if (!parent) return;
    if (!open) parent.inner = parent.inner.filter((fold) => fold.row !== row);
    else if (!parent.find(row)) parent.inner.push(new Fold(row));
  }

  /** The folds of a node's ancestors, from the root down. */
  #openTo(row: Row): Fold[] | null {
    const above: Row[] = [];
    for (let { parent } = row; parent; parent = parent.parent) above.push(parent);
    if ((above.at(-1) ?? row) !== this.#top?.row) return null;
    let fold: Fold | undefined;
    return above.reverse().map((ancestor) => {
      if (!fold) return (fold = this.#top!);
      if (!fold.find(ancestor)) fold.inner.push(new Fold(ancestor));
      return (fold = fold.find(ancestor)!);
    });
  }
}

/** The first node after `after`, going round, whose name or class holds `text` in any case. */
export function findNext(root: Row, text: string, after: Row | null): Row | null {
  const wanted = text.toLowerCase();
  const holds = (name: string): boolean => String(name).toLowerCase().includes(wanted);
  let first: Row | null = null;
  let next: Row | null = null;
  let passed = false;
  forEachRow(root, (row) => {
    if (!next && (holds(row.name) || holds(classOf(row.node)))) {
      first ??= row;
      if (passed) next = row;
    }
    passed ||= row === after;
  });
  return next ?? first;
}

/** A class without a name goes by that of its base. */
export function classOf({ constructor }: object): string {
  return constructor.name || classOf(Object.getPrototypeOf(constructor.prototype));
}

/** Without the holes that removals leave. A list that has none is not copied. */
function childrenOf({ children }: Row): readonly Row[] {
  if (!children) return [];
  return children.count === children.rows.length ? (children.rows as Row[]) : children.snapshot();
}

/** A node's place in `childrenOf` its parent. */
function rankOf(row: Row): number {
  return childrenOf(row.parent!).lastIndexOf(row, row.index);
}
