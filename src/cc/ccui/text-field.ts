import * as copra from '../../index.ts';
import { type Color, color } from '../base/color.ts';
import { rect, rectContainsPoint, type Size, size } from '../base/geometry.ts';
import { toChoice, toColor, toNumber, toSize } from '../lenient/values.ts';
import { H_ALIGNMENTS, V_ALIGNMENTS } from '../text/label-ttf.ts';
import { alias, remember } from './aliases.ts';
import { resize } from './geometry.ts';
import { fontOf } from './inner-label.ts';
import { BLANK } from './pictures.ts';
import { handlerOf, type Listener, naturalSize, settings, tell, usesGestures } from './settings.ts';
import { FontMembers, measure } from './text.ts';
import { defineWidget, widgetClass } from './widget.ts';

const field = copra.TextField.prototype;
const EVENTS: readonly copra.TextFieldEvent[] = ['attach', 'detach', 'insert', 'delete'];
/** copra's limit, in letters. */
const MOST_LETTERS = 10_000;
/** Points that the caret takes after the text. */
const CARET = 2;

type Kept = Pick<
  copra.TextField,
  | 'getString'
  | 'getStringLength'
  | 'getPlaceHolder'
  | 'getMaxLength'
  | 'isPasswordEnabled'
  | 'attachWithIME'
  | 'didNotSelectSelf'
  | 'insertText'
  | 'deleteBackward'
>;

/** What an edit box has too. */
export class FieldMembers extends FontMembers {
  static {
    this.prototype[usesGestures] = true;
  }

  declare string: string;

  override ctor(..._args: unknown[]): void {
    super.ctor();
    this.setFocusEnabled(true);
    field.setBackGroundImage.call(this, BLANK);
    field.setPadding.call(this, 0);
    this.setTheme({ muted: { r: 127, g: 127, b: 127 }, focus: { r: 0, g: 0, b: 0, a: 0 } });
  }

  setString(text: unknown): void {
    field.setString.call(this, String((text as string) ?? ''));
    resize(this);
  }

  setPlaceHolder(text: unknown): void {
    field.setPlaceHolder.call(this, String((text as string) ?? ''));
    resize(this);
  }

  setPlaceHolderColor(tint: copra.Rgb): void {
    field.setPlaceHolderColor.call(this, toColor(tint, 'setPlaceHolderColor'));
  }

  getPlaceHolderColor(): Color {
    return color(this.getTheme().muted);
  }

  /** A length below 1 is no limit. */
  setMaxLength(length: number): void {
    const letters = Math.floor(toNumber(length, 'setMaxLength'));
    field.setMaxLength.call(this, letters < 1 ? MOST_LETTERS : Math.min(letters, MOST_LETTERS));
  }
}

export class TextField extends widgetClass<FieldMembers, Kept>(copra.TextField, FieldMembers) {
  static readonly EVENT_ATTACH_WITH_IME = 0;
  static readonly EVENT_DETACH_WITH_IME = 1;
  static readonly EVENT_INSERT_TEXT = 2;
  static readonly EVENT_DELETE_BACKWARD = 3;

  static {
    alias(this, {
      setText: 'setString',
      getStringValue: 'getString',
      addEventListenerTextField: 'addEventListener',
    });
    remember(this, { PasswordStyleText: '*' });
    defineWidget(this, {
      string: 'String',
      placeHolder: 'PlaceHolder',
      fontSize: 'FontSize',
      fontName: 'FontName',
      maxLength: 'MaxLength',
      maxLengthEnabled: 'MaxLengthEnabled',
      passwordEnabled: 'PasswordEnabled',
    });
  }

  #isLimited = false;
  #touchSize = size();
  #usesTouchSize = false;

  override ctor(placeholder?: string, font?: string, fontSize?: number): void {
    super.ctor();
    field.setMaxLengthEnabled.call(this, false);
    field.setTextVerticalAlignment.call(this, 'top');
    field.setPlaceHolder.call(this, String(placeholder ?? ''));
    this.setTheme({ font: fontOf(font), fontSize: Number(fontSize) || 20 });
    field.addEventListener.call(this, (_, type) => {
      resize(this);
      if (type === 'return') this.didNotSelectSelf();
      else tell(this[settings].onEvent, this, EVENTS.indexOf(type));
    });
    resize(this);
  }

  /** It replaces the last listener. */
  addEventListener(listener: Listener<this> | null, target?: unknown): void {
    this[settings].onEvent = handlerOf(listener, target);
  }

  setMaxLengthEnabled(enabled: boolean): void {
    field.setMaxLengthEnabled.call(this, (this.#isLimited = Boolean(enabled)));
  }

  isMaxLengthEnabled(): boolean {
    return this.#isLimited;
  }

  setPasswordEnabled(enabled: boolean): void {
    field.setPasswordEnabled.call(this, Boolean(enabled));
    resize(this);
  }

  setAttachWithIME(attaches: boolean): void {
    if (attaches) this.attachWithIME();
  }

  setDetachWithIME(detaches: boolean): void {
    if (detaches) this.didNotSelectSelf();
  }

  setTextAreaSize(area: copra.SizeLike): void {
    this.ignoreContentAdaptWithSize(false);
    this.setContentSize(area);
  }

  setTextHorizontalAlignment(alignment: number): void {
    field.setTextHorizontalAlignment.call(this, toChoice(alignment, H_ALIGNMENTS));
  }

  setTextVerticalAlignment(alignment: number): void {
    field.setTextVerticalAlignment.call(this, toChoice(alignment, V_ALIGNMENTS));
  }

  getAutoRenderSize(): Size {
    const shown = this.isPasswordEnabled() ? '•'.repeat(this.getStringLength()) : this.getString();
    return measure(shown || this.getPlaceHolder() || ' ', this.getTheme());
  }

  /** What can be touched, about the middle, once `setTouchAreaEnabled` is on. */
  setTouchSize(area: copra.SizeLike): void {
    this.#touchSize = toSize(area, 0, 'setTouchSize');
  }

  getTouchSize(): Size {
    return size(this.#touchSize);
  }

  setTouchAreaEnabled(enabled: boolean): void {
    this.#usesTouchSize = enabled;
  }

  override hitTest(location: copra.Point): boolean {
    if (!this.#usesTouchSize) return super.hitTest(location);
    const { width, height } = this.#touchSize;
    const area = rect((this.width - width) / 2, (this.height - height) / 2, width, height);
    return rectContainsPoint(area, this.convertToNodeSpace(location));
  }

  override [naturalSize](): copra.SizeLike {
    const { width, height } = this.getAutoRenderSize();
    return size(width + CARET, height);
  }

  protected override copySpecialProperties(model: this): void {
    this.#isLimited = model.#isLimited;
    this.#touchSize = model.#touchSize;
    this.#usesTouchSize = model.#usesTouchSize;
    super.copySpecialProperties(model);
  }
}
