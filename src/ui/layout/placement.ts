import type { Insets } from '../../platform/overlay.ts';
import { Node, rowOf } from '../../scene/node.ts';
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

/** The axis along which a child lies beside a sibling, and whether it lies after it. */
export const SIDES = {
  left: [0, false],
  right: [0, true],
  below: [1, false],
  above: [1, true],
} as const;
export type Side = keyof typeof SIDES;

/** Points on every side, or on some. */
export type Margin = number | Partial<Insets>;

/** How a layout places one child. */
export interface Placement {
  /** In a row or a column, only the part across it counts. In a grid, its place in its cell. By default, as the layout says. */
  readonly align?: Align;
  readonly margin?: Margin;
  /** Its share of the length that a row or a column has left over. */
  readonly grow?: number;
  /** Fills the layout across a row or a column, or on the named sides of a relative layout. */
  readonly stretch?: boolean | 'width' | 'height';
  /**
   * In a relative layout, a sibling or its name. The child goes on that `side` of it, and `align` says
   * which of their edges line up: by default their middles.
   */
  readonly relativeTo?: Node | string;
  readonly side?: Side;
  /** What siblings call it in `relativeTo`. By default its node name. */
  readonly name?: string;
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
  const { align, margin = 0, grow = 0, stretch, relativeTo, side, name } = placement;
  if (align !== undefined) fractionsOf(call, align);
  nonNegative(call, 'grow', grow);
  if (relativeTo || side) {
    if (!Object.hasOwn(SIDES, side!))
      throw new RangeError(
        `${call}: with relativeTo, side must be left, right, above or below; got ${show(side)}.`,
      );
    if (!relativeTo || (typeof relativeTo !== 'string' && !(relativeTo instanceof Node)))
      throw new TypeError(
        `${call}: with a side, relativeTo must be a sibling or its name; got ${show(relativeTo)}.`,
      );
  }
  placements.set(node, {
    align,
    margin: insetsOf(call, margin),
    grow,
    stretch,
    relativeTo,
    side,
    name,
  });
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
