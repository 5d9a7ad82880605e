import { Mesh } from '../../geometry/mesh.ts';
import { stitch } from '../triangles.ts';
import { Corner } from './corner.ts';
import { Grain } from './grain.ts';
import { CLEAR, faded, put } from './paint.ts';

// The bits of a stroke's style.
export const CLOSED = 1;
export const ROUND_JOINS = 2;
export const ROUND_CAPS = 4;

/** A miter longer than this many line widths is rounded instead. */
export const MITER_LIMIT = 4;
const SHARPEST_MITER = 2 / MITER_LIMIT ** 2 - 1;

/**
 * Draws a line as one ribbon of cross-sections, four vertices each: clear, solid, solid, clear.
 * The sides of a joint share their inner corner, so a translucent line is painted once.
 */
export class Stroke {
  /** Half the line's width, in points. */
  halfLine = 0;
  readonly #corner = new Corner();
  #mesh = new Mesh();
  #grain = new Grain();
  #first = 0;
  /** The half width and colour at the present corner, where a hairline is a pixel wide and faint. */
  #half = 0;
  #paint = CLEAR;

  /** @param path x, y pairs from `from` to `to`: two or more, and no neighbours alike. */
  write(
    mesh: Mesh,
    grain: Grain,
    path: Float64Array,
    from: number,
    to: number,
    style: number,
    color: number,
  ): void {
    const corner = this.#corner;
    const last = to - 2;
    const closed = (style & CLOSED) !== 0;
    this.#mesh = mesh;
    this.#grain = grain;
    this.#first = mesh.vertexCount;
    for (let at = from; at < to; at += 2) {
      const before = at > from ? at - 2 : closed ? last : at;
      const after = at < last ? at + 2 : closed ? from : at;
      corner.measure(path, before, at, after, grain);
      this.#half = Math.max(this.halfLine, corner.feather);
      this.#paint = faded(color, this.halfLine / this.#half);
      if (before !== at && after !== at) this.#join((style & ROUND_JOINS) !== 0);
      else if (style & ROUND_CAPS) this.#roundCap(at === from);
      else this.#flatCap(at === from);
    }
    if (!closed) return;
    mesh.reserve(0, 18);
    stitch(mesh, mesh.vertexCount - 4, this.#first, 4, false);
  }

  #join(round: boolean): void {
    const { cos, sin, room, inX, inY } = this.#corner;
    const half = this.#half;
    // The inner corner is shared only while it lies within both sides.
    const shares = half * Math.abs(sin) < room * (1 + cos);
    if (shares && !round && cos >= SHARPEST_MITER) {
      this.#beginSection();
      this.#miterSide(-1);
      return this.#miterSide(1);
    }
    const angle = Math.atan2(sin, cos);
    const steps = Math.ceil((this.#grain.quarterSteps(half) * Math.abs(angle)) / (Math.PI / 2));
    const inner = shares ? (angle > 0 ? -1 : 1) : 0;
    for (let i = 0; i <= steps; i++) {
      const turned = i && (angle * i) / steps;
      const x = inX * Math.cos(turned) - inY * Math.sin(turned);
      const y = inX * Math.sin(turned) + inY * Math.cos(turned);
      this.#beginSection();
      for (let side = -1; side <= 1; side += 2) {
        if (side === inner) this.#miterSide(side);
        else this.#side(side, side * x, side * y);
      }
    }
  }

  #roundCap(starts: boolean): void {
    const { inX, inY } = this.#corner;
    const steps = this.#grain.quarterSteps(this.#half);
    for (let i = 0; i <= steps; i++) {
      const angle = ((starts ? i - steps : i) / steps) * (Math.PI / 2);
      const across = Math.cos(angle);
      const along = Math.sin(angle);
      this.#beginSection();
      this.#side(-1, -inX * across - inY * along, -inY * across + inX * along);
      this.#side(1, inX * across - inY * along, inY * across + inX * along);
    }
  }

  #flatCap(starts: boolean): void {
    const corner = this.#corner;
    const { x, y, inX, inY } = corner;
    const paint = this.#paint;
    const feather = this.#grain.feather(-inY, inX);
    for (let step = -1; step <= 1; step += 2) {
      const outside = starts === step < 0;
      const along = step * (outside ? feather : Math.min(feather, corner.room / 2));
      corner.x = x - inY * along;
      corner.y = y + inX * along;
      this.#paint = outside ? CLEAR : paint;
      this.#beginSection();
      this.#miterSide(-1);
      this.#miterSide(1);
    }
  }

  #beginSection(): void {
    const mesh = this.#mesh;
    mesh.reserve(4, 18);
    const next = mesh.vertexCount;
    if (next > this.#first) stitch(mesh, next - 4, next, 4, false);
  }

  // A section is its left side (-1) and then its right (1), each written from left to right.

  #miterSide(side: number): void {
    const { x, y, miterX, miterY, featherX, featherY } = this.#corner;
    const edgeX = x + side * miterX * this.#half;
    const edgeY = y + side * miterY * this.#half;
    put(this.#mesh, edgeX - featherX, edgeY - featherY, side < 0 ? CLEAR : this.#paint);
    put(this.#mesh, edgeX + featherX, edgeY + featherY, side < 0 ? this.#paint : CLEAR);
  }

  /** Takes the unit direction from the corner to the edge. */
  #side(side: number, towardsX: number, towardsY: number): void {
    const { x, y } = this.#corner;
    const feather = side * this.#grain.feather(towardsX, towardsY);
    const left = this.#half - feather;
    const right = this.#half + feather;
    put(this.#mesh, x + towardsX * left, y + towardsY * left, side < 0 ? CLEAR : this.#paint);
    put(this.#mesh, x + towardsX * right, y + towardsY * right, side < 0 ? this.#paint : CLEAR);
  }
}
