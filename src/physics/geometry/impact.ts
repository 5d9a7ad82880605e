/** When two convex pieces that move and turn first meet. */
import { clamp, RADIANS } from '../../math/scalar.ts';
import { Vec2 } from '../../math/vec2.ts';
import type { Piece } from './piece.ts';

/** Points. Pieces this close to the gap that is asked for have reached it. */
const TOLERANCE = 0.04;
const MOST_ADVANCES = 1000;

/** A body's way through one step: its centre of mass goes straight, and it turns evenly about that. */
export class Path {
  startX = 0;
  startY = 0;
  travelX = 0;
  travelY = 0;
  /** Radians, anticlockwise. */
  turn = 0;
  /** At least the distance from the centre of mass to the body's origin. */
  offset = 0;
  #angle = 0;
  #center = Vec2.ZERO;

  /**
   * @param from Where x, y and degrees of the first pose are in `poses`.
   * @param center In the body's space.
   */
  set(poses: Float64Array, from: number, to: number, center: Vec2): this {
    this.startX = poses[from];
    this.startY = poses[from + 1];
    this.travelX = poses[to] - poses[from];
    this.travelY = poses[to + 1] - poses[from + 1];
    this.#angle = -poses[from + 2] * RADIANS;
    this.turn = (poses[from + 2] - poses[to + 2]) * RADIANS;
    this.#center = center;
    this.offset = Math.abs(center.x) + Math.abs(center.y);
    if (this.offset === 0) return this;
    const first = center.rotateByAngle(Vec2.ZERO, this.#angle);
    const swing = first.rotateByAngle(Vec2.ZERO, this.turn).subtract(first);
    this.startX += first.x;
    this.startY += first.y;
    this.travelX += swing.x;
    this.travelY += swing.y;
    return this;
  }

  /** From the centre of mass to the farthest point of a piece's core. */
  armOf({ points }: Piece): number {
    return points.reduce((most, point) => Math.max(most, point.distance(this.#center)), 0);
  }

  /** Where a point of the world is at the end, if it moves with the body from the fraction `t` on. */
  carry(point: Vec2, t: number): Vec2 {
    const middle = { x: this.startX + this.travelX * t, y: this.startY + this.travelY * t };
    const { x, y } = point.rotateByAngle(middle, this.turn * (1 - t));
    return new Vec2(x + this.travelX * (1 - t), y + this.travelY * (1 - t));
  }

  /** Where points of the body are, a fraction `t` of the way. */
  place(points: readonly Vec2[], t: number): Vec2[] {
    const angle = this.#angle + this.turn * t;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const middleX = this.startX + this.travelX * t;
    const middleY = this.startY + this.travelY * t;
    const { x: centerX, y: centerY } = this.#center;
    return points.map(
      ({ x, y }) =>
        new Vec2(
          middleX + (x - centerX) * cos - (y - centerY) * sin,
          middleY + (x - centerX) * sin + (y - centerY) * cos,
        ),
    );
  }
}

/** How two pieces lie to each other at one moment. */
export interface Gap {
  /** As a fraction of the step. */
  readonly time: number;
  /** Between their cores, which leaves out their radii. 0 if those overlap. */
  readonly distance: number;
  /** On the surface of the first, and from there to the second. */
  readonly point: Vec2;
  readonly normal: Vec2;
}

export function gapAt(a: Piece, pathA: Path, b: Piece, pathB: Path, time: number): Gap {
  const [first, second] = [pathA.place(a.points, time), pathB.place(b.points, time)];
  const [one, other] = [nearest(first, second), nearest(second, first).toReversed()];
  const [from, to] = one[0].distance(one[1]) <= other[0].distance(other[1]) ? one : other;
  const normal = to.subtract(from).getNormalized();
  // The nearest points of the outlines are the nearest of all only if a line between them parts the two.
  const middle = from.getMidpoint(to).dot(normal);
  const isApart =
    first.every((point) => point.dot(normal) < middle) &&
    second.every((point) => point.dot(normal) > middle);
  const distance = isApart ? from.distance(to) : 0;
  return { time, distance, point: from.add(normal.scale(a.radius)), normal };
}

/**
 * The first moment at which the cores come within `reach` of each other, if they do. It advances by
 * as much time as they need, at the very least, to close what is left.
 */
export function findImpact(
  a: Piece,
  pathA: Path,
  b: Piece,
  pathB: Path,
  reach: number,
): Gap | null {
  const travel = new Vec2(pathA.travelX - pathB.travelX, pathA.travelY - pathB.travelY);
  const swing = Math.abs(pathA.turn) * pathA.armOf(a) + Math.abs(pathB.turn) * pathB.armOf(b);
  for (let time = 0, advances = 0; time <= 1; advances++) {
    const gap = gapAt(a, pathA, b, pathB, time);
    const left = gap.distance - reach;
    const speed = travel.dot(gap.normal) + swing;
    const isInside = gap.distance === 0 || left < -TOLERANCE;
    if (isInside || (left < TOLERANCE && speed > 0) || advances === MOST_ADVANCES) return gap;
    if (speed <= 0) break;
    time += (left - TOLERANCE / 2) / speed;
  }
  return null;
}

/** The corner of one outline that is nearest to another, and the point of that one. */
function nearest(corners: readonly Vec2[], outline: readonly Vec2[]): Vec2[] {
  let [least, from, toX, toY] = [Infinity, corners[0], 0, 0];
  for (let i = outline.length === 2 ? 1 : 0; i < outline.length; i++) {
    const start = outline.at(i - 1)!;
    const alongX = outline[i].x - start.x;
    const alongY = outline[i].y - start.y;
    const square = alongX * alongX + alongY * alongY || 1;
    for (const corner of corners) {
      const along = (corner.x - start.x) * alongX + (corner.y - start.y) * alongY;
      const share = clamp(along / square, 0, 1);
      const x = start.x + alongX * share;
      const y = start.y + alongY * share;
      const apart = (x - corner.x) ** 2 + (y - corner.y) ** 2;
      if (apart < least) [least, from, toX, toY] = [apart, corner, x, y];
    }
  }
  return [from, new Vec2(toX, toY)];
}
