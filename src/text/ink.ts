import { Mat4, writable } from '../math/mat4.ts';
import { copyMatrix } from '../math/matrix.ts';
import type { Renderer } from '../scene/renderer.ts';
import { glyphAtlas } from './glyph-atlas.ts';
import { Painter, type Passage } from './paint.ts';
import { Quads } from './quads.ts';

const painter = /* @__PURE__ */ new Painter();
const snapped = /* @__PURE__ */ new Mat4();

/** Keeps a passage's quads, painted for the number of pixels that it covers on the screen. */
export class Ink {
  readonly quads = new Quads();
  /** Set when the passage has changed. */
  isStale = true;
  #epoch = -1;
  /** Pixels for each point: on the screen at the last draw, and in the quads. */
  #seenAt = NaN;
  #paintedAt = NaN;
  #wasAligned = false;
  #wasRescaled = false;

  draw(renderer: Renderer, transform: Mat4, passage: Passage): void {
    const { m } = transform;
    const { pixelsPerPoint, view } = renderer;
    const scale = Math.sqrt(Math.max(m[0] * m[0] + m[1] * m[1], m[4] * m[4] + m[5] * m[5]));
    // In single precision, where the noise of a rotation does not pass for a new scale.
    const seenAt = Math.fround(scale * pixelsPerPoint);
    if (!(seenAt > 0 && seenAt < Infinity)) return;
    const rescaled = Math.abs(seenAt - this.#seenAt) > 0;
    const zooming = rescaled && this.#wasRescaled;
    this.#seenAt = seenAt;
    this.#wasRescaled = rescaled;

    // A zoom makes do with two sizes to the octave, and gets the exact one when it stops.
    const density = zooming ? 2 ** (Math.ceil(2 * Math.log2(seenAt)) / 2) : seenAt;
    const aligned = !zooming && m[1] === 0 && m[4] === 0 && m[0] === m[5];
    glyphAtlas.prepare();
    if (
      this.isStale ||
      this.#epoch !== glyphAtlas.epoch ||
      this.#paintedAt !== density ||
      this.#wasAligned !== aligned
    ) {
      painter.density = this.#paintedAt = density;
      painter.isAligned = this.#wasAligned = aligned;
      painter.paint(this.quads, passage);
      this.#epoch = glyphAtlas.epoch;
      this.isStale = false;
    }

    if (aligned) {
      const out = writable(snapped);
      const x = view ? view.x : 0;
      const y = view ? view.y : 0;
      copyMatrix(out, m);
      out[12] = x + Math.round((m[12] - x) * pixelsPerPoint) / pixelsPerPoint;
      out[13] = y + Math.round((m[13] - y) * pixelsPerPoint) / pixelsPerPoint;
    }
    const { runs, count } = this.quads;
    for (let i = 0; i < count; i++) {
      renderer.drawQuads(runs[i], aligned ? snapped : transform, undefined, runs[i].shader);
    }
  }
}
