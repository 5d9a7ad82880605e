import * as copra from '../../index.ts';
import { type Color, color } from '../base/color.ts';
import { type Size, size } from '../base/geometry.ts';
import { toAmount, toColor, toSize } from '../lenient/values.ts';
import type { LabelTTF } from '../text/label-ttf.ts';
import { alias } from './aliases.ts';
import { resize } from './geometry.ts';
import { asLabelTTF, fontNameOf, fontOf } from './inner-label.ts';
import { naturalSize, settings } from './settings.ts';
import { defineWidget, widgetClass, WidgetMembers } from './widget.ts';

const text = copra.Text.prototype;

/** For a widget whose text is in its theme's font. */
export class FontMembers extends WidgetMembers {
  declare getTheme: () => copra.Theme;
  declare setTheme: (changes: Partial<copra.Theme>) => void;

  setFontSize(fontSize: number): void {
    this.setTheme({ fontSize: toAmount(fontSize, 'setFontSize') });
    resize(this);
  }

  getFontSize(): number {
    return this.getTheme().fontSize;
  }

  setFontName(font: string): void {
    this.setTheme({ font: fontOf(font) });
    resize(this);
  }

  getFontName(): string {
    return fontNameOf(this.getTheme());
  }

  setTextColor(tint: copra.Rgb): void {
    this.setTheme({ text: { ...toColor(tint, 'setTextColor'), a: 255 } });
  }

  getTextColor(): Color {
    return color(this.getTheme().text);
  }

  /** As CSS writes it, such as `20px Arial`. */
  get font(): string {
    return `${this.getFontSize()}px ${this.getFontName()}`;
  }

  set font(css: string) {
    const [, points, family] = /([\d.]+)px\s+(.*)/.exec(css) ?? [];
    if (!family) return;
    this.setFontSize(Number(points));
    this.setFontName(family);
  }
}

export class Text extends widgetClass<FontMembers, Pick<copra.Text, 'getString'>>(
  copra.Text,
  FontMembers,
) {
  static {
    alias(this, { setText: 'setString', getStringValue: 'getString' });
    defineWidget(this, {
      string: 'String',
      stringLength: 'StringLength',
      fontSize: 'FontSize',
      fontName: 'FontName',
      textAlign: 'TextHorizontalAlignment',
      verticalAlign: 'TextVerticalAlignment',
      touchScaleEnabled: 'TouchScaleChangeEnabled',
      _labelRenderer: 'VirtualRenderer',
    });
  }

  declare string: string;
  declare fontSize: number;
  declare fontName: string;
  #area: copra.SizeLike = copra.Size.ZERO;
  #zooms = false;

  override ctor(string?: unknown, font?: string, fontSize?: number): void {
    super.ctor();
    text.setTextVerticalAlignment.call(this, 'top');
    if (font || fontSize) this.setTheme({ font: fontOf(font), fontSize: Number(fontSize) || 16 });
    text.setString.call(this, String((string as string) ?? ''));
  }

  setString(string: unknown): void {
    if (String(string) !== this.getString()) text.setString.call(this, String(string));
    if (this[settings].ignoresSize) this[settings].customSize = null;
  }

  getStringLength(): number {
    return this.getString().length;
  }

  /** The text wraps inside it. A side of 0 follows the text. */
  setTextAreaSize(area: copra.SizeLike): void {
    this.#area = toSize(area, 0, 'setTextAreaSize');
    this.setContentSize(this.#area);
  }

  getTextAreaSize(): Size {
    return size(this.getVirtualRenderer().getDimensions());
  }

  get boundingWidth(): number {
    return this.#area.width;
  }

  set boundingWidth(width: number) {
    this.setTextAreaSize(size(width, this.#area.height));
  }

  get boundingHeight(): number {
    return this.#area.height;
  }

  set boundingHeight(height: number) {
    this.setTextAreaSize(size(this.#area.width, height));
  }

  setTextHorizontalAlignment(alignment: number): void {
    this.getVirtualRenderer().setHorizontalAlignment(alignment);
  }

  getTextHorizontalAlignment(): number {
    return this.getVirtualRenderer().getHorizontalAlignment();
  }

  setTextVerticalAlignment(alignment: number): void {
    this.getVirtualRenderer().setVerticalAlignment(alignment);
  }

  getTextVerticalAlignment(): number {
    return this.getVirtualRenderer().getVerticalAlignment();
  }

  setTouchScaleChangeEnabled(enabled: boolean): void {
    text.setTouchScaleChangeEnabled.call(this, (this.#zooms = Boolean(enabled)));
  }

  isTouchScaleChangeEnabled(): boolean {
    return this.#zooms;
  }

  override getVirtualRenderer(): LabelTTF {
    return asLabelTTF(text.getVirtualRenderer.call(this));
  }

  /** Of the text on lines of any length. */
  getAutoRenderSize(): Size {
    return measure(this.getString(), this.getTheme());
  }

  enableShadow(shadow: copra.Rgba = color.BLACK, offset = size(2, -2), blur = 0): void {
    this.getVirtualRenderer().enableShadow(shadow, offset, blur);
  }

  enableOutline(outline: copra.Rgb, width?: number): void {
    this.getVirtualRenderer().enableStroke(outline, width);
  }

  enableGlow(glow: copra.Rgba): void {
    text.getVirtualRenderer.call(this).enableGlow(toColor(glow, 'enableGlow'));
  }

  disableEffect(): void {
    text.getVirtualRenderer.call(this).disableEffect();
  }

  override [naturalSize](): copra.SizeLike {
    return this.#area;
  }

  protected override copySpecialProperties(model: this): void {
    this.#area = model.#area;
    this.#zooms = model.#zooms;
    super.copySpecialProperties(model);
  }
}

export function measure(string: string, { font, fontSize }: copra.Theme): Size {
  return size(new copra.Label(string, font, fontSize).getContentSize());
}
