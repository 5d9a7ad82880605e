import { Mat4 } from '../math/mat4.ts';
import { type Point, Vec2 } from '../math/vec2.ts';
import * as internal from '../support/internal.ts';
import { planeToWorld, staysFlat } from './matrices.ts';
import type { Row } from './row.ts';
import { HEIGHT, HIDDEN, WIDTH } from './table.ts';

/**
 * Where the line of sight through a point of the screen meets the node's plane, in the node's space.
 * NaN if it does not: the node is scaled to zero, seen edge on, or behind the eye.
 */
export function screenToNode(row: Row, { x, y }: Point): Vec2 {
  const m = planeToWorld(row);
  const screen = row.stage?.director[internal.screen];
  // A point at depth z is seen at `centre + (point - centre) / (1 - z / eye)`.
  const slantX = screen ? (x - screen.winSize.width / 2) / screen.eye : 0;
  const slantY = screen ? (y - screen.winSize.height / 2) / screen.eye : 0;
  const local = solve(
    m[0] + slantX * m[2],
    m[1] + slantY * m[2],
    m[4] + slantX * m[6],
    m[5] + slantY * m[6],
    x - m[12] - slantX * m[14],
    y - m[13] - slantY * m[14],
  );
  const depth = m[2] * local.x + m[6] * local.y + m[14];
  return depth < (screen?.eye ?? Infinity) ? local : new Vec2(NaN, NaN);
}

/** A point of the plane z = 0 through the inverse of the node's matrix, with depth dropped. */
export function worldToNode(row: Row, point: Point): Vec2 {
  const m = planeToWorld(row);
  if (staysFlat(m)) return solve(m[0], m[1], m[4], m[5], point.x - m[12], point.y - m[13]);
  return Vec2.from(new Mat4(m).getInversed().transformPoint(Vec2.from(point)));
}

/** The point that the matrix [a b c d] maps to (x, y), or NaN if there is no single one. */
function solve(a: number, b: number, c: number, d: number, x: number, y: number): Vec2 {
  const determinant = a * d - b * c || NaN;
  return new Vec2((d * x - c * y) / determinant + 0, (a * y - b * x) / determinant + 0);
}

export function isInContentBox(row: Row, { x, y }: Point): boolean {
  return x >= 0 && y >= 0 && x <= row.get(WIDTH) && y <= row.get(HEIGHT);
}

/** Whether the node is shown at a point of the screen: nothing above it is hidden or clips it away. */
export function isExposedAt(row: Row, location: Point): boolean {
  for (let above: Row | null = row; above; above = above.parent) {
    if (above.has(HIDDEN) || above.extras?.scope?.admits?.(location) === false) return false;
  }
  return true;
}
