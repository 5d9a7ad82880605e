import { Mat4, writable } from '../math/mat4.ts';
import { copyMatrix } from '../math/matrix.ts';
import { Prominence } from '../scene/prominence.ts';
import type { Renderer } from '../scene/renderer.ts';
import { Sight } from '../scene/sight.ts';
import { displayedOpacity } from '../scene/tint.ts';
import { onPixels } from './brush.ts';
import { glyphAtlas } from './glyph-atlas.ts';
import { drawStamps, followsCrowd, isInCrowd } from './letter-crowd.ts';
import { PassagePainter, type Passage } from './paint.ts';
import { leftShareOf, type Paragraph } from './paragraph.ts';
import type { ShadedRun } from './quads.ts';
import { MAX_STAMPS, Stamps } from './stamps.ts';
import type { Style } from './style.ts';

const painter = /* @__PURE__ */ new PassagePainter();
const snapped = /* @__PURE__ */ new Mat4();
const sight = /* @__PURE__ */ new Sight();
const STALE = -1;
/** Pixels of text above which only the part near the view is painted, to spare the atlas. */
const BULKY = 2 ** 21;

/** Keeps a passage's quads, painted for the number of pixels that it covers on the screen. */
export class Ink {
  /** Only the first `#runCount` are in use. */
  readonly #runs: ShadedRun[] = [];
  #runCount = 0;
  /** Stands in for the runs while the label is one of a crowd. */
  #stamps: Stamps | null = null;
  /** Once stamps have failed to hold the glyphs, they are not tried again. */
  #mayStamp = true;
  /** The atlas's epoch when they were painted. */
  #epoch = STALE;
  /** Since it last changed. */
  #wasDrawn = false;
  /** Pixels for each point: on the screen at the last draw, and in the quads. */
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
  readonly #prominence = new Prominence();
  /** Stands in wherever the label is drawn less prominently. */
  #understudy: Ink | null = null;

