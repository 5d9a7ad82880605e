import { Mesh } from '../graphics/mesh.ts';
import { FLIP_X, FLIP_Y } from '../graphics/quad-table.ts';
import type { SpriteFrame } from '../graphics/sprite-frame.ts';
import { WHITE } from '../math/color.ts';
import type { Mat4 } from '../math/mat4.ts';
import { clamp, lerp } from '../math/scalar.ts';
import { type Point, Vec2 } from '../math/vec2.ts';
import { rowOf } from '../scene/node.ts';
import type { Renderer } from '../scene/renderer.ts';
import { swapHeld } from '../scene/row.ts';
import { ANCHOR_X, HEIGHT, WIDTH } from '../scene/table.ts';
import { packedTint } from '../scene/tint.ts';
import { setContentSize, setPair } from '../scene/transform.ts';
import { BlendingNode } from '../sprites/blending-node.ts';
import type { Picture } from '../sprites/picture.ts';
import { Sprite } from '../sprites/sprite.ts';
import { finite, show } from '../support/checks.ts';
import { checkPoint } from './arguments.ts';
import { ConvexPolygon, type HalfPlane } from './pictures/convex-polygon.ts';
import { addFrameVertex } from './pictures/frame-vertex.ts';
import { fan } from './triangles.ts';

export type ProgressType = 'radial' | 'bar';

const piece = /* @__PURE__ */ new ConvexPolygon(2);
const box = { x: 0, y: 0, width: 0, height: 0 };
const kept = { x: 0, y: 0, width: 0, height: 0 };
const bar = { x: 0, y: 0, width: 0, height: 0 };
const hand: HalfPlane = { a: 0, b: 0, least: 0 };

/** Shows a part of a sprite: a sector, as on a clock, or a bar. It starts at 0%, and so unseen. */
export class ProgressTimer extends BlendingNode {
  static readonly Type = { RADIAL: 'radial', BAR: 'bar' } as const;

  readonly #mesh = new Mesh();
  #sprite: Sprite;
  #type: ProgressType = 'radial';
  #percentage = 0;
  #midpoint = Vec2.ANCHOR_MIDDLE;
  #barChangeRate = Vec2.ONE;
  #reversed = false;
  #stale = true;
  // What the mesh was made for.
  #frame: SpriteFrame | null = null;
  #color = WHITE;
  #flips = 0;
  #width = 0;
  #height = 0;

  /** @param sprite Lends its picture, size, flips, colour and opacity. It need not be in a scene. */
  constructor(sprite: Sprite | Picture) {
    super();
    setPair(rowOf(this), 'setAnchorPoint', ANCHOR_X, 0.5, 0.5);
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
    this.#stale ||= old !== this.#percentage;
  }

  getPercentage(): number {
    return this.#percentage;
  }

  setType(type: ProgressType): void {
    if (type !== 'radial' && type !== 'bar') {
      throw new RangeError(`setType: expected "radial" or "bar", got ${show(type)}.`);
    }
    this.#type = type;
    this.#stale = true;
  }

  getType(): ProgressType {
    return this.#type;
  }

  /** The sector's centre, or where the bar grows from: a fraction of the size, clamped to 0-1. */
  setMidpoint(fraction: Point): void {
    this.#midpoint = fractionOf('setMidpoint', fraction);
    this.#stale = true;
  }

  getMidpoint(): Vec2 {
    return this.#midpoint;
  }

  /** How much of each axis follows the percentage: (1, 0) is a level bar of full height. */
  setBarChangeRate(rate: Point): void {
    this.#barChangeRate = fractionOf('setBarChangeRate', rate);
    this.#stale = true;
  }

  getBarChangeRate(): Vec2 {
    return this.#barChangeRate;
  }

  /** Has the sector grow anticlockwise. */
  setReverseDirection(reversed: boolean): void {
    this.#reversed = reversed;
    this.#stale = true;
  }

  isReverseDirection(): boolean {
    return this.#reversed;
  }

