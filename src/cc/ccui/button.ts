import * as copra from '../../index.ts';
import { type Color, color } from '../base/color.ts';
import { type Size, size } from '../base/geometry.ts';
import { toAmount, toColor, toNumber } from '../lenient/values.ts';
import { adopt } from '../nodes/node.ts';
import type { LabelTTF } from '../text/label-ttf.ts';
import { alias } from './aliases.ts';
import { resize } from './geometry.ts';
import { asLabelTTF, fontNameOf, fontOf } from './inner-label.ts';
import * as pictures from './pictures.ts';
import type { Picture } from './pictures.ts';
import { Scale9Sprite } from './scale9-sprite.ts';
import { naturalSize, repaint, settings } from './settings.ts';
import { defineWidget, SlicedMembers, widgetClass } from './widget.ts';

const button = copra.Button.prototype;

type Kept = Pick<copra.Button, 'getTitleText' | 'getTitleFontSize' | 'getZoomScale'>;

export class Button extends widgetClass<SlicedMembers, Kept>(copra.Button, SlicedMembers) {
  static {
    defineWidget(this, {
      titleText: 'TitleText',
      titleColor: 'TitleColor',
      titleFontSize: 'TitleFontSize',
      titleFontName: 'TitleFontName',
      _titleRenderer: 'TitleRenderer',
      _buttonNormalRenderer: 'VirtualRenderer',
    });
    // One sprite shows every state.
    for (const state of ['Normal', 'Pressed', 'Disabled']) {
      alias(this, {
        [`setCapInsets${state}Renderer`]: 'setCapInsets',
        [`getCapInsets${state}Renderer`]: 'getCapInsets',
      });
    }
    for (const state of ['Normal', 'Clicked', 'Disabled'])
      alias(this, { [`getRenderer${state}`]: 'getVirtualRenderer' });
  }

  declare titleText: string;
  declare titleColor: Color;
  declare titleFontSize: number;
  declare titleFontName: string;
  #zooms = false;

  /** @param source `ccui.Widget.PLIST_TEXTURE` if the names are those of frames. */
  override ctor(normal?: Picture, pressed?: Picture, disabled?: Picture, source?: number): void {
    super.ctor();
    button.setTitleShrinkEnabled.call(this, false);
    // A screen reader's press.
    button.addClickEventListener.call(this, () => this.isEnabled() && this._releaseUpEvent());
    pictures.loadPictures(this, { normal, pressed, disabled }, source);
  }

  override init(normal?: Picture, pressed?: Picture, disabled?: Picture, source?: number): boolean {
    if (normal) this.loadTextures(normal, pressed, disabled, source);
    return true;
  }

  loadTextures(normal: Picture, pressed?: Picture, disabled?: Picture, source?: number): void {
    pictures.loadPictures(this, { normal, pressed, disabled }, source);
  }

  loadTextureNormal(normal: Picture, source?: number): void {
    pictures.loadPictures(this, { normal }, source);
  }

  loadTexturePressed(pressed: Picture, source?: number): void {
    pictures.loadPictures(this, { pressed }, source);
  }

  loadTextureDisabled(disabled: Picture, source?: number): void {
    pictures.loadPictures(this, { disabled }, source);
  }

  getNormalTextureSize(): Size {
    return size(pictures.artOf(this, 'normal')?.originalSize);
  }

  override getVirtualRendererSize(): Size {
    return size(this[naturalSize]());
  }

  override getVirtualRenderer(): Scale9Sprite {
    return adopt(pictures.spritesOf(this)[0], Scale9Sprite);
  }

  /** A button that has no pressed picture always grows. */
  setPressedActionEnabled(enabled: boolean): void {
    this.#zooms = Boolean(enabled);
    this[repaint]();
  }

  get pressedActionEnabled(): boolean {
    return this.#zooms;
  }

  set pressedActionEnabled(enabled: boolean) {
    this.setPressedActionEnabled(enabled);
  }

  setZoomScale(scale: number): void {
    button.setZoomScale.call(this, toNumber(scale, 'setZoomScale'));
  }

  setTitleText(text: unknown): void {
    button.setTitleText.call(this, String((text as string) ?? ''));
    resize(this);
  }

  setTitleColor(tint: copra.Rgb): void {
    button.setTitleColor.call(this, { ...toColor(tint, 'setTitleColor'), a: 255 });
  }

  getTitleColor(): Color {
    return color(button.getTitleColor.call(this));
  }

  setTitleFontSize(fontSize: number): void {
    button.setTitleFontSize.call(this, toAmount(fontSize, 'setTitleFontSize'));
    resize(this);
  }

  setTitleFontName(font: string): void {
    button.setTitleFontName.call(this, fontOf(font));
    resize(this);
  }

  getTitleFontName(): string {
    return fontNameOf(this.getTheme());
  }

  getTitleRenderer(): LabelTTF {
    return asLabelTTF(button.getTitleLabel.call(this));
  }

  override [naturalSize](): copra.SizeLike {
    const art = pictures.artOf(this, 'normal');
    return art?.originalSize ?? button.getTitleLabel.call(this).getContentSize();
  }

  override [repaint](): void {
    const { sliced, capInsets, bright } = this[settings];
    const [own, pressed, disabled] = ['normal', 'pressed', 'disabled'].map((use) =>
      pictures.artOf(this, use),
    );
    const normal = own ?? pictures.BLANK;
    button.setScale9Enabled.call(this, false);
    button.loadTextures.call(this, normal, pressed ?? normal, disabled ?? normal);
    button.setCapInsets.call(this, pictures.restrictCapInsetRect(capInsets, normal.originalSize));
    button.setScale9Enabled.call(this, sliced);
    button.setPressedActionEnabled.call(this, this.#zooms || (!!own && !pressed));
    button.setEnabled.call(this, bright);
    pictures.setGrey(pictures.spritesOf(this)[0], !bright && !disabled);
    resize(this);
  }

  protected override copySpecialProperties(model: this): void {
    this.#zooms = model.#zooms;
    super.copySpecialProperties(model);
  }
}
