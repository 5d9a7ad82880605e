import * as copra from '../../index.ts';
import { familyOf } from '../assets/fonts.ts';
import { Texture2D } from '../assets/texture.ts';
import { Class, defineProperties, make } from '../base/class.ts';
import { type Color, color } from '../base/color.ts';
import { EventHelper } from '../base/emitter.ts';
import { type Size, size } from '../base/geometry.ts';
import { countAs } from '../base/kinship.ts';
import { isObject, toAmount, toChoice, toColor, toNumber, toSize } from '../lenient/values.ts';
import { nodeClass } from '../nodes/node.ts';
import { setBlendFunc, Sprite } from '../nodes/sprite.ts';

export const H_ALIGNMENTS: readonly copra.TextHAlignment[] = ['left', 'center', 'right'];
export const V_ALIGNMENTS: readonly copra.TextVAlignment[] = ['top', 'center', 'bottom'];

const label = copra.Label.prototype;
const DEFAULT_FONT = 'Arial';
const DEFAULT_SIZE = 16;

/** All of a label's settings in one object. */
export class FontDefinition extends Class {
  fontName = DEFAULT_FONT;
  fontSize = 12;
  fontStyle = 'normal';
  fontWeight = 'normal';
  textAlign = 1;
  verticalAlign = 0;
  fillStyle = color.WHITE;
  boundingWidth = 0;
  boundingHeight = 0;
  lineHeight: number | string = 'normal';
  strokeEnabled = false;
  strokeStyle = color.WHITE;
  lineWidth = 1;
  shadowEnabled = false;
  shadowOffsetX = 0;
  shadowOffsetY = 0;
  shadowBlur = 0;
  shadowOpacity = 1;

  override ctor(settings?: Partial<FontDefinition>): void {
    Object.assign(this, settings);
  }
}

type Box = [dimensions?: copra.SizeLike | null, hAlignment?: number, vAlignment?: number];
type Kept = Pick<copra.Label, 'getString' | 'getFontSize' | 'getLineHeight' | 'getBlendFunc'>;

/** Text in a font of the browser's. */
export class LabelTTF extends nodeClass<Kept>(copra.Label) {
  static {
    countAs(this, Sprite);
    EventHelper.prototype.apply(this.prototype);
    defineProperties(this, {
      string: 'String',
      fontName: 'FontName',
      fontSize: 'FontSize',
      fillStyle: 'FontFillColor',
      textAlign: 'HorizontalAlignment',
      verticalAlign: 'VerticalAlignment',
      texture: 'Texture',
      _string: 'String',
    });
  }

  static createWithFontDefinition(text: string, definition: FontDefinition): LabelTTF {
    return make(LabelTTF, text, definition);
  }

  declare string: string;
  declare fontName: string;
  declare fontSize: number;
  declare fillStyle: Color;
  declare textAlign: number;
  declare verticalAlign: number;
  #fontName = DEFAULT_FONT;

  override ctor(
    text?: unknown,
    font?: string | FontDefinition,
    fontSize?: number,
    ...box: Box
  ): void {
    if (isObject(font)) this.initWithStringAndTextDefinition(text, font as FontDefinition);
    else LabelTTF.prototype.initWithString.call(this, text, font as string, fontSize, ...box);
  }

  initWithString(text?: unknown, font?: string, fontSize?: number, ...box: Box): boolean {
    const [dimensions, hAlignment, vAlignment] = box;
    label.setStyle.call(this, {
      ...this.#styleOfFont(font),
      fontSize: toAmount(parseFloat(`${fontSize}`) || DEFAULT_SIZE, 'LabelTTF'),
    });
    if (isObject(dimensions)) this.setDimensions(dimensions);
    if (hAlignment) this.setHorizontalAlignment(hAlignment);
    if (vAlignment) this.setVerticalAlignment(vAlignment);
    label.setString.call(this, String((text as string) ?? ''));
    return true;
  }

  initWithStringAndTextDefinition(text: unknown, definition: FontDefinition): boolean {
    this.setTextDefinition(definition);
    this.setString(text ?? '');
    return true;
  }

  setTextDefinition(given: FontDefinition): void {
    this.setFontName(`${given.fontStyle} ${given.fontWeight} 1px ${given.fontName}`);
    this.setFontSize(given.fontSize);
    this.setFontFillColor(given.fillStyle);
    this.setDimensions(given.boundingWidth, given.boundingHeight);
    this.setHorizontalAlignment(given.textAlign);
    this.setVerticalAlignment(given.verticalAlign);
    this.setLineHeight(Number(given.lineHeight) || 0);
    if (given.strokeEnabled) this.enableStroke(given.strokeStyle, given.lineWidth);
    const { shadowOffsetX, shadowOffsetY, shadowOpacity, shadowBlur } = given;
    if (given.shadowEnabled)
      this.enableShadow(shadowOffsetX, shadowOffsetY, shadowOpacity, shadowBlur);
  }

  setString(text: unknown): void {
    label.setString.call(this, String(text));
  }

  getFontName(): string {
    return this.#fontName;
  }

