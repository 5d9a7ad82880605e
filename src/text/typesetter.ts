import type { Mat4 } from '../math/mat4.ts';
import { Rect } from '../math/rect.ts';
import type { Renderer } from '../scene/renderer.ts';
import { type Row, swapHeld } from '../scene/row.ts';
import { HEIGHT, SETTLED, WIDTH } from '../scene/table.ts';
import { setContentSize } from '../scene/transform.ts';
import type { Shadow } from './brush.ts';
import { cellAt } from './caret.ts';
import { SPARE_CELLS } from './cells.ts';
import { type Font, NO_GLYPH } from './font.ts';
import { Ink } from './ink.ts';
import { Layout } from './layout.ts';
import type { Letter } from './letter.ts';
import { Letters } from './letters.ts';
import { OVERHANG, type Passage } from './paint.ts';
import { checkParagraph, DEFAULT_PARAGRAPH, type Paragraph } from './paragraph.ts';
import { checkSpans, checkText, runsOf } from './spans.ts';
import {
  copyOfStyle,
  type Style,
  styleOf,
  type StyleRun,
  type TextSpan,
  type TextStyle,
} from './style.ts';
import { fontEpoch } from './system-font.ts';

/**
 * Most labels need their layout only until they are painted. Sharing one keeps them small, and keeps
 * the work on a thousand of them in the processor's cache.
 */
const sharedLayout = /* @__PURE__ */ new Layout();
const bounds = { x: 0.5, y: 0.5, width: 0.5, height: 0.5 };

/** The inside of a label: keeps its layout, content size, letters and quads true to its settings. */
export class Typesetter implements Passage {
  text = '';
  style: TextStyle;
  base: Style;
  paragraph = DEFAULT_PARAGRAPH;
  shadow: Shadow | null = null;
  isOutlined = false;
  clip: Rect | null = null;
  bulk = 0;
  readonly only = null;
  skipped: Set<number> | null = null;

  readonly #row: Row;
  readonly #ink = new Ink();
  #layout = sharedLayout;
  /** The layout's version when it last held this text. */
  #version = -1;
  #spans: readonly TextSpan[] | null = null;
  #runs: readonly StyleRun[] = [];
  /** Points that ink may lie outside the lines. */
  #overhang = 0;
  /** Points that it may lie outside the content box. */
  #reach = 0;
  #textHeight = 0;
  #fontEpoch = fontEpoch;
  #letters: Letters | null = null;

  constructor(row: Row, style: TextStyle) {
    this.#row = row;
    this.style = style;
    this.base = styleOf(style);
    this.#takeFont(null, this.base.font);
    this.#takeRuns(this.base.runs);
  }

