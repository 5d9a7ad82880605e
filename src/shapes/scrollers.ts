import type { Point } from '../math/vec2.ts';
import type { Row } from '../scene/row.ts';

/** What moves a node on a camera's behalf. */
export interface Scroller {
  /** Brings the node up to date. @returns Where it would be without zoom and turn. Reused. */
  scroll(): Point;
}

/** By the row that is moved. */
export const scrollers = /* @__PURE__ */ new WeakMap<Row, Scroller>();
