import type { RectLike } from '../../math/rect.ts';

/** Each cut adds at most one corner. */
const MAX_CORNERS = 12;

/** Where `a·x + b·y ≥ least`. It is an object, and reused, since passing fractions allocates. */
export interface HalfPlane {
  a: number;
  b: number;
  least: number;
}

const edge: HalfPlane = { a: 0.5, b: 0.5, least: 0.5 };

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

  keep({ a, b, least }: HalfPlane): void {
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

  keepInside({ x, y, width, height }: RectLike): void {
    for (let side = 0; side < 4; side++) {
      const sign = side < 2 ? 1 : -1;
      edge.a = side & 1 ? 0 : sign;
      edge.b = side & 1 ? sign : 0;
      edge.least = edge.a * (side < 2 ? x : x + width) + edge.b * (side < 2 ? y : y + height);
      this.keep(edge);
    }
  }
}
