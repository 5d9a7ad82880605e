/** Where the children of a layout go. An axis is 0 for x and 1 for y. */
import type { Insets } from '../../platform/overlay.ts';
import type { Node } from '../../scene/node.ts';
import { type Align, fractionsOf, getPlacement } from './placement.ts';

export type Pair = readonly [x: number, y: number];
type Axis = 0 | 1;

export interface Rules {
  /** The axis of a row or a column. Null pins each child by itself. */
  readonly along: Axis | null;
  readonly padding: Insets;
  readonly spacing: number;
  readonly align: Align;
}

const AXES = [0, 1] as const;
const SIDES = ['width', 'height'] as const;

const before = (insets: Insets, axis: Axis): number => (axis ? insets.bottom : insets.left);
const both = (insets: Insets, axis: Axis): number =>
  axis ? insets.bottom + insets.top : insets.left + insets.right;
const scaleOf = (node: Node, axis: Axis): number => (axis ? node.scaleY : node.scaleX);

function extentOf(node: Node, axis: Axis): number {
  return node.getContentSize()[SIDES[axis]] * Math.abs(scaleOf(node, axis));
}

function isStretched(node: Node, axis: Axis, { along }: Rules): boolean {
  const { stretch } = getPlacement(node);
  return axis !== along && (stretch === true || stretch === SIDES[axis]);
}

/** The size that just holds the children. */
export function measure(children: readonly Node[], rules: Rules): Pair {
  const [width, height] = AXES.map((axis) => {
    const isAlong = axis === rules.along;
    let room = isAlong ? rules.spacing * Math.max(0, children.length - 1) : 0;
    for (const child of children) {
      const needed = extentOf(child, axis) + both(getPlacement(child).margin, axis);
      room = isAlong ? room + needed : Math.max(room, needed);
    }
    return room + both(rules.padding, axis);
  });
  return [width, height];
}

export function arrange(children: readonly Node[], rules: Rules, size: Pair): void {
  const { along, padding, spacing } = rules;
  const inner = AXES.map((axis) => size[axis] - both(padding, axis));
  resize(children, rules, inner);

  // Rows run from the left and columns from the top, with what is left over where `align` says.
  const spare = along === null ? 0 : Math.max(0, size[along] - measure(children, rules)[along]);
  const [toRight, toTop] = fractionsOf('Layout', rules.align);
  let used = spare * (along ? 1 - toTop : toRight);
  for (const child of children) {
    const { align, margin } = getPlacement(child);
    // In a relative layout, a child with no place of its own keeps its position.
    if (along === null && !align && !getPlacement(child).stretch) continue;
    const fractions = fractionsOf('Layout', align ?? rules.align);
    const [x, y] = AXES.map((axis) => {
      const needed = extentOf(child, axis) + both(margin, axis);
      const start = before(padding, axis) + before(margin, axis);
      if (axis !== along) return start + (inner[axis] - needed) * fractions[axis];
      const offset = axis ? inner[axis] - used - needed : used;
      used += needed + spacing;
      return start + offset;
    });
    putCornerAt(child, [x, y]);
  }
}

/** Sizes the children that stretch or grow. */
function resize(children: readonly Node[], rules: Rules, inner: readonly number[]): void {
  const { along, spacing } = rules;
  let [shares, free] = [0, along === null ? 0 : inner[along] + spacing];
  for (const child of along === null ? [] : children) {
    const { grow = 0, margin } = getPlacement(child);
    shares += grow;
    free -= spacing + both(margin, along!) + (grow ? 0 : extentOf(child, along!));
  }
  for (const child of children) {
    const { grow, margin, stretch } = getPlacement(child);
    if (!grow && !stretch) continue;
    const size = child.getContentSize();
    const [width, height] = AXES.map((axis) => {
      const scale = Math.abs(scaleOf(child, axis)) || 1;
      if (axis === along && grow) return Math.max(0, (free * grow) / shares / scale);
      if (!isStretched(child, axis, rules)) return size[SIDES[axis]];
      return Math.max(0, (inner[axis] - both(margin, axis)) / scale);
    });
    if (!size.equals({ width, height })) child.setContentSize(width, height);
  }
}

/** Puts the bottom left of a node's scaled box at a point, whatever its anchor. */
export function putCornerAt(node: Node, corner: Pair): void {
  const anchor = node.getAnchorPointInPoints();
  const size = node.getContentSize();
  const [x, y] = AXES.map((axis) => {
    const [scale, pivot] = [scaleOf(node, axis), axis ? anchor.y : anchor.x];
    const least = Math.min(-pivot * scale, (size[SIDES[axis]] - pivot) * scale);
    return corner[axis] - least - (node.isIgnoreAnchorPointForPosition() ? pivot : 0);
  });
  node.setPosition(x, y);
}
