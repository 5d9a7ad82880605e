import type { ReadonlyMatrix } from './matrix.ts';
import type { RectLike } from './rect.ts';

/** An upright box that grows around what it is given. */
export class Bounds implements RectLike {
  x = Infinity;
  y = Infinity;
  right = -Infinity;
  top = -Infinity;

  /** Negative while it is empty. */
  get width(): number {
    return this.right - this.x;
  }

  get height(): number {
    return this.top - this.y;
  }

  get isEmpty(): boolean {
    return this.x === Infinity;
  }

  clear(): this {
    this.x = this.y = Infinity;
    this.right = this.top = -Infinity;
    return this;
  }

  /** Takes in a point, and a margin on each side of it. */
  add(x: number, y: number, marginX = 0, marginY = 0): void {
    if (x - marginX < this.x) this.x = x - marginX;
    if (y - marginY < this.y) this.y = y - marginY;
    if (x + marginX > this.right) this.right = x + marginX;
    if (y + marginY > this.top) this.top = y + marginY;
  }

  addBox(m: ReadonlyMatrix, x: number, y: number, width: number, height: number): void {
    this.addPoint(m, x, y);
    this.addPoint(m, x + width, y);
    this.addPoint(m, x, y + height);
    this.addPoint(m, x + width, y + height);
  }

  addPoint(m: ReadonlyMatrix, x: number, y: number): void {
    this.add(m[0] * x + m[4] * y + m[12], m[1] * x + m[5] * y + m[13]);
  }

  limitTo({ x, y, width, height }: RectLike): void {
    this.x = Math.max(this.x, x);
    this.y = Math.max(this.y, y);
    this.right = Math.max(this.x, Math.min(this.right, x + width));
    this.top = Math.max(this.y, Math.min(this.top, y + height));
  }
}
