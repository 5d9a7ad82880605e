import type { SpriteFrame } from '../../graphics/sprite-frame.ts';
import type { Rgba } from '../../math/color.ts';
import { Rect, type RectLike } from '../../math/rect.ts';
import type { TextInputState, OverlayInput } from '../../platform/overlay.ts';
import { PRIVATE_FAMILY } from '../../platform/outside.ts';
import { nonNegative, show } from '../../support/checks.ts';
import { type FontSource, lookUp } from '../../text/font-source.ts';
import type { TextVAlignment } from '../../text/paragraph.ts';
import { DEFAULT_FAMILY } from '../../text/style.ts';
import { systemFontOf } from '../../text/system-font.ts';
import { type Art, artOf, checkChoice, checkListener } from '../parts/arguments.ts';
import { controlOf, DIMMED } from '../parts/control.ts';
import { SkinPart } from '../parts/skin-part.ts';
import { Widget } from '../widget.ts';
import { isDeletion, lettersOf, limitEdit } from './typed-text.ts';

const EventType = {
  ATTACH_WITH_IME: 'attach',
  DETACH_WITH_IME: 'detach',
  INSERT_TEXT: 'insert',
  DELETE_BACKWARD: 'delete',
  RETURN: 'return',
} as const;
export type TextFieldEvent = (typeof EventType)[keyof typeof EventType];
type Listener<Sender> = (sender: Sender, type: TextFieldEvent) => unknown;

/** Which keyboard a phone shows, and what its Enter key says. */
const InputMode = {
  SINGLE_LINE: 'text',
  EMAIL_ADDRESS: 'email',
  NUMERIC: 'numeric',
  DECIMAL: 'decimal',
  PHONE_NUMBER: 'tel',
  URL: 'url',
} as const;
const KeyboardReturnType = {
  DEFAULT: 'enter',
  DONE: 'done',
  SEND: 'send',
  SEARCH: 'search',
  GO: 'go',
  NEXT: 'next',
} as const;
type Of<Choices> = Choices[keyof Choices];

/** Letters, whatever the game allows. It keeps a stray paste from stalling the frame. */
const MOST_LETTERS = 10_000;

/**
 * One line that the player types. In a page a real input takes its place while it has the focus.
 * Its text then lies above the canvas, without shaders, and a bitmap font gives way to a system
 * font. It holds up to 10,000 letters.
 */
export class TextField extends Widget {
  static readonly EventType = EventType;
  static readonly InputMode = InputMode;
  static readonly KeyboardReturnType = KeyboardReturnType;

  readonly #control = controlOf(this);
  readonly #background = new SkinPart(this.#control.face);
  readonly #label = this.#control.addLabel();
  #text = '';
  /** Where the last edit ended. */
  #caret = 0;
  #placeholder: string;
  #maxLength = MOST_LETTERS;
  #isLimited = true;
  #password = false;
  #inputMode: string = InputMode.SINGLE_LINE;
  #returnType: string = KeyboardReturnType.DONE;
  #align: 'left' | 'center' | 'right' | 'start' = 'start';
  #verticalAlign: TextVAlignment = 'center';
  #padding: number | null = null;
  #art: SpriteFrame | null = null;
  #capInsets: RectLike = Rect.ZERO;
  #listener: Listener<this> | null = null;

