import type { RectLike } from '../math/rect.ts';

/** A rectangle that grows around what is added to it. */
export class Bounds implements RectLike {
  #left = Infinity;
  #right = -Infinity;
  #bottom = Infinity;
  #top = -Infinity;

  get x(): number {
    return this.#left;
  }

  get y(): number {
    return this.#bottom;
  }

  /** Negative while it is empty. */
  get width(): number {
    return this.#right - this.#left;
  }

  get height(): number {
    return this.#top - this.#bottom;
  }

  clear(): void {
    this.#left = this.#bottom = Infinity;
    this.#right = this.#top = -Infinity;
  }

  /** Takes in a point, and a margin on each side of it. */
  add(x: number, y: number, marginX: number, marginY: number): void {
    if (x - marginX < this.#left) this.#left = x - marginX;
    if (x + marginX > this.#right) this.#right = x + marginX;
    if (y - marginY < this.#bottom) this.#bottom = y - marginY;
    if (y + marginY > this.#top) this.#top = y + marginY;
  }
}
