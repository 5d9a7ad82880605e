import { LineBreaker } from 'linebreak';
import * as internal from '../support/internal.ts';
import { reorder } from './bidi.ts';
import { type Cell, Cells } from './cells.ts';
import { NO_GLYPH } from './font.ts';
import { DEFAULT_PARAGRAPH, leftShareOf, type Paragraph, widthLimitOf } from './paragraph.ts';
import type { Style, StyleRun } from './style.ts';

/** Lengths are points before shrinking, but `left`, `top` and `baseline` are in the label's space. */
export class Line {
  /** Its cells. Those from `inkEnd` on hang outside it: the spaces at a wrap, or the line feed. */
  from = 0;
  inkEnd = 0;
  to = 0;
  isRightToLeft = false;
  width = 0.5;
  ascent = 0.5;
  height = 0.5;
  left = 0.5;
  top = 0.5;
  baseline = 0.5;
}

/** Points that a line may be too long by, so that text fits in the width that it measured. */
const SLACK = 1e-6;
const SHRINK_STEPS = 10;
const SOFT_HYPHEN = 0xad;

/** Where each cell of a text goes. It is the one routine for every kind of font. */
export class Layout {
  text = '';
  paragraph = DEFAULT_PARAGRAPH;
  readonly cells = new Cells();
  /** Only the first `lineCount` are in use. An empty text has one, for its caret. */
  readonly lines: Line[] = [];
  lineCount = 0;
  /** The label's content size. */
  width = 0.5;
  height = 0.5;
  /** Below 1 when the text has been shrunk to fit. */
  scale = 0.5;

  /** The size of the lines, whatever the label's dimensions. */
  textWidth = 0.5;
  textHeight = 0.5;
  /** Counts the texts that it has arranged. */
  version = 0;

  #splitsWord = false;
  /** By index in the string: whether a line may start there. Found once a line is too long. */
  #breaks: Uint8Array | null = null;

  /** @param base Gives the height of a line with nothing in it. */
  arrange(text: string, runs: readonly StyleRun[], base: Style, paragraph: Paragraph): void {
    const { dimensions, overflow } = paragraph;

    this.version++;
    this.text = text;
    this.paragraph = paragraph;
    this.#breaks = null;
    this.cells.cut(text, runs);

    const width = widthLimitOf(paragraph);
    const height = overflow === 'resize-height' ? 0 : dimensions.height;
    this.#breakLines(1, width, base);
    if (overflow === 'shrink') this.#shrink(width, height || Infinity, base);
    if (this.cells.bidi) this.#reorderLines(this.cells.bidi.paragraphs);
    this.width = dimensions.width || this.textWidth;
    this.height = height || (text ? this.textHeight : 0);
    this.#placeLines();
  }

