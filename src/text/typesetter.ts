import type { Mat4 } from '../math/mat4.ts';
import { Rect } from '../math/rect.ts';
import { setMaterial } from '../scene/look.ts';
import { rowOf } from '../scene/node.ts';
import type { Renderer } from '../scene/renderer.ts';
import { type Row, swapHeld } from '../scene/row.ts';
import { setContentSize } from '../scene/transform.ts';
import { show } from '../support/checks.ts';
import { cellAt } from './caret.ts';
import { type Font, NO_GLYPH } from './font.ts';
import { Ink } from './ink.ts';
import { Layout } from './layout.ts';
import { Letter } from './letter.ts';
import type { Passage, Shadow } from './paint.ts';
import { checkParagraph, DEFAULT_PARAGRAPH, type Paragraph } from './paragraph.ts';
import { Style, type StyleRun, type TextSpan, type TextStyle } from './style.ts';
import { fontEpoch } from './system-font.ts';

/** UTF-16 units in one label: a short novel. */
export const MAX_TEXT_LENGTH = 1_000_000;

const bounds = { x: 0.5, y: 0.5, width: 0.5, height: 0.5 };

/** The inside of a label: keeps its layout, content size, letters and quads true to its settings. */
export class Typesetter implements Passage {
  readonly layout = new Layout();
  style: TextStyle;
  base: Style;
  paragraph = DEFAULT_PARAGRAPH;
  shadow: Shadow | null = null;
  isOutlined = false;
  readonly only = null;
  skipped: Set<number> | null = null;

  readonly #row: Row;
  readonly #ink = new Ink();
  #spans: readonly TextSpan[] | null = null;
  #runs: StyleRun[] = [];
  /** Points that ink may lie outside the lines. */
  #overhang = 0;
  #fontEpoch = fontEpoch;
  /** By the index in the string. */
  #letters: Map<number, Letter> | null = null;

  constructor(row: Row, style: TextStyle) {
    this.#row = row;
    this.style = style;
    this.base = new Style(style);
    this.#takeFont(null, this.base.font);
    this.#takeRuns([{ style: this.base, end: 0 }]);
  }

  setString(value: string | number): void {
    const text = checkText('setString', value);
    if (this.#spans) {
      this.#spans = null;
      this.#takeRuns([{ style: this.base, end: 0 }]);
    } else if (text === this.layout.text) return;
    this.#runs[0].end = text.length;
    this.#arrange(text);
  }

  setSpans(given: readonly (TextSpan | string)[]): void {
    const spans = given.map((span) =>
      typeof span === 'object'
        ? { ...span, text: checkText('setSpans', span?.text) }
        : { text: checkText('setSpans', span) },
    );
    const text = checkText('setSpans', spans.map((span) => span.text).join(''));
    this.#takeRuns(runsOf(spans, this.style, this.base));
    this.#spans = spans;
    this.#arrange(text);
  }

