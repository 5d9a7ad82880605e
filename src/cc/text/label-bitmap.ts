import * as copra from '../../index.ts';
import { withAsset } from '../assets/files.ts';
import { withNativeFrame } from '../assets/frame-cache.ts';
import { textureOf, type TextureLike } from '../assets/texture-cache.ts';
import { type Texture2D, wrapTexture } from '../assets/texture.ts';
import { defineProperties } from '../base/class.ts';
import { EventHelper } from '../base/emitter.ts';
import { countAs } from '../base/kinship.ts';
import { toAmount, toChoice } from '../lenient/values.ts';
import { leniently } from '../lenient/warn.ts';
import { adopt, nodeClass } from '../nodes/node.ts';
import { setBlendFunc } from '../nodes/sprite.ts';
import { H_ALIGNMENTS } from './label-ttf.ts';

const label = copra.Label.prototype;
const widen = Symbol('widen');
const useFont = Symbol('useFont');

type Font = copra.LoadedBitmapFont | copra.BitmapFont;
type Kept = Pick<copra.Label, 'getBlendFunc' | 'setLineBreakWithoutSpace'>;

/** Text in a font of pictures. It is blank until the font has loaded. */
export class PictureLabel extends nodeClass<Kept>(copra.Label) {
  static {
    EventHelper.prototype.apply(this.prototype);
    defineProperties(this, { string: 'String', texture: 'Texture' });
  }

  declare string: string;
  declare dispatchEvent: EventHelper['dispatchEvent'];
  #text = '';
  #widenedTo = 0;
  #font: Font | null = null;
  #page: copra.Texture2D | null = null;

  getString(): string {
    return this.#text;
  }

  setString(text: unknown): void {
    if (String(text) !== this.#text) this.#widenedTo = 0;
    this.#text = String(text);
    if (!this.#font) return;
    label.setString.call(this, this.#text);
    this[widen]();
  }

  /** The font's first page. */
  getTexture(): Texture2D | null {
    return this.#page && wrapTexture(this.#page);
  }

  textureLoaded(): boolean {
    return this.#font !== null;
  }

  /** The text decides the size. */
  override setContentSize(_width: number | copra.SizeLike, _height?: number): void {}

  setBlendFunc(src: number | copra.BlendFunc, dst?: number): void {
    setBlendFunc(this, src, dst);
  }

  /** Each letter is a child, whose tag is its index. */
  override getChildByTag<T extends copra.Node>(tag: number | string): T | null {
    const letter = Number.isInteger(tag) && label.getLetter.call(this, tag as number);
    return letter ? (adopt(letter) as never) : super.getChildByTag(tag);
  }

  [useFont](font: Font, page = (font as copra.LoadedBitmapFont).textures[0]): void {
    this.#page = page;
    label.setBMFontFilePath.call(this, (this.#font = font));
    PictureLabel.prototype.setString.call(this, this.#text);
    this.dispatchEvent('load');
  }

  /** A last letter that is wider than its advance widens the label, which games line things up by. */
  [widen](): void {
    const [font, text] = [this.#font, this.#text];
    if (!font || font instanceof copra.BitmapFont) return;
    const last = font.glyphs.get(text.charCodeAt(text.length - 1));
    const { width, height } = this.getContentSize();
    if (!last || last.width <= last.xAdvance || width === this.#widenedTo) return;
    this.#widenedTo = width + last.width - last.xAdvance;
    copra.Node.prototype.setContentSize.call(this, this.#widenedTo, height);
  }
}

export class LabelBMFont extends PictureLabel {
  static {
    defineProperties(this, { boundingWidth: 'BoundingWidth', textAlign: 'Alignment' });
  }

  declare boundingWidth: number;
  declare textAlign: number;
  #file = '';

  /** @param width Lines wrap at it, if it is above 0. */
  override ctor(text?: unknown, file?: string, width?: number, alignment?: number): void {
    this.cascadeColor = this.cascadeOpacity = true;
    this.initWithString(text, file, width, alignment);
  }

  initWithString(text?: unknown, file?: string, width?: number, alignment?: number): boolean {
    PictureLabel.prototype.setString.call(this, text ?? '');
    if (width) this.setBoundingWidth(width);
    if (alignment) this.setAlignment(alignment);
    if (file) this.setFntFile(file);
    return true;
  }

  getFntFile(): string {
    return this.#file;
  }

  setFntFile(file: string): void {
    this.#file = file;
    withAsset('bitmap font', file, (font) => this.#file === file && this[useFont](font));
  }

  /** copra lays the text out at every change. */
  updateLabel(): void {}

  setCString(text: unknown): void {
    this.setString(text);
  }

  getBoundingWidth(): number {
    return label.getMaxLineWidth.call(this);
  }

  setBoundingWidth(width: number): void {
    label.setMaxLineWidth.call(this, toAmount(width, 'setBoundingWidth'));
    this[widen]();
  }

  getAlignment(): number {
    return Math.max(H_ALIGNMENTS.indexOf(label.getHorizontalAlignment.call(this)), 0);
  }

  setAlignment(alignment: number): void {
    label.setAlignment.call(this, toChoice(alignment, H_ALIGNMENTS));
    this[widen]();
  }
}

type Grid = [itemWidth?: number, itemHeight?: number, firstCharacter?: string | number];

/** Text from a grid of characters, anchored at its bottom left. */
export class LabelAtlas extends PictureLabel {
  static {
    countAs(this, LabelBMFont);
  }

  override ctor(text?: unknown, picture?: TextureLike, ...grid: Grid): void {
    label.setAnchorPoint.call(this, 0, 0);
    this.initWithString(text, picture, ...grid);
  }

  /** Without a grid, the file is a property list that describes one. */
  initWithString(text?: unknown, picture?: TextureLike, ...grid: Grid): boolean {
    PictureLabel.prototype.setString.call(this, text ?? '');
    if (!picture) return false;
    const [width, height, first = ' '] = grid;
    if (width === undefined) {
      withAsset('bitmap font', picture as string, (font) => this[useFont](font));
      return true;
    }
    withNativeFrame(textureOf(picture), ({ texture }) => {
      const fromGrid = (): copra.BitmapFont =>
        copra.BitmapFont.fromCharMap(texture, Number(width), Number(height), `${first}`);
      const font = leniently(fromGrid);
      if (font) this[useFont](font, texture);
    });
    return true;
  }
}
