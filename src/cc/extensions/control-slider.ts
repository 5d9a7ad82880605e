import * as copra from '../../index.ts';
import type { PictureLike } from '../assets/frame-cache.ts';
import { defineProperties, make } from '../base/class.ts';
import { color } from '../base/color.ts';
import { rect } from '../base/geometry.ts';
import type { Touch } from '../events/event.ts';
import { Sprite } from '../nodes/sprite.ts';
import { isOnPart } from './control.ts';
import { FAINT, RangeControl, share } from './range-control.ts';

export function spriteOf(given: Sprite | PictureLike): Sprite {
  return given instanceof copra.Node ? given : make(Sprite, given);
}

type Art = Sprite | PictureLike;

export class ControlSlider extends RangeControl {
  static {
    defineProperties(this, {
      minAllowedValue: 'MinimumAllowedValue',
      maxAllowedValue: 'MaximumAllowedValue',
      thumbSprite: 'ThumbSprite',
      progressSprite: 'ProgressSprite',
      backgroundSprite: 'BackgroundSprite',
    });
  }

  #background = make(Sprite);
  #progress = make(Sprite);
  #thumb = make(Sprite);
  #leastAllowed = -Infinity;
  #mostAllowed = Infinity;

  override ctor(background?: Art, progress?: Art, thumb?: Art): void {
    super.ctor();
    if (thumb) this.initWithSprites(spriteOf(background!), spriteOf(progress!), spriteOf(thumb));
  }

  initWithSprites(background: Sprite, progress: Sprite, thumb: Sprite): boolean {
    [this.#background, this.#progress, this.#thumb] = [background, progress, thumb];
    progress.setAnchorPoint(0, 0.5);
    for (const part of [background, progress, thumb]) {
      this.addChild(part);
      if (!part.textureLoaded()) part.addLoadedEventListener(() => this.needsLayout());
    }
    this.needsLayout();
    return true;
  }

  getBackgroundSprite(): Sprite {
    return this.#background;
  }

  getProgressSprite(): Sprite {
    return this.#progress;
  }

  getThumbSprite(): Sprite {
    return this.#thumb;
  }

  // The player can choose only between these two.

  getMinimumAllowedValue(): number {
    return Math.max(this.#leastAllowed, this.getMinimumValue());
  }

  setMinimumAllowedValue(least: number): void {
    this.#leastAllowed = Number(least);
  }

  getMaximumAllowedValue(): number {
    return Math.min(this.#mostAllowed, this.getMaximumValue());
  }

  setMaximumAllowedValue(most: number): void {
    this.#mostAllowed = Number(most);
  }

  valueForLocation({ x }: copra.Point): number {
    const along = x / (this.#background.width || 1);
    const value = copra.lerp(this.getMinimumValue(), this.getMaximumValue(), along);
    return copra.clamp(value, this.getMinimumAllowedValue(), this.getMaximumAllowedValue());
  }

  override needsLayout(): void {
    const [background, progress, thumb] = [this.#background, this.#progress, this.#thumb];
    const height = Math.max(background.height, thumb.height);
    this.setContentSize(Math.max(background.width, thumb.width), height);
    const filled = this[share]() * background.width;
    background.setPosition(this.width / 2, height / 2);
    progress.setPosition(0, height / 2);
    thumb.setPosition(filled, height / 2);
    thumb.setOpacity(this.isEnabled() ? 255 : FAINT);
    thumb.setColor(this.isSelected() ? color.GRAY : color.WHITE);
    if (!progress.textureLoaded() || !progress.getTexture()) return;
    const area = progress.getTextureRect();
    const cut = rect(area.x, area.y, filled, area.height);
    progress.setTextureRect(cut, progress.isTextureRectRotated());
  }

  override isTouchInside(touch: Touch): boolean {
    return super.isTouchInside(touch) || isOnPart(this, this.#thumb, touch);
  }

  override onTouchBegan(touch: Touch): boolean {
    if (!super.onTouchBegan(touch)) return false;
    this.setSelected(true);
    this.onTouchMoved(touch);
    return true;
  }

  override onTouchMoved(touch: Touch): void {
    this.setValue(this.valueForLocation(this.getTouchLocation(touch)));
  }

  override onTouchEnded(): void {
    this.setSelected(false);
  }
}
