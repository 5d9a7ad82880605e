import type { Mesh } from '../geometry/mesh.ts';
import * as internal from '../graphics/internal.ts';
import type { SpriteFrame } from '../graphics/sprite-frame.ts';
import type { RectLike } from '../math/rect.ts';
import { clamp, lerp } from '../math/scalar.ts';
import { type Point, Vec2 } from '../math/vec2.ts';
import type { Fit, Geometry } from '../scene/geometry.ts';
import { contentBoxOf } from '../scene/look.ts';
import { rowOf } from '../scene/node.ts';
import { invalidateDraw, swapHeld } from '../scene/row.ts';
import { packedTint } from '../scene/tint.ts';
import { setAnchorPoint, setContentSize } from '../scene/transform.ts';
import { GeometryNode } from '../sprites/geometry-node.ts';
import type { Picture } from '../sprites/picture.ts';
import { Sprite } from '../sprites/sprite.ts';
import { finite, show } from '../support/checks.ts';
import { checkPoint } from './arguments.ts';
import { ConvexPolygon, type HalfPlane } from './pictures/convex-polygon.ts';
import { addFrameVertex } from './pictures/frame-vertex.ts';
import { fan } from './triangles.ts';

export type ProgressType = 'radial' | 'bar';

const piece = /* @__PURE__ */ new ConvexPolygon(2);
const kept = { x: 0, y: 0, width: 0, height: 0 };
const bar = { x: 0, y: 0, width: 0, height: 0 };
const hand: HalfPlane = { a: 0, b: 0, least: 0 };

/** How a timer's sprite looks. Nothing announces a change of that, so it is looked at while shown. */
class SpriteLook implements Fit {
  readonly isRestless = true;
  frame: SpriteFrame | null = null;
  color = 0;
  flipsX = false;
  flipsY = false;
  readonly #timer: ProgressTimer;

  constructor(timer: ProgressTimer) {
    this.#timer = timer;
  }

  adapt(): boolean {
    const sprite = this.#timer.getSprite();
    const { frame, color, flipsX, flipsY } = this;
    this.frame = rowOf(sprite).frame;
    this.color = packedTint(rowOf(sprite));
    this.flipsX = sprite.isFlippedX();
    this.flipsY = sprite.isFlippedY();
    const isFlippedAlike = flipsX === this.flipsX && flipsY === this.flipsY;
    return frame !== this.frame || color !== this.color || !isFlippedAlike;
  }
}

/** Shows a part of a sprite: a sector, as on a clock, or a bar. It starts at 0%, and so unseen. */
export class ProgressTimer extends GeometryNode {
  static readonly Type = { RADIAL: 'radial', BAR: 'bar' } as const;

  #sprite: Sprite;
  #type: ProgressType = 'radial';
  #percentage = 0;
  #midpoint = Vec2.ANCHOR_MIDDLE;
  #barChangeRate = Vec2.ONE;
  #reversed = false;
  /** The one whose texture it holds. */
  #frame: SpriteFrame | null = null;

  /** @param sprite Lends its picture, size, flips, colour and opacity. It need not be in a scene. */
  constructor(sprite: Sprite | Picture) {
    super();
    setAnchorPoint(rowOf(this), 0.5, 0.5);
    this.#sprite = this.#adopt(sprite);
  }

  setSprite(sprite: Sprite | Picture): void {
    this.#sprite = this.#adopt(sprite);
  }

  getSprite(): Sprite {
    return this.#sprite;
  }

