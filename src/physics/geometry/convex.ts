import earcut from 'earcut';
import type { Vec2 } from '../../math/vec2.ts';

/** Box2D's limit. */
const MAX_CORNERS = 8;

/** Positive if the points run anticlockwise. */
export function signedArea(points: readonly Vec2[]): number {
  let twice = 0;
  for (let i = 2; i < points.length; i++) twice += side(points[0], points[i - 1], points[i]);
  return twice / 2;
}

/** Positive if the point is to the left of the line from `a` to `b`. */
function side(a: Vec2, b: Vec2, { x, y }: Vec2): number {
  return (b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x);
}

/** Without points that repeat their neighbour, or that lie on the way from one to the next. */
export function simplify(points: readonly Vec2[], closed: boolean, nearest: number): Vec2[] {
  const kept: Vec2[] = [];
  for (const point of points) {
    if (kept.length > 0 && point.distance(kept.at(-1)!) < nearest) continue;
    if (kept.length > 1 && isOnTheWay(kept.at(-2)!, kept.at(-1)!, point)) kept.pop();
    kept.push(point);
  }
  if (!closed) return kept;
  while (kept.length > 1 && kept[0].distance(kept.at(-1)!) < nearest) kept.pop();
  if (kept.length > 2 && isOnTheWay(kept.at(-2)!, kept.at(-1)!, kept[0])) kept.pop();
  if (kept.length > 2 && isOnTheWay(kept.at(-1)!, kept[0], kept[1])) kept.shift();
  return kept;
}

function isOnTheWay(from: Vec2, via: Vec2, to: Vec2): boolean {
  const [before, after] = [via.subtract(from), to.subtract(via)];
  return Math.abs(before.cross(after)) < 1e-9 * before.dot(after);
}

/**
 * Cuts an outline that does not cross itself into convex polygons, each anticlockwise: first into
 * triangles, which are then joined across each cut that is not needed (Hertel and Mehlhorn).
 */
export function convexParts(outline: readonly Vec2[]): Vec2[][] {
  if (isPlain(outline)) return [[...outline]];
  const corners = earcut(outline.flatMap(({ x, y }) => [x, y]));
  const parts = new Set<number[]>();
  const partLeftOf = new Map<number, number[]>();
  const edge = (from: number, to: number): number => from * outline.length + to;
  const pointsOf = (part: number[]): Vec2[] => part.map((corner) => outline[corner]);
  const enter = (part: number[]): void => {
    parts.add(part);
    part.forEach((to, i) => partLeftOf.set(edge(part.at(i - 1)!, to), part));
  };

  for (let i = 0; i < corners.length; i += 3) {
    const triangle = corners.slice(i, i + 3);
    const area = signedArea(pointsOf(triangle));
    if (area !== 0) enter(area > 0 ? triangle : triangle.reverse());
  }
  for (const [key, left] of partLeftOf) {
    const [from, to] = [Math.floor(key / outline.length), key % outline.length];
    const right = partLeftOf.get(edge(to, from));
    if (!right || right === left || !parts.has(left) || !parts.has(right)) continue;
    const joined = [...startAt(left, to).slice(0, -1), ...startAt(right, from).slice(0, -1)];
    if (joined.length > MAX_CORNERS || !isConvex(pointsOf(joined))) continue;
    parts.delete(left);
    parts.delete(right);
    enter(joined);
  }
  return [...parts].map(pointsOf);
}

function startAt(ring: number[], corner: number): number[] {
  const index = ring.indexOf(corner);
  return [...ring.slice(index), ...ring.slice(0, index)];
}

/** A convex triangle or box, as most are. Five points could turn left at each and go round twice. */
function isPlain(outline: readonly Vec2[]): boolean {
  return outline.length > 2 && outline.length < 5 && isConvex(outline);
}

function isConvex(points: readonly Vec2[]): boolean {
  return points.every((point, i) => side(points.at(i - 2)!, points.at(i - 1)!, point) > 0);
}

/** Whether two edges of an outline cross. It sweeps along x, so that far edges are not compared. */
export function crossesItself(outline: readonly Vec2[]): boolean {
  if (isPlain(outline)) return false;
  const edges = outline
    .map((to, i) => [outline.at(i - 1)!, to].sort((a, b) => a.x - b.x))
    .sort(([a], [b]) => a.x - b.x);
  return edges.some(([a, b], i) => {
    for (let j = i + 1; j < edges.length && edges[j][0].x < b.x; j++) {
      const [c, d] = edges[j];
      if (side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0) return true;
    }
    return false;
  });
}
