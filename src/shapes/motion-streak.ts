import type { Mesh } from '../geometry/mesh.ts';
import * as internal from '../graphics/internal.ts';
import { WHITE_FRAME } from '../graphics/sprite-frame.ts';
import type { Texture2D } from '../graphics/texture.ts';
import { Color3B, packColor, type Rgb } from '../math/color.ts';
import type { Point } from '../math/vec2.ts';
import type { Fit, Geometry } from '../scene/geometry.ts';
import { setFrame } from '../scene/look.ts';
import { planeToParent } from '../scene/matrices.ts';
import { rowOf } from '../scene/node.ts';
import { setColor } from '../scene/tint.ts';
import { GeometryNode } from '../sprites/geometry-node.ts';
import { frameOf, type Picture } from '../sprites/picture.ts';
import { atLeast } from '../support/buffers.ts';
import { finite, nonNegative } from '../support/checks.ts';
import { addFrameVertex } from './pictures/frame-vertex.ts';
import { stitch } from './triangles.ts';

/** Numbers for each mark of the trail: x, y and the time when it was made. */
const MARK = 3;

/** The trail lies in the parent's space, so it is built again when the node itself is turned or scaled. */
const IN_PARENT: Fit = { adapt: () => true };

/** A ribbon that fades along the path that the node has taken through its parent. */
export class MotionStreak extends GeometryNode {
  readonly #fade: number;
  readonly #minSegment: number;
  #stroke: number;
  /** Oldest first, in the parent's space. */
  #marks = new Float64Array(MARK);
  #length = 0;
  #time = 0;
  /** Until it is given a position, it leaves no marks. */
  #placed = false;

  /**
   * @param fade Seconds that the trail lasts.
   * @param minSegment The least distance between marks; if negative, a fifth of `stroke`.
   * @param stroke The ribbon's width.
   * @param picture Stretched over the ribbon, with its bottom edge at the node. Plain by default.
   */
  constructor(
    fade: number,
    minSegment: number,
    stroke: number,
    color: Rgb = Color3B.WHITE,
    picture?: Picture,
  ) {
    super();
    this.#fade = nonNegative('MotionStreak', 'the fade time', fade);
    this.#stroke = nonNegative('MotionStreak', 'the stroke', stroke);
    this.#minSegment = finite('MotionStreak', minSegment) < 0 ? stroke / 5 : minSegment;
    setColor(rowOf(this), color);
    setFrame(rowOf(this), picture === undefined ? WHITE_FRAME : frameOf(picture));
  }

  override setPosition(x: number | Point, y?: number): void {
    super.setPosition(x, y);
    this.#placed = true;
    this.invalidateDraw();
  }

  /** Erases the trail. Call it when the node jumps. */
  reset(): void {
    this.#length = 0;
    this.invalidateDraw();
  }

  setStroke(width: number): void {
    this.#stroke = nonNegative('setStroke', 'the width', width);
    this.invalidateDraw();
  }

  getStroke(): number {
    return this.#stroke;
  }

  /** The same as `setColor`. */
  tintWithColor(color: Rgb): void {
    this.setColor(color);
  }

  setTexture(picture: Picture): void {
    setFrame(rowOf(this), frameOf(picture));
  }

  getTexture(): Texture2D {
    return rowOf(this).frame!.texture;
  }

  override onEnter(): void {
    super.onEnter();
    this.scheduleUpdate();
  }

  /** The trail goes too: it would mean nothing in another parent's space. */
  override onExit(): void {
    this.reset();
    super.onExit();
  }

  override update(dt: number): void {
    super.update(dt);
    if (!this.#placed || dt === 0) return;
    this.#time += dt;
    if (this.#length > MARK || !this.#isAtLast(false)) this.invalidateDraw();
    const marks = this.#marks;
    // One spent mark stays, for the tail to shrink away from.
    let spent = 0;
    while (spent + MARK < this.#length && this.#isSpent(spent + MARK)) spent += MARK;
    marks.copyWithin(0, spent, this.#length);
    this.#length -= spent;
    if (this.#length > 0 && this.#isAtLast(true)) {
      // At rest with nothing left to show, it starts afresh from here.
      if (this.#length > MARK || !this.#isSpent(0)) return;
      this.#length = 0;
    }
    this.#markHead();
    this.#length += MARK;
  }

  override buildDraw(geometry: Geometry): void {
    geometry.fit = IN_PARENT;
    if (this.#length === 0 || this.#fade === 0) return;
    // Reach the node itself, wherever it has gone since the last mark.
    const reaches = !this.#isAtLast(false);
    if (reaches) this.#markHead();
    // A stub too short to be a mark fades with the last one.
    if (reaches && this.#isAtLast(true)) {
      this.#marks[this.#length + 2] = this.#marks[this.#length - 1];
    }
    this.#build(
      geometry.triangles(rowOf(this).frame!.texture),
      this.#length + (reaches ? MARK : 0),
    );
  }

  /** Whether the node is at its last mark; `roughly` allows the least segment. */
  #isAtLast(roughly: boolean): boolean {
    const row = rowOf(this);
    const x = row.x - this.#marks[this.#length - MARK];
    const y = row.y - this.#marks[this.#length - MARK + 1];
    return x * x + y * y <= (roughly ? this.#minSegment ** 2 : 0);
  }

  #isSpent(at: number): boolean {
    return this.#time - this.#marks[at + 2] >= this.#fade;
  }

  #markHead(): void {
    const at = this.#length;
    const marks = (this.#marks = atLeast(this.#marks, at + MARK));
    marks[at] = rowOf(this).x;
    marks[at + 1] = rowOf(this).y;
    marks[at + 2] = this.#time;
  }

  /** 1 when new, 0 when faded, and less after that. */
  #lifeAt(at: number): number {
    return 1 - (this.#time - this.#marks[at + 2]) / this.#fade;
  }

  #build(mesh: Mesh, end: number): void {
    const marks = this.#marks;
    const frame = rowOf(this).frame!;
    const { [internal.box]: box } = frame;
    const { 0: a, 1: b, 4: c, 5: d, 12: originX, 13: originY } = planeToParent(rowOf(this));
    const determinant = a * d - b * c;
    const last = end - MARK;
    if (last === 0 || determinant === 0 || this.#isSpent(last)) return;
    mesh.reserve((2 * end) / MARK, (6 * end) / MARK);
    for (let at = 0; at < end; at += MARK) {
      const before = Math.max(0, at - MARK);
      const after = Math.min(last, at + MARK);
      const life = this.#lifeAt(at);
      const shrunk = life < 0 ? life / (life - this.#lifeAt(after)) : 0;
      const alongX = marks[after] - marks[before];
      const alongY = marks[after + 1] - marks[before + 1];
      const width = this.#stroke / (Math.sqrt(alongX * alongX + alongY * alongY) || 1);
      const level = Math.max(0, life) * 255;
      const color = packColor(level, level, level, level);
      const t = box.y + box.height * (1 - at / last);
      for (let side = 0; side < 2; side++) {
        const s = box.x + side * box.width;
        const x = marks[at] + alongX * shrunk + alongY * width * (0.5 - s) - originX;
        const y = marks[at + 1] + alongY * shrunk - alongX * width * (0.5 - s) - originY;
        // Marks are in the parent's space, and the mesh in the node's.
        const ownX = (d * x - c * y) / determinant;
        const ownY = (a * y - b * x) / determinant;
        addFrameVertex(mesh, frame, ownX, ownY, s, t, color);
      }
      if (at > 0) stitch(mesh, mesh.vertexCount - 4, mesh.vertexCount - 2, 2, false);
    }
  }
}
