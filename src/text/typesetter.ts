import { Rect, type RectLike } from '../math/rect.ts';
import type { Geometry } from '../scene/geometry.ts';
import { contentBoxOf } from '../scene/look.ts';
import { invalidateDraw, type Row, swapHeld } from '../scene/row.ts';
import { setContentSize } from '../scene/transform.ts';
import * as internal from '../support/internal.ts';
import type { Shadow } from './brush.ts';
import { cellAt } from './caret.ts';
import { SPARE_CELLS } from './cells.ts';
import { type Font, NO_GLYPH } from './font.ts';
import { Layout } from './layout.ts';
import type { Letter } from './letter.ts';
import { Letters } from './letters.ts';
import { OVERHANG, type Passage } from './paint.ts';
import { checkParagraph, DEFAULT_PARAGRAPH, type Paragraph } from './paragraph.ts';
import { PassageFit } from './passage-fit.ts';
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

const SYSTEM_FONTS = {
  get epoch(): number {
    return fontEpoch;
  },
};

/** The inside of a label: keeps its layout, content size, letters and quads true to its settings. */
export class Typesetter implements Passage {
  text = '';
  version = 0;
  style: TextStyle;
  base: Style;
  paragraph = DEFAULT_PARAGRAPH;
  shadow: Shadow | null = null;
  isOutlined = false;
  overhang = 0;
  clip: Rect | null = null;
  bulk = 0;
  readonly only = null;
  skipped: Set<number> | null = null;

  readonly #row: Row;
  #layout = sharedLayout;
  /** The layout's version when it last held this text. */
  #laidOutAt = -1;
  #spans: readonly TextSpan[] | null = null;
  #runs: readonly StyleRun[] = [];
  /** Points that ink may lie outside the content box. */
  #reach = 0;
  #fontEpoch = fontEpoch;
  #letters: Letters | null = null;

  constructor(row: Row, style: TextStyle) {
    this.#row = row;
    row.extras!.drawable!.sizeSource = SYSTEM_FONTS;
    this.style = style;
    this.base = styleOf(style);
    this.#takeFont(null, this.base.font);
    this.#takeRuns(this.base.runs);
  }

  /** Good until another label is laid out. */
  get layout(): Layout {
    const layout = this.#layout;
    if (this.#laidOutAt !== layout.version) {
      layout.arrange(this.text, this.#runs, this.base, this.paragraph);
      this.#laidOutAt = layout.version;
    }
    return layout;
  }

  setString(value: string | number): void {
    const text = checkText('setString', value);
    if (this.#fontEpoch !== fontEpoch) this.restyle({});
    if (this.#spans) {
      this.#spans = null;
      this.#takeRuns(this.base.runs);
    } else if (text === this.text) return;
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
    invalidateDraw(this.#row);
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
    this.skip(letters.cells);
    return letters.add(start);
  }

  redressLetters(): void {
    this.#letters?.redress();
  }

  bounds(): RectLike {
    if (this.#fontEpoch !== fontEpoch) this.restyle({});
    return contentBoxOf(this.#row, this.#reach);
  }

  build(geometry: Geometry): void {
    if (this.#fontEpoch !== fontEpoch) this.restyle({});
    geometry.fitBy(PassageFit, this).paint(geometry);
  }

  #keepLayout(): void {
    if (this.#layout !== sharedLayout) return;
    this.#layout = new Layout();
    this.#laidOutAt = -1;
  }

  #takeRuns(runs: readonly StyleRun[]): void {
    const { shadow } = this;
    this.#runs = runs;
    this.isOutlined = runs.some(({ style }) => style.outlineSize > 0);
    this.overhang = Math.ceil(
      runs.reduce(
        (most, { style }) => Math.max(most, OVERHANG * style.size + style.outlineSize),
        0,
      ) + (shadow ? Math.hypot(shadow.x, shadow.y) + 2 * shadow.blur : 0),
    );
  }

  #takeFont(old: Font | null, font: Font): void {
    if (font === old) return;
    const row = this.#row;
    for (const texture of font[internal.textures]) swapHeld(row, null, texture);
    for (const texture of old?.[internal.textures] ?? []) swapHeld(row, texture, null);
  }

  #arrange(text: string): void {
    this.text = text;
    this.#laidOutAt = -1;
    if (text.length > SPARE_CELLS) this.#keepLayout();
    const { width, height, textWidth, textHeight } = this.layout;
    this.version++;
    this.bulk = Math.ceil(textWidth * textHeight);
    this.#reach = this.overhang + Math.ceil(Math.max(0, textWidth - width, textHeight - height));
    this.#letters?.rearrange();
    const row = this.#row;
    const drawable = row.extras!.drawable!;
    const isFirstChange = !drawable.isListed;
    drawable.invalidate();
    setContentSize(row, width, height);
    // By the end of the frame, other labels would have taken the shared layout.
    if (isFirstChange) drawable.buildEarly();
  }
}

/** A side that follows the text cuts nothing. */
function clipOf({ dimensions: { width, height } }: Paragraph): Rect {
  const far = 1e9;
  return new Rect(width ? 0 : -far, height ? 0 : -far, width || 2 * far, height || 2 * far);
}