  restyle(changes: TextStyle): void {
    const { text } = this.layout;
    const style = { ...this.style, ...changes };
    const base = new Style(style, 'font' in changes ? undefined : this.base.source);
    this.#takeRuns(
      this.#spans ? runsOf(this.#spans, style, base) : [{ style: base, end: text.length }],
    );
    this.#takeFont(this.base.font, base.font);
    this.style = style;
    this.base = base;
    this.#fontEpoch = fontEpoch;
    this.#arrange(text);
  }

  format(call: string, changes: Partial<Paragraph>): void {
    this.paragraph = checkParagraph(call, { ...this.paragraph, ...changes });
    this.#arrange(this.layout.text);
  }

  setShadow(shadow: Shadow | null): void {
    this.shadow = shadow;
    this.restyle({});
  }

  letterAt(index: number): Letter | null {
    const { layout } = this;
    if (!(index >= 0 && index < layout.text.length)) return null;
    const { glyph, start } = layout.cells.items[cellAt(layout, index)];
    if (glyph.isSpace || glyph === NO_GLYPH) return null;
    const letters = (this.#letters ??= new Map<number, Letter>());
    let letter = letters.get(start);
    if (letter) return letter;
    letters.set(start, (letter = new Letter()));
    letter.setAnchorPoint(0.5, 0.5);
    this.skipped ??= new Set();
    this.#lead(letter, start);
    this.#ink.isStale = true;
    const { node } = this.#row;
    node.setCascadeColorEnabled(true);
    node.setCascadeOpacityEnabled(true);
    node.addChild(letter);
    return letter;
  }

  draw(renderer: Renderer, transform: Mat4): void {
    if (this.#fontEpoch !== fontEpoch) this.restyle({});
    const { lines, lineCount, scale, width, text } = this.layout;
    if (text === '') return;
    const last = lines[lineCount - 1];
    const margin = this.#overhang + Math.max(0, this.layout.textWidth - width);
    const bottom = last.top - last.height * scale;
    bounds.x = -margin;
    bounds.y = Math.min(bottom, lines[0].top) - margin;
    bounds.width = width + 2 * margin;
    bounds.height = Math.abs(lines[0].top - bottom) + 2 * margin;
    if (renderer.isInView(transform, bounds)) this.#ink.draw(renderer, transform, this);
  }

  #takeRuns(runs: StyleRun[]): void {
    const { shadow } = this;
    this.#runs = runs;
    this.isOutlined = runs.some(({ style }) => style.outlineSize > 0);
    this.#overhang =
      runs.reduce((most, { style }) => Math.max(most, 2 * style.size + style.outlineSize), 0) +
      (shadow ? Math.hypot(shadow.x, shadow.y) + 2 * shadow.blur : 0);
  }

  #takeFont(old: Font | null, font: Font): void {
    if (font === old) return;
    const row = this.#row;
    for (const texture of font.textures) swapHeld(row, null, texture);
    for (const texture of old?.textures ?? []) swapHeld(row, texture, null);
  }

  #arrange(text: string): void {
    const { layout, paragraph } = this;
    layout.arrange(text, this.#runs, this.base, paragraph);
    setContentSize(this.#row, layout.width, layout.height);
    this.#ink.isStale = true;
    this.#ink.quads.clip = paragraph.overflow === 'clamp' ? clipOf(paragraph) : null;
    if (!this.#letters) return;
    this.skipped!.clear();
    for (const [index, letter] of this.#letters) {
      if (letter.getParent() === this.#row.node) this.#lead(letter, index);
      else this.#letters.delete(index);
    }
  }

  #lead(letter: Letter, index: number): void {
    const { blend, shader } = this.#row.material;
    setMaterial(rowOf(letter), blend, shader);
    letter.follow(this, index);
  }
}

function checkText(call: string, value: unknown): string {
  if (typeof value === 'number') return String(value);
  if (typeof value !== 'string') {
    throw new TypeError(`${call}: expected a string or a number, got ${show(value)}.`);
  }
  if (value.length > MAX_TEXT_LENGTH) {
    throw new RangeError(
      `${call}: the text has ${value.length} characters, and a label takes ${MAX_TEXT_LENGTH}. Split it.`,
    );
  }
  return value;
}

function runsOf(spans: readonly TextSpan[], inherited: TextStyle, base: Style): StyleRun[] {
  let end = 0;
  return spans.map(({ text, ...own }) => {
    const given = Object.entries(own).filter(([, value]) => value !== undefined);
    const style = given.length
      ? new Style({ ...inherited, font: base.source, ...Object.fromEntries(given) })
      : base;
    return { style, end: (end += text.length) };
  });
}

/** A side that follows the text cuts nothing. */
function clipOf({ dimensions: { width, height } }: Paragraph): Rect {
  const far = 1e9;
  return new Rect(width ? 0 : -far, height ? 0 : -far, width || 2 * far, height || 2 * far);
}
