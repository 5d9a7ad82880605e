import { make } from '../../../cc/base/class.ts';
import { isObject } from '../../../cc/lenient/values.ts';
import { nodeClass } from '../../../cc/nodes/node.ts';
import * as copra from '../../../index.ts';
import type { Callable } from '../../../lua/bridge/binding.ts';
import { bind, needless } from '../bridge/definition.ts';
import { fromFractions } from './colors.ts';
import { Node } from './node.ts';

const DEFAULT_LINE_WIDTH = 2;

class Drawing extends nodeClass<Omit<copra.DrawNode, keyof copra.Node>>(copra.DrawNode) {
  override ctor(lineWidth = DEFAULT_LINE_WIDTH): void {
    this.setLineWidth(lineWidth);
  }
}

type Draw = (this: Drawing, ...args: unknown[]) => void;

/** copra's method of that name, with its colours from 0 to 1. */
function draw(name: keyof copra.DrawNode): Draw {
  const method = copra.DrawNode.prototype[name] as Callable;
  const convert = (value: unknown): unknown =>
    isObject(value) && 'r' in value ? fromFractions(value as never) : value;
  return function (...args) {
    method.apply(this, args.map(convert));
  };
}

/** The same, for one whose list of points is followed by their number. */
function drawCounted(method: Draw): Draw {
  return function (points, count, ...rest) {
    method.call(this, (points as copra.Point[]).slice(0, count as number), ...rest);
  };
}

const drawPoints = draw('drawPoints');

/** @internal */
export const DrawNode = bind(Drawing, Node, {
  statics: { create: (lineWidth?: number) => make(Drawing, lineWidth) },
  methods: {
    drawDot: draw('drawDot'),
    drawPoint: draw('drawPoint'),
    drawLine: draw('drawLine'),
    drawSegment: draw('drawSegment'),
    drawTriangle: draw('drawTriangle'),
    drawRect: draw('drawRect'),
    drawSolidRect: draw('drawSolidRect'),
    drawCircle: draw('drawCircle'),
    drawSolidCircle: draw('drawSolidCircle'),
    drawQuadBezier: draw('drawQuadBezier'),
    drawQuadraticBezier: draw('drawQuadBezier'),
    drawCubicBezier: draw('drawCubicBezier'),
    drawCardinalSpline: draw('drawCardinalSpline'),
    drawCatmullRom: draw('drawCatmullRom'),
    drawPoly: drawCounted(draw('drawPoly')),
    drawSolidPoly: drawCounted(draw('drawSolidPoly')),
    drawPolygon: drawCounted(draw('drawPolygon')),
    drawPoints: drawCounted(function (points, ...look) {
      drawPoints.call(this, points, ...(look.length > 1 ? look : [1, ...look]));
    }),
    ...needless('setIsolated'),
  },
});
