import type { Node } from '../../index.ts';
import { SkeletonAnimation as Native } from '../../spine/index.ts';
import { storeNameOf } from '../assets/files.ts';
import { make } from '../base/class.ts';
import { toAmount, toOptionalNumber } from '../lenient/values.ts';
import { leniently, warnOnce } from '../lenient/warn.ts';
import { nodeClass } from '../nodes/node.ts';

export const ANIMATION_EVENT_TYPE = {
  START: 0,
  INTERRUPT: 1,
  END: 2,
  DISPOSE: 3,
  COMPLETE: 4,
  EVENT: 5,
};

const skeleton = Native.prototype;

type Entry = ReturnType<Native['setAnimation']>;
type Kept = Omit<Native, keyof Node | Replaced>;
type Replaced =
  | 'setAnimation'
  | 'addAnimation'
  | 'setMix'
  | 'setSkin'
  | 'setAttachment'
  | 'setTimeScale';
type Listener = (
  node: never,
  track: number,
  type: number,
  event: unknown,
  loops: number,
) => unknown;

/** A name that the skeleton lacks gives a warning. */
export class Skeleton extends nodeClass<Kept>(Native) {
  static nativeArguments(data: unknown, atlas: unknown, scale: unknown): unknown[] {
    if (typeof data !== 'string') return [data];
    return [
      storeNameOf(data),
      storeNameOf(atlas as string),
      toOptionalNumber(scale, 'Skeleton', 1) || 1,
    ];
  }

  override ctor(_data: string, _atlas?: string, _scale?: number): void {
    const { width, height } = this.getSkeletonData();
    this.setContentSize(width || 0, height || 0);
  }

  setSkin(name: string): void {
    leniently(() => skeleton.setSkin.call(this, name));
  }

  setAttachment(slot: string, name: string | null): void {
    leniently(() => skeleton.setAttachment.call(this, slot, name));
  }

  setTimeScale(scale: number): void {
    skeleton.setTimeScale.call(this, toAmount(scale, 'setTimeScale', 1));
  }

  /** Private in the old engine, and read by games all the same. */
  get _skeleton(): ReturnType<Native['getSkeleton']> {
    return this.getSkeleton();
  }

  // The debug drawing is left out. The files say how each slot blends, and what is premultiplied.
  setBlendFunc(_src: unknown, _dst?: number): void {}
  setDebugSolots(_shown: boolean): void {}
  setDebugSlotsEnabled(_shown: boolean): void {}
  setDebugBones(_shown: boolean): void {}
  setDebugBonesEnabled(_shown: boolean): void {}
  setPremultipliedAlpha(_premultiplied: boolean): void {}
}

export class SkeletonAnimation extends Skeleton {
  static createWithJsonFile(data: string, atlas: string, scale?: number): SkeletonAnimation {
    return make(SkeletonAnimation, data, atlas, scale);
  }

  static createWithFile(data: string, atlas: string, scale?: number): SkeletonAnimation {
    return make(SkeletonAnimation, data, atlas, scale);
  }

  setAnimation(track: number, name: string, loops?: boolean): Entry | null {
    if (!this.#has(name)) return null;
    return skeleton.setAnimation.call(this, Number(track), name, Boolean(loops));
  }

  addAnimation(track: number, name: string, loops?: boolean, delay?: number): Entry | null {
    if (!this.#has(name)) return null;
    const seconds = toOptionalNumber(delay, 'addAnimation', 0);
    return skeleton.addAnimation.call(this, Number(track), name, Boolean(loops), seconds);
  }

  setMix(from: string, to: string, seconds: number): void {
    leniently(() => skeleton.setMix.call(this, from, to, toAmount(seconds, 'setMix')));
  }

  /** One function for every kind of event, which it is told as an `ANIMATION_EVENT_TYPE`. */
  setAnimationListener(target: unknown, listener: Listener): void {
    const tell =
      (type: number) =>
      (entry: Entry, event: unknown = null): void => {
        const loops = Math.floor(entry.trackTime / entry.animationEnd) || 0;
        listener.call(target, this as never, entry.trackIndex, type, event, loops);
      };
    const { START, END, COMPLETE, EVENT } = ANIMATION_EVENT_TYPE;
    this.setStartListener(tell(START));
    this.setEndListener(tell(END));
    this.setCompleteListener(tell(COMPLETE));
    this.setEventListener(tell(EVENT));
  }

  #has(name: string): boolean {
    if (this.findAnimation(name)) return true;
    warnOnce(`The skeleton has no animation named "${name}".`);
    return false;
  }
}