  setFontName(font: string): void {
    label.setStyle.call(this, this.#styleOfFont(font));
  }

  setFontSize(fontSize: number): void {
    label.setFontSize.call(this, toAmount(fontSize, 'setFontSize', DEFAULT_SIZE));
  }

  /** As CSS writes it, such as `bold 20px Arial`. */
  get font(): string {
    return `${this.getFontSize()}px ${this.#fontName}`;
  }

  set font(css: string) {
    this.setFontName(css);
    this.setFontSize(Number(/([\d.]+)px/.exec(css)?.[1] ?? this.getFontSize()));
  }

  getFontFillColor(): Color {
    return color(label.getTextColor.call(this));
  }

  _getFillStyle(): Color {
    return this.getFontFillColor();
  }

  setFontFillColor(fill: copra.Rgb): void {
    label.setTextColor.call(this, { ...toColor(fill, 'setFontFillColor'), a: 255 });
  }

  setLineHeight(height: number): void {
    label.setLineHeight.call(this, toAmount(height, 'setLineHeight'));
  }

  getDimensions(): Size {
    return size(label.getDimensions.call(this));
  }

  /** A side of 0 follows the text. */
  setDimensions(width: number | copra.SizeLike, height?: number): void {
    const box = toSize(width, height ?? 0, 'setDimensions');
    label.setDimensions.call(this, Math.max(box.width, 0), Math.max(box.height, 0));
  }

  /** Without any text it is still one line high. */
  override getContentSize(): copra.Size {
    const box = super.getContentSize();
    return box.height > 0 ? box : new copra.Size(box.width, this.getLineHeight());
  }

  /** The text decides the size. */
  override setContentSize(_width: number | copra.SizeLike, _height?: number): void {}

  get boundingWidth(): number {
    return this.getDimensions().width;
  }

  set boundingWidth(width: number) {
    this.setDimensions(width, this.boundingHeight);
  }

  get boundingHeight(): number {
    return this.getDimensions().height;
  }

  set boundingHeight(height: number) {
    this.setDimensions(this.boundingWidth, height);
  }

  getHorizontalAlignment(): number {
    return Math.max(H_ALIGNMENTS.indexOf(label.getHorizontalAlignment.call(this)), 0);
  }

  setHorizontalAlignment(alignment: number): void {
    const vertical = label.getVerticalAlignment.call(this);
    label.setAlignment.call(this, toChoice(alignment, H_ALIGNMENTS), vertical);
  }

  getVerticalAlignment(): number {
    return V_ALIGNMENTS.indexOf(label.getVerticalAlignment.call(this));
  }

  setVerticalAlignment(alignment: number): void {
    const horizontal = label.getHorizontalAlignment.call(this);
    label.setAlignment.call(this, horizontal, toChoice(alignment, V_ALIGNMENTS));
  }

  enableStroke(stroke: copra.Rgb, width = 1): void {
    const opaque = { ...toColor(stroke, 'enableStroke'), a: 255 };
    label.enableOutline.call(this, opaque, toAmount(width, 'enableStroke'));
  }

  disableStroke(): void {
    label.disableEffect.call(this, 'outline');
  }

  get strokeStyle(): Color {
    return color(label.getStyle.call(this).outline?.color ?? color.WHITE);
  }

  set strokeStyle(stroke: copra.Rgb) {
    this.enableStroke(stroke, this.lineWidth);
  }

  get lineWidth(): number {
    return label.getStyle.call(this).outline?.size ?? 0;
  }

  set lineWidth(width: number) {
    this.enableStroke(this.strokeStyle, width);
  }

  /** Takes a colour, an offset and a blur; or the offset's x and y, an opacity from 0 to 1, and a blur. */
  enableShadow(...args: (copra.Rgba | copra.SizeLike | copra.Point | number)[]): void {
    const call = 'enableShadow';
    if (isObject(args[0])) {
      const { x, y, width = x, height = y } = Object(args[1]) as Record<string, number>;
      const offset = toSize(width ?? 0, height ?? 0, call);
      return label.enableShadow.call(this, toColor(args[0], call), offset, toAmount(args[2], call));
    }
    const grey = { r: 128, g: 128, b: 128, a: 255 * toNumber(args[2] ?? 0.5, call) };
    this.enableShadow(grey, toSize(args[0], args[1], call), args[3]);
  }

  disableShadow(): void {
    label.disableEffect.call(this, 'shadow');
  }

  setBlendFunc(src: number | copra.BlendFunc, dst?: number): void {
    setBlendFunc(this, src, dst);
  }

  /** Games set its filters. Here text is drawn at the screen's own resolution, so this one is blank. */
  getTexture(): Texture2D {
    return new Texture2D();
  }

  // Only the old canvas renderer had the choice.
  setDrawMode(_onCache: boolean): void {}

  #styleOfFont(font: string | undefined): copra.TextStyle {
    const [, manner = '', family] = /^(?:(.*?)[\d.]+px\s+)?(.*)$/s.exec(`${font || DEFAULT_FONT}`)!;
    this.#fontName = family;
    return { font: familyOf(family), bold: /bold/.test(manner), italic: /italic/.test(manner) };
  }
}
