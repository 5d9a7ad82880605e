/** What every kind of layout does with a child. An axis is 0 for x and 1 for y. */
import { Size, type SizeLike } from '../../math/size.ts';
import type { Insets } from '../../platform/overlay.ts';
import type { Node } from '../../scene/node.ts';
import { Label } from '../../text/label.ts';
import { controlOf } from '../parts/control.ts';
import { type Align, type CheckedPlacement, getPlacement } from './placement.ts';

export type Pair = readonly [x: number, y: number];
export type Axis = 0 | 1;

export interface Rules {
  readonly padding: Insets;
  readonly spacing: number;
  readonly align: Align;
}

/** One pass of one kind of layout over its children. */
export interface Arrangement {
  /** The size that just holds the children. */
  measure(): Pair;
  /** Sizes the children that stretch or grow. @returns Whether any changed. */
  resize(size: SizeLike): boolean;
  place(size: SizeLike): void;
}

export const AXES = [0, 1] as const;
const LENGTHS = ['width', 'height'] as const;

export const before = (insets: Insets, axis: Axis): number => (axis ? insets.bottom : insets.left);
export const both = (insets: Insets, axis: Axis): number =>
  axis ? insets.bottom + insets.top : insets.left + insets.right;
export const pairOf = (of: (axis: Axis) => number): Pair => [of(0), of(1)];
const scaleOf = (node: Node, axis: Axis): number => (axis ? node.scaleY : node.scaleX);

export function innerOf({ width, height }: SizeLike, { padding }: Rules): Pair {
  return [width - both(padding, 0), height - both(padding, 1)];
}

/** A child, with what its layout reads of it many times over. */
export class LayoutItem {
  readonly node: Node;
  readonly placement: CheckedPlacement;
  /** Whether the layout decides each side. */
  readonly imposed: readonly boolean[];
  /** What it takes on each axis, scaled and with its margins. */
  readonly room = [0, 0];

  /** @param along The axis of the row or the column that it is in. */
  constructor(node: Node, along: Axis | null = null) {
    this.node = node;
    const { grow, stretch } = (this.placement = getPlacement(node));
    this.imposed = AXES.map((axis) =>
      axis === along ? !!grow : stretch === true || stretch === LENGTHS[axis],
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

  /**
   * Gives it the room on each side that the layout decides.
   * @returns Whether its size changed.
   */
  impose(roomOn: (axis: Axis) => number): boolean {
    const { node, imposed } = this;
    if (!imposed.includes(true)) return false;
    const chosen = chosenSizeOf(node);
    const [width, height] = pairOf((axis) => {
      if (!imposed[axis]) return chosen[LENGTHS[axis]];
      const room = roomOn(axis) - both(this.placement.margin, axis);
      return Math.max(0, room / (Math.abs(scaleOf(node, axis)) || 1));
    });
    if (chosen.equals({ width, height })) return false;
    node.setContentSize(width, height);
    this.read();
    return true;
  }

  /** @param corner The bottom left of its room, margins included. */
  putAt(corner: Pair): void {
    putCornerAt(
      this.node,
      pairOf((axis) => corner[axis] + before(this.placement.margin, axis)),
    );
  }

  #roomFor({ width, height }: SizeLike, axis: Axis): number {
    const scale = Math.abs(scaleOf(this.node, axis));
    return both(this.placement.margin, axis) + (axis ? height : width) * scale;
  }
}

/** With 0 for a side that follows the node's content, so that it goes on doing so. */
function chosenSizeOf(node: Node): Size {
  if (node instanceof Label) return node.getDimensions();
  return controlOf(node)?.wanted ?? node.getContentSize();
}

/** Puts the bottom left of a node's scaled box at a point, whatever its anchor. */
export function putCornerAt(node: Node, corner: Pair): void {
  const anchor = node.getAnchorPointInPoints();
  const size = node.getContentSize();
  const [x, y] = AXES.map((axis) => {
    const [scale, pivot] = [scaleOf(node, axis), axis ? anchor.y : anchor.x];
    const least = Math.min(-pivot * scale, (size[LENGTHS[axis]] - pivot) * scale);
    return corner[axis] - least - (node.isIgnoreAnchorPointForPosition() ? pivot : 0);
  });
  node.setPosition(x, y);
}
