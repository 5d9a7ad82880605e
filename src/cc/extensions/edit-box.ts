import * as copra from '../../index.ts';
import { Class, make } from '../base/class.ts';
import { alias, remember } from '../ccui/aliases.ts';
import { settings } from '../ccui/settings.ts';
import { FieldMembers } from '../ccui/text-field.ts';
import { defineWidget, widgetClass } from '../ccui/widget.ts';
import { toChoice } from '../lenient/values.ts';
import { LayerColor } from '../nodes/layers.ts';
import type { Node } from '../nodes/node.ts';
import { addInnerChild } from '../nodes/tree.ts';
import { CONTROL_STATE_NORMAL, EDITBOX_INPUT_FLAG_PASSWORD } from './constants.ts';

const field = copra.TextField.prototype;
const MODES = ['text', 'email', 'numeric', 'tel', 'url', 'decimal'] as const;
const RETURN_TYPES = ['enter', 'done', 'send', 'search', 'go'] as const;
/** Points between the text and each side. */
const PADDING = 2;
/** Behind what the field draws. */
const BACKGROUND_Z = -(2 ** 30) - 1;

export class EditBoxDelegate extends Class {
  editBoxEditingDidBegin(_sender: EditBox): void {}
  editBoxEditingDidEnd(_sender: EditBox): void {}
  editBoxTextChanged(_sender: EditBox, _text: string): void {}
  editBoxReturn(_sender: EditBox): void {}
}

type Kept = Pick<copra.TextField, 'getString' | 'getPlaceHolder' | 'getMaxLength'>;

/** One line that the player types, on a background. The placeholder has the text's font. */
export class EditBox extends widgetClass<FieldMembers, Kept>(copra.TextField, FieldMembers) {
  static {
    alias(this, {
      setText: 'setString',
      getText: 'getString',
      setFontColor: 'setTextColor',
      getFontColor: 'getTextColor',
      setPlaceholderFontColor: 'setPlaceHolderColor',
      getPlaceholderFontColor: 'getPlaceHolderColor',
      setFocus: 'attachWithIME',
      // It was a control button.
      setPreferredSize: 'setContentSize',
      getPreferredSize: 'getContentSize',
    });
    remember(this, {
      PlaceholderFont: '',
      PlaceholderFontName: 'Arial',
      PlaceholderFontSize: 14,
      LineHeight: 0,
      TabIndex: 0,
      ZoomOnTouchDown: false,
      AdjustBackgroundImage: false,
    });
    defineWidget(this, {
      string: 'String',
      fontName: 'FontName',
      fontSize: 'FontSize',
      fontColor: 'FontColor',
      maxLength: 'MaxLength',
      placeHolder: 'PlaceHolder',
      placeholder: 'PlaceHolder',
      placeholderFontColor: 'PlaceholderFontColor',
      delegate: 'Delegate',
      inputFlag: 'InputFlag',
      inputMode: 'InputMode',
      returnType: 'ReturnType',
    });
  }

  #background: Node | null = null;
  #delegate: Partial<EditBoxDelegate> | null = null;

  override ctor(size?: copra.SizeLike, background?: Node): void {
    super.ctor();
    this[settings].ignoresSize = false;
    this.setTheme({ fontSize: 14 });
    field.setPadding.call(this, PADDING);
    field.setMaxLength.call(this, 50);
    field.addEventListener.call(this, (_, type) => this.#hear(type));
    if (size) this.initWithSizeAndBackgroundSprite(size, background);
  }

  initWithSizeAndBackgroundSprite(size: copra.SizeLike, background?: Node): boolean {
    this.removeChild(this.#background);
    this.#background = background ?? null;
    if (background) {
      background.setAnchorPoint(0, 0);
      background.setPosition(0, 0);
      addInnerChild(this, background, BACKGROUND_Z);
    }
    this.setContentSize(size);
    return true;
  }

  initWithBackgroundColor(size: copra.SizeLike, fill: copra.Rgba): boolean {
    return this.initWithSizeAndBackgroundSprite(size, make(LayerColor, fill));
  }

  initWithBackgroundSprite(background: Node): boolean {
    return this.initWithSizeAndBackgroundSprite(this.getContentSize(), background);
  }

  /** It has one background, whatever its state. */
  setBackgroundSpriteForState(background: Node, state: number): void {
    if (state === CONTROL_STATE_NORMAL) this.initWithBackgroundSprite(background);
  }

  getBackgroundSprite(): Node | null {
    return this.#background;
  }

  override setContentSize(width: number | copra.SizeLike, height?: number): void {
    super.setContentSize(width, height);
    this.#background?.setContentSize(this.getContentSize());
  }

  setFont(font: string, fontSize: number): void {
    this.setFontName(font);
    this.setFontSize(fontSize);
  }

  getDelegate(): Partial<EditBoxDelegate> | null {
    return this.#delegate;
  }

  setDelegate(delegate: Partial<EditBoxDelegate> | null): void {
    this.#delegate = delegate;
  }

  /** Only the password flag changes anything. */
  setInputFlag(flag: number): void {
    field.setPasswordEnabled.call(this, flag === EDITBOX_INPUT_FLAG_PASSWORD);
  }

  setInputMode(mode: number): void {
    field.setInputMode.call(this, toChoice(mode, MODES));
  }

  setReturnType(type: number): void {
    field.setReturnType.call(this, toChoice(type, RETURN_TYPES));
  }

  /** The page's input is there only while the player types. */
  stayOnTop(_stays: boolean): void {}

  #hear(type: copra.TextFieldEvent): void {
    const delegate = this.#delegate;
    if (type === 'attach') delegate?.editBoxEditingDidBegin?.(this);
    else if (type === 'detach') delegate?.editBoxEditingDidEnd?.(this);
    else if (type !== 'return') delegate?.editBoxTextChanged?.(this, this.getString());
    else {
      this.setFocused(false);
      delegate?.editBoxReturn?.(this);
    }
  }
}
