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

const FREE = [false, false];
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
  readonly room: [x: number, y: number] = [0.5, 0.5];

  /** @param along The axis of the row or the column that it is in. */
  constructor(node: Node, along: Axis | null = null) {
    this.node = node;
    const { grow, stretch } = (this.placement = getPlacement(node));
    const imposes = (axis: Axis): boolean =>
      axis === along ? !!grow : stretch === true || stretch === LENGTHS[axis];
    this.imposed = grow || stretch ? [imposes(0), imposes(1)] : FREE;
    this.read();
  }

  read(): void {
    const size = this.node.getContentSize();
    this.room[0] = this.#roomFor(size, 0);
    this.room[1] = this.#roomFor(size, 1);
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
    if (imposed === FREE) return false;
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

  /** Puts the bottom left of its room, margins included, at a point. */
  putAt(x: number, y: number): void {
    const { left, bottom } = this.placement.margin;
    putCornerAt(this.node, x + left, y + bottom);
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
export function putCornerAt(node: Node, x: number, y: number): void {
  const { width, height } = node.getContentSize();
  const anchor = node.getAnchorPointInPoints();
  const shift = node.isIgnoreAnchorPointForPosition() ? 1 : 0;
  node.setPosition(
    x + reachBefore(anchor.x, width, node.getScaleX()) - shift * anchor.x,
    y + reachBefore(anchor.y, height, node.getScaleY()) - shift * anchor.y,
  );
}

/** How far a scaled box reaches before its anchor. */
function reachBefore(anchor: number, length: number, scale: number): number {
  return Math.max(anchor * scale, (anchor - length) * scale);
}
