import * as copra from '../../index.ts';
import { make } from '../base/class.ts';
import { type EmitterCallback, EventHelper } from '../base/emitter.ts';
import { p, type Point, type Rect, rect, type Size, size } from '../base/geometry.ts';
import { toPoint, toRect, toSize } from '../lenient/values.ts';
import { textureOf, type TextureLike } from './texture-cache.ts';
import { type Texture2D, wrapTexture } from './texture.ts';

/** Stands in for a texture that has not loaded. */
export const BLANK_TEXTURE = new copra.Texture2D({ width: 1, height: 1, data: new Uint8Array(4) });

const wrappers = new WeakMap<copra.SpriteFrame, SpriteFrame>();

/** A part of a texture. Unlike copra's it can be changed, and its texture may still be on its way. */
export class SpriteFrame extends EventHelper {
  static createWithTexture(...args: Parameters<SpriteFrame['ctor']>): SpriteFrame {
    return make(SpriteFrame, ...args);
  }

  #texture: Texture2D | null = null;
  /** Null is all of the texture. */
  #rect: copra.RectLike | null = null;
  #rotated = false;
  #offset: copra.Point = copra.Vec2.ZERO;
  #originalSize: copra.SizeLike | null = null;
  #native: copra.SpriteFrame | null = null;

  override ctor(
    texture?: TextureLike | null,
    area?: copra.RectLike | null,
    rotated?: boolean,
    offset?: copra.Point,
    originalSize?: copra.SizeLike,
  ): void {
    if (texture) this.initWithTexture(texture, area, rotated, offset, originalSize);
  }

  initWithTexture(
    texture: TextureLike,
    area?: copra.RectLike | null,
    rotated = false,
    offset: copra.Point = copra.Vec2.ZERO,
    originalSize?: copra.SizeLike,
  ): boolean {
    this.#texture = textureOf(texture);
    this.#rect = area ? toRect(area, 'SpriteFrame') : null;
    this.#rotated = Boolean(rotated);
    this.#originalSize = originalSize ? toSize(originalSize, 0, 'SpriteFrame') : null;
    this.setOffset(offset);
    return true;
  }

  /** copra's frame. Until the texture has loaded it has `BLANK_TEXTURE`. */
  getNative(): copra.SpriteFrame {
    const texture = this.#texture?.getNative() ?? BLANK_TEXTURE;
    if (this.#native?.texture === texture) return this.#native;
    const area = this.getRect();
    this.#native = new copra.SpriteFrame(
      texture,
      area,
      this.#rotated,
      this.#offset,
      this.#originalSize ?? area,
    );
    wrappers.set(this.#native, this);
    return this.#native;
  }

  getTexture(): Texture2D | null {
    return this.#texture;
  }

  setTexture(texture: TextureLike): void {
    this.#texture = textureOf(texture);
  }

  textureLoaded(): boolean {
    return this.#texture?.isLoaded() ?? false;
  }

  addLoadedEventListener(callback: EmitterCallback, target?: unknown): void {
    if (!this.textureLoaded())
      this.#texture?.whenLoaded(() => callback.call(target, this as never));
  }

  getRect(): Rect {
    return rect(this.#rect ?? { ...p(), ...size(this.#texture?.getContentSize()) });
  }

  setRect(area: copra.RectLike): void {
    this.#rect = toRect(area, 'setRect');
    this.#native = null;
  }

  isRotated(): boolean {
    return this.#rotated;
  }

  setRotated(rotated: boolean): void {
    this.#rotated = Boolean(rotated);
    this.#native = null;
  }

  getOffset(): Point {
    return p(this.#offset);
  }

  setOffset(offset: copra.Point): void {
    this.#offset = toPoint(offset, 0, 'setOffset');
    this.#native = null;
  }

  getOriginalSize(): Size {
    return size(this.#originalSize ?? this.getRect());
  }

  setOriginalSize(originalSize: copra.SizeLike): void {
    this.#originalSize = toSize(originalSize, 0, 'setOriginalSize');
    this.#native = null;
  }

  getRectInPixels(): Rect {
    return this.getRect();
  }

  getOffsetInPixels(): Point {
    return this.getOffset();
  }

  getOriginalSizeInPixels(): Size {
    return this.getOriginalSize();
  }

  clone(): SpriteFrame {
    const originalSize = this.#originalSize ?? undefined;
    return make(SpriteFrame, this.#texture, this.#rect, this.#rotated, this.#offset, originalSize);
  }

  copy(): SpriteFrame {
    return this.clone();
  }

  retain(): void {}
  release(): void {}
}

/** This layer's frame for one of copra's: always the same one. It has no anchor, as the old engine read none. */
export function wrapFrame(native: copra.SpriteFrame): SpriteFrame {
  let frame = wrappers.get(native);
  if (frame) return frame;
  const { texture, rotated, offset, originalSize } = native;
  frame = make(SpriteFrame, wrapTexture(texture), native.rect, rotated, offset, originalSize);
  wrappers.set(native, frame);
  return frame;
}
