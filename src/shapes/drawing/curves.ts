/** Curves as lists of points. */
import { bezier, spline } from '../../math/interpolation.ts';
import { type Point, Vec2 } from '../../math/vec2.ts';
import { show } from '../../support/checks.ts';

const MAX_SEGMENTS = 100_000;

/** @param pointAt Is given 0 to 1. */
export function trace(call: string, segments: number, pointAt: (t: number) => Point): Point[] {
  if (!(Number.isFinite(segments) && segments >= 1 && segments <= MAX_SEGMENTS)) {
    throw new RangeError(`${call}: segments must be 1 to ${MAX_SEGMENTS}; got ${show(segments)}.`);
  }
  const count = Math.floor(segments);
  const points = [];
  for (let i = 0; i <= count; i++) points.push(pointAt(i / count));
  return points;
}

export function quadraticAt(from: Point, control: Point, to: Point, t: number): Point {
  const s = 1 - t;
  return new Vec2(
    s * s * from.x + 2 * s * t * control.x + t * t * to.x,
    s * s * from.y + 2 * s * t * control.y + t * t * to.y,
  );
}

export function cubicAt(from: Point, first: Point, second: Point, to: Point, t: number): Point {
  return new Vec2(
    bezier(from.x, first.x, second.x, to.x, t),
    bezier(from.y, first.y, second.y, to.y, t),
  );
}

export function splineAt(points: readonly Point[], tension: number, t: number): Point {
  return new Vec2(spline(points, 'x', tension, t), spline(points, 'y', tension, t));
}

/** @param radians Anticlockwise from the x axis. */
export function ellipseAt(center: Point, radiusX: number, radiusY: number, radians: number): Point {
  return new Vec2(center.x + radiusX * Math.cos(radians), center.y + radiusY * Math.sin(radians));
}
