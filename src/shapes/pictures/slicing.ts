import type { QuadRun } from '../../geometry/quad-run.ts';
import { RUN_COLOR, RUN_QUAD_SIZE, RUN_UV } from '../../graphics/geometry-data.ts';
import type { SpriteFrame } from '../../graphics/sprite-frame.ts';
import { WHITE } from '../../math/color.ts';
import { clamp } from '../../math/scalar.ts';

/** Pixels of the untrimmed picture that keep their size, at each edge. */
export interface Insets {
  readonly left: number;
  readonly right: number;
  readonly bottom: number;
  readonly top: number;
}

/** The four cuts along one axis of a picture, at any size. Caps that do not fit shrink together. */
class SlicedAxis {
  /** Fractions of the untrimmed picture. */
  readonly sources = new Float64Array(4);
  /** Pixels. */
  readonly #caps: number;
  /** For each cut: the pixels of the caps that lie before it, and its share of the middle. */
  readonly #fixed = new Float64Array(4);
  readonly #shares = new Float64Array(4);

  /** No cut lies outside the fractions `keptFrom` to `keptTo` that trimming left. */
  constructor(natural: number, start: number, end: number, keptFrom: number, keptTo: number) {
    const fit = Math.min(1, natural / (start + end));
    const low = (start * fit) / natural;
    const high = Math.max(low, 1 - (end * fit) / natural);
    this.#caps = (start + end) * fit;
    for (const [i, cut] of [0, low, high, 1].entries()) {
      const source = (this.sources[i] = clamp(cut, keptFrom, keptTo));
      // A middle of no width has one source at both of its ends.
      const isBefore = source < low || (source === low && i < 2);
      const share = isBefore ? 0 : source >= high ? 1 : (source - low) / (high - low);
      this.#shares[i] = share;
      this.#fixed[i] = (source - share * (high - low)) * natural;
    }
  }

  /** Writes where the cuts lie in a node of `size` points. */
  place(out: Float64Array, size: number, flipped: boolean): void {
    const middle = Math.max(0, size - this.#caps);
    const capScale = size < this.#caps ? size / this.#caps : 1;
    for (let i = 0; i < 4; i++) {
      const place = this.#fixed[i] * capScale + this.#shares[i] * middle;
      out[i] = flipped ? size - place : place;
    }
  }
}

const xs = new Float64Array(4);
const ys = new Float64Array(4);

/** How a frame is cut in nine. */
export class Slicing {
  readonly frame: SpriteFrame;
  readonly insets: Insets;
  readonly #across: SlicedAxis;
  readonly #up: SlicedAxis;
  /** The cuts in fractions of the texture: those along the node's x, and those along its y. */
  readonly #s: Float64Array;
  readonly #t: Float64Array;

  constructor(frame: SpriteFrame, insets: Insets) {
    const { originalSize: size, box, uv, rotated } = frame;
    this.frame = frame;
    this.insets = insets;
    this.#across = new SlicedAxis(size.width, insets.left, insets.right, box.x, box.getMaxX());
    this.#up = new SlicedAxis(size.height, insets.bottom, insets.top, box.y, box.getMaxY());
    const across = this.#across.sources.map((source) => (source - box.x) / box.width);
    const up = this.#up.sources.map((source) => (source - box.y) / box.height);
    this.#s = across.map((s) => (rotated ? uv.y + uv.height * s : uv.x + uv.width * s));
    this.#t = up.map((t) => (rotated ? uv.x + uv.width * t : uv.y + uv.height * (1 - t)));
  }

  /** Fills an empty run with the nine quads of a node. */
  fill(run: QuadRun, width: number, height: number, flipsX: boolean, flipsY: boolean): void {
    this.#across.place(xs, Math.max(0, width), flipsX);
    this.#up.place(ys, Math.max(0, height), flipsY);
    run.reserve((run.count = 9));
    const { floats, words } = run;
    const { rotated } = this.frame;
    const s = this.#s;
    const t = this.#t;
    for (let row = 0, at = 0; row < 3; row++) {
      for (let column = 0; column < 3; column++, at += RUN_QUAD_SIZE) {
        const across = xs[column + 1] - xs[column];
        const up = ys[row + 1] - ys[row];
        // A rotated frame is stored a quarter turn clockwise, so turn the square back.
        floats[at] = rotated ? 0 : across;
        floats[at + 1] = rotated ? up : 0;
        floats[at + 2] = rotated ? -across : 0;
        floats[at + 3] = rotated ? 0 : up;
        floats[at + 4] = xs[rotated ? column + 1 : column];
        floats[at + 5] = ys[row];
        words[at + RUN_COLOR] = WHITE;
        floats[at + RUN_UV] = rotated ? t[row] : s[column];
        floats[at + RUN_UV + 1] = rotated ? s[column] : t[row + 1];
        floats[at + RUN_UV + 2] = rotated ? t[row + 1] - t[row] : s[column + 1] - s[column];
        floats[at + RUN_UV + 3] = rotated ? s[column + 1] - s[column] : t[row] - t[row + 1];
      }
    }
  }
}

/** The last one made for each frame. */
const slicings = /* @__PURE__ */ new WeakMap<SpriteFrame, Slicing>();
const EDGES = ['left', 'right', 'bottom', 'top'] as const;

/** Panels of one picture tend to be cut alike, and share a slicing. */
export function slicingOf(frame: SpriteFrame, insets: Insets): Slicing {
  const known = slicings.get(frame);
  if (known && EDGES.every((edge) => known.insets[edge] === insets[edge])) return known;
  const made = new Slicing(frame, insets);
  slicings.set(frame, made);
  return made;
}