  #shrink(width: number, height: number, base: Style): void {
    const fits = (): boolean =>
      !this.#splitsWord && this.textWidth <= width + SLACK && this.textHeight <= height + SLACK;
    if (fits()) return;
    let low = 1;
    do this.#breakLines((low /= 2), width, base);
    while (!fits() && low > 1e-6);
    let high = low * 2;
    for (let step = 0; step < SHRINK_STEPS; step++) {
      this.#breakLines((low + high) / 2, width, base);
      if (fits()) low = this.scale;
      else high = this.scale;
    }
    this.#breakLines(low, width, base);
  }

  #breakLines(scale: number, width: number, base: Style): void {
    const { paragraph, text } = this;
    const { items, count } = this.cells;
    const wraps = paragraph.wraps || paragraph.overflow === 'resize-height';
    const room = wraps ? width / scale + SLACK : Infinity;
    this.scale = scale;
    this.lineCount = this.textWidth = this.textHeight = 0;
    this.#splitsWord = false;

    let from = 0;
    let pen = 0;
    let previous: Cell | null = null;
    for (let i = 0; i < count; i++) {
      const cell = items[i];
      if (cell.glyph === NO_GLYPH) {
        cell.x = pen;
        if (!endsLine(text, cell.start)) continue;
        this.#addLine(from, this.#trim(from, i, room), i + 1, base);
      } else {
        cell.x = previous ? pen + this.#gap(previous, cell) : 0;
        pen = cell.x + cell.width;
        const overflows = pen > room && previous !== null && !cell.glyph.isSpace;
        previous = cell;
        if (!overflows) continue;
        const next = this.#findBreak(from, i, room);
        this.#addLine(from, this.#trim(from, next, -Infinity), next, base);
        i = next - 1;
      }
      from = i + 1;
      pen = 0;
      previous = null;
    }
    this.#addLine(from, this.#trim(from, count, room), count, base);
    this.textWidth *= scale;
    this.textHeight = Math.max(0, this.textHeight - paragraph.lineSpacing) * scale;
  }

  /** Where a line ends without the spaces at its end that reach past `room`. */
  #trim(from: number, to: number, room: number): number {
    for (; to > from; to--) {
      const { glyph, x, width } = this.cells.items[to - 1];
      if (x + width <= room || !(glyph.isSpace || glyph === NO_GLYPH)) break;
    }
    return to;
  }

  #gap(left: Cell, right: Cell): number {
    const { style } = left;
    const kerning = style.font === right.style.font ? style.kerning(left.glyph, right.glyph) : 0;
    return kerning + this.paragraph.letterSpacing;
  }

  /** The last cell up to `overflowing` that may start a line; failing that, that cell itself. */
  #findBreak(from: number, overflowing: number, room: number): number {
    if (this.paragraph.breaksAnywhere) return overflowing;
    let start = overflowing;
    while (start > from && !this.#mayStartLine(start)) start--;
    // A line of nothing but spaces is worth it only if that keeps the word whole.
    const hasInk = this.#trim(from, start, -Infinity) > from;
    if (hasInk || (start > from && this.#wordFits(start, room))) return start;
    this.#splitsWord = true;
    return overflowing;
  }

  #mayStartLine(index: number): boolean {
    const { start, startsWord } = this.cells.items[index];
    return startsWord || (this.#breaks ??= breaksOf(this.text))[start] === 1;
  }

  #wordFits(start: number, room: number): boolean {
    const { items, count } = this.cells;
    let width = items[start].width;
    for (let i = start + 1; i < count && width <= room && !this.#mayStartLine(i); i++) {
      const cell = items[i];
      if (!cell.glyph.isSpace && cell.glyph !== NO_GLYPH)
        width += this.#gap(items[i - 1], cell) + cell.width;
    }
    return width <= room;
  }

  #addLine(from: number, inkEnd: number, to: number, base: Style): void {
    const { items } = this.cells;
    let ascent = -Infinity;
    let descent = -Infinity;
    let measured: Style | null = null;
    for (let i = from; i < to || !measured; i++) {
      const style = i < to ? items[i].style : base;
      if (style === measured) continue;
      const { font, scale } = (measured = style);
      ascent = Math.max(ascent, font[internal.ascent] * scale);
      descent = Math.max(descent, (font.lineHeight - font[internal.ascent]) * scale);
    }
    const line = (this.lines[this.lineCount++] ??= new Line());
    line.from = from;
    line.inkEnd = inkEnd;
    line.to = to;
    line.isRightToLeft = false;
    line.width = inkEnd > from ? Math.max(0, items[inkEnd - 1].x + items[inkEnd - 1].width) : 0;
    line.height = this.paragraph.lineHeight || ascent + descent;
    line.ascent = ascent + (line.height - ascent - descent) / 2;
    this.textWidth = Math.max(this.textWidth, line.width);
    this.textHeight += line.height + this.paragraph.lineSpacing;
  }

  #reorderLines(paragraphs: readonly { end: number; level: number }[]): void {
    const { items, count } = this.cells;
    let index = 0;
    for (const line of this.lines.slice(0, this.lineCount)) {
      const start = line.from < count ? items[line.from].start : this.text.length;
      while (index + 1 < paragraphs.length && paragraphs[index].end < start) index++;
      const { level } = paragraphs[index];
      line.isRightToLeft = level === 1;
      let pen = 0;
      let previous: Cell | null = null;
      for (const cell of reorder(items.slice(line.from, line.inkEnd))) {
        const seen = cell.glyph !== NO_GLYPH;
        // A right-to-left pair was measured in the order of the string.
        if (previous && seen)
          pen += cell.level & 1 ? this.#gap(cell, previous) : this.#gap(previous, cell);
        cell.x = pen;
        pen += cell.width;
        if (seen) previous = cell;
      }
      for (const cell of items.slice(line.inkEnd, line.to)) {
        cell.level = level;
        cell.x = level ? -cell.width : pen;
      }
    }
  }

  #placeLines(): void {
    const { scale, width, height } = this;
    const { vAlignment, lineSpacing } = this.paragraph;
    const down = vAlignment === 'top' ? 0 : vAlignment === 'center' ? 0.5 : 1;
    let top = height === 0 ? this.textHeight : height - (height - this.textHeight) * down;
    for (let i = 0; i < this.lineCount; i++) {
      const line = this.lines[i];
      line.left = (width - line.width * scale) * leftShareOf(this.paragraph, line.isRightToLeft);
      line.top = top;
      line.baseline = top - line.ascent * scale;
      top -= (line.height + lineSpacing) * scale;
    }
  }
}

function endsLine(text: string, index: number): boolean {
  const code = text.charCodeAt(index);
  if (code === 13) return text.charCodeAt(index + 1) !== 10;
  return (code >= 10 && code <= 12) || code === 0x85 || code === 0x2028 || code === 0x2029;
}

function breaksOf(text: string): Uint8Array {
  const breaks = new Uint8Array(text.length + 1);
  const breaker = new LineBreaker(text);
  for (let next = breaker.nextBreak(); next; next = breaker.nextBreak()) {
    // No hyphen would be drawn there.
    if (text.charCodeAt(next.position - 1) !== SOFT_HYPHEN) breaks[next.position] = 1;
  }
  return breaks;
}
