/** Where the children of a layout go. An axis is 0 for x and 1 for y. */
import { Size, type SizeLike } from '../../math/size.ts';
import type { Insets } from '../../platform/overlay.ts';
import type { Node } from '../../scene/node.ts';
import { Label } from '../../text/label.ts';
import { controlOf } from '../parts/control.ts';
import { type Align, fractionsOf, getPlacement, type CheckedPlacement } from './placement.ts';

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

/** A child, with what its layout reads of it many times over. */
export class LayoutItem {
  readonly node: Node;
  readonly placement: CheckedPlacement;
  /** Whether the layout decides each side. */
  readonly imposed: readonly boolean[];
  /** What it takes on each axis, scaled and with its margins. */
  readonly room = [0, 0];

  constructor(node: Node, { along }: Rules) {
    this.node = node;
    const { grow, stretch } = (this.placement = getPlacement(node));
    this.imposed = AXES.map((axis) =>
      axis === along ? !!grow : stretch === true || stretch === SIDES[axis],
    );
    this.read();
  }

  read(): void {
    const size = this.node.getContentSize();
    for (const axis of AXES) this.room[axis] = this.#roomFor(size, axis);
  }

  /** What it asks for. A side that was imposed must not hold the layout open. */
  claim(axis: Axis): number {
    if (!this.imposed[axis]) return this.room[axis];
    return this.#roomFor(controlOf(this.node)?.natural ?? Size.ZERO, axis);
  }

  #roomFor({ width, height }: SizeLike, axis: Axis): number {
    const scale = Math.abs(scaleOf(this.node, axis));
    return both(this.placement.margin, axis) + (axis ? height : width) * scale;
  }
}

/** The size that just holds the children. */
export function measure(items: readonly LayoutItem[], rules: Rules): Pair {
  const [width, height] = AXES.map((axis) => {
    const isAlong = axis === rules.along;
    let room = isAlong ? rules.spacing * Math.max(0, items.length - 1) : 0;
    for (const item of items)
      room = isAlong ? room + item.claim(axis) : Math.max(room, item.claim(axis));
    return room + both(rules.padding, axis);
  });
  return [width, height];
}

/** Sizes the children that stretch or grow. @returns Whether any changed. */
export function resize(items: readonly LayoutItem[], rules: Rules, size: SizeLike): boolean {
  const { along, spacing } = rules;
  const inner = innerOf(size, rules);
  let [shares, free] = [0, along === null ? 0 : inner[along] + spacing];
  for (const { placement, room } of along === null ? [] : items) {
    shares += placement.grow ?? 0;
    free -= spacing + (placement.grow ? both(placement.margin, along!) : room[along!]);
  }
  let hasChanged = false;
  for (const item of items) {
    const { node, placement, imposed } = item;
    if (!imposed.includes(true)) continue;
    const chosen = chosenSizeOf(node);
    const [width, height] = AXES.map((axis) => {
      if (!imposed[axis]) return chosen[SIDES[axis]];
      const room =
        axis === along
          ? (free * placement.grow!) / shares
          : inner[axis] - both(placement.margin, axis);
      return Math.max(0, room / (Math.abs(scaleOf(node, axis)) || 1));
    });
    if (chosen.equals({ width, height })) continue;
    node.setContentSize(width, height);
    item.read();
    hasChanged = true;
  }
  return hasChanged;
}

/** With 0 for a side that follows the node's content, so that it goes on doing so. */
function chosenSizeOf(node: Node): Size {
  if (node instanceof Label) return node.getDimensions();
  return controlOf(node)?.wanted ?? node.getContentSize();
}

function innerOf({ width, height }: SizeLike, { padding }: Rules): Pair {
  return [width - both(padding, 0), height - both(padding, 1)];
}

export function arrange(items: readonly LayoutItem[], rules: Rules, size: SizeLike): void {
  const { along, padding, spacing } = rules;
  const inner = innerOf(size, rules);

  // Rows run from the left and columns from the top, with what is left over where `align` says.
  let used = 0;
  if (along !== null) {
    const taken = items.reduce((sum, { room }) => sum + room[along] + spacing, -spacing);
    const [toRight, toTop] = fractionsOf('Layout', rules.align);
    used = Math.max(0, inner[along] - taken) * (along ? 1 - toTop : toRight);
  }
  for (const item of items) {
    const { align, margin, stretch } = item.placement;
    // In a relative layout, a child with no place of its own keeps its position.
    if (along === null && !align && !stretch) continue;
    const fractions = fractionsOf('Layout', align ?? rules.align);
    const [x, y] = AXES.map((axis) => {
      const room = item.room[axis];
      const start = before(padding, axis) + before(margin, axis);
      if (axis !== along) return start + (inner[axis] - room) * fractions[axis];
      const offset = axis ? inner[axis] - used - room : used;
      used += room + spacing;
      return start + offset;
    });
    putCornerAt(item.node, [x, y]);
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
