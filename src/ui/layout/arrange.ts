/** Where the children of a layout go. An axis is 0 for x and 1 for y. */
import type { Size, SizeLike } from '../../math/size.ts';
import type { Insets } from '../../platform/overlay.ts';
import type { Node } from '../../scene/node.ts';
import { Label } from '../../text/label.ts';
import { controlOf } from '../parts/control.ts';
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

/** Whether the layout decides this side of a child. */
function isImposed(node: Node, axis: Axis, rules: Rules): boolean {
  return axis === rules.along ? !!getPlacement(node).grow : isStretched(node, axis, rules);
}

/** What a child asks for with its margins. A side that was imposed must not hold the layout open. */
function claimOf(node: Node, axis: Axis, rules: Rules): number {
  const margins = both(getPlacement(node).margin, axis);
  if (!isImposed(node, axis, rules)) return margins + extentOf(node, axis);
  return margins + (controlOf(node)?.natural[SIDES[axis]] ?? 0) * Math.abs(scaleOf(node, axis));
}

/** The size that just holds the children. */
export function measure(children: readonly Node[], rules: Rules): Pair {
  const [width, height] = AXES.map((axis) => {
    const isAlong = axis === rules.along;
    let room = isAlong ? rules.spacing * Math.max(0, children.length - 1) : 0;
    for (const child of children) {
      const claim = claimOf(child, axis, rules);
      room = isAlong ? room + claim : Math.max(room, claim);
    }
    return room + both(rules.padding, axis);
  });
  return [width, height];
}

/** Sizes the children that stretch or grow. */
export function resize(children: readonly Node[], rules: Rules, size: SizeLike): void {
  const { along, spacing } = rules;
  const inner = innerOf(size, rules);
  let [shares, free] = [0, along === null ? 0 : inner[along] + spacing];
  for (const child of along === null ? [] : children) {
    const { grow = 0, margin } = getPlacement(child);
    shares += grow;
    free -= spacing + both(margin, along!) + (grow ? 0 : extentOf(child, along!));
  }
  for (const child of children) {
    const { grow = 0, margin } = getPlacement(child);
    if (!AXES.some((axis) => isImposed(child, axis, rules))) continue;
    const chosen = chosenSizeOf(child);
    const [width, height] = AXES.map((axis) => {
      if (!isImposed(child, axis, rules)) return chosen[SIDES[axis]];
      const room = axis === along ? (free * grow) / shares : inner[axis] - both(margin, axis);
      return Math.max(0, room / (Math.abs(scaleOf(child, axis)) || 1));
    });
    if (!chosen.equals({ width, height })) child.setContentSize(width, height);
  }
}

/** With 0 for a side that follows the node's content, so that it goes on doing so. */
function chosenSizeOf(node: Node): Size {
  if (node instanceof Label) return node.getDimensions();
  return controlOf(node)?.wanted ?? node.getContentSize();
}

function innerOf({ width, height }: SizeLike, { padding }: Rules): Pair {
  return [width - both(padding, 0), height - both(padding, 1)];
}

export function arrange(children: readonly Node[], rules: Rules, size: SizeLike): void {
  const { along, padding, spacing } = rules;
  const inner = innerOf(size, rules);
  const roomFor = (child: Node, axis: Axis): number =>
    extentOf(child, axis) + both(getPlacement(child).margin, axis);

  // Rows run from the left and columns from the top, with what is left over where `align` says.
  let used = 0;
  if (along !== null) {
    const taken = children.reduce((sum, child) => sum + roomFor(child, along) + spacing, -spacing);
    const [toRight, toTop] = fractionsOf('Layout', rules.align);
    used = Math.max(0, inner[along] - taken) * (along ? 1 - toTop : toRight);
  }
  for (const child of children) {
    const { align, margin, stretch } = getPlacement(child);
    // In a relative layout, a child with no place of its own keeps its position.
    if (along === null && !align && !stretch) continue;
    const fractions = fractionsOf('Layout', align ?? rules.align);
    const [x, y] = AXES.map((axis) => {
      const room = roomFor(child, axis);
      const start = before(padding, axis) + before(margin, axis);
      if (axis !== along) return start + (inner[axis] - room) * fractions[axis];
      const offset = axis ? inner[axis] - used - room : used;
      used += room + spacing;
      return start + offset;
    });
    putCornerAt(child, [x, y]);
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
