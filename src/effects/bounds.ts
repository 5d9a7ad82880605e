import type { ReadonlyMatrix } from '../math/matrix.ts';
import type { RectLike } from '../math/rect.ts';

/** An upright box in the world that grows around what it is given. */
export class Bounds implements RectLike {
  x = Infinity;
  y = Infinity;
  right = -Infinity;
  top = -Infinity;

  get width(): number {
    return Math.max(0, this.right - this.x);
  }

  get height(): number {
    return Math.max(0, this.top - this.y);
  }

  get isEmpty(): boolean {
    return this.x === Infinity;
  }

  clear(): this {
    this.x = this.y = Infinity;
    this.right = this.top = -Infinity;
    return this;
  }

  addBox(m: ReadonlyMatrix, x: number, y: number, width: number, height: number): void {
    this.addPoint(m, x, y);
    this.addPoint(m, x + width, y);
    this.addPoint(m, x, y + height);
    this.addPoint(m, x + width, y + height);
  }

  addPoint(m: ReadonlyMatrix, localX: number, localY: number): void {
    const x = m[0] * localX + m[4] * localY + m[12];
    const y = m[1] * localX + m[5] * localY + m[13];
    if (x < this.x) this.x = x;
    if (y < this.y) this.y = y;
    if (x > this.right) this.right = x;
    if (y > this.top) this.top = y;
  }

  limitTo({ x, y, width, height }: RectLike): void {
    this.x = Math.max(this.x, x);
    this.y = Math.max(this.y, y);
    this.right = Math.min(this.right, x + width);
    this.top = Math.min(this.top, y + height);
  }
}
