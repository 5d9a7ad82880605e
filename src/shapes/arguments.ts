/** Checking what a game passes in, before anything is changed. */
import { packPremultiplied, type Rgba } from '../math/color.ts';
import { Rect, type RectLike } from '../math/rect.ts';
import type { Point } from '../math/vec2.ts';
import { nonNegative, show } from '../support/checks.ts';

/** @returns The colour, packed. */
export function paintOf(call: string, color: Rgba | number | undefined): number {
  if (typeof color === 'object' && color) {
    const { r, g, b, a = 255 } = color;
    if (Number.isFinite(r + g + b + a)) return packPremultiplied(color);
  }
  throw new TypeError(`${call}: expected a colour {r, g, b, a} of 0-255, got ${spell(color)}.`);
}

export function checkPoint(call: string, point: Point): Point {
  if (Number.isFinite(point?.x) && Number.isFinite(point.y)) return point;
  throw new TypeError(`${call}: expected a point {x, y} of finite numbers, got ${spell(point)}.`);
}

export function checkPoints(call: string, points: readonly Point[]): readonly Point[] {
  if (!Array.isArray(points)) {
    throw new TypeError(`${call}: expected an array of points, got ${spell(points)}.`);
  }
  for (let i = 0; i < points.length; i++) checkPoint(call, points[i]);
  return points;
}

function spell(value: unknown): string {
  if (typeof value !== 'object' || !value) return show(value);
  const fields = Object.entries(value).slice(0, 4);
  return `{${fields.map(([key, field]) => `${key}: ${show(field)}`).join(', ')}}`;
}

/** A copy of a rectangle whose size is not negative. */
export function checkedRect(call: string, rect: RectLike): Rect {
  const { x, y } = checkPoint(call, rect);
  const width = nonNegative(call, 'the width', rect.width);
  return new Rect(x, y, width, nonNegative(call, 'the height', rect.height));
}
