import { Bounds } from '../math/bounds.ts';
import type { Rgba } from '../math/color.ts';
import type { RectLike } from '../math/rect.ts';
import type { Point } from '../math/vec2.ts';
import type { Geometry } from '../scene/geometry.ts';
import { GeometryNode } from '../sprites/geometry-node.ts';
import { finite, nonNegative, show } from '../support/checks.ts';
import { checkPoint, checkPoints, paintOf } from './arguments.ts';
import { Box } from './drawing/box.ts';
import { cubicAt, ellipseAt, quadraticAt, splineAt, trace } from './drawing/curves.ts';
import { CONVEX } from './drawing/fill.ts';
import { isConvex } from './drawing/rings.ts';
import { Sheet } from './drawing/sheet.ts';
import { CLOSED, ROUND_CAPS, ROUND_JOINS } from './drawing/stroke.ts';
import { type Drawing, Tessellation } from './drawing/tessellation.ts';
import { untangle } from './drawing/untangle.ts';

export type LineJoin = 'miter' | 'round';
export type LineCap = 'butt' | 'round';

const NO_HOLES: readonly Point[][] = [];
const box = /* @__PURE__ */ new Box();
const bounds = /* @__PURE__ */ new Bounds();

/**
 * Shapes in the node's own space, smooth at any scale. Each stays, above the earlier ones, until
 * `clear()`. Lines are centred on their path, and the content size plays no part.
 *
 * What is thinner than a pixel fades, and as the stencil of a clip its edges are hard. A
 * translucent line is painted twice only where it crosses itself, or turns so sharply that the
 * inner corner lies beyond a neighbouring point. A curve has up to 100,000 segments, and a
 * polygon's sides may cross up to 100,000 times.
 *
 * A drawing is cut into triangles when it is first seen, and again when its size on the screen
 * changes. One of more than a dozen shapes or so takes a draw call of its own, and stays on the GPU
 * until it changes.
 */
export class DrawNode extends GeometryNode {
  readonly #drawing: Drawing = { sheets: [new Sheet()], last: 0 };
  #lineWidth: number;
  #lineStyle = 0;

  constructor(lineWidth = 2) {
    super();
    this.#lineWidth = nonNegative('DrawNode', 'the line width', lineWidth);
  }

  /** In the node's own points, for the lines drawn from now on. */
  setLineWidth(width: number): void {
    this.#lineWidth = nonNegative('setLineWidth', 'the width', width);
  }

  getLineWidth(): number {
    return this.#lineWidth;
  }

  /** `miter` by default. A miter longer than four line widths is rounded. */
  setLineJoin(join: LineJoin): void {
    this.#setRound('setLineJoin', ROUND_JOINS, join, 'miter');
  }

  getLineJoin(): LineJoin {
    return this.#lineStyle & ROUND_JOINS ? 'round' : 'miter';
  }

  /** `butt` by default. */
  setLineCap(cap: LineCap): void {
    this.#setRound('setLineCap', ROUND_CAPS, cap, 'butt');
  }

  getLineCap(): LineCap {
    return this.#lineStyle & ROUND_CAPS ? 'round' : 'butt';
  }

  /** Keeps the line settings, and the memory, so that drawing again is cheap. */
  clear(): void {
    const drawing = this.#drawing;
    for (let i = 0; i <= drawing.last; i++) drawing.sheets[i].clear();
    drawing.last = 0;
    this.invalidateDraw();
  }

  // Filled

  drawDot(center: Point, radius: number, color: Rgba): void {
    this.#addCircle('drawDot', center, radius, 0, color);
  }

