import type { Insets } from '../../platform/overlay.ts';
import { type Node, rowOf } from '../../scene/node.ts';
import { finite, nonNegative, show } from '../../support/checks.ts';

/** Each place, as fractions of the free room from the bottom left. */
const PLACES = {
  'top-left': [0, 1],
  top: [0.5, 1],
  'top-right': [1, 1],
  left: [0, 0.5],
  center: [0.5, 0.5],
  right: [1, 0.5],
  'bottom-left': [0, 0],
  bottom: [0.5, 0],
  'bottom-right': [1, 0],
} as const;
export type Align = keyof typeof PLACES;

/** Points on every side, or on some. */
export type Margin = number | Partial<Insets>;

/** How a layout places one child. */
export interface Placement {
  /** In a row or a column, only the part across it counts. By default, as the layout says. */
  readonly align?: Align;
  readonly margin?: Margin;
  /** Its share of the length that a row or a column has left over. */
  readonly grow?: number;
  /** Fills the layout across a row or a column, or on the named sides of a relative layout. */
  readonly stretch?: boolean | 'width' | 'height';
}

/** A placement after checking. */
export interface CheckedPlacement extends Placement {
  readonly margin: Insets;
}

const NO_PLACEMENT: CheckedPlacement = { margin: { left: 0, top: 0, right: 0, bottom: 0 } };
const placements = /* @__PURE__ */ new WeakMap<Node, CheckedPlacement>();

export function getPlacement(node: Node): CheckedPlacement {
  return placements.get(node) ?? NO_PLACEMENT;
}

export function setPlacement(call: string, node: Node, placement: Placement): void {
  const { align, margin = 0, grow = 0, stretch } = placement;
  if (align !== undefined) fractionsOf(call, align);
  nonNegative(call, 'grow', grow);
  placements.set(node, { align, margin: insetsOf(call, margin), grow, stretch });
  rowOf(node).watcher?.();
}

/** A layout minds a widget's natural size only on a side that it imposes. */
export function noteNaturalSize(node: Node): void {
  const { grow, stretch } = getPlacement(node);
  if (grow || stretch) rowOf(node).watcher?.();
}

export function fractionsOf(call: string, align: Align): readonly [x: number, y: number] {
  if (Object.hasOwn(PLACES, align)) return PLACES[align];
  const known = Object.keys(PLACES).join(', ');
  throw new RangeError(`${call}: expected one of ${known}; got ${show(align)}.`);
}

export function insetsOf(call: string, margin: Margin): Insets {
  const side = (name: keyof Insets): number =>
    finite(call, typeof margin === 'object' ? (margin[name] ?? 0) : margin);
  return { left: side('left'), top: side('top'), right: side('right'), bottom: side('bottom') };
}