  /** Good until another label is laid out. */
  get layout(): Layout {
    const layout = this.#layout;
    if (this.#version !== layout.version) {
      layout.arrange(this.text, this.#runs, this.base, this.paragraph);
      this.#version = layout.version;
    }
    return layout;
  }

  setString(value: string | number): void {
    const text = checkText('setString', value);
    if (this.#fontEpoch !== fontEpoch) this.restyle({});
    if (this.#spans) {
      this.#spans = null;
      this.#takeRuns(this.base.runs);
    } else if (text === this.text || this.#respell(text)) return;
    this.#arrange(text);
  }

  setSpans(given: readonly (TextSpan | string)[]): void {
    const spans = checkSpans(given);
    const text = checkText('setSpans', spans.map((span) => span.text).join(''));
    this.#takeRuns(runsOf(spans, this.style, this.base));
    this.#spans = spans;
    this.#arrange(text);
  }

  restyle(changes: TextStyle): void {
    const style = { ...this.style, ...copyOfStyle(changes) };
    const base = styleOf(style, 'font' in changes ? undefined : this.base.source);
    this.#takeRuns(this.#spans ? runsOf(this.#spans, style, base) : base.runs);
    this.#takeFont(this.base.font, base.font);
    this.style = style;
    this.base = base;
    this.#fontEpoch = fontEpoch;
    this.#arrange(this.text);
  }

  format(call: string, changes: Partial<Paragraph>): void {
    this.paragraph = checkParagraph(call, { ...this.paragraph, ...changes });
    this.clip = this.paragraph.overflow === 'clamp' ? clipOf(this.paragraph) : null;
    this.#arrange(this.text);
  }

  setShadow(shadow: Shadow | null): void {
    this.shadow = shadow;
    this.restyle({});
  }

  /** Leaves cells unpainted, and the layout as it is. Call it again after changing the set. */
  skip(cells: Set<number> | null): void {
    this.skipped = cells;
    this.#row.toggle(SETTLED, false);
    this.#ink.refresh(this);
  }

  /** Takes on another label's text and every setting of it. */
  copy(other: Typesetter): void {
    this.style = {};
    this.shadow = other.shadow;
    this.restyle({ ...other.style, font: other.base.source });
    this.style = other.style;
    this.format('clone', other.paragraph);
    if (other.#spans) this.setSpans(other.#spans);
    else this.setString(other.text);
  }

  letterAt(index: number): Letter | null {
    // Letters refer to it whenever they are painted.
    this.#keepLayout();
    const { layout } = this;
    if (!(index >= 0 && index < layout.text.length)) return null;
    const { glyph, start } = layout.cells.items[cellAt(layout, index)];
    if (glyph.isSpace || glyph === NO_GLYPH) return null;
    const letters = (this.#letters ??= new Letters(this.#row, this));
    const known = letters.get(start);
    if (known) return known;
    this.skipped = letters.cells;
    const letter = letters.add(start);
    this.skip(letters.cells);
    return letter;
  }

  /** @param rests Whether the node draws nothing else. */
  draw(renderer: Renderer, transform: Mat4, rests: boolean): void {
    if (this.#fontEpoch !== fontEpoch) this.restyle({});
    if (this.text === '') return;
    this.#letters?.redress();
    bounds.x = bounds.y = -this.#reach;
    bounds.width = this.#row.get(WIDTH) + 2 * this.#reach;
    bounds.height = this.#row.get(HEIGHT) + 2 * this.#reach;
    if (renderer.isInView(transform, bounds)) this.#ink.draw(renderer, transform, this, rests);
  }

  #keepLayout(): void {
    if (this.#layout !== sharedLayout) return;
    this.#layout = new Layout();
    this.#version = -1;
  }

  #takeRuns(runs: readonly StyleRun[]): void {
    const { shadow } = this;
    this.#runs = runs;
    this.isOutlined = runs.some(({ style }) => style.outlineSize > 0);
    this.#overhang = Math.ceil(
      runs.reduce(
        (most, { style }) => Math.max(most, OVERHANG * style.size + style.outlineSize),
        0,
      ) + (shadow ? Math.hypot(shadow.x, shadow.y) + 2 * shadow.blur : 0),
    );
  }

  #takeFont(old: Font | null, font: Font): void {
    if (font === old) return;
    const row = this.#row;
    for (const texture of font.textures) swapHeld(row, null, texture);
    for (const texture of old?.textures ?? []) swapHeld(row, texture, null);
  }

  /** One line in place of another leaves all of the layout as it is but its width. */
  #respell(text: string): boolean {
    const textWidth = this.#ink.respell(text, this.base, this.paragraph);
    if (Number.isNaN(textWidth)) return false;
    this.text = text;
    this.#version = -1;
    const width = this.paragraph.dimensions.width || textWidth;
    const height = this.#row.get(HEIGHT);
    this.#measureInk(width, height, textWidth);
    setContentSize(this.#row, width, height);
    return true;
  }

  #measureInk(width: number, height: number, textWidth: number): void {
    const textHeight = this.#textHeight;
    this.#row.toggle(SETTLED, false);
    this.bulk = Math.ceil(textWidth * textHeight);
    this.#reach = this.#overhang + Math.ceil(Math.max(0, textWidth - width, textHeight - height));
  }

  #arrange(text: string): void {
    this.text = text;
    this.#version = -1;
    if (text.length > SPARE_CELLS) this.#keepLayout();
    const { width, height, textWidth, textHeight } = this.layout;
    this.#textHeight = textHeight;
    this.#measureInk(width, height, textWidth);
    this.#letters?.rearrange();
    this.#ink.refresh(this);
    setContentSize(this.#row, width, height);
  }
}

/** A side that follows the text cuts nothing. */
function clipOf({ dimensions: { width, height } }: Paragraph): Rect {
  const far = 1e9;
  return new Rect(width ? 0 : -far, height ? 0 : -far, width || 2 * far, height || 2 * far);
}
