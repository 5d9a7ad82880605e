import { Rect } from '../math/rect.ts';
import type { MeasuredFont, TextMeasure, TextMeasurer } from '../platform/glyphs.ts';
import { gateChanges, measuredOutside } from '../platform/outside.ts';
import { finite } from '../support/checks.ts';
import * as internal from '../support/internal.ts';
import { CanvasStrike, MAX_STRIKE_SIZE } from './canvas-strike.ts';
import { Font, Glyph, type Strike } from './font.ts';
import { glyphAtlas } from './glyph-atlas.ts';
import { completed, defaultMeasurer } from './measure.ts';

/** Pixels. Text is measured once, this large, so that it wraps alike at every size and scale. */
const MEASURED_SIZE = 256;
/** Only the alphabets and punctuation below this code are kerned. */
const KERNED_CODES = 0x2030;
/** Words and emoji sequences that a font remembers. There is no end of them. */
const REMEMBERED_CLUSTERS = 4096;
const EMOJI = /\ufe0f|\u20e3|\p{Emoji_Presentation}(?!\ufe0e)/u;
const GENERIC_FAMILY = /^(serif|sans-serif|monospace|cursive|fantasy|math|(system-ui|ui-[a-z-]+))$/;

let fallback: string | null = 'sans-serif';
let measurer: TextMeasurer | null = null;
const fonts = new Map<string, SystemFont>();
let measuredUnder = gateChanges;
/** Counts the times that all measures were forgotten. */
export let fontEpoch = 0;

/** Measures and paints all system text again, as is needed when the page has loaded a font by CSS. */
export function refreshSystemFonts(): void {
  fonts.clear();
  glyphAtlas.discard();
  fontEpoch++;
}

/** The family for text whose own font the machine lacks: `sans-serif` at first, or null for the browser's choice. */
export function setFallbackFont(family: string | null): void {
  fallback = family;
  refreshSystemFonts();
}

/**
 * Has system text measured by the game. Null goes back to the canvas, or without one to an estimate.
 *
 * The estimate is the same on every machine: a letter is half an em wide, an East Asian letter or
 * an emoji a whole em, and a line is 1.25 ems high. For true sizes in Node, set a canvas library's
 * `context.font` to `font.css`, and return `context.measureText(text)`.
 */
export function setTextMeasurer(next: TextMeasurer | null): void {
  measurer = next;
  refreshSystemFonts();
}

/** @param family One name, or several between commas. */
export function systemFontOf(family: string, bold: boolean, italic: boolean): SystemFont {
  // A recording needs every measure, and a playback's hold only for it.
  if (measuredUnder !== gateChanges) fonts.clear();
  measuredUnder = gateChanges;
  const key = `${+bold}${+italic}${family}`;
  let font = fonts.get(key);
  if (!font) fonts.set(key, (font = new SystemFont(family, bold, italic)));
  return font;
}

/** A font that the browser draws: one of the machine's, or a loaded TTF or WOFF file. */
export class SystemFont extends Font {
  readonly size = MEASURED_SIZE;
  /** @internal */
  readonly [internal.ascent]: number;
  readonly lineHeight: number;
  readonly #face: MeasuredFont;
  readonly #style: string;
  readonly #families: string;
  readonly #clusters = new Map<string, Glyph>();

  constructor(family: string, bold: boolean, italic: boolean) {
    super();

    // A canvas ignores a font that it cannot parse, such as an unquoted name with a digit in it.
    const names = family.split(',').map((name) => name.trim().replace(/^(["'])(.*)\1$/, '$2'));
    if (fallback && !names.some((name) => GENERIC_FAMILY.test(name))) names.push(fallback);
    this.#families = names
      .map((name) => (GENERIC_FAMILY.test(name) ? name : JSON.stringify(name)))
      .join();
    this.#style = `${italic ? 'italic ' : ''}${bold ? 'bold ' : ''}`;
    this.#face = { family, size: MEASURED_SIZE, bold, italic, css: this.css(MEASURED_SIZE) };
    const { fontBoundingBoxAscent, fontBoundingBoxDescent } = this.#measure('x');
    const { css } = this.#face;
    this[internal.ascent] = measuredOutside(css, '\nascent', fontBoundingBoxAscent);
    this.lineHeight = measuredOutside(
      css,
      '\nheight',
      fontBoundingBoxAscent + fontBoundingBoxDescent,
    );
  }

  css(size: number): string {
    return `${this.#style}${size}px ${this.#families}`;
  }

  #measure(text: string): Required<TextMeasure> {
    const measure = (measurer ??= defaultMeasurer())(text, this.#face);
    finite('The width from the text measurer', measure?.width);
    const width = measuredOutside(this.#face.css, text, measure.width);
    return { ...completed(measure, MEASURED_SIZE), width };
  }

  /** @internal */
  [internal.clusterOf](text: string): Glyph {
    let glyph = this.#clusters.get(text);
    if (glyph) return glyph;
    if (this.#clusters.size === REMEMBERED_CLUSTERS) this.#clusters.clear();
    this.#clusters.set(text, (glyph = this.makeGlyph(text, -1)));
    return glyph;
  }

  /** @internal */
  [internal.findKerning](left: Glyph, right: Glyph): number {
    if (left.code >>> 0 >= KERNED_CODES || right.code >>> 0 >= KERNED_CODES) return 0;
    const amount = this.#measure(left.text + right.text).width - left.advance - right.advance;
    // Most pairs have none, and a whole 0 is stored without a box around it.
    const kerning = Math.abs(amount) < 0.01 ? 0 : amount;
    (left.kernings ??= new Map()).set(right.code, kerning);
    return kerning;
  }

  /** @internal */
  [internal.strike](size: number, outline: number, blur: number, hollow: boolean): Strike {
    // Sizes within a sixty-fourth of each other share their pictures.
    const step = size < 32 ? 0.5 : 1 << (26 - Math.clz32(size));
    const rounded = Math.min(Math.max(Math.round(size / step) * step, 1), MAX_STRIKE_SIZE);
    const halves = Math.min(Math.round((2 * outline * rounded) / size), 255);
    const blurred = Math.min(Math.round((blur * rounded) / size), 127);
    const key = (rounded * 2) | (halves << 12) | (blurred << 20) | (+hollow << 27);
    let strikes = glyphAtlas.strikes.get(this);
    if (!strikes) glyphAtlas.strikes.set(this, (strikes = new Map()));
    let strike = strikes.get(key);
    if (!strike)
      strikes.set(key, (strike = new CanvasStrike(this, rounded, halves / 2, blurred, hollow)));
    return strike;
  }

  protected makeGlyph(text: string, code: number): Glyph {
    const measure = this.#measure(text);
    const { actualBoundingBoxLeft: left, actualBoundingBoxDescent: descent } = measure;
    const glyph = new Glyph(text, code, measure.width);
    glyph.bounds = new Rect(
      -left,
      -descent,
      left + measure.actualBoundingBoxRight,
      descent + measure.actualBoundingBoxAscent,
    );
    glyph.isColored = EMOJI.test(text);
    return glyph;
  }
}
