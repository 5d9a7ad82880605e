/** The actions that are made of a function, a node or an animation. */
import * as copra from '../../index.ts';
import { type Animation, nativeAnimationOf } from '../assets/animation.ts';
import { make } from '../base/class.ts';
import { toRect } from '../lenient/values.ts';
import { Action, ActionInstant, ActionInterval, build, settings } from './action.ts';

type Callback = (node: never, data: never) => unknown;

export class CallFunc extends ActionInstant {
  // Private in the old engine, and used by games all the same.
  _function: Callback | null = null;
  _selectorTarget: unknown = null;
  _data: unknown = null;

  /** The callback is given the node and `data`. */
  override ctor(callback?: Callback | null, self?: unknown, data?: unknown): void {
    this.initWithFunction(callback, self, data);
  }

  initWithFunction(callback?: Callback | null, self?: unknown, data: unknown = null): boolean {
    this._function = callback ?? null;
    this._selectorTarget = self ?? null;
    this._data = data;
    return true;
  }

  getTargetCallback(): unknown {
    return this._selectorTarget;
  }

  setTargetCallback(self: unknown): void {
    this._selectorTarget = self;
  }

  execute(): void {
    if (typeof this._function === 'function')
      this._function.call(this._selectorTarget, this.target as never, this._data as never);
  }

  override [build](): copra.Action {
    return new copra.CallFuncN((node) => {
      this.target = node;
      this.execute();
    });
  }
}

export class Follow extends Action {
  /** @param bounds The view stays inside it. */
  override ctor(followed?: copra.Node, bounds?: copra.RectLike | null): void {
    this.initWithTarget(followed, bounds);
  }

  initWithTarget(followed?: copra.Node, bounds?: copra.RectLike | null): boolean {
    const isBounded = bounds && (bounds.width || bounds.height);
    this[settings] = [followed, isBounded ? toRect(bounds, 'Follow') : null];
    return true;
  }

  isBoundarySet(): boolean {
    return this[settings][1] !== null;
  }

  override [build](): copra.Action {
    return new copra.Follow(...(this[settings] as [copra.Node, copra.RectLike]));
  }
}

export class Animate extends ActionInterval {
  #playing: copra.Animate | null = null;

  override ctor(animation?: Animation): void {
    if (animation) this.initWithAnimation(animation);
  }

  initWithAnimation(animation: Animation): boolean {
    this[settings] = [animation, nativeAnimationOf(animation)];
    return true;
  }

  getAnimation(): Animation {
    return this[settings][0] as Animation;
  }

  setAnimation(animation: Animation): void {
    this.initWithAnimation(animation);
  }

  getCurrentFrameIndex(): number {
    return this.#playing?.getCurrentFrameIndex() ?? 0;
  }

  override [build](): copra.Action {
    const animation = (this[settings][1] as copra.Animation) ?? new copra.Animation();
    const built = new copra.Animate(animation);
    // Asking for the duration builds one too, which must not displace one that is running.
    if (!this.#playing?.getTarget()) this.#playing = built;
    return built;
  }
}

interface TweenDelegate {
  updateTweenAction(value: number, key: string): unknown;
}

/** Calls the `updateTweenAction` of its node with a number that goes from one value to another. */
export class ActionTween extends ActionInterval {
  key = '';
  from = 0;
  to = 0;

  override ctor(duration?: number, key?: string, from?: number, to?: number): void {
    this.initWithDuration(duration, key, from, to);
  }

  override initWithDuration(duration?: number, key = '', from = 0, to = 0): boolean {
    Object.assign(this, { key, from, to });
    return super.initWithDuration(duration);
  }

  override update(t: number): void {
    const delegate = this.target as Partial<TweenDelegate> | null;
    delegate?.updateTweenAction?.(copra.lerp(this.from, this.to, t), this.key);
  }

  override reverse(): ActionTween {
    return make(ActionTween, this.getDuration(), this.key, this.to, this.from);
  }
}