  /** Call when the passage has changed. */
  refresh(passage: Passage): void {
    this.#outdateUnderstudy();
    // What is on screen is likely to be drawn again, and its layout is at hand now.
    const wasDrawn = this.#wasDrawn;
    this.#wasDrawn = false;
    if (wasDrawn && !isBulky(passage, this.#density)) this.#paint(passage, null);
    else this.#epoch = STALE;
  }

  /**
   * In place of `refresh`, when nothing has changed but the string.
   * @returns The width of the new line, or NaN if it needs a layout and a `refresh` after all.
   */
  respell(text: string, style: Style, paragraph: Paragraph): number {
    const stamps = this.#stamps;
    if (stamps === null || this.#epoch === STALE) return NaN;
    this.#outdateUnderstudy();
    const width = stamps.respell(text, style, paragraph);
    const room = paragraph.dimensions.width;
    if (room > 0 && width >= 0) {
      const left = (room - width) * leftShareOf(paragraph, false);
      stamps.indent(this.#isAligned ? onPixels(left, this.#density) : left);
    }
    return width;
  }

  /** @param rests Whether the node's row is touched whenever it would draw something else. */
  draw(renderer: Renderer, transform: Mat4, passage: Passage, rests: boolean): void {
    const ink = this.#prominence.isLesser(renderer) ? (this.#understudy ??= new Ink()) : this;
    ink.#draw(renderer, transform, passage, rests);
  }

  #draw(renderer: Renderer, transform: Mat4, passage: Passage, rests: boolean): void {
    const { m } = transform;
    const { pixelsPerPoint, view } = renderer;
    const upright = m[1] === 0 && m[4] === 0 && m[0] === m[5];
    const scale = upright
      ? Math.abs(m[0])
      : Math.sqrt(Math.max(m[0] * m[0] + m[1] * m[1], m[4] * m[4] + m[5] * m[5]));
    // In single precision, where the noise of a rotation does not pass for a new scale.
    const seenAt = Math.fround(scale * pixelsPerPoint);
    if (!(seenAt > 0 && seenAt < Infinity)) return;
    // Quads take far longer to make than stamps, and a new label after a crowd is likely to join it.
    if (this.#seenAt === 0 && followsCrowd(renderer) && passage.layout.cells.count <= MAX_STAMPS)
      this.#stamps = new Stamps();
    const rescaled = seenAt !== this.#seenAt && this.#seenAt > 0;
    const zooming = rescaled && this.#wasRescaled;
    this.#seenAt = seenAt;
    this.#wasRescaled = rescaled;

    // A zoom makes do with two sizes to the octave, and gets the exact one when it stops.
    const density = zooming ? 2 ** (Math.ceil(2 * Math.log2(seenAt)) / 2) : seenAt;
    const aligned = upright && !zooming;
    const seen = isBulky(passage, density) && sight.lookThrough(m, view) ? sight : null;
    glyphAtlas.prepare();
    if (
      (this.#isRough && this.#wasDrawn) ||
      this.#epoch !== glyphAtlas.epoch ||
      this.#density !== density ||
      this.#isAligned !== aligned ||
      (this.#window && !(seen && this.#window.contains(seen)))
    ) {
      this.#density = density;
      this.#isAligned = aligned;
      this.#paint(passage, seen && around(seen));
    }
    if (this.#overlaps && renderer.row && this.#isFaded !== displayedOpacity(renderer.row) < 255) {
      this.#isFaded = !this.#isFaded;
      this.#paint(passage, this.#window);
    }

    if (isInCrowd(renderer, this.#stampable, m) !== (this.#stamps !== null)) {
      this.#stamps = this.#stamps ? null : new Stamps();
      this.#paint(passage, this.#window);
    }
    this.#wasDrawn = true;

    if (aligned) {
      const x = (view ? m[12] - view.x : m[12]) * pixelsPerPoint;
      const y = (view ? m[13] - view.y : m[13]) * pixelsPerPoint;
      const across = Math.floor(x + 0.5) - x;
      const up = Math.floor(y + 0.5) - y;
      if (across !== 0 || up !== 0) {
        const out = writable((transform = snapped));
        copyMatrix(out, m);
        out[12] += across / pixelsPerPoint;
        out[13] += up / pixelsPerPoint;
      }
    }
    if (this.#stamps)
      drawStamps(renderer, this.#stamps, transform.m, rests && !rescaled && !this.#isRough);
    for (let i = 0; i < this.#runCount; i++) {
      const run = this.#runs[i];
      renderer.drawQuads(run, transform, undefined, run.shader ?? undefined);
    }
  }

  #outdateUnderstudy(): void {
    const ink = this.#understudy;
    if (!ink) return;
    ink.#epoch = STALE;
    ink.#wasDrawn = false;
  }

  get #stampable(): Stamps | ShadedRun | null {
    return this.#stamps ?? (this.#mayStamp && this.#runCount === 1 ? this.#runs[0] : null);
  }

  #paint(passage: Passage, window: Sight | null): void {
    glyphAtlas.prepare();
    const { brush } = painter;
    painter.window = this.#window = window;
    brush.density = this.#density;
    brush.isAligned = this.#isAligned;
    brush.isFaded = this.#isFaded;
    // What missed its turn for whole words, and has changed since, is likely to change again.
    brush.isHasty = this.#isRough && !this.#wasDrawn;
    this.#runCount = painter.paint(passage, this.#runs, this.#stamps);
    this.#overlaps = brush.overlaps;
    this.#isRough = brush.isRough;
    this.#epoch = glyphAtlas.epoch;
    if (!this.#stamps || this.#stamps.isComplete) return;
    this.#stamps = null;
    this.#mayStamp = false;
    this.#paint(passage, window);
  }
}

function isBulky({ bulk }: Passage, density: number): boolean {
  return bulk * density * density > BULKY;
}

/** With a margin of a quarter, so that scrolling seldom leaves it. */
function around({ centerX, centerY, halfWidth, halfHeight }: Sight): Sight {
  const window = new Sight();
  window.set(centerX, centerY, 1.5 * halfWidth, 1.5 * halfHeight);
  return window;
}
