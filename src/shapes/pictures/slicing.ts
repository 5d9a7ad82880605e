import type { QuadRun } from '../../geometry/quad-run.ts';
import * as internal from '../../graphics/internal.ts';
import type { SpriteFrame } from '../../graphics/sprite-frame.ts';
import { clamp } from '../../math/scalar.ts';
import { Cuts, fillLattice } from './lattice.ts';

/** Pixels of the untrimmed picture that keep their size, at each edge. */
export interface Insets {
  readonly left: number;
  readonly right: number;
  readonly bottom: number;
  readonly top: number;
}

/** The four cuts along one axis of a picture, at any size. Caps that do not fit shrink together. */
class SlicedAxis {
  readonly #cuts = new Cuts();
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
    this.#cuts.resize(4);
    this.#caps = (start + end) * fit;
    for (const [i, cut] of [0, low, high, 1].entries()) {
      const source = (this.#cuts.sources[i] = clamp(cut, keptFrom, keptTo));
      // A middle of no width has one source at both of its ends.
      const isBefore = source < low || (source === low && i < 2);
      const share = isBefore ? 0 : source >= high ? 1 : (source - low) / (high - low);
      this.#shares[i] = share;
      this.#fixed[i] = (source - share * (high - low)) * natural;
    }
  }

  /** For a node of `size` points. The result is reused. */
  cut(size: number, flipped: boolean): Cuts {
    const middle = Math.max(0, size - this.#caps);
    const capScale = size < this.#caps ? size / this.#caps : 1;
    for (let i = 0; i < 4; i++) {
      const place = this.#fixed[i] * capScale + this.#shares[i] * middle;
      this.#cuts.places[i] = flipped ? size - place : place;
    }
    return this.#cuts;
  }
}

/** How a frame is cut in nine. */
export class Slicing {
  readonly frame: SpriteFrame;
  readonly insets: Insets;
  readonly #across: SlicedAxis;
  readonly #up: SlicedAxis;

  constructor(frame: SpriteFrame, insets: Insets) {
    const { originalSize: size, [internal.box]: box } = frame;
    this.frame = frame;
    this.insets = insets;
    this.#across = new SlicedAxis(size.width, insets.left, insets.right, box.x, box.getMaxX());
    this.#up = new SlicedAxis(size.height, insets.bottom, insets.top, box.y, box.getMaxY());
  }

  /** Fills an empty run with the nine quads of a node. */
  fill(run: QuadRun, width: number, height: number, flipsX: boolean, flipsY: boolean): void {
    const across = this.#across.cut(Math.max(0, width), flipsX);
    fillLattice(run, this.frame, across, this.#up.cut(Math.max(0, height), flipsY));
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
