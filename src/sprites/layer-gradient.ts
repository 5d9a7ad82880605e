import { Color3B, Color4B, packPremultiplied, type Rgb, type Rgba } from '../math/color.ts';
import { cornersOf, type RectLike } from '../math/rect.ts';
import { lerp } from '../math/scalar.ts';
import { type Point, Vec2 } from '../math/vec2.ts';
import { showGeometry } from '../scene/drawable.ts';
import type { Geometry } from '../scene/geometry.ts';
import { contentBoxOf, setFrame } from '../scene/look.ts';
import { rowOf } from '../scene/node.ts';
import { invalidateDraw } from '../scene/row.ts';
import { finite } from '../support/checks.ts';
import { LayerColor } from './layer-color.ts';

const CORNERS = /* @__PURE__ */ cornersOf({ x: -1, y: -1, width: 2, height: 2 });

/** A rectangle that fades from one colour to another. The node's colour and opacity multiply both. */
export class LayerGradient extends LayerColor {
  #start: Color4B;
  #end: Color4B;
  #direction: Vec2;
  #compressed = true;

  /** @param direction From start to end. Downwards by default. */
  constructor(
    start: Rgba = Color3B.BLACK,
    end: Rgba = Color3B.BLACK,
    direction: Point = { x: 0, y: -1 },
  ) {
    super(Color3B.WHITE);
    setFrame(rowOf(this), null);
    showGeometry(this);
    this.#start = checked(start);
    this.#end = checked(end);
    this.#direction = checkedDirection(direction);
  }

  setStartColor({ r, g, b }: Rgb): void {
    this.#setEnds({ r, g, b, a: this.#start.a }, this.#end);
  }

  getStartColor(): Color3B {
    return new Color3B(this.#start.r, this.#start.g, this.#start.b);
  }

  setEndColor({ r, g, b }: Rgb): void {
    this.#setEnds(this.#start, { r, g, b, a: this.#end.a });
  }

  getEndColor(): Color3B {
    return new Color3B(this.#end.r, this.#end.g, this.#end.b);
  }

  setStartOpacity(opacity: number): void {
    const { r, g, b } = this.#start;
    this.#setEnds({ r, g, b, a: opacity }, this.#end);
  }

  getStartOpacity(): number {
    return this.#start.a;
  }

  setEndOpacity(opacity: number): void {
    const { r, g, b } = this.#end;
    this.#setEnds(this.#start, { r, g, b, a: opacity });
  }

  getEndOpacity(): number {
    return this.#end.a;
  }

  setVector(direction: Point): void {
    this.#direction = checkedDirection(direction);
    invalidateDraw(rowOf(this));
  }

  getVector(): Vec2 {
    return this.#direction;
  }

  /** On, the default, both colours are reached in full whatever the direction. */
  setCompressedInterpolation(compressed: boolean): void {
    this.#compressed = compressed;
    invalidateDraw(rowOf(this));
  }

  isCompressedInterpolation(): boolean {
    return this.#compressed;
  }

  /** See `GeometryNode`. */
  getDrawBounds(): RectLike {
    return contentBoxOf(rowOf(this));
  }

  buildDraw(geometry: Geometry): void {
    const { width, height } = rowOf(this);
    const mesh = geometry.triangles();
    for (const corner of CORNERS)
      mesh.addVertex(
        corner.x > 0 ? width : 0,
        corner.y > 0 ? height : 0,
        0,
        0,
        this.#colorAt(corner),
      );
    mesh.addTriangle(0, 1, 2);
    mesh.addTriangle(0, 2, 3);
  }

  #setEnds(start: Rgba, end: Rgba): void {
    [this.#start, this.#end] = [checked(start), checked(end)];
    invalidateDraw(rowOf(this));
  }

  #colorAt(corner: Point): number {
    const unit = this.#direction.getNormalized();
    // How far the furthest corner lies along the direction.
    const reach = this.#compressed ? Math.abs(unit.x) + Math.abs(unit.y) || 1 : Math.SQRT2;
    const t = (1 + unit.dot(corner) / reach) / 2;
    const mix = (channel: keyof Rgba): number => lerp(this.#start[channel], this.#end[channel], t);
    return packPremultiplied({ r: mix('r'), g: mix('g'), b: mix('b'), a: mix('a') });
  }
}

function checked({ r, g, b, a = 255 }: Rgba): Color4B {
  for (const channel of [r, g, b, a]) finite('LayerGradient', channel);
  return new Color4B(r, g, b, a);
}

function checkedDirection({ x, y }: Point): Vec2 {
  return new Vec2(finite('LayerGradient', x), finite('LayerGradient', y));
}
