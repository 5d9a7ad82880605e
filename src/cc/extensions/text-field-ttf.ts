import type * as copra from '../../index.ts';
import { Class } from '../base/class.ts';
import { countAs } from '../base/kinship.ts';
import { alias } from '../ccui/aliases.ts';
import { TextField } from '../ccui/text-field.ts';
import { defineWidget } from '../ccui/widget.ts';
import { LabelTTF } from '../text/label-ttf.ts';

/** An answer of true to an insertion or a deletion refuses it. */
export class TextFieldDelegate extends Class {
  onTextFieldAttachWithIME(_sender: TextFieldTTF): unknown {
    return false;
  }

  onTextFieldDetachWithIME(_sender: TextFieldTTF): unknown {
    return false;
  }

  onTextFieldInsertText(_sender: TextFieldTTF, _text: string, _length: number): unknown {
    return false;
  }

  onTextFieldDeleteBackward(_sender: TextFieldTTF, _text: string, _length: number): unknown {
    return false;
  }
}

/** A label that takes typed text once the game calls `attachWithIME`. */
export class TextFieldTTF extends TextField {
  static {
    countAs(this, LabelTTF);
    alias(this, {
      detachWithIME: 'didNotSelectSelf',
      getCharCount: 'getStringLength',
      getContentText: 'getString',
      setColorSpaceHolder: 'setPlaceHolderColor',
      getColorSpaceHolder: 'getPlaceHolderColor',
      setFontFillColor: 'setTextColor',
      setDimensions: 'setTextAreaSize',
      setHorizontalAlignment: 'setTextHorizontalAlignment',
      setVerticalAlignment: 'setTextVerticalAlignment',
    });
    defineWidget(this, {
      delegate: 'Delegate',
      charCount: 'CharCount',
      colorSpaceHolder: 'ColorSpaceHolder',
    });
  }

  #delegate: Partial<TextFieldDelegate> | null = null;
  /** The text before the player's latest edit. */
  #accepted = '';

  /** @param look A font and its size, which dimensions and an alignment may come before. */
  override ctor(
    placeholder?: string,
    ...look: (copra.SizeLike | string | number | undefined)[]
  ): void {
    const isBoxed = typeof look[0] === 'object';
    super.ctor(placeholder, ...(look.slice(isBoxed ? 2 : 0) as [string?, number?]));
    this.setTouchEnabled(false);
    this.addEventListener((_, type) => this.#hear(type));
    if (!isBoxed) return;
    this.setTextAreaSize(look[0] as copra.SizeLike);
    this.setTextHorizontalAlignment(Number(look[1]));
  }

  getDelegate(): Partial<TextFieldDelegate> | null {
    return this.#delegate;
  }

  setDelegate(delegate: Partial<TextFieldDelegate> | null): void {
    this.#delegate = delegate;
  }

  override setString(text: unknown): void {
    super.setString(text);
    this.#accepted = this.getString();
  }

  #hear(type: number): void {
    if (type === TextField.EVENT_ATTACH_WITH_IME) this.#delegate?.onTextFieldAttachWithIME?.(this);
    else if (type === TextField.EVENT_DETACH_WITH_IME)
      this.#delegate?.onTextFieldDetachWithIME?.(this);
    else this.#offer(this.getString());
  }

  /** The delegate is asked while the field still has its former text. */
  #offer(typed: string): void {
    const former = this.#accepted;
    const [added, removed] = [typed.slice(former.length), former.slice(typed.length)];
    this.setString(former);
    const isRefused = removed
      ? this.#delegate?.onTextFieldDeleteBackward?.(this, removed, removed.length)
      : this.#delegate?.onTextFieldInsertText?.(this, added, added.length);
    if (!isRefused) this.setString(typed);
  }
}
