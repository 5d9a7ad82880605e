import * as copra from '../../index.ts';
import { frameNamed, frameOf, type PictureLike, spriteFrameCache } from '../assets/frame-cache.ts';
import { type SpriteFrame, wrapFrame } from '../assets/sprite-frame.ts';
import type { TextureLike } from '../assets/texture-cache.ts';
import { defineProperties, make } from '../base/class.ts';
import { EventHelper } from '../base/emitter.ts';
import { type Rect, rect } from '../base/geometry.ts';
import { toAmount, toRect } from '../lenient/values.ts';
import { nodeClass } from '../nodes/node.ts';
import { setBlendFunc } from '../nodes/sprite.ts';
import { isGrey, restrictCapInsetRect, setGrey } from './pictures.ts';

const sliced = copra.Scale9Sprite.prototype;

/** What is to be shown once its texture has loaded. A widget's sprite is adopted, so it can have no fields. */
const awaited = new WeakMap<Scale9Sprite, { frame: SpriteFrame; capInsets?: copra.RectLike }>();

type Insets = `getInset${'Left' | 'Right' | 'Top' | 'Bottom'}`;
type Kept = Pick<
  copra.Scale9Sprite,
  | Insets
  | 'getOriginalSize'
  | 'getPreferredSize'
  | 'setPreferredSize'
  | 'isScale9Enabled'
  | 'setScale9Enabled'
  | 'setFlippedX'
  | 'setFlippedY'
  | 'isFlippedX'
  | 'isFlippedY'
  | 'getBlendFunc'
>;
type Area = copra.RectLike | null;

export class Scale9Sprite extends nodeClass<Kept>(copra.Scale9Sprite) {
  static readonly state = { NORMAL: 0, GRAY: 1 };
  static readonly RenderingType = { SIMPLE: 0, SLICED: 1 };

  static {
    EventHelper.prototype.apply(this.prototype);
    for (const side of ['Left', 'Right', 'Top', 'Bottom'] as const) {
      const name = `setInset${side}` as const;
      Reflect.set(this.prototype, name, function (this: Scale9Sprite, pixels: number) {
        sliced[name].call(this, toAmount(pixels, name));
      });
      defineProperties(this, { [`inset${side}`]: `Inset${side}` });
    }
    defineProperties(this, { preferredSize: 'PreferredSize', capInsets: 'CapInsets' });
  }

  static createWithSpriteFrame(frame: SpriteFrame, capInsets?: Area): Scale9Sprite {
    return make(Scale9Sprite, frame, capInsets);
  }

  static createWithSpriteFrameName(name: string, capInsets?: Area): Scale9Sprite {
    return make(Scale9Sprite, frameNamed(name), capInsets);
  }

  declare addEventListener: EventHelper['addEventListener'];
  declare dispatchEvent: EventHelper['dispatchEvent'];
  declare setInsetLeft: (pixels: number) => void;
  declare setInsetRight: (pixels: number) => void;
  declare setInsetTop: (pixels: number) => void;
  declare setInsetBottom: (pixels: number) => void;

  /** A name is that of a frame if there is one, and otherwise of a file. */
  override ctor(picture?: PictureLike | null, area?: Area, capInsets?: Area): void {
    this.cascadeColor = this.cascadeOpacity = true;
    if (typeof picture !== 'string') show(this, frameOf(picture), capInsets ?? area);
    else if (spriteFrameCache.getSpriteFrame(picture))
      show(this, frameNamed(picture), capInsets ?? area);
    else Scale9Sprite.prototype.initWithFile.call(this, picture, area, capInsets);
  }

  /** Takes a file and its cap insets; or a file, a part of it, and that part's cap insets. */
  initWithFile(file: TextureLike, area?: Area, capInsets?: Area): boolean {
    const part = capInsets && area?.width ? area : null;
    return show(this, frameOf(file, part), capInsets ?? area);
  }

  initWithSpriteFrame(frame: SpriteFrame, capInsets?: Area): boolean {
    return show(this, frameOf(frame), capInsets);
  }

  initWithSpriteFrameName(name: string, capInsets?: Area): boolean {
    return show(this, frameNamed(name), capInsets);
  }

  updateWithBatchNode(
    batch: { getTexture(): TextureLike },
    area: Area,
    rotated: boolean,
    capInsets?: Area,
  ): boolean {
    return show(this, frameOf(batch.getTexture(), area?.width ? area : null, rotated), capInsets);
  }

  setTexture(texture: TextureLike, area?: Area): void {
    show(this, frameOf(texture, area?.width ? area : null));
  }

  setSpriteFrame(frame: PictureLike, capInsets?: Area): void {
    show(this, typeof frame === 'string' ? frameNamed(frame) : frameOf(frame), capInsets);
  }

  getTexture(): TextureLike | null {
    const shown = sliced.getSpriteFrame.call(this);
    return shown && wrapFrame(shown).getTexture();
  }

  textureLoaded(): boolean {
    return !awaited.has(this);
  }

  setCapInsets(capInsets: copra.RectLike): void {
    const late = awaited.get(this);
    if (late) late.capInsets = toRect(capInsets, 'setCapInsets');
    else sliced.setCapInsets.call(this, restrictCapInsetRect(capInsets, this.getOriginalSize()));
  }

  getCapInsets(): Rect {
    return rect(awaited.get(this)?.capInsets ?? sliced.getCapInsets.call(this));
  }

  setRenderingType(type: number): void {
    this.setScale9Enabled(type !== Scale9Sprite.RenderingType.SIMPLE);
  }

  getRenderingType(): number {
    return Number(this.isScale9Enabled());
  }

  setState(state: number): void {
    setGrey(this, state === Scale9Sprite.state.GRAY);
  }

  getState(): number {
    return Number(isGrey(this));
  }

  /** The native builds drew with a sprite inside it. */
  getSprite(): this {
    return this;
  }

  setBlendFunc(src: number | copra.BlendFunc, dst?: number): void {
    setBlendFunc(this, src, dst);
  }
}

function show(sprite: Scale9Sprite, frame: SpriteFrame | null, capInsets?: Area): boolean {
  if (!frame) return false;
  awaited.delete(sprite);
  if (frame.textureLoaded()) {
    const shown = frame.getNative();
    const insets = capInsets ? restrictCapInsetRect(capInsets, shown.originalSize) : undefined;
    sliced.setSpriteFrame.call(sprite, shown, insets);
    return true;
  }
  const late = { frame, capInsets: capInsets ?? undefined };
  awaited.set(sprite, late);
  frame.addLoadedEventListener(() => {
    if (awaited.get(sprite) !== late) return;
    show(sprite, frame, late.capInsets);
    sprite.dispatchEvent('load');
  });
  return true;
}
