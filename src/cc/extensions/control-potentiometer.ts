import type { PictureLike } from '../assets/frame-cache.ts';
import { defineProperties, make } from '../base/class.ts';
import { p, pAngleSigned, pLength, type Point, pSub } from '../base/geometry.ts';
import { ProgressTimer } from '../drawing/progress-timer.ts';
import type { Touch } from '../events/event.ts';
import { Sprite } from '../nodes/sprite.ts';
import { spriteOf } from './control-slider.ts';
import { FAINT, RangeControl, share } from './range-control.ts';

/** A dial. A whole turn clockwise takes it from its least value to its most. */
export class ControlPotentiometer extends RangeControl {
  static {
    defineProperties(this, { progressTimer: 'ProgressTimer', thumbSprite: 'ThumbSprite' });
  }

  #progress: ProgressTimer | null = null;
  #thumb = make(Sprite);
  /** From the middle to the finger. */
  #reach = p();

  override ctor(track?: PictureLike, progress?: PictureLike, thumb?: PictureLike): void {
    super.ctor();
    if (!thumb) return;
    const timer = make(ProgressTimer, spriteOf(progress!));
    this.initWithTrackSprite_ProgressTimer_ThumbSprite(spriteOf(track!), timer, spriteOf(thumb));
  }

  initWithTrackSprite_ProgressTimer_ThumbSprite(
    track: Sprite,
    progress: ProgressTimer,
    thumb: Sprite,
  ): boolean {
    [this.#progress, this.#thumb] = [progress, thumb];
    // The dial stands around the control's origin.
    [track, progress, thumb].forEach((part, z) => this.addChild(part, z));
    this.setAnchorPoint(0, 0);
    this.setContentSize(track.getContentSize());
    this.needsLayout();
    return true;
  }

  getProgressTimer(): ProgressTimer | null {
    return this.#progress;
  }

  getThumbSprite(): Sprite {
    return this.#thumb;
  }

  override needsLayout(): void {
    this.#progress?.setPercentage(100 * this[share]());
    this.#thumb.setRotation(360 * this[share]());
    this.#thumb.setOpacity(this.isEnabled() ? 255 : FAINT);
  }

  override isTouchInside(touch: Touch): boolean {
    return pLength(this.#reachOf(touch)) < Math.min(this.width, this.height) / 2;
  }

  override onTouchBegan(touch: Touch): boolean {
    this.#reach = this.#reachOf(touch);
    return super.onTouchBegan(touch);
  }

  override onTouchMoved(touch: Touch): void {
    const reach = this.#reachOf(touch);
    const turns = (pAngleSigned(reach, this.#reach) || 0) / (2 * Math.PI);
    this.#reach = reach;
    this.setValue(this.getValue() + turns * (this.getMaximumValue() - this.getMinimumValue()));
  }

  #reachOf(touch: Touch): Point {
    return pSub(this.getTouchLocation(touch), this.#thumb.getPosition());
  }
}
