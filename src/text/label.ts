import type { BlendFunc } from '../graphics/material.ts';
import type { Shader } from '../graphics/shader.ts';
import { Color3B, Color4B, type Rgba } from '../math/color.ts';
import type { Rect, RectLike } from '../math/rect.ts';
import { Size, type SizeLike } from '../math/size.ts';
import type { Point } from '../math/vec2.ts';
import type { Geometry } from '../scene/geometry.ts';
import { rowOf } from '../scene/node.ts';
import { setAnchorPoint } from '../scene/transform.ts';
import { GeometryNode } from '../sprites/geometry-node.ts';
import { finite, nonNegative } from '../support/checks.ts';
import { caretRect, indexAt } from './caret.ts';
import { type CharMap, charMapFont, type FontSource } from './font-source.ts';
import { LabelEffect } from './label-effect.ts';
import type { Letter } from './letter.ts';
import { Overflow, type TextHAlignment, type TextVAlignment } from './paragraph.ts';
import { checkColor, DEFAULT_FAMILY, packChecked, type TextSpan, type TextStyle } from './style.ts';
import { styleOfConfig, type TTFConfig } from './ttf-config.ts';
import { Typesetter } from './typesetter.ts';

type Box = [dimensions?: SizeLike, hAlignment?: TextHAlignment, vAlignment?: TextVAlignment];

/** @internal How widgets reach a label's layout. */
export let typesetterOf: (label: Label) => Typesetter;

/**
 * Text in any kind of font, anchored at its centre. It is laid out as soon as anything changes, so
 * its content size is always right, on or off stage.
 *
 * It keeps its font when the file is unloaded. Its string has at most 1,000,000 UTF-16 units.
 *
 * **Lines** break by the Unicode rules, and between the words of Thai, Lao, Khmer and Burmese. A
 * word that fits no line is split, but `SHRINK` keeps words whole. Spaces that start a line take it
 * all only if that keeps the next word whole. A word of a joined script is drawn in one piece and
 * never split, and a span that ends inside it breaks the join. Scale never changes where lines
 * break.
 *
 * **Sharpness.** System and TTF text is painted for the pixels that it covers, up to 768 to the em,
 * and an upright label is moved by up to half a pixel onto the grid. While its scale changes from
 * frame to frame, it uses the next larger of two sizes to the octave. Of a label that covers more
 * than two million pixels, only the part near the view is painted.
 *
 * **Memory.** All labels share an atlas with pages of 1,024 × 1,024 texels: 4 MB each, in memory
 * and again on the GPU. After a frame that ends with more than four, or more than twice what it
 * shows if that is more, it is emptied and the labels in sight paint themselves again.
 *
 * **Translucent text** hides the overlaps of letters and outlines by painting each word as one
 * picture, 16 new words in a frame at most. The rest show their overlaps until a frame leaves their
 * label unchanged. Overlaps always show in distance-field fonts, underlines and shadows, and where
 * a word changes style.
 */
export class Label extends GeometryNode {
  static readonly Overflow = Overflow;

  /** @param font A family, such as `Arial` or `Georgia, serif`. */
  static createWithSystemFont(text: string, font: string, fontSize: number, ...box: Box): Label {
    return this.create(text, font, fontSize, ...box);
  }

  /** @param font The name of a loaded TTF, OTF or WOFF file. */
  static createWithTTF(text: string, font: string, fontSize: number, ...box: Box): Label;
  static createWithTTF(
    config: TTFConfig,
    text: string,
    hAlignment?: TextHAlignment,
    maxLineWidth?: number,
  ): Label;
  static createWithTTF(first: string | TTFConfig, second: string, ...rest: unknown[]): Label {
    if (typeof first !== 'object') return this.create(first, second, ...(rest as [number, ...Box]));
    const label = this.createWithBMFont(first.fontFilePath, second, ...(rest as [TextHAlignment]));
    label.setTTFConfig(first);
    return label;
  }

  /** @param font The name of a loaded BMFont file, or a `BitmapFont`. */
  static createWithBMFont(
    font: FontSource,
    text: string,
    hAlignment?: TextHAlignment,
    maxLineWidth = 0,
  ): Label {
    const label = this.create(text, font, undefined, undefined, hAlignment);
    label.setMaxLineWidth(maxLineWidth);
    return label;
  }

  static createWithCharMap(...charMap: CharMap): Label {
    return this.create('', charMapFont(charMap));
  }

  static {
    typesetterOf = (label) => label.#setter;
  }

  readonly #setter: Typesetter;

