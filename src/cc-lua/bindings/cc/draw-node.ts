import { isObject } from '../../../cc/lenient/values.ts';
import { nodeClass } from '../../../cc/nodes/node.ts';
import * as copra from '../../../index.ts';
import { bind, needless } from '../bridge/definition.ts';
import { fromFractions } from './colors.ts';
import { Node } from './node.ts';

const DEFAULT_LINE_WIDTH = 2;

class Drawing extends nodeClass<Omit<copra.DrawNode, keyof copra.Node>>(copra.DrawNode) {
  override ctor(lineWidth = DEFAULT_LINE_WIDTH): void {
    this.setLineWidth(lineWidth);
  }
}

type Points = readonly copra.Point[];

/** @internal */
export const DrawNode = bind(Drawing, Node, {
  convert: (value) => (isObject(value) && 'r' in value ? fromFractions(value as never) : value),
  // A list of points is followed by their number.
  methods: {
    drawPoly(points: Points, count: number, isClosed: boolean, color: copra.Rgba) {
      this.drawPoly(points.slice(0, count), isClosed, color);
    },
    drawSolidPoly(points: Points, count: number, color: copra.Rgba) {
      this.drawSolidPoly(points.slice(0, count), color);
    },
    drawPolygon(
      points: Points,
      count: number,
      fill: copra.Rgba,
      width: number,
      border: copra.Rgba,
    ) {
      this.drawPolygon(points.slice(0, count), fill, width, border);
    },
    drawPoints(points: Points, count: number, ...look: [copra.Rgba] | [number, copra.Rgba]) {
      const [size, color] = look.length === 1 ? [1, ...look] : look;
      this.drawPoints(points.slice(0, count), size, color);
    },
    drawQuadraticBezier: copra.DrawNode.prototype.drawQuadBezier,
    ...needless('setIsolated'),
  },
});
