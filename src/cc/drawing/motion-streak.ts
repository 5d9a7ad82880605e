import * as copra from '../../index.ts';
import { type PictureLike, withNativeFrame } from '../assets/frame-cache.ts';
import { defineProperties } from '../base/class.ts';
import { toAmount, toColor, toNumber } from '../lenient/values.ts';
import { nodeClass } from '../nodes/node.ts';
import { setBlendFunc } from '../nodes/sprite.ts';

type Kept = Pick<
  copra.MotionStreak,
  'reset' | 'getStroke' | 'setStroke' | 'tintWithColor' | 'getBlendFunc'
>;

export class MotionStreak extends nodeClass<Kept>(copra.MotionStreak) {
  static {
    defineProperties(this, { texture: 'Texture' });
  }

  static nativeArguments(fade: unknown, minSegment: unknown, stroke: unknown): unknown[] {
    const call = 'MotionStreak';
    return [toAmount(fade, call, 1), toNumber(minSegment ?? -1, call), toAmount(stroke, call, 1)];
  }

  fastMode = true;
  /** While it is false, the streak stands still. A new position makes it true. */
  startingPositionInitialized = false;
  #picture: PictureLike | null = null;

  /** @param _fade Seconds that a piece of the streak lasts. */
  override ctor(
    _fade?: number,
    _minSegment?: number,
    _stroke?: number,
    tint?: copra.Rgb,
    picture?: PictureLike,
  ): void {
    if (tint) this.setColor(toColor(tint, 'MotionStreak'));
    if (picture) this.setTexture(picture);
  }

  getTexture(): PictureLike | null {
    return this.#picture;
  }

  setTexture(picture: PictureLike): void {
    this.#picture = picture;
    withNativeFrame(picture, (frame) => copra.MotionStreak.prototype.setTexture.call(this, frame));
  }

  override setPosition(x: number | copra.Point, y?: number): void {
    super.setPosition(x, y);
    this.startingPositionInitialized = true;
  }

  override setPositionX(x: number): void {
    MotionStreak.prototype.setPosition.call(this, x, this.getPositionY());
  }

  override setPositionY(y: number): void {
    MotionStreak.prototype.setPosition.call(this, this.getPositionX(), y);
  }

  isStartingPositionInitialized(): boolean {
    return this.startingPositionInitialized;
  }

  setStartingPositionInitialized(isPlaced: boolean): void {
    this.startingPositionInitialized = isPlaced;
  }

  override update(dt: number): void {
    if (this.startingPositionInitialized) super.update(dt);
  }

  isFastMode(): boolean {
    return this.fastMode;
  }

  setFastMode(fast: boolean): void {
    this.fastMode = fast;
  }

  setBlendFunc(src: number | copra.BlendFunc, dst?: number): void {
    setBlendFunc(this, src, dst);
  }
}
