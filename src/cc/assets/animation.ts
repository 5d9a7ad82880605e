import * as copra from '../../index.ts';
import { Class, make } from '../base/class.ts';
import { toAmount } from '../lenient/values.ts';
import { warnOnce } from '../lenient/warn.ts';
import { withAsset } from './files.ts';
import { frameOf, type PictureLike } from './frame-cache.ts';
import type { SpriteFrame } from './sprite-frame.ts';
import type { TextureLike } from './texture-cache.ts';

export class AnimationFrame extends Class {
  #frame: SpriteFrame | null = null;
  #delayUnits = 1;
  #userInfo: copra.FrameUserInfo | null = null;

  override ctor(
    frame?: PictureLike | null,
    units?: number,
    info?: copra.FrameUserInfo | null,
  ): void {
    this.initWithSpriteFrame(frame, units, info);
  }

  initWithSpriteFrame(
    frame?: PictureLike | null,
    delayUnits = 1,
    userInfo: copra.FrameUserInfo | null = null,
  ): boolean {
    this.setSpriteFrame(frame);
    this.setDelayUnits(delayUnits);
    this.setUserInfo(userInfo);
    return true;
  }

  getSpriteFrame(): SpriteFrame | null {
    return this.#frame;
  }

  setSpriteFrame(frame?: PictureLike | null): void {
    this.#frame = frameOf(frame);
  }

  getDelayUnits(): number {
    return this.#delayUnits;
  }

  setDelayUnits(units: number): void {
    this.#delayUnits = toAmount(units, 'setDelayUnits');
  }

  getUserInfo(): copra.FrameUserInfo | null {
    return this.#userInfo;
  }

  setUserInfo(userInfo: copra.FrameUserInfo | null): void {
    this.#userInfo = userInfo;
  }

  clone(): AnimationFrame {
    return make(AnimationFrame, this.#frame, this.#delayUnits, this.#userInfo);
  }
}

type Frames = readonly (PictureLike | AnimationFrame | null | undefined)[];

/** A list that the game may edit, whose pictures may still be on their way. `cc.animate` takes a copy. */
export class Animation extends Class {
  static createWithAnimationFrames(...args: Parameters<Animation['ctor']>): Animation {
    return make(Animation, ...args);
  }

  #frames: AnimationFrame[] = [];
  #delayPerUnit = 0;
  #loops = 1;
  #restoresFrame = false;

  override ctor(frames?: Frames | null, delayPerUnit?: number, loops?: number): void {
    this.initWithSpriteFrames(frames, delayPerUnit, loops);
  }

  initWithSpriteFrames(frames?: Frames | null, delayPerUnit = 0, loops = 1): boolean {
    this.#frames = [];
    for (const frame of frames ?? []) this.addSpriteFrame(frame);
    this.setDelayPerUnit(delayPerUnit);
    this.setLoops(loops);
    return true;
  }

  initWithAnimationFrames(frames: Frames, delayPerUnit?: number, loops?: number): boolean {
    return this.initWithSpriteFrames(frames, delayPerUnit, loops);
  }

  addSpriteFrame(frame: Frames[number]): void {
    if (!frame) warnOnce('Animation: a frame is missing, so the one before it stays on show.');
    this.#frames.push(frame instanceof AnimationFrame ? frame : make(AnimationFrame, frame));
  }

  addSpriteFrameWithFile(url: string): void {
    this.addSpriteFrame(url);
  }

  addSpriteFrameWithTexture(texture: TextureLike, area: copra.RectLike): void {
    this.addSpriteFrame(frameOf(texture, area));
  }

  getFrames(): AnimationFrame[] {
    return this.#frames;
  }

  setFrames(frames: AnimationFrame[]): void {
    this.#frames = frames;
  }

  getDelayPerUnit(): number {
    return this.#delayPerUnit;
  }

  setDelayPerUnit(seconds: number): void {
    this.#delayPerUnit = toAmount(seconds, 'setDelayPerUnit');
  }

  getLoops(): number {
    return this.#loops;
  }

  /** Games give -1, or a huge number, for "for ever". */
  setLoops(loops: number): void {
    this.#loops = loops < 0 || loops > MOST_LOOPS ? MOST_LOOPS : toAmount(loops, 'setLoops', 1);
  }

  getRestoreOriginalFrame(): boolean {
    return this.#restoresFrame;
  }

  setRestoreOriginalFrame(restores: boolean): void {
    this.#restoresFrame = Boolean(restores);
  }

  getTotalDelayUnits(): number {
    return nativeAnimationOf(this).getTotalDelayUnits();
  }

  getDuration(): number {
    return nativeAnimationOf(this).getDuration();
  }

  clone(): Animation {
    const frames = this.#frames.map((frame) => frame.clone());
    const copy = make(Animation, frames, this.#delayPerUnit, this.#loops);
    copy.#restoresFrame = this.#restoresFrame;
    return copy;
  }

  copy(): Animation {
    return this.clone();
  }

  retain(): void {}
  release(): void {}
}

const MOST_LOOPS = 1e6;

export function nativeAnimationOf(animation: Animation | copra.Animation): copra.Animation {
  if (animation instanceof copra.Animation) return animation;
  const steps = animation.getFrames();
  let shown = steps.find((step) => step.getSpriteFrame())?.getSpriteFrame();
  const frames = (shown ? steps : []).map((step) => {
    shown = step.getSpriteFrame() ?? shown;
    return new copra.AnimationFrame(shown!.getNative(), step.getDelayUnits(), step.getUserInfo());
  });
  const native = new copra.Animation(frames, animation.getDelayPerUnit(), animation.getLoops());
  native.setRestoreOriginalFrame(animation.getRestoreOriginalFrame());
  return native;
}

function wrapAnimation(native: copra.Animation): Animation {
  const frames = native
    .getFrames()
    .map((step) => make(AnimationFrame, step.spriteFrame, step.delayUnits, step.userInfo));
  const animation = make(Animation, frames, native.getDelayPerUnit(), native.getLoops());
  animation.setRestoreOriginalFrame(native.getRestoreOriginalFrame());
  return animation;
}

const animations = new Map<string, Animation>();

export const animationCache = {
  addAnimation(animation: Animation, name: string): void {
    animations.set(String(name), animation);
  },

  /** Takes the animations of a property list. */
  addAnimations(url: string): void {
    withAsset('animation list', url, (list) => {
      for (const name of list.keys()) animations.set(name, wrapAnimation(list.get(name)!));
    });
  },

  getAnimation(name: string): Animation | null {
    return animations.get(String(name)) ?? null;
  },

  removeAnimation(name: string): void {
    animations.delete(String(name));
  },
};
