import * as copra from '../../index.ts';
import { defineProperties } from '../base/class.ts';
import { type Color, color } from '../base/color.ts';
import { p, type Point, type Rect, rect, type Size, size } from '../base/geometry.ts';
import { toChoice, toColor, toNumber, toPoint, toRect } from '../lenient/values.ts';
import { native } from '../nodes/state.ts';
import { remember } from './aliases.ts';
import { resize } from './geometry.ts';
import { artOf, loadPictures, type Picture, restrictCapInsetRect, spritesOf } from './pictures.ts';
import { repaint, settings } from './settings.ts';
import { WidgetMembers } from './widget.ts';

const layout = copra.Layout.prototype;
const TYPES: readonly copra.LayoutType[] = ['absolute', 'vertical', 'horizontal', 'relative'];
export const [BG_COLOR_NONE, BG_COLOR_SOLID, BG_COLOR_GRADIENT] = [0, 1, 2];

const background = Symbol('background');

const PLAIN = {
  /** Null leaves it to the first colour that is given, as Studio's builder expects. */
  type: BG_COLOR_NONE as number | null,
  solid: color.WHITE,
  start: color.WHITE,
  end: color.WHITE,
  vector: p(0, -1),
  opacity: 255,
  isSliced: false,
  imageColor: color.WHITE,
  imageOpacity: 255,
};

/** What layouts and scroll views share: a background, clipping, and a way to place children. */
export class PanelMembers extends WidgetMembers {
  static {
    this.prototype[background] = PLAIN;
    remember(this, { ClippingType: 0, LoopFocus: false, PassFocusToChild: true });
    defineProperties(this, { layoutType: 'LayoutType', clippingType: 'ClippingType' });
  }

  declare readonly [native]: copra.Layout;
  declare [background]: typeof PLAIN;
  declare layoutType: copra.LayoutType;

  override ctor(..._args: unknown[]): void {
    super.ctor();
    this[settings].ignoresSize = false;
  }

  setLayoutType(type: copra.LayoutType | number): void {
    this[native].setLayoutType.call(this, toChoice(type, TYPES));
  }

  getLayoutType(): copra.LayoutType {
    return this[native].getLayoutType.call(this);
  }

  setClippingEnabled(enabled: boolean): void {
    this[native].setClippingEnabled.call(this, Boolean(enabled));
  }

  get clippingEnabled(): boolean {
    return this[native].isClippingEnabled.call(this);
  }

  set clippingEnabled(enabled: boolean) {
    this.setClippingEnabled(enabled);
  }

  // The colour, which shows once it has a type

  setBackGroundColorType(type: number): void {
    change(this, { type: Number(type) });
  }

  getBackGroundColorType(): number {
    return this[background].type ?? BG_COLOR_NONE;
  }

  /** Takes the solid colour, or both ends of the gradient. */
  setBackGroundColor(first: copra.Rgba, second?: copra.Rgba): void {
    const start = toColor(first, 'setBackGroundColor');
    if (second) change(this, { start, end: toColor(second, 'setBackGroundColor') });
    else if (this[background].type !== null) change(this, { solid: start });
    else change(this, { solid: start, opacity: start.a, type: BG_COLOR_SOLID });
  }

  /** copra's own way to give a gradient. */
  setBackGroundGradient(start: copra.Rgba, end: copra.Rgba, vector = PLAIN.vector): void {
    this.setBackGroundColor(start, end);
    change(this, { type: BG_COLOR_GRADIENT, vector, opacity: start.a ?? 255 });
  }

  getBackGroundColor(): Color {
    return color(this[background].solid);
  }

  getBackGroundStartColor(): Color {
    return color(this[background].start);
  }

  getBackGroundEndColor(): Color {
    return color(this[background].end);
  }

  setBackGroundColorOpacity(opacity: number): void {
    change(this, { opacity: toNumber(opacity, 'setBackGroundColorOpacity') });
  }

  getBackGroundColorOpacity(): number {
    return this[background].opacity;
  }

  setBackGroundColorVector(vector: copra.Point): void {
    change(this, { vector: toPoint(vector, 0, 'setBackGroundColorVector') });
  }

  getBackGroundColorVector(): Point {
    return p(this[background].vector);
  }

  // The picture, which keeps its size unless it is sliced

  /** @param source As for other widgets; or cap insets, as in copra. */
  setBackGroundImage(picture: Picture, source?: number | copra.RectLike): void {
    if (typeof source === 'object') {
      this.setBackGroundImageCapInsets(source);
      this.setBackGroundImageScale9Enabled(true);
    }
    loadPictures(this, { picture }, source);
  }

  removeBackGroundImage(): void {
    this[settings].pictures = {};
    this[repaint]();
  }

  setBackGroundImageScale9Enabled(enabled: boolean): void {
    change(this, { isSliced: Boolean(enabled) });
  }

  isBackGroundImageScale9Enabled(): boolean {
    return this[background].isSliced;
  }

  setBackGroundImageCapInsets(capInsets: copra.RectLike): void {
    this[settings].capInsets = toRect(capInsets, 'setBackGroundImageCapInsets');
    this[repaint]();
  }

  getBackGroundImageCapInsets(): Rect {
    return rect(this[settings].capInsets);
  }

  setBackGroundImageColor(tint: copra.Rgb): void {
    change(this, { imageColor: toColor(tint, 'setBackGroundImageColor') });
  }

  getBackGroundImageColor(): Color {
    return color(this[background].imageColor);
  }

  setBackGroundImageOpacity(opacity: number): void {
    change(this, { imageOpacity: toNumber(opacity, 'setBackGroundImageOpacity') });
  }

  getBackGroundImageOpacity(): number {
    return this[background].imageOpacity;
  }

  getBackGroundImageTextureSize(): Size {
    return size(artOf(this, 'picture')?.originalSize);
  }

  override [repaint](): void {
    const { type, solid, start, end, vector, opacity, isSliced, ...image } = this[background];
    const faded = ({ r, g, b }: copra.Rgb): copra.Rgba => new copra.Color4B(r, g, b, opacity);
    if (type === BG_COLOR_GRADIENT)
      layout.setBackGroundGradient.call(this, faded(start), faded(end), vector);
    else layout.setBackGroundColor.call(this, type === BG_COLOR_SOLID ? faded(solid) : null);

    const art = artOf(this, 'picture');
    const capInsets = restrictCapInsetRect(this[settings].capInsets, size(art?.originalSize));
    layout.setBackGroundImage.call(this, art, isSliced ? capInsets : 'center');
    for (const sprite of art ? spritesOf(this) : []) {
      sprite.setColor(image.imageColor);
      sprite.setOpacity(image.imageOpacity);
    }
    layout.setEnabled.call(this, this[settings].enabled);
    resize(this);
  }

  protected override copySpecialProperties(model: this): void {
    this[background] = model[background];
    super.copySpecialProperties(model);
  }
}

function change(panel: PanelMembers, changes: Partial<typeof PLAIN>): void {
  panel[background] = { ...panel[background], ...changes };
  panel[repaint]();
}

/** Has the next colour that a panel is given show, with its own opacity. */
export function implyColorType(panel: PanelMembers): void {
  panel[background] = { ...panel[background], type: null };
}
