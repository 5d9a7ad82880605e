import type { Mesh } from '../../geometry/mesh.ts';
import { Bounds } from '../../math/bounds.ts';
import type { Point } from '../../math/vec2.ts';
import { atLeast } from '../../support/buffers.ts';
import { Box } from './box.ts';
import { CONVEX, writeFill } from './fill.ts';
import type { Grain } from './grain.ts';
import { CLOSED, MITER_LIMIT, Stroke } from './stroke.ts';

// A shape is a header of five numbers, then its own: see `Box.read`, `writeFill` and `Stroke.write`.
const KIND = 0;
const END = 1;
const COLOR = 2;
const HALF_LINE = 3;
const STYLE = 4;
const HEADER = 5;

const BOX = 0;
const FILL = 1;
const STROKE = 2;

/** Numbers in a full sheet: about a hundred simple shapes. */
const FULL = 1024;
/** Points nearer than this, in both axes, count as one. */
const SAME_POINT = 1e-9;

const box = /* @__PURE__ */ new Box();
const stroke = /* @__PURE__ */ new Stroke();

/**
 * Part of a drawing. Shapes are kept as they were described, and cut into triangles only when the
 * sheet is seen, and again only when its pixels change size.
 */
export class Sheet {
  readonly bounds = new Bounds();
  /** Counts the times it has been cleared. In between, shapes are only added. */
  generation = 0;
  readonly #triangulations = new Map<number, number[]>();
  #numbers = new Float64Array(0);
  #length = 0;

  isFull(): boolean {
    return this.#length >= FULL;
  }

  clear(): void {
    this.#length = 0;
    this.generation++;
    this.bounds.clear();
    if (this.#triangulations.size > 0) this.#triangulations.clear();
  }

  /** @param halfLine 0 fills it. */
  addBox({ x, y, halfWidth, halfHeight, radius }: Box, halfLine: number, color: number): void {
    const at = this.#open(BOX, 5, color, halfLine, 0);
    const numbers = this.#numbers;
    numbers[at] = x;
    numbers[at + 1] = y;
    numbers[at + 2] = halfWidth;
    numbers[at + 3] = halfHeight;
    numbers[at + 4] = Math.min(radius, halfWidth, halfHeight);
    this.bounds.add(x, y, halfWidth + halfLine, halfHeight + halfLine);
    this.#close(at + 5);
  }

  /** @param rings The outline, then the holes. */
  addFill(rings: readonly (readonly Point[])[], style: number, color: number): void {
    let size = 0;
    for (const ring of rings) size += 2 * ring.length + 1;
    const start = this.#open(FILL, size, color, 0, style);
    let at = start;
    for (const ring of rings) {
      const end = this.#addPoints(ring, at + 1, true, 0);
      this.#numbers[at] = end - at - 1;
      if (end - at > 6) at = end;
      else if (at === start) return;
    }
    this.#close(at);
  }

  addStroke(points: readonly Point[], halfLine: number, style: number, color: number): void {
    const at = this.#open(STROKE, 2 * points.length, color, halfLine, style);
    const end = this.#addPoints(points, at, (style & CLOSED) !== 0, halfLine * MITER_LIMIT);
    if (end - at === 4) this.#numbers[this.#length + STYLE] = style & ~CLOSED;
    if (end - at >= 4) this.#close(end);
  }

  /**
   * Adds the triangles of its shapes to a mesh.
   * @param from What an earlier call returned, for the shapes that have come since; or 0.
   */
  write(mesh: Mesh, grain: Grain, from: number): number {
    const numbers = this.#numbers;
    for (let at = from, end = 0; at < this.#length; at = end) {
      end = numbers[at + END] | 0;
      const color = numbers[at + COLOR] | 0;
      if (numbers[at + KIND] === BOX) {
        box.read(numbers, at + HEADER);
        box.write(mesh, grain, numbers[at + HALF_LINE], color);
      } else if (numbers[at + KIND] === FILL) {
        const known = numbers[at + STYLE] === CONVEX ? null : this.#triangulations;
        writeFill(mesh, grain, numbers, at + HEADER, end, color, known);
      } else {
        stroke.halfLine = numbers[at + HALF_LINE];
        stroke.write(mesh, grain, numbers, at + HEADER, end, numbers[at + STYLE] | 0, color);
      }
    }
    return this.#length;
  }

  /** Starts a shape, which counts only once it is closed. @returns Where its own numbers go. */
  #open(kind: number, size: number, color: number, halfLine: number, style: number): number {
    const at = this.#length;
    const numbers = (this.#numbers = atLeast(this.#numbers, at + HEADER + size));
    numbers[at + KIND] = kind;
    numbers[at + COLOR] = color;
    numbers[at + HALF_LINE] = halfLine;
    numbers[at + STYLE] = style;
    return at + HEADER;
  }

  #close(end: number): void {
    this.#numbers[this.#length + END] = end;
    this.#length = end;
  }

  /** Leaves out repeats, which have no direction between them. @returns Where the points end. */
  #addPoints(points: readonly Point[], start: number, closed: boolean, margin: number): number {
    const numbers = this.#numbers;
    let at = start;
    for (let i = 0; i < points.length; i++) {
      const { x, y } = points[i];
      numbers[at] = x;
      numbers[at + 1] = y;
      this.bounds.add(x, y, margin, margin);
      if (at === start || !this.#coincide(at, at - 2)) at += 2;
    }
    while (closed && at > start + 2 && this.#coincide(start, at - 2)) at -= 2;
    return at;
  }

  #coincide(first: number, second: number): boolean {
    const numbers = this.#numbers;
    return (
      Math.abs(numbers[first] - numbers[second]) < SAME_POINT &&
      Math.abs(numbers[first + 1] - numbers[second + 1]) < SAME_POINT
    );
  }
}
