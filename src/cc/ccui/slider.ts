import * as copra from '../../index.ts';
import { type Size, size } from '../base/geometry.ts';
import { toNumber } from '../lenient/values.ts';
import { alias, remember } from './aliases.ts';
import { resize } from './geometry.ts';
import { artOf, BLANK, loadPictures, type Picture, restrictCapInsetRect } from './pictures.ts';
import { handlerOf, type Listener, repaint, settings, tell, usesGestures } from './settings.ts';
import { defineWidget, SlicedMembers, widgetClass } from './widget.ts';

const slider = copra.Slider.prototype;

type Kept = Pick<copra.Slider, 'getPercent' | 'getMaxPercent' | 'setMaxPercent'>;

export class Slider extends widgetClass<SlicedMembers, Kept>(copra.Slider, SlicedMembers) {
  static readonly EVENT_PERCENT_CHANGED = 0;

  static {
    defineWidget(this, { percent: 'Percent' });
    this.prototype[usesGestures] = true;
    // Both bars have the same insets.
    alias(this, {
      addEventListenerSlider: 'addEventListener',
      setCapInsetsBarRenderer: 'setCapInsets',
      setCapInsetProgressBarRenderer: 'setCapInsets',
      getCapInsetsBarRenderer: 'getCapInsets',
      getCapInsetsProgressBarRenderer: 'getCapInsets',
    });
    remember(this, { ZoomScale: 0.1 });
  }

  declare percent: number;

  override ctor(bar?: Picture, ball?: Picture, source?: number): void {
    super.ctor();
    slider.setStretchEnabled.call(this, true);
    slider.addEventListener.call(this, (_, type) => {
      if (type === 'changed') tell(this[settings].onEvent, this, Slider.EVENT_PERCENT_CHANGED);
    });
    loadPictures(this, { bar, ball }, source);
  }

  loadBarTexture(bar: Picture, source?: number): void {
    loadPictures(this, { bar }, source);
  }

  loadProgressBarTexture(progress: Picture, source?: number): void {
    loadPictures(this, { progress }, source);
  }

  loadSlidBallTextures(
    ball: Picture,
    pressed?: Picture,
    disabled?: Picture,
    source?: number,
  ): void {
    loadPictures(this, { ball, pressed, disabled }, source);
  }

  loadSlidBallTextureNormal(ball: Picture, source?: number): void {
    loadPictures(this, { ball }, source);
  }

  loadSlidBallTexturePressed(pressed: Picture, source?: number): void {
    loadPictures(this, { pressed }, source);
  }

  loadSlidBallTextureDisabled(disabled: Picture, source?: number): void {
    loadPictures(this, { disabled }, source);
  }

  setPercent(percent: number): void {
    slider.setPercent.call(this, toNumber(percent, 'setPercent'));
  }

  /** It replaces the last listener. */
  addEventListener(listener: Listener<this> | null, target?: unknown): void {
    this[settings].onEvent = handlerOf(listener, target);
  }

  override getVirtualRendererSize(): Size {
    return size(artOf(this, 'bar')?.originalSize);
  }

  override [repaint](): void {
    const { sliced, capInsets, bright } = this[settings];
    const art = (use: string): copra.SpriteFrame | null => artOf(this, use);
    const [bar, progress] = [art('bar') ?? BLANK, art('progress')];
    const insets = [bar, progress ?? bar].reduce(
      (inside, { originalSize }) => restrictCapInsetRect(inside, originalSize),
      capInsets,
    );
    slider.setScale9Enabled.call(this, false);
    slider.loadBarTexture.call(this, bar);
    slider.loadProgressBarTexture.call(this, progress);
    slider.loadSlidBallTextures.call(this, art('ball') ?? BLANK, art('pressed'), art('disabled'));
    slider.setCapInsets.call(this, insets);
    slider.setScale9Enabled.call(this, sliced);
    slider.setEnabled.call(this, bright);
    resize(this);
  }
}