  /**
   * @param fontSize Points. By default a bitmap font's own size, and 12 for any other.
   * @param dimensions See `setDimensions`.
   */
  constructor(
    text = '',
    font: FontSource = DEFAULT_FAMILY,
    fontSize?: number,
    dimensions: SizeLike = Size.ZERO,
    hAlignment: TextHAlignment = 'start',
    vAlignment: TextVAlignment = 'top',
  ) {
    super();
    const row = rowOf(this);
    setAnchorPoint(row, 0.5, 0.5);
    this.#setter = new Typesetter(row, { font, fontSize });
    if (dimensions !== Size.ZERO || hAlignment !== 'start' || vAlignment !== 'top') {
      this.#setter.format('Label', { dimensions: Size.from(dimensions), hAlignment, vAlignment });
    }
    this.#setter.setString(text);
  }

  // Text

  /** Shown as it is: nothing in it is markup. */
  setString(text: string | number): void {
    this.#setter.setString(text);
  }

  getString(): string {
    return this.#setter.text;
  }

  /** In UTF-16 units, as every index is. */
  getStringLength(): number {
    return this.getString().length;
  }

  /** Counts wrapped lines too. */
  getStringNumLines(): number {
    return this.getString() ? this.#setter.layout.lineCount : 0;
  }

  /**
   * Shows text in several styles, until the next `setString`.
   * @example label.setSpans([{ text: name, bold: true }, ' has joined']);
   */
  setSpans(spans: readonly (TextSpan | string)[]): void {
    this.#setter.setSpans(spans);
  }

  /**
   * The letter at an index of the string as a child node, or null for a space. A word in a joined
   * script is one letter. This turns on the cascade of colour and opacity. The letter takes the
   * label's blend function, shader and global z, and is not clamped.
   */
  getLetter(index: number): Letter | null {
    return this.#setter.letterAt(index);
  }

  /** Where a caret before an index stands: a rectangle without width, in the label's space. */
  getCaretRect(index: number): Rect {
    return caretRect(this.#setter.layout, finite('getCaretRect', index, this));
  }

  /** The index whose caret is nearest to a point in the label's space. It never splits a letter. */
  getIndexAt(point: Point): number {
    return indexAt(this.#setter.layout, point);
  }

  // Style

  /** Changes the given parts of the style, all at once. */
  setStyle(style: TextStyle): void {
    this.#setter.restyle(style);
  }

  getStyle(): TextStyle {
    return this.#setter.style;
  }

  /** @param size Points. */
  setFontSize(size: number): void {
    this.setStyle({ fontSize: nonNegative('setFontSize', 'the size', size) });
  }

  /** The size asked for. Shrinking never changes it. */
  getFontSize(): number {
    return this.#setter.base.size;
  }

  /** The size after shrinking. */
  getRenderingFontSize(): number {
    return this.getFontSize() * this.#setter.layout.scale;
  }

  setSystemFontName(font: string): void {
    this.setStyle({ font });
  }

  /** Empty for a `BitmapFont` that was given as an object. */
  getSystemFontName(): string {
    const { font } = this.getStyle();
    return typeof font === 'string' ? font : '';
  }

  setSystemFontSize(size: number): void {
    this.setFontSize(size);
  }

  getSystemFontSize(): number {
    return this.getFontSize();
  }

  setTTFConfig(config: TTFConfig): void {
    this.setStyle(styleOfConfig(config));
  }

  /** Takes on the font's own size. */
  setBMFontFilePath(font: FontSource): void {
    this.setStyle({ font, fontSize: undefined });
  }

  setCharMap(...charMap: CharMap): void {
    this.setBMFontFilePath(charMapFont(charMap));
  }

  setBMFontSize(size: number): void {
    this.setFontSize(size);
  }

  getBMFontSize(): number {
    return this.getFontSize();
  }

  /** Colours the letters alone. `setColor` tints their outline, shadow and emoji as well. */
  setTextColor(color: Rgba): void {
    this.setStyle({ color: checkColor(color) });
  }

  getTextColor(): Color4B {
    return Color4B.from(this.getStyle().color ?? Color3B.WHITE);
  }

  /** @param size Points. It lies outside the letters, and leaves the layout as it is. */
  enableOutline(color: Rgba = Color3B.BLACK, size = 1): void {
    this.setStyle({ outline: { color, size } });
  }

  /** @param offset Points, y up. */
  enableShadow(
    color: Rgba = Color3B.BLACK,
    offset: SizeLike | Point = { x: 2, y: -2 },
    blurRadius = 0,
  ): void {
    const [x, y] = 'x' in offset ? [offset.x, offset.y] : [offset.width, offset.height];
    this.#setter.setShadow({
      color: packChecked(color),
      x: finite('enableShadow', x, this),
      y: finite('enableShadow', y, this),
      blur: nonNegative('enableShadow', 'the blur radius', blurRadius),
    });
  }

  /** A blurred shadow with no offset, in place of any other. */
  enableGlow(color: Rgba, radius = this.getFontSize() / 4): void {
    this.enableShadow(color, Size.ZERO, radius);
  }

