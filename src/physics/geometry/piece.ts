/** The convex pieces that shapes are made of, and what they weigh. */
import { Vec2 } from '../../math/vec2.ts';
import { convexParts, signedArea } from './convex.ts';

/** All that lies within `radius` of a point, a segment, or a convex polygon listed anticlockwise. */
export interface Piece {
  readonly points: readonly Vec2[];
  readonly radius: number;
}

/** The matrix [a b c d] by which a node's scale, and its parents', deform its body. */
export type Stretch = readonly [a: number, b: number, c: number, d: number];
export const UNSTRETCHED: Stretch = [1, 0, 0, 1];

export interface Mass {
  readonly mass: number;
  readonly center: Vec2;
  /** About the centre. */
  readonly moment: number;
}

/** Points. Box2D takes a shorter segment for a point. */
export const SHORTEST_EDGE = 0.25;
/** Square points. */
export const SMALLEST_AREA = 1e-3;
/** Points from a body's origin. No shape is made this large, but a node's scale can stretch one to it. */
export const LONGEST_REACH = 1e7;
const ELLIPSE_POINTS = 24;

export function stretchPoint([a, b, c, d]: Stretch, { x, y }: Vec2): Vec2 {
  return new Vec2(a * x + c * y, b * x + d * y);
}

export function outgrows(stretch: Stretch, { points, radius }: Piece): boolean {
  const room = LONGEST_REACH - radius * Math.max(...stretch.map(Math.abs));
  return !points.every((point) => stretchPoint(stretch, point).length() < room);
}

/** A circle may become an ellipse of several pieces. What shrinks to nothing or outgrows is left out. */
export function stretchPiece(stretch: Stretch, piece: Piece): Piece[] {
  if (stretch === UNSTRETCHED) return [piece];
  if (outgrows(stretch, piece)) return [];
  const [a, b, c, d] = stretch;
  const determinant = a * d - b * c;
  const radius = piece.radius * Math.sqrt(Math.abs(determinant));
  const points = piece.points.map((point) => stretchPoint(stretch, point));
  if (points.length > 2) {
    if (determinant < 0) points.reverse();
    return signedArea(points) < SMALLEST_AREA ? [] : [{ points, radius }];
  }
  if (radius * radius < SMALLEST_AREA && points.length === 1) return [];
  if (points.length === 2) {
    const isStub = points[0].distance(points[1]) < SHORTEST_EDGE;
    return [{ points: isStub ? [points[0]] : points, radius }];
  }
  const staysRound = a * a + b * b + c * c + d * d < 2.0001 * Math.abs(determinant);
  if (staysRound) return [{ points, radius }];
  const rim = Array.from({ length: ELLIPSE_POINTS }, (_, i) => {
    const spoke = new Vec2(piece.radius, 0).rotateByAngle(
      Vec2.ZERO,
      (i / ELLIPSE_POINTS) * 2 * Math.PI,
    );
    return points[0].add(stretchPoint(stretch, spoke));
  });
  return convexParts(rim).map((part) => ({ points: part, radius: 0 }));
}

/** The least width of a piece, in any direction. */
export function thicknessOf({ points, radius }: Piece): number {
  if (points.length <= 2) return 2 * radius;
  const widths = points.map((corner, i) => {
    const along = corner.subtract(points.at(i - 1)!).getNormalized();
    return Math.max(...points.map((point) => along.cross(point.subtract(corner))));
  });
  return 2 * radius + Math.min(...widths);
}

/** At a density of 1. An edge is a thin rod, and a polygon's rounding weighs nothing. */
export function weigh({ points, radius }: Piece): Mass {
  const [origin, next] = points;
  if (!next) {
    const mass = Math.PI * radius ** 2;
    return { mass, center: origin, moment: (mass * radius ** 2) / 2 };
  }
  if (points.length === 2) {
    const length = origin.distance(next);
    const mass = length * Math.max(2 * radius, 1);
    return { mass, center: origin.getMidpoint(next), moment: (mass * length ** 2) / 12 };
  }
  const fan = points.slice(2).map((point, i): Mass => {
    const [u, v] = [points[i + 1].subtract(origin), point.subtract(origin)];
    const mass = u.cross(v) / 2;
    const moment = (mass * (u.dot(u) + v.dot(v) - u.dot(v))) / 18;
    return { mass, center: origin.add(u.add(v).scale(1 / 3)), moment };
  });
  return combine(fan);
}

export function combine(parts: readonly Mass[]): Mass {
  let [mass, x, y, moment] = [0, 0, 0, 0];
  for (const part of parts) {
    mass += part.mass;
    x += part.mass * part.center.x;
    y += part.mass * part.center.y;
  }
  const center = mass > 0 ? new Vec2(x / mass, y / mass) : Vec2.ZERO;
  for (const part of parts) moment += part.moment + part.mass * part.center.distanceSquared(center);
  return { mass, center, moment };
}

/** The same spread of another mass. */
export function reweigh({ mass, center, moment }: Mass, newMass: number): Mass {
  return { mass: newMass, center, moment: mass > 0 ? (moment * newMass) / mass : 0 };
}
