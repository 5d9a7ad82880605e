import * as copra from '../../index.ts';
import { animationCache } from '../assets/animation.ts';
import { frameNamed, frameOf, type PictureLike } from '../assets/frame-cache.ts';
import { BLANK_TEXTURE, SpriteFrame, wrapFrame } from '../assets/sprite-frame.ts';
import { textureOf, type TextureLike } from '../assets/texture-cache.ts';
import type { Texture2D } from '../assets/texture.ts';
import { defineProperties, make } from '../base/class.ts';
import { type EmitterCallback, EventHelper } from '../base/emitter.ts';
import { p, type Point, type Rect, rect } from '../base/geometry.ts';
import { countAs } from '../base/kinship.ts';
import { toBlendFunc, toRect, toSize } from '../lenient/values.ts';
import { leniently } from '../lenient/warn.ts';
import { copyMembers, nodeClass, type NodeMembers } from './node.ts';
import { native } from './state.ts';

const nativeSprite = copra.Sprite.prototype;

type Kept = Pick<
  copra.Sprite,
  'isFlippedX' | 'isFlippedY' | 'isTextureRectRotated' | 'getBlendFunc'
>;

/** A sprite whose first picture was not preloaded is blank and has no size, until that has loaded. */
export class Sprite extends nodeClass<Kept>(copra.Sprite) {
  static {
    EventHelper.prototype.apply(this.prototype);
    defineProperties(this, {
      flippedX: 'FlippedX',
      flippedY: 'FlippedY',
      texture: 'Texture',
      textureRectRotated: 'TextureRectRotated',
      _rect: 'TextureRect',
      _flippedX: 'FlippedX',
      _flippedY: 'FlippedY',
    });
  }

  static createWithTexture(texture: TextureLike, area?: copra.RectLike, rotated?: boolean): Sprite {
    return Reflect.construct(this, [texture, area, rotated]);
  }

  static createWithSpriteFrame(frame: SpriteFrame): Sprite {
    return Reflect.construct(this, [frame]);
  }

