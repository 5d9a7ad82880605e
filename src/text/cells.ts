/** Cuts a string into cells: the pieces that are measured, moved and drawn whole. */
import type { EmbeddingLevels } from 'bidi-js';
import * as internal from '../support/internal.ts';
import { bidi, levelsOf } from './bidi.ts';
import { type Glyph, NO_GLYPH } from './font.ts';
import type { Style, StyleRun } from './style.ts';

export class Cell {
  glyph = NO_GLYPH;
  style: Style;
  /** Its first index in the string. */
  start = 0;
  /** Its bidi level: odd runs right to left. */
  level = 0;
  /** Starts a word in a script that has no spaces. */
  startsWord = false;
  /** Its left edge, in points from the start of its line. */
  x = 0.5;

  constructor(style: Style) {
    this.style = style;
  }

  /** Points, before shrinking. */
  get width(): number {
    return this.glyph.advance * this.style.scale;
  }
}

/** Latin, Greek, Cyrillic and East Asian text without marks: each UTF-16 unit stands alone. */
const PLAIN =
  '\\0-\\u02ff\\u0370-\\u0482\\u048a-\\u052f\\u2010-\\u2027\\u3000-\\u3029\\u3030-\\u3098' +
  '\\u309b-\\u9fff\\uac00-\\ud7a3\\uff01-\\uff9d';
/** Thai, Lao, Myanmar and Khmer. */
const UNSPACED = '\\u0e00-\\u0eff\\u1000-\\u109f\\u1780-\\u17ff';
/** Scripts whose letters change with their neighbours: from Arabic to the Indic ones, and Mongolian. */
const JOINED = '\\u0600-\\u0dff\\u0f00-\\u0fff\\u1800-\\u18af\\ua840-\\ua87f\\u{1e900}-\\u{1e95f}';

const NOT_PLAIN = /* @__PURE__ */ new RegExp(`[^${PLAIN}]`);
// Pieces are kept short, since a cell must fit in the atlas and the segmenter is slow on long ones.
const PIECES = /* @__PURE__ */ new RegExp(
  `([${UNSPACED}]{1,512})|((?=\\p{L})[${JOINED}](?:(?=[\\p{L}\\p{M}\\u200c\\u200d])[${JOINED}\\u200c\\u200d]){0,47})` +
    `|([${PLAIN}]?(?:(?!(?=\\p{L})[${JOINED}${UNSPACED}])[^${PLAIN}]){1,512})|[^]`,
  'gu',
);

/** Cells kept for the next text. */
export const SPARE_CELLS = 4096;

const segmenters: Partial<Record<'grapheme' | 'word', Intl.Segmenter>> = {};

export function segment(text: string, granularity: 'grapheme' | 'word'): Intl.Segments {
  return (segmenters[granularity] ??= new Intl.Segmenter('en', { granularity })).segment(text);
}

/** The cells of a text, in the order of its string. They are reused from one text to the next. */
export class Cells {
  readonly items: Cell[] = [];
  count = 0;
  /** Null if the text runs left to right throughout. */
  bidi: EmbeddingLevels | null = null;

  cut(text: string, runs: readonly StyleRun[]): void {
    this.count = 0;

    const plain = !NOT_PLAIN.test(text);
    this.bidi = plain ? null : levelsOf(text);
    let start = 0;
    for (const run of runs) {
      const { style } = run;
      const end = Math.min(run.end, text.length);
      if (!plain) this.#cutMixed(text.slice(start, end), start, style);
      else
        for (let i = start; i < end; i++)
          this.#add(style.font[internal.glyphOf](text.charCodeAt(i)), style, i);
      start = end;
    }
    if (this.items.length > this.count + SPARE_CELLS) this.items.length = this.count + SPARE_CELLS;
  }

  #cutMixed(text: string, offset: number, style: Style): void {
    for (const { 0: piece, 1: unspaced, 3: marked, index } of text.matchAll(PIECES)) {
      if (!unspaced && !(marked?.length > 1)) {
        this.#addCluster(piece, style, offset + index);
        continue;
      }
      for (const part of segment(piece, unspaced ? 'word' : 'grapheme')) {
        const first = this.count;
        this.#addCluster(part.segment, style, offset + index + part.index);
        this.items[first].startsWord = !!unspaced && part.index > 0;
      }
    }
  }

  #addCluster(text: string, style: Style, start: number): void {
    const { font } = style;
    if (this.bidi && this.bidi.levels[start] & 1) text = bidi().getMirroredCharacter(text) ?? text;
    const code = text.codePointAt(0)!;
    const glyph =
      text.length === (code > 0xffff ? 2 : 1)
        ? font[internal.glyphOf](code)
        : font[internal.clusterOf](text);
    if (glyph) return this.#add(glyph, style, start);
    // A bitmap font is likelier to have é than its accent. A few letters grow longer this way.
    const last = start + text.length - 1;
    for (const letter of text.normalize()) {
      this.#add(font[internal.glyphOf](letter.codePointAt(0)!), style, Math.min(start, last));
      start += letter.length;
    }
  }

  #add(glyph: Glyph, style: Style, start: number): void {
    const cell = (this.items[this.count++] ??= new Cell(style));
    cell.glyph = glyph;
    cell.style = style;
    cell.start = start;
    cell.level = this.bidi ? this.bidi.levels[start] : 0;
    cell.startsWord = false;
  }
}
