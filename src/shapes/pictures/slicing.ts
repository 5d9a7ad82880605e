import type { SpriteFrame } from '../../graphics/sprite-frame.ts';
import { clamp } from '../../math/scalar.ts';
import type { Cuts } from './lattice.ts';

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
  place(out: Float32Array | Float64Array, at: number, size: number, flipped: boolean): void {
    const middle = Math.max(0, size - this.#caps);
    const capScale = size < this.#caps ? size / this.#caps : 1;
    for (let i = 0; i < 4; i++) {
      const place = this.#fixed[i] * capScale + this.#shares[i] * middle;
      out[at + i] = flipped ? size - place : place;
    }
  }

  cut(cuts: Cuts, size: number, flipped: boolean): void {
    cuts.resize(4);
    cuts.sources.set(this.sources);
    this.place(cuts.places, 0, size, flipped);
  }
}

/** How a frame is cut in nine. */
export class Slicing {
  readonly frame: SpriteFrame;
  readonly insets: Insets;
  readonly across: SlicedAxis;
  readonly up: SlicedAxis;
  /** The cuts in fractions of the texture: four along the node's x, then four along its y. */
  readonly uvs: Float32Array;

  constructor(frame: SpriteFrame, insets: Insets) {
    const { originalSize: size, box, uv, rotated } = frame;
    this.frame = frame;
    this.insets = insets;
    this.across = new SlicedAxis(size.width, insets.left, insets.right, box.x, box.getMaxX());
    this.up = new SlicedAxis(size.height, insets.bottom, insets.top, box.y, box.getMaxY());
    const across = this.across.sources.map((source) => (source - box.x) / box.width);
    const up = this.up.sources.map((source) => (source - box.y) / box.height);
    this.uvs = Float32Array.of(
      ...across.map((s) => (rotated ? uv.y + uv.height * s : uv.x + uv.width * s)),
      ...up.map((t) => (rotated ? uv.x + uv.width * t : uv.y + uv.height * (1 - t))),
    );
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
