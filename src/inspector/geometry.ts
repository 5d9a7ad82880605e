/** Where nodes are on the screen. Nothing here sorts a list or draws a node. */
import type { Screen } from '../director/screen.ts';
import { IDENTITY, identityMatrix, isFlat, type Matrix } from '../math/matrix.ts';
import { Rect, type RectLike } from '../math/rect.ts';
import type { Point } from '../math/vec2.ts';
import { globalZOf } from '../scene/draw-order.ts';
import { screenToNode } from '../scene/hit-test.ts';
import { appendLocal, matrixUpTo } from '../scene/matrices.ts';
import type { Row } from '../scene/row.ts';

/** Points. What draws but has no size, as an emitter, is picked this near its origin. */
const REACH = 16;
const AROUND_ORIGIN = { x: -REACH, y: -REACH, width: 2 * REACH, height: 2 * REACH };

/** The rank of a node that shows nothing itself: below all that do, whatever their global z. */
const UNSEEN = -Infinity;

/** In the node's space: its content box, or else what it has drawn. Null if it has neither. */
export function boxOf(row: Row): RectLike | null {
  const { width, height } = row;
  if (width !== 0 || height !== 0) return { x: 0, y: 0, width, height };
  if (!row.drawsItself) return null;
  const drawn = row.extras?.drawable?.source.getDrawBounds() ?? AROUND_ORIGIN;
  return drawn.width >= 0 ? Rect.from(drawn) : null;
}

/**
 * The topmost node that is seen at a point of the screen; failing that, the topmost container.
 * One pass down the tree, so a deep tree costs no more than a flat one.
 */
export function pickAt(root: Row, location: Point): Row | null {
  /** The world matrix at each depth. */
  const worlds: Matrix[] = [];
  /** The global z of the node that `topOf` has just returned. */
  let topZ = UNSEEN;

  function covers(row: Row, m: Matrix): boolean {
    const box = boxOf(row);
    if (!box) return false;
    const determinant = m[0] * m[5] - m[1] * m[4];
    const across = location.x - m[12];
    const up = location.y - m[13];
    let x = (m[5] * across - m[4] * up) / determinant;
    let y = (m[0] * up - m[1] * across) / determinant;
    if (!isFlat(m)) ({ x, y } = screenToNode(row, location));
    return x >= box.x && y >= box.y && x <= box.x + box.width && y <= box.y + box.height;
  }

  function topOf(row: Row, depth: number): Row | null {
    const scope = row.extras?.scope;
    if (row.isHidden || scope?.admits?.(location) === false) return null;
    const world = (worlds[depth] ??= identityMatrix());
    appendLocal(world, depth === 0 ? IDENTITY : worlds[depth - 1], row);

    // The node itself ranks as a child of z 0 that arrived before all others.
    let top = covers(row, world) ? row : null;
    const shows = (row.frame !== null || row.drawsItself) && row.node.getOpacity() > 0;
    let z = !shows ? UNSEEN : scope ? 0 : globalZOf(row);
    let localZ = 0;
    let arrival = 0;
    if (row.children) {
      for (const child of row.children.rows) {
        const found = child && topOf(child, depth + 1);
        if (!found) continue;
        if (top && (topZ - z || child.localZ - localZ || child.arrival - arrival) < 0) continue;
        top = found;
        z = topZ;
        localZ = child.localZ;
        arrival = child.arrival;
      }
    }
    topZ = scope && z !== UNSEEN ? globalZOf(row) : z;
    return top;
  }

  return topOf(root, 0);
}

/** A node's corners and anchor in CSS pixels off the canvas's top left. Behind the eye, NaN. */
export function traceOf(row: Row, screen: Screen): { corners: Point[]; anchor: Point } {
  const m = matrixUpTo(identityMatrix(), row);
  const { width, height } = screen.winSize;
  function see({ x, y }: Point): Point {
    const nearness = 1 - (m[2] * x + m[6] * y + m[14]) / screen.eye;
    const scale = nearness > 0 ? 1 / nearness : NaN;
    return screen.toCanvas({
      x: (m[0] * x + m[4] * y + m[12] - width / 2) * scale + width / 2,
      y: (m[1] * x + m[5] * y + m[13] - height / 2) * scale + height / 2,
    });
  }
  const box = boxOf(row);
  const corners = box
    ? [
        { x: box.x, y: box.y },
        { x: box.x + box.width, y: box.y },
        { x: box.x + box.width, y: box.y + box.height },
        { x: box.x, y: box.y + box.height },
      ]
    : [];
  return { corners: corners.map(see), anchor: see(row.node.getAnchorPointInPoints()) };
}
