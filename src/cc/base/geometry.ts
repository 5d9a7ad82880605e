/** Points, sizes and rectangles: plain objects that a game may change. Games put `new` before any helper. */
import {
  clamp,
  type Point as In,
  Rect as Box,
  type RectLike,
  type SizeLike,
  Vec2,
} from '../../index.ts';

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export interface Rect extends Point, Size {}

export const POINT_EPSILON = 2 ** -23;

export function p(x?: number | In, y?: number): Point {
  if (x === undefined) return { x: 0, y: 0 };
  return typeof x === 'object' && x ? { x: x.x, y: x.y } : { x, y: y! };
}

export function size(width?: number | SizeLike, height?: number): Size {
  if (width === undefined) return { width: 0, height: 0 };
  if (typeof width === 'object' && width) return { width: width.width, height: width.height };
  return { width, height: height! };
}

export function rect(x?: number | RectLike, y = 0, width = 0, height = 0): Rect {
  if (typeof x === 'object' && x) return { x: x.x, y: x.y, width: x.width, height: x.height };
  return { x: x ?? 0, y, width, height };
}

export function Point(x = 0, y = 0): Point {
  return { x, y };
}

export function Size(width = 0, height = 0): Size {
  return { width, height };
}

export function Rect(x = 0, y = 0, width = 0, height = 0): Rect {
  return { x, y, width, height };
}

export function pointEqualToPoint(a: In | null, b: In | null): boolean {
  return !!a && !!b && a.x === b.x && a.y === b.y;
}

export { pointEqualToPoint as pSameAs };

export function sizeEqualToSize(a: Size | null, b: Size | null): boolean {
  return !!a && !!b && a.width === b.width && a.height === b.height;
}

export function rectEqualToRect(a: Rect | null, b: Rect | null): boolean {
  return pointEqualToPoint(a, b) && sizeEqualToSize(a, b);
}

export function rectGetMinX(box: Rect): number {
  return box.x;
}

export function rectGetMidX(box: Rect): number {
  return box.x + box.width / 2;
}

export function rectGetMaxX(box: Rect): number {
  return box.x + box.width;
}

export function rectGetMinY(box: Rect): number {
  return box.y;
}

export function rectGetMidY(box: Rect): number {
  return box.y + box.height / 2;
}

export function rectGetMaxY(box: Rect): number {
  return box.y + box.height;
}

export function rectContainsPoint(box: Rect, point: In): boolean {
  return Box.from(box).containsPoint(point);
}

/** Rectangles that only touch count. */
export function rectIntersectsRect(a: Rect, b: Rect): boolean {
  return Box.from(a).intersectsRect(b);
}

export { rectIntersectsRect as rectOverlapsRect };

/** `inner` may not touch an edge. */
export function rectContainsRect(outer: Rect | null, inner: Rect | null): boolean {
  if (!outer || !inner) return false;
  const isInsideX = outer.x < inner.x && rectGetMaxX(inner) < rectGetMaxX(outer);
  return isInsideX && outer.y < inner.y && rectGetMaxY(inner) < rectGetMaxY(outer);
}

export function rectUnion(a: Rect, b: Rect): Rect {
  return rect(Box.from(a).unionWithRect(b));
}

/** Rectangles that are apart give a negative side. */
export function rectIntersection(a: Rect, b: Rect): Rect {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const right = Math.min(rectGetMaxX(a), rectGetMaxX(b));
  return rect(x, y, right - x, Math.min(rectGetMaxY(a), rectGetMaxY(b)) - y);
}

export function pAdd(a: In, b: In): Point {
  return p(Vec2.from(a).add(b));
}

export function pSub(a: In, b: In): Point {
  return p(Vec2.from(a).subtract(b));
}

export function pMult(a: In, factor: number): Point {
  return p(Vec2.from(a).scale(factor));
}

export function pNeg(a: In): Point {
  return pMult(a, -1);
}

export function pMidpoint(a: In, b: In): Point {
  return p(Vec2.from(a).getMidpoint(b));
}

export function pDot(a: In, b: In): number {
  return Vec2.from(a).dot(b);
}

export function pCross(a: In, b: In): number {
  return Vec2.from(a).cross(b);
}