  constructor(placeholder = '', font?: FontSource, fontSize?: number) {
    super(true);
    const control = this.#control;
    this.#placeholder = placeholder;
    this.#label.setAnchorPoint(0, 0);
    this.#label.setVerticalAlignment('center');
    this.#label.enableWrap(false);
    this.#label.setOverflow('clamp');
    control.restyle({
      font: font ?? control.theme.font,
      fontSize: fontSize ?? control.theme.fontSize,
    });
    control.adopt({
      types: true,
      ringGap: -1.5,
      paint: () => this.#paint(),
      describe: () => ({ role: 'textbox', name: this.#placeholder, entry: this.#entry() }),
      activate: () => this.isFocused() || this.attachWithIME(),
      hear: (input) => this.#hear(input),
      focusChanged: (focused) => {
        // A composition that is left unfinished must keep to the limit too.
        this.#edit(this.#text, this.#caret);
        this.#listener?.(this, focused ? 'attach' : 'detach');
      },
      handleKey: (code) => {
        if (code === 'Escape') this.didNotSelectSelf();
        else if (code.endsWith('Enter')) this.#return();
        else return false;
        return true;
      },
    });
  }

  // Text

  /** Line breaks become spaces. The listener hears only the player's changes, not this. */
  setString(text: string): void {
    if (typeof text !== 'string')
      throw new TypeError(
        `setString: expected a string for ${this.getDescription()}, got ${show(text)}.`,
      );
    this.#text = limitEdit(oneLine(text), this.#most());
    this.#control.repaint();
  }

  /** It includes what an input method is still composing. */
  getString(): string {
    return this.#text;
  }

  /** In letters: an emoji is one. */
  getStringLength(): number {
    return lettersOf(this.#text).length;
  }

  /** Types at the end, as the player would. For tests, and for a keyboard of the game's own. */
  insertText(text: string): void {
    this.#edit(this.#text + text);
  }

  deleteBackward(): void {
    this.#edit(lettersOf(this.#text).slice(0, -1).join(''));
  }

  /** In letters. Text that is there already is cut. An input method is allowed to finish first. */
  setMaxLength(length: number): void {
    if (!Number.isInteger(length) || length < 1 || length > MOST_LETTERS)
      throw new RangeError(
        `setMaxLength: expected 1 to ${MOST_LETTERS} letters, got ${show(length)}.`,
      );
    this.#maxLength = length;
    this.setString(this.#text);
  }

  getMaxLength(): number {
    return this.#maxLength;
  }

  setMaxLengthEnabled(enabled: boolean): void {
    this.#isLimited = enabled;
    this.setString(this.#text);
  }

  /** It replaces the last listener. */
  addEventListener(listener: Listener<this> | null): void {
    this.#listener = checkListener('addEventListener', listener);
  }

  // The keyboard

  /** Starts typing. A phone shows its keyboard only for the player's own tap on the field. */
  attachWithIME(): void {
    this.requestFocus();
  }

  didNotSelectSelf(): void {
    this.setFocused(false);
  }

  setInputMode(mode: Of<typeof InputMode>): void {
    this.#inputMode = checkChoice('setInputMode', mode, InputMode);
  }

  setReturnType(type: Of<typeof KeyboardReturnType>): void {
    this.#returnType = checkChoice('setReturnType', type, KeyboardReturnType);
  }

  // Look

  /** Shown while it is empty, and its name for screen readers. */
  setPlaceHolder(placeholder: string): void {
    this.#placeholder = placeholder;
    this.#control.repaint();
  }

  getPlaceHolder(): string {
    return this.#placeholder;
  }

  /** Shows a dot for each letter. From then on, recordings hold only dots for this field. */
  setPasswordEnabled(enabled: boolean): void {
    this.#control.isSecret ||= enabled;
    this.#password = enabled;
    this.#control.repaint();
  }

  isPasswordEnabled(): boolean {
    return this.#password;
  }

  setTextColor(color: Rgba): void {
    this.setTheme({ text: color });
  }

  setPlaceHolderColor(color: Rgba): void {
    this.setTheme({ muted: color });
  }

  setFontSize(fontSize: number): void {
    this.setTheme({ fontSize });
  }

  setFontName(font: FontSource): void {
    this.setTheme({ font });
  }

  setTextHorizontalAlignment(alignment: 'left' | 'center' | 'right' | 'start'): void {
    this.#label.setHorizontalAlignment(alignment);
    this.#align = alignment;
  }

  /** In the middle by default. */
  setTextVerticalAlignment(alignment: TextVAlignment): void {
    this.#label.setVerticalAlignment(alignment);
    this.#verticalAlign = alignment;
  }

  /** Points between the text and each side. Null, the default, is two thirds of the font size. */
  setPadding(padding: number | null): void {
    this.#padding = padding === null ? null : nonNegative('setPadding', 'the padding', padding);
    this.#control.repaint();
  }

  getPadding(): number {
    return this.#padding ?? Math.round(this.#control.theme.fontSize * 0.66);
  }

  /** @param capInsets As for a `Scale9Sprite`. */
  setBackGroundImage(art: Art, capInsets: RectLike = Rect.ZERO): void {
    this.#art = artOf(art);
    this.#capInsets = capInsets;
    this.#control.repaint();
  }

  protected override copySpecialProperties(model: this): void {
    super.copySpecialProperties(model);
    this.#text = model.#text;
    this.#placeholder = model.#placeholder;
    this.#maxLength = model.#maxLength;
    this.#isLimited = model.#isLimited;
    this.#password = model.#password;
    this.#inputMode = model.#inputMode;
    this.#returnType = model.#returnType;
    this.#align = model.#align;
    this.#verticalAlign = model.#verticalAlign;
    this.#padding = model.#padding;
    this.#art = model.#art;
    this.#capInsets = model.#capInsets;
    this.#listener ??= model.#listener;
  }

  #most(): number {
    return this.#isLimited ? this.#maxLength : MOST_LETTERS;
  }

  #hear(input: OverlayInput): void {
    if (input.act === 'text') this.#edit(input.text, input.caret, input.composing);
    else if (input.act === 'return') this.#return();
  }

  /** Pinyin or romaji may pass the limit while it is composed: the result is shorter. */
  #edit(typed: string, caret = typed.length, composing = false): void {
    const before = this.#text;
    this.#text = limitEdit(oneLine(typed), composing ? MOST_LETTERS : this.#most(), caret);
    this.#caret = caret;
    if (this.#text === before) return;
    this.#control.repaint();
    this.#listener?.(this, isDeletion(before, this.#text) ? 'delete' : 'insert');
  }

  #return(): void {
    // A phone's keyboard closes, and a player on keys keeps their place. The listener can undo either.
    if (this.#control.manager?.focus.isPointing()) this.didNotSelectSelf();
    this.#listener?.(this, 'return');
  }

  #entry(): TextInputState {
    const { font, fontSize, text: color } = this.#control.theme;
    const family = familyOf(font) ?? DEFAULT_FAMILY;
    const side = this.getPadding();
    // An input has its line in the middle of what the padding leaves.
    const above = { top: 0, center: 0.5, bottom: 1 }[this.#verticalAlign];
    const spare =
      above === 0.5 ? 0 : Math.max(0, this.#control.box().height - this.#label.getLineHeight());
    return {
      text: this.#text,
      placeholder: this.#placeholder,
      password: this.#password,
      inputMode: this.#inputMode,
      returnType: this.#returnType,
      font: systemFontOf(family, false, false).css(fontSize),
      color,
      align: this.#align,
      padding: { left: side, right: side, top: above * spare, bottom: (1 - above) * spare },
      limit: (text, caret) => limitEdit(text, this.#most(), caret),
    };
  }

  #paint(): void {
    const control = this.#control;
    const { theme, enabled, manager } = control;
    const label = this.#label;
    const text = this.#text;
    const box = control.fit(theme.height * 6, theme.height);
    if (this.#art) this.#background.showArt(this.#art, box, this.#capInsets);
    else
      this.#background.showBox(
        box,
        theme.radius,
        theme.surface,
        control.hovered ? theme.muted : undefined,
      );
    control.face.setOpacity(enabled ? 255 : DIMMED);

    const isInPage = this.isFocused() && !!manager?.accessibility?.overlay.isShown();
    const padding = this.getPadding();
    label.setVisible(!(isInPage && text));
    if (!label.isVisible()) return;
    // Which letters were measured would give away a password that is shown.
    const family = control.isSecret && text && !this.#password && familyOf(theme.font);
    if (control.isSecret) label.setString('');
    control.styleLabel(
      label,
      text ? theme.text : theme.muted,
      family ? `${family}, ${PRIVATE_FAMILY}` : theme.font,
    );
    label.setString(
      !text ? this.#placeholder : this.#password ? '•'.repeat(lettersOf(text).length) : text,
    );
    label.setDimensions(Math.max(1, box.width - 2 * padding), Math.max(1, box.height));
    label.setPosition(padding, 0);
  }
}

/** Null for a bitmap font. */
function familyOf(font: FontSource): string | null {
  const found = lookUp(font);
  return typeof found === 'string' ? found : 'family' in found ? found.family : null;
}

const oneLine = (text: string): string => text.replace(/\r\n?|\n/g, ' ');