  enableItalics(): void {
    this.setStyle({ italic: true });
  }

  enableBold(): void {
    this.setStyle({ bold: true });
  }

  enableUnderline(): void {
    this.setStyle({ underline: true });
  }

  enableStrikethrough(): void {
    this.setStyle({ strikethrough: true });
  }

  disableEffect(effect: LabelEffect = 'all'): void {
    if (effect === 'shadow' || effect === 'glow') this.#setter.setShadow(null);
    else if (effect !== 'all') this.setStyle({ [effect]: undefined });
    else
      for (const each of Object.values(LabelEffect)) if (each !== 'all') this.disableEffect(each);
  }

  // Paragraph

  /** Fixes the content size, and wraps the text to its width. A side of 0 follows the text. */
  setDimensions(width: number, height: number): void {
    finite('setDimensions', height, this);
    this.#setter.format('setDimensions', { dimensions: new Size(width, height) });
  }

  /** The same as `setDimensions`. */
  override setContentSize(width: number | SizeLike, height?: number): void {
    if (typeof width === 'object' && width) ({ width, height } = width);
    this.setDimensions(width, height!);
  }

  getDimensions(): Size {
    return this.#setter.paragraph.dimensions;
  }

  setWidth(width: number): void {
    this.setDimensions(width, this.getHeight());
  }

  getWidth(): number {
    return this.getDimensions().width;
  }

  setHeight(height: number): void {
    this.setDimensions(this.getWidth(), height);
  }

  getHeight(): number {
    return this.getDimensions().height;
  }

  /** Wraps the text, but leaves the label only as wide as its longest line. 0 is no limit. */
  setMaxLineWidth(maxLineWidth: number): void {
    this.#setter.format('setMaxLineWidth', { maxLineWidth });
  }

  getMaxLineWidth(): number {
    return this.#setter.paragraph.maxLineWidth;
  }

  setAlignment(hAlignment: TextHAlignment, vAlignment = this.getVerticalAlignment()): void {
    this.#setter.format('setAlignment', { hAlignment, vAlignment });
  }

  setHorizontalAlignment(alignment: TextHAlignment): void {
    this.setAlignment(alignment);
  }

  getHorizontalAlignment(): TextHAlignment {
    return this.#setter.paragraph.hAlignment;
  }

  setVerticalAlignment(alignment: TextVAlignment): void {
    this.setAlignment(this.getHorizontalAlignment(), alignment);
  }

  getVerticalAlignment(): TextVAlignment {
    return this.#setter.paragraph.vAlignment;
  }

  setOverflow(overflow: Overflow): void {
    this.#setter.format('setOverflow', { overflow });
  }

  getOverflow(): Overflow {
    return this.#setter.paragraph.overflow;
  }

  /** On by default. Off, only line feeds start a line. */
  enableWrap(wraps: boolean): void {
    this.#setter.format('enableWrap', { wraps });
  }

  isWrapEnabled(): boolean {
    return this.#setter.paragraph.wraps;
  }

  /** Fills each line to its end, even in the middle of a word. */
  setLineBreakWithoutSpace(breaksAnywhere: boolean): void {
    this.#setter.format('setLineBreakWithoutSpace', { breaksAnywhere });
  }

  /** @param lineHeight Points, with the text in the middle of each line. 0 is the font's own. */
  setLineHeight(lineHeight: number): void {
    this.#setter.format('setLineHeight', { lineHeight });
  }

  getLineHeight(): number {
    const { base, paragraph } = this.#setter;
    return paragraph.lineHeight || base.font.lineHeight * base.scale;
  }

  /** @param lineSpacing Points between lines. */
  setLineSpacing(lineSpacing: number): void {
    this.#setter.format('setLineSpacing', { lineSpacing });
  }

  getLineSpacing(): number {
    return this.#setter.paragraph.lineSpacing;
  }

  /** @param letterSpacing Points between letters. */
  setAdditionalKerning(letterSpacing: number): void {
    this.#setter.format('setAdditionalKerning', { letterSpacing });
  }

  getAdditionalKerning(): number {
    return this.#setter.paragraph.letterSpacing;
  }

  // Drawing. The letters that it has handed out follow it.

  override setBlendFunc(blend: BlendFunc): void {
    super.setBlendFunc(blend);
    this.#setter.redressLetters();
  }

  override setShaderProgram(shader: Shader | null): void {
    super.setShaderProgram(shader);
    this.#setter.redressLetters();
  }

  override setGlobalZOrder(z: number): void {
    super.setGlobalZOrder(z);
    this.#setter.redressLetters();
  }

  override getDrawBounds(): RectLike {
    return this.#setter.bounds();
  }

  override buildDraw(geometry: Geometry): void {
    this.#setter.build(geometry);
  }
}
