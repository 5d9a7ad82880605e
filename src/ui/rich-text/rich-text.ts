import type { Action } from '../../actions/action.ts';
import { ActionFloat } from '../../actions/tween.ts';
import { Color3B, type Rgb, type Rgba } from '../../math/color.ts';
import { lerp } from '../../math/scalar.ts';
import type { SizeLike } from '../../math/size.ts';
import type { Point } from '../../math/vec2.ts';
import { rowOf } from '../../scene/node.ts';
import { nonNegative, show } from '../../support/checks.ts';
import type { FontSource } from '../../text/font-source.ts';
import {
  checkParagraph,
  DEFAULT_PARAGRAPH,
  type Paragraph,
  TextHAlignment,
  type TextVAlignment,
} from '../../text/paragraph.ts';
import { checkText } from '../../text/spans.ts';
import { fontEpoch } from '../../text/system-font.ts';
import { checkChoice, checkIndex, checkListener } from '../parts/arguments.ts';
import { ChangeDetector } from '../parts/change-detector.ts';
import { cloneNode } from '../parts/clone.ts';
import { controlOf, DIMMED } from '../parts/control.ts';
import type { Theme } from '../theme.ts';
import { Widget } from '../widget.ts';
import { applyDefaults } from './defaults.ts';
import {
  checkStyle,
  glowOf,
  partOf,
  RichElement,
  type RichStyle,
  SHADOW_OFFSET,
  shadowOf,
} from './elements.ts';
import { Flow } from './flow.ts';
import { customTags, parseMarkup, type RichValues } from './markup.ts';
import { parseColor, type RichTag } from './tags.ts';

const WrapMode = { WRAP_PER_WORD: 'word', WRAP_PER_CHAR: 'letter' } as const;
type UrlHandler = (url: string) => unknown;

/**
 * Text in many styles, with links, pictures and nodes among its words. Given a width, it wraps to that.
 *
 * Lines break, and right-to-left text is ordered, as in a `Label`. A node among the words takes the
 * room of its content size and scale, and the text flows again when that changes. The node is
 * removed when the text no longer has it.
 *
 * Markup has up to 1,000,000 UTF-16 units, and tags nest 64 deep. A change lays the text out once
 * for each different shadow or glow in it.
 * @example new RichText('<b>{name}</b> found <img src="gem.png"/>', { name });
 */
export class RichText extends Widget {
  static readonly WrapMode = WrapMode;
  static readonly HorizontalAlignment = TextHAlignment;

  /**
   * It reads `KEY_FONT_FACE`, `KEY_FONT_SIZE`, `KEY_FONT_COLOR_STRING`, `KEY_VERTICAL_SPACE`,
   * `KEY_WRAP_MODE`, `KEY_HORIZONTAL_ALIGNMENT`, `KEY_ANCHOR_FONT_COLOR_STRING`,
   * `KEY_ANCHOR_TEXT_BOLD` and `KEY_ANCHOR_TEXT_ITALIC`.
   * @param defaults By the keys of Cocos, such as `KEY_FONT_SIZE`.
   */
  static createWithXML(
    markup: string,
    defaults: Readonly<Record<string, unknown>> | null = null,
    onOpenUrl: UrlHandler | null = null,
  ): RichText {
    const text = this.create(markup);
    applyDefaults(text, defaults ?? {});
    text.setOpenUrlHandler(onOpenUrl);
    return text;
  }

  /**
   * Adds a tag for all the markup that is set from now on, or replaces one. Null takes it away again.
   * @example RichText.defineTag('item', () => ({ color: Color3B.ORANGE, bold: true }));
   */
  static defineTag(name: string, tag: RichTag | null): void {
    if (checkListener('defineTag', tag)) customTags.set(name, tag!);
    else customTags.delete(name);
  }