  /** @param percentage 0-100. Anything beyond is clamped. */
  setPercentage(percentage: number): void {
    const old = this.#percentage;
    this.#percentage = clamp(finite('setPercentage', percentage, this), 0, 100);
    if (old !== this.#percentage) this.invalidateDraw();
  }

  getPercentage(): number {
    return this.#percentage;
  }

  setType(type: ProgressType): void {
    if (type !== 'radial' && type !== 'bar') {
      throw new RangeError(`setType: expected "radial" or "bar", got ${show(type)}.`);
    }
    this.#type = type;
    this.invalidateDraw();
  }

  getType(): ProgressType {
    return this.#type;
  }

  /** The sector's centre, or where the bar grows from: a fraction of the size, clamped to 0-1. */
  setMidpoint(fraction: Point): void {
    this.#midpoint = fractionOf('setMidpoint', fraction);
    this.invalidateDraw();
  }

  getMidpoint(): Vec2 {
    return this.#midpoint;
  }

  /** How much of each axis follows the percentage: (1, 0) is a level bar of full height. */
  setBarChangeRate(rate: Point): void {
    this.#barChangeRate = fractionOf('setBarChangeRate', rate);
    this.invalidateDraw();
  }

  getBarChangeRate(): Vec2 {
    return this.#barChangeRate;
  }

  /** Has the sector grow anticlockwise. */
  setReverseDirection(reversed: boolean): void {
    this.#reversed = reversed;
    this.invalidateDraw();
  }

  isReverseDirection(): boolean {
    return this.#reversed;
  }

  override getDrawBounds(): RectLike {
    return contentBoxOf(rowOf(this));
  }

  override buildDraw(geometry: Geometry): void {
    const look = geometry.fitBy(SpriteLook, this);
    this.#hold(look.frame);
    if (!look.frame) return;
    const mesh = geometry.triangles(look.frame.texture);
    if (this.#type === 'bar') this.#cutBar(mesh, look);
    else this.#cutSector(mesh, look);
  }

  #adopt(source: Sprite | Picture): Sprite {
    const sprite = source instanceof Sprite ? source : new Sprite(source ?? null);
    const { width, height } = sprite.getContentSize();
    setContentSize(rowOf(this), width, height);
    this.#hold(rowOf(sprite).frame);
    invalidateDraw(rowOf(this));
    return sprite;
  }

  #hold(frame: SpriteFrame | null): void {
    if (frame === this.#frame) return;
    swapHeld(rowOf(this), this.#frame?.texture ?? null, frame?.texture ?? null);
    this.#frame = frame;
  }

  #cutBar(mesh: Mesh, look: SpriteLook): void {
    bar.width = lerp(1, this.#percentage / 100, this.#barChangeRate.x);
    bar.height = lerp(1, this.#percentage / 100, this.#barChangeRate.y);
    bar.x = clamp(this.#midpoint.x - bar.width / 2, 0, 1 - bar.width);
    bar.y = clamp(this.#midpoint.y - bar.height / 2, 0, 1 - bar.height);
    this.#beginPiece(look);
    piece.keepInside(bar);
    this.#addPiece(mesh, look);
  }

  /** A sector of up to half a turn is convex, so take each half on its own. */
  #cutSector(mesh: Mesh, look: SpriteLook): void {
    for (let half = 0; half < 2; half++) {
      const angle = Math.min(1, this.#percentage / 50 - half) * Math.PI;
      if (angle <= 0) return;
      const up = half === 0 ? 1 : -1;
      const side = this.#reversed ? -up : up;
      this.#beginPiece(look);
      hand.a = side;
      hand.b = 0;
      this.#cutAtHand();
      hand.a = -side * Math.cos(angle);
      hand.b = up * Math.sin(angle);
      if (angle < Math.PI) this.#cutAtHand();
      this.#addPiece(mesh, look);
    }
  }

  #cutAtHand(): void {
    hand.least = hand.a * this.#midpoint.x + hand.b * this.#midpoint.y;
    piece.keep(hand);
  }

  /** Starts from the pixels that trimming left, in fractions of the node's size. */
  #beginPiece({ frame, flipsX, flipsY }: SpriteLook): void {
    const { x, y, width, height } = frame![internal.box];
    kept.x = flipsX ? 1 - x - width : x;
    kept.y = flipsY ? 1 - y - height : y;
    kept.width = width;
    kept.height = height;
    piece.setRect(kept);
  }

  #addPiece(mesh: Mesh, { frame, color, flipsX, flipsY }: SpriteLook): void {
    const { width, height } = rowOf(this);
    const first = mesh.vertexCount;
    mesh.reserve(piece.count, 3 * piece.count);
    for (let i = 0; i < piece.count; i++) {
      const x = piece.corners[2 * i];
      const y = piece.corners[2 * i + 1];
      const s = flipsX ? 1 - x : x;
      const t = flipsY ? 1 - y : y;
      addFrameVertex(mesh, frame!, x * width, y * height, s, t, color);
    }
    fan(mesh, first, piece.count);
  }
}

function fractionOf(call: string, point: Point): Vec2 {
  return Vec2.from(checkPoint(call, point)).getClampPoint(Vec2.ZERO, Vec2.ONE);
}
