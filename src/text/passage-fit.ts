import type { Fit, Geometry } from '../scene/geometry.ts';
import { Sight } from '../scene/sight.ts';
import { displayedOpacity } from '../scene/tint.ts';
import { glyphAtlas } from './glyph-atlas.ts';
import { type Passage, PassagePainter } from './paint.ts';
import { fontEpoch } from './system-font.ts';

const painter = /* @__PURE__ */ new PassagePainter();
const sight = /* @__PURE__ */ new Sight();
/** Pixels of text above which only the part near the view is painted, to spare the atlas. */
const BULKY = 2 ** 21;

/** Text must be painted again when the atlas has been emptied, or the fonts measured anew. */
const GLYPHS = {
  get epoch(): number {
    glyphAtlas.prepare();
    return glyphAtlas.epoch + fontEpoch;
  },
};

/** Paints a passage for the number of pixels that it covers. */
export class PassageFit implements Fit {
  readonly source = GLYPHS;
  readonly #passage: Passage;
  // What the quads were painted from.
  #epoch = -1;
  #version = -1;
  /** Pixels for each point: on the screen when it was last looked at, and in the quads. */
  #seenAt = 0;
  #density = 0;
  #isAligned = false;
  #wasRescaled = false;
  // See the brush's.
  #isFaded = false;
  #overlaps = false;
  #isRough = false;
  /** The part of the passage that the quads cover, if not all. */
  #window: Sight | null = null;

  constructor(passage: Passage) {
    this.#passage = passage;
  }

  get isRestless(): boolean {
    return this.#wasRescaled || this.#isRough;
  }

  get followsView(): boolean {
    return this.#passage.bulk * this.#density * this.#density > BULKY;
  }

  adapt({ matrix: m, renderer, row }: Geometry): boolean {
    const upright = m[1] === 0 && m[4] === 0 && m[0] === m[5];
    const scale = upright
      ? Math.abs(m[0])
      : Math.sqrt(Math.max(m[0] * m[0] + m[1] * m[1], m[4] * m[4] + m[5] * m[5]));
    // In single precision, where the noise of a rotation does not pass for a new scale.
    const seenAt = Math.fround(scale * renderer.pixelsPerPoint);
    if (!(seenAt > 0 && seenAt < Infinity)) return this.#epoch !== GLYPHS.epoch;
    const rescaled = seenAt !== this.#seenAt && this.#seenAt > 0;
    const zooming = rescaled && this.#wasRescaled;
    this.#seenAt = seenAt;
    this.#wasRescaled = rescaled;

    // A zoom makes do with two sizes to the octave, and gets the exact one when it stops.
    const density = zooming ? 2 ** (Math.ceil(2 * Math.log2(seenAt)) / 2) : seenAt;
    const aligned = upright && !zooming;
    const isSame =
      density === this.#density &&
      aligned === this.#isAligned &&
      this.#epoch === GLYPHS.epoch &&
      !this.#isRough &&
      !(this.#overlaps && this.#isFaded !== displayedOpacity(row) < 255);
    this.#density = density;
    this.#isAligned = aligned;
    const seen = this.followsView && sight.lookThrough(m, renderer.view) ? sight : null;
    const window = this.#window;
    if (isSame && (window ? seen && window.contains(seen) : !seen)) return false;
    this.#window = seen && around(seen);
    return true;
  }

  paint(geometry: Geometry): void {
    const passage = this.#passage;
    this.#epoch = GLYPHS.epoch;
    if (this.#density === 0) return;
    const { brush } = painter;
    painter.window = this.#window;
    brush.density = this.#density;
    brush.isAligned = geometry.snapsToPixels = this.#isAligned;
    brush.isFaded = this.#isFaded = displayedOpacity(geometry.row) < 255;
    // What missed its turn for whole words, and has changed since, is likely to change again.
    brush.isHasty = this.#isRough && this.#version !== passage.version;
    painter.paint(passage, geometry);
    this.#version = passage.version;
    this.#overlaps = brush.overlaps;
    this.#isRough = brush.isRough;
  }
}

/** With a margin of a quarter, so that scrolling seldom leaves it. */
function around({ centerX, centerY, halfWidth, halfHeight }: Sight): Sight {
  const window = new Sight();
  window.set(centerX, centerY, 1.5 * halfWidth, 1.5 * halfHeight);
  return window;
}