  readonly #control = controlOf(this);
  readonly #flow = new Flow(
    () => this.#invalidate(),
    (url) => this.openUrl(url),
  );
  /** What it was last laid out for. */
  readonly #settings = new ChangeDetector();
  #markup = '';
  #elements: RichElement[] = [];
  #paragraph: Paragraph = DEFAULT_PARAGRAPH;
  #linkStyle: RichStyle = { underline: true };
  #onOpenUrl: UrlHandler | null = null;
  #visibleLetters = Infinity;
  #typewriter: Action | null = null;
  #isLayingOut = false;

  /** See `setString`. */
  constructor(markup = '', values?: RichValues) {
    super();
    const control = this.#control;
    control.face.addChild(this.#flow.root);
    // Behind the widget, its links and nodes would lose every touch to it.
    control.face.setLocalZOrder(0);
    this.#setMarkup('RichText', markup, values);
    control.adopt({
      paint: () => this.#paint(),
      describe: () => ({ role: 'text', name: this.getPlainText() }),
    });
  }

  // Content

  /**
   * Replaces all that it shows, and ends any reveal. Bad markup throws, and changes nothing.
   * @param values What each `{name}` stands for. A string is shown as it is, and never read as markup.
   * With values, `{{` and `}}` are braces.
   */
  setString(markup: string, values?: RichValues): void {
    this.#setMarkup('setString', markup, values);
    this.#stopTypewriter();
    this.#visibleLetters = Infinity;
    this.formatText();
  }

  /** The markup that was last set. */
  getString(): string {
    return this.#markup;
  }

  /** The words alone, with the `alt` of each picture. */
  getPlainText(): string {
    return this.#elements.map((element) => partOf(element).text).join('');
  }

  pushBackElement(element: RichElement): void {
    this.insertElement(element, this.#elements.length);
  }

  insertElement(element: RichElement, index: number): void {
    if (!(element instanceof RichElement))
      throw new TypeError(`insertElement: expected a RichElement, got ${show(element)}.`);
    checkIndex('insertElement', index, this.#elements.length + 1);
    const { node } = partOf(element);
    if (node) this.#flow.nodes.add('insertElement', node);
    this.#elements.splice(index, 0, element);
    this.#invalidate();
  }

  /** Takes an element or its index. An element that it does not have is ignored. */
  removeElement(element: RichElement | number): void {
    const elements = this.#elements;
    const index =
      typeof element === 'number'
        ? checkIndex('removeElement', element, elements.length)
        : elements.indexOf(element);
    if (index < 0) return;
    const { node } = partOf(elements.splice(index, 1)[0]);
    if (node) this.#flow.nodes.remove(node);
    this.#invalidate();
  }

  /** Those that were added, and those that its markup made. */
  getElements(): readonly RichElement[] {
    return [...this.#elements];
  }

  /** Lays it out now. That happens by itself before a frame, and when its size is asked for. */
  formatText(): void {
    this.#settings.forget();
    this.#control.repaint();
  }

  // Typewriter

  /**
   * Hides the text, and shows it again letter by letter. No word moves meanwhile.
   * @param onLetter Given the count of visible letters, in each frame in which that grows.
   * @returns The action that does it: await its `finished`.
   */
  reveal(lettersPerSecond = 30, onLetter?: (count: number) => unknown): Action {
    if (!(lettersPerSecond > 0))
      throw new RangeError(
        `reveal: expected above 0 letters a second, got ${show(lettersPerSecond)}.`,
      );
    checkListener('reveal', onLetter);
    this.setVisibleLetterCount(0);
    const total = this.getLetterCount();
    let shown = 0;
    const advance = (value: number): void => {
      const count = Math.floor(value + 1e-9);
      if (count === shown && count < total) return;
      this.#showLetters(count < total ? count : Infinity);
      if (count > shown) onLetter?.((shown = count));
    };
    return (this.#typewriter = this.runAction(
      new ActionFloat(total / lettersPerSecond, 0, total, advance),
    ));
  }

  /** Whether any letter is still hidden. */
  isRevealing(): boolean {
    return this.#visibleLetters < this.getLetterCount();
  }

  /** Shows the rest at once, as for a player who taps. The reveal's `finished` then gives false. */
  finishReveal(): void {
    this.setVisibleLetterCount(Infinity);
  }

  /** Ends any reveal, and shows only so many letters. */
  setVisibleLetterCount(count: number): void {
    if (count !== Infinity) nonNegative('setVisibleLetterCount', 'the count', count);
    this.#stopTypewriter();
    this.#showLetters(Math.floor(count));
  }

  getVisibleLetterCount(): number {
    return Math.min(this.#visibleLetters, this.getLetterCount());
  }

  /** A space, an emoji, a node and a word of a joined script are one each. */
  getLetterCount(): number {
    this.#control.catchUp();
    return this.#flow.letterCount;
  }

  // Links

  /** Hears the player follow a link. The engine itself opens nothing. */
  setOpenUrlHandler(handler: UrlHandler | null): void {
    this.#onOpenUrl = checkListener('setOpenUrlHandler', handler);
  }

  openUrl(url: string): void {
    this.#onOpenUrl?.(url);
  }

  /** Changes the given parts of how links look. At first they are underlined, in a light accent colour. */
  setLinkStyle(changes: RichStyle): void {
    this.#linkStyle = { ...this.#linkStyle, ...checkStyle('setLinkStyle', changes) };
    this.#invalidate();
  }

  setAnchorFontColor(color: Rgba | string): void {
    this.setLinkStyle({ color: typeof color === 'string' ? parseColor(color) : color });
  }

  setAnchorTextBold(bold: boolean): void {
    this.setLinkStyle({ bold });
  }

  setAnchorTextItalic(italic: boolean): void {
    this.setLinkStyle({ italic });
  }

  setAnchorTextUnderline(underline: boolean): void {
    this.setLinkStyle({ underline });
  }

  setAnchorTextDel(strikethrough: boolean): void {
    this.setLinkStyle({ strikethrough });
  }

  setAnchorTextOutline(enabled: boolean, color: Rgb = Color3B.WHITE, size = 1): void {
    this.setLinkStyle({ outline: enabled ? { color, size } : null });
  }

  setAnchorTextShadow(
    enabled: boolean,
    color: Rgb = Color3B.BLACK,
    offset: SizeLike | Point = SHADOW_OFFSET,
    blur = 0,
  ): void {
    this.setLinkStyle({ shadow: enabled ? shadowOf(color, offset, blur) : null });
  }

  setAnchorTextGlow(enabled: boolean, color: Rgb = Color3B.WHITE): void {
    this.setLinkStyle({ shadow: enabled ? glowOf(color) : null });
  }

  // Text that sets no style of its own follows the theme, which these change.

  setFontFace(font: FontSource): void {
    this.setTheme({ font });
  }

  setFontSize(fontSize: number): void {
    this.setTheme({ fontSize });
  }

  getFontSize(): number {
    return this.getTheme().fontSize;
  }

  /** @param color A colour, or one as markup writes it. */
  setFontColor(color: Rgba | string): void {
    this.setTheme({ text: typeof color === 'string' ? parseColor(color) : color });
  }

  // Paragraph

  /** Wraps at a width, and leaves the widget as wide as its longest line. 0 is no limit. */
  setMaxLineWidth(maxLineWidth: number): void {
    this.#format('setMaxLineWidth', { maxLineWidth });
  }

  setHorizontalAlignment(hAlignment: TextHAlignment): void {
    this.#format('setHorizontalAlignment', { hAlignment });
  }

  /** Within a chosen height. By default the top. */
  setVerticalAlignment(vAlignment: TextVAlignment): void {
    this.#format('setVerticalAlignment', { vAlignment });
  }

  /** @param lineSpacing Points between lines. */
  setVerticalSpace(lineSpacing: number): void {
    this.#format('setVerticalSpace', { lineSpacing });
  }

  /** By default, lines break between words. */
  setWrapMode(mode: (typeof WrapMode)[keyof typeof WrapMode]): void {
    this.#format('setWrapMode', {
      breaksAnywhere: checkChoice('setWrapMode', mode, WrapMode) === 'letter',
    });
  }

  protected override copySpecialProperties(model: this): void {
    super.copySpecialProperties(model);
    this.#markup = model.#markup;
    this.#paragraph = model.#paragraph;
    this.#linkStyle = model.#linkStyle;
    this.#onOpenUrl ??= model.#onOpenUrl;
    const copyOf = (element: RichElement): RichElement => {
      const { node, style, text } = partOf(element);
      return node ? new RichElement(cloneNode(node), style, element.getTag(), text) : element;
    };
    this.#setElements('clone', model.#elements.map(copyOf));
  }

  #setMarkup(call: string, given: string, values?: RichValues): void {
    const markup = checkText(call, given);
    const elements = parseMarkup(call, markup, values);
    checkText(call, elements.map((element) => partOf(element).text).join(''));
    this.#setElements(call, elements);
    this.#markup = markup;
  }

  #setElements(call: string, elements: RichElement[]): void {
    this.#flow.nodes.keep(
      call,
      elements.flatMap((element) => partOf(element).node ?? []),
    );
    this.#elements = elements;
    this.#settings.forget();
  }

  #format(call: string, changes: Partial<Paragraph>): void {
    this.#paragraph = checkParagraph(call, { ...this.#paragraph, ...changes });
    this.#invalidate();
  }

  #stopTypewriter(): void {
    this.stopAction(this.#typewriter);
    this.#typewriter = null;
  }

  #showLetters(count: number): void {
    this.#visibleLetters = count;
    this.#control.catchUp();
    this.#flow.reveal(count);
  }

  /** Edits wait, so that adding a thousand elements lays the text out once. */
  #invalidate(): void {
    if (this.#isLayingOut) return;
    this.#settings.forget();
    this.#control.invalidate();
    rowOf(this).watcher?.();
  }

  #paint(): void {
    const control = this.#control;
    const { theme, wanted } = control;
    control.face.setOpacity(control.enabled ? 255 : DIMMED);
    const settings = this.#settings;
    settings.begin();
    settings.thing(theme);
    for (const value of [wanted.width, wanted.height, fontEpoch]) settings.number(value);
    if (!settings.end()) return void control.fit(control.natural.width, control.natural.height);

    this.#isLayingOut = true;
    try {
      const { width, height } = this.#flow.layOut(this.#elements.map(partOf), {
        theme,
        paragraph: { ...this.#paragraph, dimensions: wanted },
        linkStyle: { color: linkColorOf(theme), ...this.#linkStyle },
      });
      this.#flow.reveal(this.#visibleLetters);
      control.fit(width, height);
    } finally {
      this.#isLayingOut = false;
    }
  }
}

/** The accent is made for fills. Halfway to the text's colour, it can be read wherever the text can. */
function linkColorOf({ accent, text }: Theme): Rgba {
  const mix = (channel: 'r' | 'g' | 'b'): number =>
    Math.round(lerp(accent[channel], text[channel], 0.5));
  return new Color3B(mix('r'), mix('g'), mix('b'));
}
