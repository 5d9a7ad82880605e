import type { RectLike } from '../../math/rect.ts';

/** Each cut adds at most one corner. */
const MAX_CORNERS = 12;

/** A polygon to cut pieces off. A corner is `stride` numbers: x, y and whatever varies along edges. */
export class ConvexPolygon {
  count = 0;
  corners: Float64Array;
  #spare: Float64Array;
  readonly #stride: number;

  constructor(stride: number) {
    this.#stride = stride;
    this.corners = new Float64Array(MAX_CORNERS * stride);
    this.#spare = new Float64Array(MAX_CORNERS * stride);
  }

  setRect({ x, y, width, height }: RectLike): void {
    this.count = 4;
    for (let i = 0; i < 4; i++) {
      this.corners[i * this.#stride] = i === 1 || i === 2 ? x + width : x;
      this.corners[i * this.#stride + 1] = i < 2 ? y : y + height;
    }
  }

  /** Keeps the part where `a·x + b·y ≥ least`. */
  keep(a: number, b: number, least: number): void {
    const stride = this.#stride;
    const from = this.corners;
    const to = this.#spare;
    const end = this.count * stride;
    let out = 0;
    for (let at = 0, last = end - stride; at < end; last = at, at += stride) {
      const before = a * from[last] + b * from[last + 1] - least;
      const here = a * from[at] + b * from[at + 1] - least;
      if (before * here < 0) {
        const t = before / (before - here);
        for (let i = 0; i < stride; i++)
          to[out++] = from[last + i] + (from[at + i] - from[last + i]) * t;
      }
      if (here >= 0) for (let i = 0; i < stride; i++) to[out++] = from[at + i];
    }
    this.corners = to;
    this.#spare = from;
    this.count = out / stride;
  }

  keepInside(x: number, y: number, width: number, height: number): void {
    this.keep(1, 0, x);
    this.keep(0, 1, y);
    this.keep(-1, 0, -x - width);
    this.keep(0, -1, -y - height);
  }
}