  /** A square, `size` across. */
  drawPoint(center: Point, size: number, color: Rgba): void {
    const { x, y } = checkPoint('drawPoint', center);
    const half = nonNegative('drawPoint', 'the size', size) / 2;
    this.#addRect(
      'drawPoint',
      { x: x - half, y: y - half },
      { x: x + half, y: y + half },
      0,
      0,
      color,
    );
  }

  drawPoints(centers: readonly Point[], size: number, color: Rgba): void {
    for (const center of checkPoints('drawPoints', centers)) this.drawPoint(center, size, color);
  }

  /** Between any two opposite corners. */
  drawSolidRect(origin: Point, destination: Point, color: Rgba): void {
    this.#addRect('drawSolidRect', origin, destination, 0, 0, color);
  }

  /** @param radius Of the corners; at most half the shorter side is used. */
  drawSolidRoundedRect(origin: Point, destination: Point, radius: number, color: Rgba): void {
    this.#addRect('drawSolidRoundedRect', origin, destination, radius, 0, color);
  }

  /**
   * With only a colour it is round at any scale. With `segments` it has that many sides.
   * @param rest `radians` is where the first corner lies, anticlockwise from the x axis.
   */
  drawSolidCircle(
    center: Point,
    radius: number,
    ...rest:
      | [color: Rgba]
      | [radians: number, segments: number, color: Rgba]
      | [radians: number, segments: number, scaleX: number, scaleY: number, color: Rgba]
  ): void {
    const call = 'drawSolidCircle';
    if (rest.length === 1) return this.#addCircle(call, center, radius, 0, rest[0]);
    const [radians, segments, scaleX, scaleY, color] =
      rest.length === 5 ? rest : [rest[0], rest[1], 1, 1, rest[2]];
    this.#addFill(
      call,
      [traceEllipse(call, center, radius, radians, segments, scaleX, scaleY)],
      color,
    );
  }

  drawTriangle(first: Point, second: Point, third: Point, color: Rgba): void {
    this.#addFill('drawTriangle', [[first, second, third]], color);
  }

  /** Covers all that the points go round, in either direction, and no hole does. Sides may cross. */
  drawSolidPoly(
    points: readonly Point[],
    color: Rgba,
    holes: readonly (readonly Point[])[] = NO_HOLES,
  ): void {
    paintOf('drawSolidPoly', color);
    this.#addFill('drawSolidPoly', [points, ...holes], color);
  }

  /** @param borderWidth How far the border reaches to each side of the edge. */
  drawPolygon(
    points: readonly Point[],
    fillColor: Rgba,
    borderWidth = 0,
    borderColor = fillColor,
    holes: readonly (readonly Point[])[] = NO_HOLES,
  ): void {
    const call = 'drawPolygon';
    paintOf(call, fillColor);
    nonNegative(call, 'the border width', borderWidth);
    paintOf(call, borderColor);
    const rings = [points, ...holes];
    this.#addFill(call, rings, fillColor);
    for (const ring of rings) this.#addStroke(call, ring, CLOSED, borderColor, borderWidth);
  }

  // Lines

  drawLine(origin: Point, destination: Point, color: Rgba): void {
    this.#addStroke('drawLine', [origin, destination], 0, color);
  }

  /** A line with round ends, `radius` to each side, whatever the line settings. */
  drawSegment(from: Point, to: Point, radius: number, color: Rgba): void {
    const call = 'drawSegment';
    nonNegative(call, 'the radius', radius);
    const [start, end] = checkPoints(call, [from, to]);
    const isDot = Math.abs(start.x - end.x) + Math.abs(start.y - end.y) < 1e-6;
    if (isDot) this.#addCircle(call, from, radius, 0, color);
    else this.#addStroke(call, [from, to], ROUND_CAPS, color, radius);
  }

  drawPoly(points: readonly Point[], closed: boolean, color: Rgba): void {
    this.#addStroke('drawPoly', points, closed ? CLOSED : 0, color);
  }

  /** Between two opposite corners, or through all four. */
  drawRect(
    first: Point,
    second: Point,
    ...rest: [color: Rgba] | [third: Point, fourth: Point, color: Rgba]
  ): void {
    if (rest.length === 3)
      this.#addStroke('drawRect', [first, second, rest[0], rest[1]], CLOSED, rest[2]);
    else if (this.#lineWidth > 0)
      this.#addRect('drawRect', first, second, 0, this.#lineWidth / 2, rest[0]);
  }

  drawRoundedRect(origin: Point, destination: Point, radius: number, color: Rgba): void {
    const halfLine = this.#lineWidth / 2;
    if (halfLine > 0)
      this.#addRect('drawRoundedRect', origin, destination, radius, halfLine, color);
  }

  /** Like `drawSolidCircle`. A `spoke` runs from the first corner to the centre. */
  drawCircle(
    center: Point,
    radius: number,
    ...rest:
      | [color: Rgba]
      | [radians: number, segments: number, spoke: boolean, color: Rgba]
      | [
          radians: number,
          segments: number,
          spoke: boolean,
          scaleX: number,
          scaleY: number,
          color: Rgba,
        ]
  ): void {
    const call = 'drawCircle';
    if (rest.length === 1) {
      if (this.#lineWidth > 0) this.#addCircle(call, center, radius, this.#lineWidth / 2, rest[0]);
      return;
    }
    const [radians, segments, spoke, scaleX, scaleY, color] =
      rest.length === 6 ? rest : [rest[0], rest[1], rest[2], 1, 1, rest[3]];
    const points = traceEllipse(call, center, radius, radians, segments, scaleX, scaleY);
    this.#addStroke(call, points, CLOSED, color);
    if (spoke) this.#addStroke(call, [points[0], center], 0, color);
  }

  drawQuadBezier(from: Point, control: Point, to: Point, segments: number, color: Rgba): void {
    this.#addCurve('drawQuadBezier', [from, control, to], segments, color, (t) =>
      quadraticAt(from, control, to, t),
    );
  }

  drawCubicBezier(
    from: Point,
    firstControl: Point,
    secondControl: Point,
    to: Point,
    segments: number,
    color: Rgba,
  ): void {
    this.#addCurve(
      'drawCubicBezier',
      [from, firstControl, secondControl, to],
      segments,
      color,
      (t) => cubicAt(from, firstControl, secondControl, to, t),
    );
  }

  /** A curve through every point. At a `tension` of 1 it goes straight between them. */
  drawCardinalSpline(
    points: readonly Point[],
    tension: number,
    segments: number,
    color: Rgba,
  ): void {
    finite('drawCardinalSpline', tension);
    this.#addCurve('drawCardinalSpline', points, segments, color, (t) =>
      splineAt(points, tension, t),
    );
  }

  drawCatmullRom(points: readonly Point[], segments: number, color: Rgba): void {
    this.#addCurve('drawCatmullRom', points, segments, color, (t) => splineAt(points, 0.5, t));
  }

  override getDrawBounds(): RectLike {
    const { sheets, last } = this.#drawing;
    bounds.clear();
    for (let i = 0; i <= last; i++) {
      const { x, y, right, top, isEmpty } = sheets[i].bounds;
      if (isEmpty) continue;
      bounds.add(x, y);
      bounds.add(right, top);
    }
    return bounds;
  }

  override buildDraw(geometry: Geometry): void {
    geometry.fitBy(Tessellation, this.#drawing).fill(geometry);
  }

  #setRound(call: string, bit: number, value: string, plain: string): void {
    if (value !== 'round' && value !== plain) {
      throw new RangeError(`${call}: expected "${plain}" or "round", got ${show(value)}.`);
    }
    this.#lineStyle = value === plain ? this.#lineStyle & ~bit : this.#lineStyle | bit;
  }

  #sheetWithRoom(): Sheet {
    const drawing = this.#drawing;
    this.invalidateDraw();
    if (drawing.sheets[drawing.last].isFull()) drawing.last++;
    return (drawing.sheets[drawing.last] ??= new Sheet());
  }

  #addCircle(call: string, center: Point, radius: number, halfLine: number, color: Rgba): void {
    ({ x: box.x, y: box.y } = checkPoint(call, center));
    box.halfWidth = box.halfHeight = box.radius = nonNegative(call, 'the radius', radius);
    this.#sheetWithRoom().addBox(box, halfLine, paintOf(call, color));
  }

  #addRect(
    call: string,
    from: Point,
    to: Point,
    radius: number,
    halfLine: number,
    color: Rgba,
  ): void {
    box.x = (checkPoint(call, from).x + checkPoint(call, to).x) / 2;
    box.y = (from.y + to.y) / 2;
    box.halfWidth = Math.abs(to.x - from.x) / 2;
    box.halfHeight = Math.abs(to.y - from.y) / 2;
    box.radius = nonNegative(call, 'the radius', radius);
    this.#sheetWithRoom().addBox(box, halfLine, paintOf(call, color));
  }

  #addFill(call: string, rings: readonly (readonly Point[])[], color: Rgba): void {
    for (const ring of rings) checkPoints(call, ring);
    const paint = paintOf(call, color);
    if (rings.length === 1 && isConvex(rings[0]))
      return this.#sheetWithRoom().addFill(rings, CONVEX, paint);
    for (const polygon of untangle(call, rings)) this.#sheetWithRoom().addFill(polygon, 0, paint);
  }

  #addStroke(
    call: string,
    points: readonly Point[],
    style: number,
    color: Rgba,
    halfLine = this.#lineWidth / 2,
  ): void {
    checkPoints(call, points);
    const paint = paintOf(call, color);
    if (halfLine > 0)
      this.#sheetWithRoom().addStroke(points, halfLine, style | this.#lineStyle, paint);
  }

  #addCurve(
    call: string,
    controls: readonly Point[],
    segments: number,
    color: Rgba,
    pointAt: (t: number) => Point,
  ): void {
    if (checkPoints(call, controls).length > 0)
      this.#addStroke(call, trace(call, segments, pointAt), 0, color);
  }
}

function traceEllipse(
  call: string,
  center: Point,
  radius: number,
  radians: number,
  segments: number,
  scaleX: number,
  scaleY: number,
): Point[] {
  checkPoint(call, center);
  const radiusX = nonNegative(call, 'the radius', radius) * finite(call, scaleX);
  const radiusY = radius * finite(call, scaleY);
  finite(call, radians);
  return trace(call, segments, (t) =>
    ellipseAt(center, radiusX, radiusY, radians + 2 * Math.PI * (t % 1)),
  );
}