  static createWithSpriteFrameName(name: string): Sprite {
    return Reflect.construct(this, [frameNamed(String(name).replace(/^#/, ''))]);
  }

  declare flippedX: boolean;
  declare flippedY: boolean;
  declare texture: Texture2D | null;
  declare addEventListener: EventHelper['addEventListener'];
  declare dispatchEvent: EventHelper['dispatchEvent'];

  override ctor(
    picture?: PictureLike | null,
    area?: copra.RectLike | null,
    rotated?: boolean,
  ): void {
    show(this, frameOf(picture, area, rotated));
  }

  /** Without a file it clears the picture. */
  override init(file?: string, area?: copra.RectLike): boolean {
    return this.initWithTexture(file ?? null, file ? area : rect());
  }

  initWithFile(file: string, area?: copra.RectLike): boolean {
    return this.initWithTexture(file, area);
  }

  initWithTexture(texture: TextureLike | null, area?: copra.RectLike, rotated?: boolean): boolean {
    return reset(this, frameOf(texture ?? BLANK_TEXTURE, area, rotated));
  }

  initWithSpriteFrame(frame: SpriteFrame): boolean {
    return reset(this, frameOf(frame));
  }

  initWithSpriteFrameName(name: string): boolean {
    return reset(this, frameNamed(name));
  }

  /** A name is that of a frame. */
  setSpriteFrame(frame: SpriteFrame | copra.SpriteFrame | string): void {
    // An animation brings one of copra's for every step.
    if (frame instanceof copra.SpriteFrame && frame.texture !== BLANK_TEXTURE)
      nativeSprite.setSpriteFrame.call(this, frame);
    else
      show(this, typeof frame === 'string' ? frameNamed(frame.replace(/^#/, '')) : frameOf(frame));
  }

  getSpriteFrame(): SpriteFrame | null {
    const shown = nativeFrameOf(this);
    return shown && (awaitedBy(this) ?? wrapFrame(shown));
  }

  setDisplayFrame(frame: SpriteFrame | string): void {
    this.setSpriteFrame(frame);
  }

  displayFrame(): SpriteFrame | null {
    return this.getSpriteFrame();
  }

  setDisplayFrameWithAnimationName(name: string, index: number): void {
    show(this, animationCache.getAnimation(name)?.getFrames()[index]?.getSpriteFrame() ?? null);
  }

  isFrameDisplayed(frame: SpriteFrame): boolean {
    const [shown, asked] = [nativeFrameOf(this), frame.getNative()];
    return shown?.texture === asked.texture && shown.rect.equals(asked.rect);
  }

  /** A file shows whole. A texture keeps the sprite's texture rectangle, if it has one. */
  setTexture(texture: TextureLike | null): void {
    const shown = nativeFrameOf(this);
    if (!texture) return show(this, shown && frameOf(BLANK_TEXTURE, shown.rect));
    if (typeof texture === 'string' || !shown?.rect.width) return show(this, frameOf(texture));
    const { rotated, offset, originalSize } = shown;
    show(this, make(SpriteFrame, textureOf(texture), shown.rect, rotated, offset, originalSize));
  }

  getTexture(): Texture2D | null {
    const texture = this.getSpriteFrame()?.getTexture() ?? null;
    return texture?.getNative() === BLANK_TEXTURE ? null : texture;
  }

  /** A sprite without a texture becomes a rectangle of its colour. */
  setTextureRect(area: copra.RectLike, rotated = false, untrimmedSize?: copra.SizeLike): void {
    const texture = Sprite.prototype.getTexture.call(this) ?? WHITE;
    const checked = toRect(area, 'setTextureRect');
    if (!untrimmedSize) show(this, frameOf(texture, checked, rotated));
    else show(this, make(SpriteFrame, texture, checked, rotated, undefined, untrimmedSize));
  }

  getTextureRect(): Rect {
    return rect(nativeFrameOf(this)?.rect);
  }

  /** From the corner of the content box to that of the picture. */
  getOffsetPosition(): Point {
    const shown = nativeFrameOf(this);
    if (!shown) return p();
    const { width, height } = shown.originalSize.subtract(shown.rect).scale(0.5);
    return p(shown.offset.x + width, shown.offset.y + height);
  }

  /** Unlike in copra, the picture keeps its size and stays at the bottom left. */
  override setContentSize(width: number | copra.SizeLike, height?: number): void {
    const box = toSize(width, height, 'setContentSize');
    const shown = nativeFrameOf(this);
    if (!shown || shown.originalSize.equals(box) || shown.texture === BLANK_TEXTURE)
      return this[native].setContentSize.call(this, box);
    const gap = shown.originalSize.subtract(box).scale(0.5);
    const offset = shown.offset.add({ x: gap.width, y: gap.height });
    const boxed = new copra.SpriteFrame(shown.texture, shown.rect, shown.rotated, offset, box);
    nativeSprite.setSpriteFrame.call(this, boxed);
  }

  setFlippedX(flipped: boolean): void {
    nativeSprite.setFlippedX.call(this, Boolean(flipped));
  }

  setFlippedY(flipped: boolean): void {
    nativeSprite.setFlippedY.call(this, Boolean(flipped));
  }

  setBlendFunc(src: number | copra.BlendFunc, dst?: number): void {
    setBlendFunc(this, src, dst);
  }

  textureLoaded(): boolean {
    return this.getTexture()?.isLoaded() ?? true;
  }

  addLoadedEventListener(callback: EmitterCallback, target?: unknown): void {
    this.addEventListener('load', callback, target);
  }

  getBatchNode(): null {
    return null;
  }
}

const WHITE = new copra.Texture2D({ width: 1, height: 1, data: new Uint8Array(4).fill(255) });

function nativeFrameOf(sprite: Sprite): copra.SpriteFrame | null {
  return nativeSprite.getSpriteFrame.call(sprite);
}

/** A frame that is still loading, and what its sprite shows meanwhile. */
const awaited = new WeakMap<Sprite, [SpriteFrame, copra.SpriteFrame | null]>();

function awaitedBy(sprite: Sprite): SpriteFrame | null {
  const [frame = null, meanwhile] = awaited.get(sprite) ?? [];
  return meanwhile === nativeFrameOf(sprite) ? frame : null;
}

function show(sprite: Sprite, frame: SpriteFrame | null): void {
  if (!frame) return;
  if (frame.textureLoaded()) {
    awaited.delete(sprite);
    return nativeSprite.setSpriteFrame.call(sprite, frame.getNative());
  }
  // A sprite that has a picture keeps it until the next has come.
  if ((nativeFrameOf(sprite)?.texture ?? BLANK_TEXTURE) === BLANK_TEXTURE || !frame.getTexture())
    nativeSprite.setSpriteFrame.call(sprite, frame.getNative());
  awaited.set(sprite, [frame, nativeFrameOf(sprite)]);
  frame.addLoadedEventListener(() => {
    if (awaitedBy(sprite) !== frame) return;
    show(sprite, frame);
    sprite.dispatchEvent('load');
  });
}

function reset(sprite: Sprite, frame: SpriteFrame | null): boolean {
  sprite.setAnchorPoint(0.5, 0.5);
  sprite.flippedX = sprite.flippedY = false;
  show(sprite, frame);
  return frame !== null;
}

/** `setBlendFunc` for any node that draws: it takes a function, or its two factors. */
export function setBlendFunc(node: NodeMembers, src: number | copra.BlendFunc, dst?: number): void {
  const { setBlendFunc: set } = node[native] as copra.BlendingNode;
  leniently(() => set.call(node, toBlendFunc(src, dst)));
}

/** Like `nodeClass`, for a subclass of copra's `Sprite` that games know as a `cc.Sprite`. */
export function spriteClass(Native: new (...args: never[]) => copra.Sprite): new () => Sprite {
  const Lenient = nodeClass(Native);
  copyMembers(Sprite.prototype, Object.getPrototypeOf(Sprite.prototype), Lenient.prototype);
  countAs(Lenient, Sprite);
  return Lenient as new () => Sprite;
}

/** Here everything batches, so this is a plain parent that knows a texture. */
export class SpriteBatchNode extends nodeClass<Pick<copra.SpriteBatchNode, 'getBlendFunc'>>(
  copra.SpriteBatchNode,
) {
  static {
    defineProperties(this, { texture: 'Texture', descendants: 'Descendants' });
  }

  static createWithTexture(texture: TextureLike): SpriteBatchNode {
    return make(SpriteBatchNode, texture);
  }

  declare texture: Texture2D | null;
  #texture: Texture2D | null = null;

  override ctor(texture?: TextureLike, _capacity?: number): void {
    if (texture) this.#texture = textureOf(texture);
  }

  override init(file?: TextureLike): boolean {
    return this.initWithTexture(file);
  }

  initWithFile(file: string): boolean {
    return this.initWithTexture(file);
  }

  initWithTexture(texture?: TextureLike): boolean {
    if (texture) this.setTexture(texture);
    return true;
  }

  getTexture(): Texture2D | null {
    return this.#texture;
  }

  setTexture(texture: TextureLike): void {
    this.#texture = textureOf(texture);
  }

  getDescendants(): copra.Node[] {
    return this.getChildren();
  }

  appendChild(child: copra.Node): void {
    this.addChild(child);
  }

  removeChildAtIndex(index: number, cleanup?: boolean): void {
    this.removeChild(this.getChildren()[index], cleanup);
  }

  setBlendFunc(src: number | copra.BlendFunc, dst?: number): void {
    setBlendFunc(this, src, dst);
  }
}