export function pPerp(a: In): Point {
  return p(Vec2.from(a).getPerp());
}

export function pRPerp(a: In): Point {
  return pNeg(pPerp(a));
}

export function pProject(a: In, onto: In): Point {
  return pMult(onto, pDot(a, onto) / pLengthSQ(onto));
}

/** Multiplies the two as complex numbers. */
export function pRotate(a: In, by: In): Point {
  return pAdd(pMult(a, by.x), pMult(pPerp(a), by.y));
}

export function pUnrotate(a: In, by: In): Point {
  return pRotate(a, p(by.x, -by.y));
}

export function pLengthSQ(a: In): number {
  return pDot(a, a);
}

export function pLength(a: In): number {
  return Math.sqrt(pLengthSQ(a));
}

export function pDistanceSQ(a: In, b: In): number {
  return Vec2.from(a).distanceSquared(b);
}

export function pDistance(a: In, b: In): number {
  return Math.sqrt(pDistanceSQ(a, b));
}

export function pNormalize(a: In): Point {
  return pMult(a, 1 / (pLength(a) || 1));
}

export function pForAngle(radians: number): Point {
  return p(Vec2.forAngle(radians));
}

export function pToAngle(a: In): number {
  return Math.atan2(a.y, a.x);
}

/** The limits may come in either order. */
export function clampf(value: number, first: number, second: number): number {
  return clamp(value, Math.min(first, second), Math.max(first, second));
}

export function pClamp(a: In, first: In, second: In): Point {
  return p(clampf(a.x, first.x, second.x), clampf(a.y, first.y, second.y));
}

export function pFromSize({ width, height }: Size): Point {
  return p(width, height);
}

export function pCompOp(a: In, operation: (value: number) => number): Point {
  return p(operation(a.x), operation(a.y));
}

export function pCompMult(a: In, b: In): Point {
  return p(a.x * b.x, a.y * b.y);
}

export function pLerp(from: In, to: In, t: number): Point {
  return p(Vec2.from(from).lerp(to, t));
}

export function pFuzzyEqual(a: In, b: In, tolerance: number): boolean {
  return Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y)) <= tolerance;
}

/** Radians, anticlockwise from `a` to `b`. */
export function pAngleSigned(a: In, b: In): number {
  return Vec2.from(a).getAngle(b);
}

export function pAngle(a: In, b: In): number {
  return Math.abs(pAngleSigned(a, b));
}

export function pRotateByAngle(a: In, pivot: In, radians: number): Point {
  return p(Vec2.from(a).rotateByAngle(pivot, radians));
}

/** Whether the lines ab and cd meet. `shares` is given how far along each they do: x for ab, y for cd. */
export function pLineIntersect(a: In, b: In, c: In, d: In, shares: Point): boolean {
  const [first, second, gap] = [pSub(b, a), pSub(d, c), pSub(c, a)];
  if (pLengthSQ(first) === 0 || pLengthSQ(second) === 0) return false;
  const turn = pCross(first, second);
  shares.x = pCross(gap, second) / (turn || 1);
  shares.y = pCross(gap, first) / (turn || 1);
  return turn !== 0 || shares.x === 0;
}

export function pSegmentIntersect(a: In, b: In, c: In, d: In): boolean {
  const shares = p();
  return pLineIntersect(a, b, c, d, shares) && rectContainsPoint(rect(0, 0, 1, 1), shares);
}

/** The origin, for lines that do not meet. */
export function pIntersectPoint(a: In, b: In, c: In, d: In): Point {
  const shares = p();
  return pLineIntersect(a, b, c, d, shares) ? pLerp(a, b, shares.x) : p();
}

// These change their first argument.

export function pIn(target: Point, { x, y }: In): void {
  target.x = x;
  target.y = y;
}

export function pZeroIn(target: Point): void {
  pIn(target, Vec2.ZERO);
}

export function pAddIn(target: Point, other: In): void {
  pIn(target, pAdd(target, other));
}

export function pSubIn(target: Point, other: In): void {
  pIn(target, pSub(target, other));
}

export function pMultIn(target: Point, factor: number): void {
  pIn(target, pMult(target, factor));
}

export function pNormalizeIn(target: Point): void {
  pIn(target, pNormalize(target));
}
