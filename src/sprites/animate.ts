import { ActionInterval } from '../actions/interval.ts';
import { assets } from '../assets/store.ts';
import { Animation, type AnimationFrame, type FrameUserInfo } from '../graphics/animation.ts';
import * as graphics from '../graphics/internal.ts';
import type { SpriteFrame } from '../graphics/sprite-frame.ts';
import type { Node } from '../scene/node.ts';
import { show } from '../support/checks.ts';
import * as internal from '../support/internal.ts';
import { EASED, OWN } from '../timing/action-table.ts';
import { MAX_CATCH_UP, TIME_EPSILON } from '../timing/limits.ts';
import type { TweenBuilder } from '../timing/tween-builder.ts';
import { checkSprite } from './sprite-actions.ts';
import type { Sprite } from './sprite.ts';

/** The custom event that `Animate` dispatches on showing a frame that has user info. */
export const AnimationFrameDisplayedNotification = 'CCAnimationFrameDisplayedNotification';

/** That event's user data. */
export interface DisplayedEventInfo {
  readonly target: Node;
  readonly userInfo: FrameUserInfo;
}

// Its columns as a tween: between these values of progress, the frame stays.
const HOLD_FROM = OWN;
const HOLD_TO = OWN + 1;

/**
 * Plays an `Animation` on a sprite, as the animation was when the action was made. If one step
 * passes over more than 1,000 frames, the earlier ones are not announced.
 */
export class Animate extends ActionInterval {
  readonly #animation: Animation;
  readonly #frames: readonly AnimationFrame[];
  readonly #marks: readonly number[];
  readonly #loops: number;
  /** The frame on show, counted through all the loops, or -1. */
  #shown = -1;
  #original: SpriteFrame | null = null;
  #complete = false;

  /** @param animation Or its name in `assets`. */
  constructor(animation: Animation | string) {
    if (typeof animation === 'string') animation = assets.get('animation', animation);
    if (!(animation instanceof Animation)) {
      throw new TypeError(`Animate: expected an Animation or its name, got ${show(animation)}.`);
    }
    super(animation.getDuration() * animation.getLoops());
    this.#animation = animation;
    this.#frames = animation.getFrames();
    this.#loops = animation.getLoops();
    this.#marks = animation[graphics.marks];
  }

  getAnimation(): Animation {
    return this.#animation;
  }

  getCurrentFrameIndex(): number {
    return this.#shown < 0 ? 0 : this.#shown % this.#frames.length;
  }

  override startWithTarget(target: Node): void {
    super.startWithTarget(target);
    this.#original = checkSprite('Animate', target, 'setSpriteFrame').getSpriteFrame();
    this.#shown = -1;
    this.#complete = false;
  }

  update(t: number): void {
    this.#showUpTo(this.#dueAt(t), t);
  }

  /** As in Cocos, an animation that is stopped early stays on its frame. */
  override stop(): void {
    if (this.#complete && this.#original && this.#animation.getRestoreOriginalFrame()) {
      (this.target as Sprite).setSpriteFrame(this.#original);
    }
  }

  override clone(): Animate {
    return new Animate(this.#animation);
  }

  override reverse(): Animate {
    const backwards = this.#animation.clone();
    backwards.setFrames(backwards.getFrames().toReversed());
    return new Animate(backwards);
  }

  /** @internal */
  override [internal.addTween](tweens: TweenBuilder): void {
    if (this.update !== Animate.prototype.update) return super[internal.addTween](tweens);
    tweens.put(HOLD_TO, -Infinity);
    tweens.add(Animate.#tween, this);
  }

  /** Override to hear of each frame, once the sprite shows it. */
  protected onFrameShown(_index: number): void {}

  /** Leaves the action alone for as long as one frame stays on show. */
  static #tween(this: void, animate: Animate, numbers: Float64Array, at: number): void {
    const t = numbers[at + EASED];
    if (t >= numbers[at + HOLD_FROM] && t < numbers[at + HOLD_TO]) return;
    const due = animate.#dueAt(t);
    numbers[at + HOLD_FROM] = t;
    numbers[at + HOLD_TO] = animate.#endOf(due);
    animate.#showUpTo(due, t);
  }

  #dueAt(t: number): number {
    const marks = this.#marks;
    const count = this.#frames.length;
    const along = Math.max(t + TIME_EPSILON / this.getDuration(), 0) * this.#loops;
    const loop = Math.min(Math.floor(along), this.#loops - 1);
    const units = (along - loop) * (marks[count] || 1);
    let index = this.getCurrentFrameIndex();
    if (marks[index] > units) index = 0;
    while (index + 1 < count && marks[index + 1] <= units) index++;
    return loop * count + index;
  }

  /** The progress just before a frame, counted through all the loops, gives way to the next. */
  #endOf(shown: number): number {
    const count = this.#frames.length;
    const loops = Math.floor(shown / count) + this.#marks[(shown % count) + 1] / this.#marks[count];
    return loops / this.#loops - (2 * TIME_EPSILON) / this.getDuration();
  }

  /** Frames that a long step passes over are shown in turn, so that each is announced. */
  #showUpTo(due: number, t: number): void {
    const count = this.#frames.length;
    if (count === 0 || this.#loops === 0) return;
    this.#complete = t >= 1;
    if (due === this.#shown) return;
    const run = this[internal.run];
    const first = due < this.#shown ? due : Math.max(this.#shown + 1, due - MAX_CATCH_UP + 1);
    for (let i = 0; i <= due - first && this[internal.run] === run; i++) {
      this.#shown = first + i;
      this.#show(this.#shown % count);
    }
  }

  #show(index: number): void {
    const { spriteFrame, userInfo } = this.#frames[index];
    const target = this.target as Sprite;
    target.setSpriteFrame(spriteFrame);
    this.onFrameShown(index);
    if (!userInfo) return;
    const info: DisplayedEventInfo = { target, userInfo };
    target.getEventDispatcher().dispatchCustomEvent(AnimationFrameDisplayedNotification, info);
  }
}
