import * as copra from '../../index.ts';
import { Class, make } from '../base/class.ts';
import { toChoice, toColor, toNumber } from '../lenient/values.ts';
import { leniently } from '../lenient/warn.ts';
import { Sprite } from '../nodes/sprite.ts';
import { FontDefinition, H_ALIGNMENTS, V_ALIGNMENTS } from '../text/label-ttf.ts';
import { fontOf } from './inner-label.ts';
import type { Picture } from './pictures.ts';
import { defineWidget, widgetClass, WidgetMembers } from './widget.ts';

const rich = copra.RichText.prototype;
const nativeElement = Symbol('nativeElement');

function faded(tint: unknown, opacity: unknown): copra.Rgba {
  return { ...toColor(tint, 'RichElement'), a: toNumber(opacity ?? 255, 'RichElement') };
}

export class RichElement extends Class {
  static readonly TEXT = 0;
  static readonly IMAGE = 1;
  static readonly CUSTOM = 2;

  [nativeElement] = new copra.RichElement('');
}

export class RichElementText extends RichElement {
  /** @param look A colour; or a `cc.FontDefinition`, which also gives the font. */
  override ctor(
    tag: number,
    look: copra.Rgb | FontDefinition,
    opacity: number,
    text: unknown,
    font?: string,
    fontSize?: number,
  ): void {
    const given = look instanceof FontDefinition ? look : null;
    const style: copra.RichStyle = {
      font: fontOf(given?.fontName ?? font),
      fontSize: Number(given?.fontSize ?? fontSize) || 16,
      color: faded(given?.fillStyle ?? look, opacity),
      bold: given?.fontWeight === 'bold',
      italic: given?.fontStyle === 'italic',
      outline: given?.strokeEnabled
        ? { color: given.strokeStyle, size: given.lineWidth }
        : undefined,
    };
    this[nativeElement] = new copra.RichElement(String(text), style, tag);
  }
}

export class RichElementCustomNode extends RichElement {
  override ctor(tag: number, tint: copra.Rgb, opacity: number, node: copra.Node): void {
    this[nativeElement] = new copra.RichElement(node, { color: faded(tint, opacity) }, tag);
  }
}

export class RichElementImage extends RichElement {
  override ctor(tag: number, tint: copra.Rgb, opacity: number, picture: Picture): void {
    const style = { color: faded(tint, opacity) };
    this[nativeElement] = new copra.RichElement(make(Sprite, picture), style, tag);
  }
}

export class RichText extends widgetClass<WidgetMembers, Pick<copra.RichText, 'formatText'>>(
  copra.RichText,
  WidgetMembers,
) {
  static {
    defineWidget(this);
  }

  pushBackElement(element: RichElement): void {
    this.insertElement(element, rich.getElements.call(this).length);
  }

  insertElement(element: RichElement, index: number): void {
    leniently(() => rich.insertElement.call(this, element[nativeElement] ?? element, index));
  }

  removeElement(element: RichElement | number): void {
    const own = typeof element === 'number' ? element : element[nativeElement];
    leniently(() => rich.removeElement.call(this, own));
  }

  setVerticalSpace(space: number): void {
    rich.setVerticalSpace.call(this, toNumber(space, 'setVerticalSpace'));
  }

  /** By default, lines break between words. */
  setLineBreakOnSpace(betweenWords: boolean): void {
    const { WRAP_PER_WORD, WRAP_PER_CHAR } = copra.RichText.WrapMode;
    rich.setWrapMode.call(this, betweenWords ? WRAP_PER_WORD : WRAP_PER_CHAR);
  }

  setTextHorizontalAlignment(alignment: number): void {
    rich.setHorizontalAlignment.call(this, toChoice(alignment, H_ALIGNMENTS));
  }

  setTextVerticalAlignment(alignment: number): void {
    rich.setVerticalAlignment.call(this, toChoice(alignment, V_ALIGNMENTS));
  }
}
