import * as copra from '../../index.ts';
import { type Size, size } from '../base/geometry.ts';
import { toChoice, toNumber } from '../lenient/values.ts';
import { resize } from './geometry.ts';
import { artOf, BLANK, loadPictures, type Picture, restrictCapInsetRect } from './pictures.ts';
import { repaint, settings } from './settings.ts';
import { defineWidget, SlicedMembers, widgetClass } from './widget.ts';

const bar = copra.LoadingBar.prototype;
const DIRECTIONS = ['left', 'right'] as const;

export class LoadingBar extends widgetClass<SlicedMembers, Pick<copra.LoadingBar, 'getPercent'>>(
  copra.LoadingBar,
  SlicedMembers,
) {
  static readonly TYPE_LEFT = 0;
  static readonly TYPE_RIGHT = 1;

  static {
    defineWidget(this, { percent: 'Percent', direction: 'Direction' });
  }

  declare percent: number;
  declare direction: number;

  override ctor(picture?: Picture, percent = 100): void {
    super.ctor();
    loadPictures(this, { picture }, 0);
    LoadingBar.prototype.setPercent.call(this, percent);
  }

  loadTexture(picture: Picture, source?: number): void {
    loadPictures(this, { picture }, source);
  }

  setPercent(percent: number): void {
    bar.setPercent.call(this, toNumber(percent, 'setPercent'));
  }

  setDirection(direction: number): void {
    bar.setDirection.call(this, toChoice(direction, DIRECTIONS));
  }

  getDirection(): number {
    return DIRECTIONS.indexOf(bar.getDirection.call(this));
  }

  override getVirtualRendererSize(): Size {
    return size(artOf(this, 'picture')?.originalSize);
  }

  override [repaint](): void {
    const { sliced, capInsets } = this[settings];
    const art = artOf(this, 'picture') ?? BLANK;
    bar.setCapInsets.call(this, copra.Rect.ZERO);
    bar.loadTexture.call(this, art);
    bar.setCapInsets.call(this, restrictCapInsetRect(capInsets, art.originalSize));
    bar.setScale9Enabled.call(this, sliced);
    resize(this);
  }
}
