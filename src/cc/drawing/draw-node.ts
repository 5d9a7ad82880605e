import * as copra from '../../index.ts';
import { type Color, color } from '../base/color.ts';
import { p } from '../base/geometry.ts';
import { toAmount, toColor, toNumber, toPoint } from '../lenient/values.ts';
import { leniently } from '../lenient/warn.ts';
import { nodeClass } from '../nodes/node.ts';
import { setBlendFunc } from '../nodes/sprite.ts';

type Point = copra.Point;
type Paint = copra.Rgba | null;

const drawNode = copra.DrawNode.prototype;
const CALL = 'DrawNode';
const CURVE_SEGMENTS = 50;

function point(given: Point): Point {
  return toPoint(given, 0, CALL);
}

function segmentsOf(count: number): number {
  return Math.max(Math.round(toAmount(count, CALL, CURVE_SEGMENTS)), 1);
}

/** A width or a colour that is left out is the node's own. Widths are in points. */
export class DrawNode extends nodeClass<Pick<copra.DrawNode, 'clear' | 'getBlendFunc'>>(
  copra.DrawNode,
) {
  #lineWidth = 1;
  #color = color.WHITE;

  getLineWidth(): number {
    return this.#lineWidth;
  }

  setLineWidth(width: number): void {
    this.#lineWidth = toAmount(width, 'setLineWidth');
  }

  getDrawColor(): Color {
    return color(this.#color);
  }

  setDrawColor(paint: copra.Rgba): void {
    this.#color = toColor(paint, 'setDrawColor');
  }

  setBlendFunc(src: number | copra.BlendFunc, dst?: number): void {
    setBlendFunc(this, src, dst);
  }

  drawDot(center: Point, radius: number, paint?: Paint): void {
    drawNode.drawDot.call(this, point(center), toAmount(radius, CALL), this.#paint(paint));
  }

  drawDots(centers: readonly Point[], radius: number, paint?: Paint): void {
    for (const center of centers) this.drawDot(center, radius, paint);
  }

  /** @param radius Half of the line's width. */
  drawSegment(from: Point, to: Point, radius?: number, paint?: Paint): void {
    const checked = toAmount(radius || this.#lineWidth, CALL);
    drawNode.drawSegment.call(this, point(from), point(to), checked, this.#paint(paint));
  }

  /** Without a fill it is an outline. */
  drawPoly(corners: readonly Point[], fill?: Paint, width?: number | null, border?: Paint): void {
    const points = corners.map(point);
    if (fill) leniently(() => drawNode.drawSolidPoly.call(this, points, toColor(fill, CALL)));
    this.#stroke(width, border, (paint) => drawNode.drawPoly.call(this, points, true, paint));
  }

  drawRect(from: Point, to: Point, fill?: Paint, width?: number | null, border?: Paint): void {
    this.drawPoly([from, p(to.x, from.y), to, p(from.x, to.y)], fill, width, border);
  }

  /** @param radians Where the spoke points, if there is one. */
  drawCircle(
    center: Point,
    radius: number,
    radians: number,
    segments: number,
    hasSpoke: boolean,
    width?: number,
    border?: Paint,
  ): void {
    const start = toNumber(radians ?? 0, CALL);
    const count = Math.max(segmentsOf(segments), 3);
    const rim = (i: number): Point =>
      copra.Vec2.forAngle(start + (2 * Math.PI * i) / count)
        .scale(toNumber(radius, CALL))
        .add(point(center));
    this.drawPoly(
      Array.from({ length: count }, (_, i) => rim(i)),
      null,
      width,
      border,
    );
    if (hasSpoke) this.drawPoly([center, rim(0)], null, width, border);
  }

  drawQuadBezier(
    from: Point,
    control: Point,
    to: Point,
    segments: number,
    width?: number,
    border?: Paint,
  ): void {
    this.#stroke(width, border, (paint) =>
      drawNode.drawQuadBezier.call(this, from, control, to, segmentsOf(segments), paint),
    );
  }

  drawCubicBezier(
    from: Point,
    first: Point,
    second: Point,
    to: Point,
    segments: number,
    width?: number,
    border?: Paint,
  ): void {
    this.#stroke(width, border, (paint) =>
      drawNode.drawCubicBezier.call(this, from, first, second, to, segmentsOf(segments), paint),
    );
  }

  drawCardinalSpline(
    points: readonly Point[],
    tension: number,
    segments: number,
    width?: number,
    border?: Paint,
  ): void {
    this.#stroke(width, border, (paint) =>
      drawNode.drawCardinalSpline.call(this, points, tension, segmentsOf(segments), paint),
    );
  }

  drawCatmullRom(points: readonly Point[], segments: number, width?: number, border?: Paint): void {
    this.drawCardinalSpline(points, 0.5, segments, width, border);
  }

  #paint(given: Paint | undefined): copra.Rgba {
    return given ? toColor(given, CALL) : this.#color;
  }

  #stroke(
    width: number | null | undefined,
    border: Paint | undefined,
    draw: (paint: copra.Rgba) => void,
  ): void {
    const checked = toAmount(width, CALL, this.#lineWidth);
    if (checked === 0) return;
    drawNode.setLineWidth.call(this, checked);
    leniently(() => draw(this.#paint(border)));
  }
}
