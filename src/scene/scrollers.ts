import type { Point } from '../math/vec2.ts';
import type { Row } from './row.ts';

/** What moves a node on a camera's behalf. */
export interface Scroller {
  /** Brings the node up to date. @returns Where it would be without zoom and turn. Reused. */
  scroll(): Point;
}

/** By the row that is moved. */
export const scrollers = /* @__PURE__ */ new WeakMap<Row, Scroller>();

/** The other rows that move only to be seen from elsewhere: parallax layers, and scenes' stand-ins. */
export const scrolledLayers = /* @__PURE__ */ new WeakSet<Row>();

/** The nearest row, itself included, whose space is a world that scrolls past the screen. */
export function worldOf(row: Row | null): Row | null {
  while (row && !scrollers.has(row) && !scrolledLayers.has(row)) row = row.parent;
  return row;
}