  override draw(renderer: Renderer, transform: Mat4): void {
    const row = rowOf(this);
    const source = rowOf(this.#sprite);
    box.width = row.get(WIDTH);
    box.height = row.get(HEIGHT);
    if (!source.frame || !renderer.isInView(transform, box)) return;
    const color = packedTint(source);
    const flips = source.table.flags[source.slot] & (FLIP_X | FLIP_Y);
    this.#setFrame(source.frame);
    const resized = box.width !== this.#width || box.height !== this.#height;
    if (this.#stale || resized || color !== this.#color || flips !== this.#flips) {
      this.#stale = false;
      this.#color = color;
      this.#flips = flips;
      this.#width = box.width;
      this.#height = box.height;
      this.#mesh.clear();
      if (this.#type === 'bar') this.#cutBar();
      else this.#cutSector();
    }
    renderer.drawTriangles(this.#mesh.seal(), transform);
  }

  #adopt(source: Sprite | Picture): Sprite {
    const sprite = source instanceof Sprite ? source : new Sprite(source ?? null);
    const { width, height } = sprite.getContentSize();
    setContentSize(rowOf(this), width, height);
    this.#setFrame(rowOf(sprite).frame);
    return sprite;
  }

  #setFrame(frame: SpriteFrame | null): void {
    if (frame === this.#frame) return;
    swapHeld(rowOf(this), this.#frame?.texture ?? null, frame?.texture ?? null);
    this.#frame = frame;
    this.#stale = true;
  }

  #cutBar(): void {
    bar.width = lerp(1, this.#percentage / 100, this.#barChangeRate.x);
    bar.height = lerp(1, this.#percentage / 100, this.#barChangeRate.y);
    bar.x = clamp(this.#midpoint.x - bar.width / 2, 0, 1 - bar.width);
    bar.y = clamp(this.#midpoint.y - bar.height / 2, 0, 1 - bar.height);
    this.#beginPiece();
    piece.keepInside(bar);
    this.#addPiece();
  }

  /** A sector of up to half a turn is convex, so take each half on its own. */
  #cutSector(): void {
    for (let half = 0; half < 2; half++) {
      const angle = Math.min(1, this.#percentage / 50 - half) * Math.PI;
      if (angle <= 0) return;
      const up = half === 0 ? 1 : -1;
      const side = this.#reversed ? -up : up;
      this.#beginPiece();
      hand.a = side;
      hand.b = 0;
      this.#cutAtHand();
      hand.a = -side * Math.cos(angle);
      hand.b = up * Math.sin(angle);
      if (angle < Math.PI) this.#cutAtHand();
      this.#addPiece();
    }
  }

  #cutAtHand(): void {
    hand.least = hand.a * this.#midpoint.x + hand.b * this.#midpoint.y;
    piece.keep(hand);
  }

  /** Starts from the pixels that trimming left, in fractions of the node's size. */
  #beginPiece(): void {
    const { x, y, width, height } = this.#frame!.box;
    kept.x = this.#flips & FLIP_X ? 1 - x - width : x;
    kept.y = this.#flips & FLIP_Y ? 1 - y - height : y;
    kept.width = width;
    kept.height = height;
    piece.setRect(kept);
  }

  #addPiece(): void {
    const mesh = this.#mesh;
    const frame = this.#frame!;
    const first = mesh.vertexCount;
    mesh.texture = frame.texture;
    mesh.reserve(piece.count, 3 * piece.count);
    for (let i = 0; i < piece.count; i++) {
      const x = piece.corners[2 * i];
      const y = piece.corners[2 * i + 1];
      const s = this.#flips & FLIP_X ? 1 - x : x;
      const t = this.#flips & FLIP_Y ? 1 - y : y;
      addFrameVertex(mesh, frame, x * this.#width, y * this.#height, s, t, this.#color);
    }
    fan(mesh, first, piece.count);
  }
}

function fractionOf(call: string, point: Point): Vec2 {
  return Vec2.from(checkPoint(call, point)).getClampPoint(Vec2.ZERO, Vec2.ONE);
}
