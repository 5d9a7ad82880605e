/** Scrolling by whole device pixels, so that pixel art does not shimmer. */
import { HALF_PIXEL } from '../graphics/pixel-grid.ts';
import { identityMatrix } from '../math/matrix.ts';
import { Vec2 } from '../math/vec2.ts';
import { matrixUpTo } from './matrices.ts';
import { rowOf } from './node.ts';
import type { Row } from './row.ts';

/**
 * The corner by which a node's picture is put on the pixel grid, in the space of an ancestor. For a
 * node without a size, it is that of its first descendant with one.
 */
export function drawnCorner(row: Row, ancestor: Row): Vec2 {
  const [child] = row.width === 0 && row.height === 0 ? row.node.getChildren() : [];
  if (child) return drawnCorner(rowOf(child), ancestor);
  const m = matrixUpTo(identityMatrix(), row, ancestor);
  return new Vec2(m[12], m[13]);
}

/**
 * A scroll of whole pixels, under which all that stands in the world keeps its place among the rest.
 * It steps at the moments when the followed node does, so that the node stands still on the screen.
 * @param scroll Points, along one axis.
 * @param corner Where the followed node's corner is on the screen under that scroll.
 */
export function snapScroll(scroll: number, corner: number, pixelsPerPoint: number): number {
  const pixelOf = (points: number): number => Math.floor(points * pixelsPerPoint + HALF_PIXEL);
  return (pixelOf(corner) - pixelOf(corner - scroll)) / pixelsPerPoint;
}
