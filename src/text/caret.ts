/** Between indices of the string and places in the label. */
import { Rect } from '../math/rect.ts';
import { clamp } from '../math/scalar.ts';
import type { Point } from '../math/vec2.ts';
import { segment } from './cells.ts';
import type { Layout, Line } from './layout.ts';

/** The last of `count` indices that `holds` is true of, where it is true up to some point; else 0. */
function lastWhere(count: number, holds: (index: number) => boolean): number {
  let [low, high] = [0, count - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (holds(middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** The cell that holds an index of the string. At the string's end, the count of cells. */
export function cellAt({ cells: { items, count }, text }: Layout, index: number): number {
  return index < text.length ? lastWhere(count, (i) => items[i].start <= index) : count;
}

export function lineOf({ lines, lineCount }: Layout, cell: number): Line {
  return lines[lastWhere(lineCount, (i) => lines[i].from <= cell)];
}

function startOf({ cells, text }: Layout, cell: number): number {
  return cell < cells.count ? cells.items[cell].start : text.length;
}

/** A caret inside a joined word is placed by its share of the word. */
function caretX(layout: Layout, line: Line, cell: number, index: number): number {
  if (line.from === line.to) return line.left;
  cell = Math.min(cell, line.to - 1);
  const { x, width, level, start } = layout.cells.items[cell];
  const share = (index - start) / (startOf(layout, cell + 1) - start || 1);
  const caret = line.left + (x + width * (level & 1 ? 1 - share : share)) * layout.scale;
  if (cell < line.inkEnd) return caret;
  // Spaces may hang outside the label, but their carets stay in sight.
  return clamp(
    caret,
    Math.min(0, line.left),
    Math.max(layout.width, line.left + line.width * layout.scale),
  );
}

export function caretRect(layout: Layout, index: number): Rect {
  index = clamp(index, 0, layout.text.length);
  const cell = cellAt(layout, index);
  const line = lineOf(layout, cell);
  const height = line.height * layout.scale;
  return new Rect(caretX(layout, line, cell, index), line.top - height, 0, height);
}

export function indexAt(layout: Layout, { x, y }: Point): number {
  const { lines, lineCount, text } = layout;
  const line = lines[lastWhere(lineCount, (i) => lines[i].top > y)];
  let nearest = startOf(layout, line.from);
  let least = Infinity;
  const consider = (cell: number, index: number): void => {
    const distance = Math.abs(caretX(layout, line, cell, index) - x);
    if (distance < least) [nearest, least] = [index, distance];
  };
  for (let cell = line.from; cell < line.to; cell++) {
    const start = startOf(layout, cell);
    const piece = text.slice(start, startOf(layout, cell + 1));
    if (piece.length === 1) consider(cell, start);
    else for (const { index } of segment(piece, 'grapheme')) consider(cell, start + index);
  }
  if (line === lines[lineCount - 1]) consider(line.to, text.length);
  return nearest;
}
