import { bezier } from '../math/interpolation.ts';
import { finite, show } from '../support/checks.ts';
import * as internal from '../support/internal.ts';
import type { Curve } from '../timing/action-table.ts';
import type { TweenBuilder } from '../timing/tween-builder.ts';
import type { FiniteTimeAction } from './action.ts';
import * as curves from './curves.ts';
import { checkCallback } from './values.ts';
import { ActionWrapper } from './wrapper.ts';

/**
 * Bends the time of an action by a curve.
 * @example new ActionEase(move, (t) => Math.floor(t * 4) / 4)
 */
export class ActionEase extends ActionWrapper {
  protected readonly curve: Curve;

  constructor(action: FiniteTimeAction, curve: Curve) {
    super(action);
    this.curve = checkCallback(new.target.name, curve);
  }

  update(t: number): void {
    this.inner.update(this.curve(t));
  }

  override clone(): ActionEase {
    return this.around(this.inner.clone());
  }

  override reverse(): ActionEase {
    return new ActionEase(this.inner.reverse(), curves.out(this.curve));
  }

  /** The same ease, around another action. */
  protected around(action: FiniteTimeAction, setting: unknown = this.curve): this {
    type Same = new (action: FiniteTimeAction, setting: unknown) => this;
    return new (this.constructor as Same)(action, setting);
  }

  /** @internal */
  override [internal.flattenPart](tweens: TweenBuilder): void {
    if (this.update !== ActionEase.prototype.update) return super[internal.flattenPart](tweens);
    tweens.setCurve(this.curve);
    this.inner[internal.addTween](tweens);
  }
}

function positive(call: string, what: string, value: number): number {
  if (finite(call, value) > 0) return value;
  throw new RangeError(`${call}: ${what} must be above 0; got ${show(value)}.`);
}

/** An ease by a power of the time. */
export abstract class EaseRateAction extends ActionEase {
  #rate: number;

  constructor(action: FiniteTimeAction, rate: number) {
    super(action, (t) => this.ease(t, this.#rate));
    this.#rate = positive(new.target.name, 'the rate', rate);
  }

  getRate(): number {
    return this.#rate;
  }

  setRate(rate: number): void {
    this.#rate = positive('setRate', 'the rate', rate);
  }

  override clone(): this {
    return this.around(this.inner.clone(), this.#rate);
  }

  /** As in Cocos, it inverts the rate. */
  override reverse(): this {
    return this.around(this.inner.reverse(), 1 / this.#rate);
  }

  protected abstract ease(t: number, rate: number): number;
}

/** `t ** rate` */
export class EaseIn extends EaseRateAction {
  protected ease(t: number, rate: number): number {
    return curves.power(t, rate);
  }
}

/** `t ** (1 / rate)` */
export class EaseOut extends EaseRateAction {
  protected ease(t: number, rate: number): number {
    return curves.power(t, 1 / rate);
  }
}

export class EaseInOut extends EaseRateAction {
  override reverse(): this {
    return this.around(this.inner.reverse(), this.getRate());
  }

  protected ease(t: number, rate: number): number {
    return t < 0.5 ? curves.power(2 * t, rate) / 2 : 1 - curves.power(2 - 2 * t, rate) / 2;
  }
}

/** An ease that swings like a spring. Its period is 0.3 by default. */
export abstract class EaseElastic extends ActionEase {
  #period: number;

  /** @param period Of one swing, as a fraction of the duration. */
  constructor(action: FiniteTimeAction, period: number, form: (curve: Curve) => Curve) {
    super(
      action,
      form((t) => curves.elastic(t, this.#period)),
    );
    this.#period = positive(new.target.name, 'the period', period);
  }

  getPeriod(): number {
    return this.#period;
  }

  setPeriod(period: number): void {
    this.#period = positive('setPeriod', 'the period', period);
  }

  override clone(): this {
    return this.around(this.inner.clone(), this.#period);
  }
}

export class EaseElasticIn extends EaseElastic {
  constructor(action: FiniteTimeAction, period = 0.3) {
    super(action, period, (curve) => curve);
  }

  override reverse(): EaseElastic {
    return new EaseElasticOut(this.inner.reverse(), this.getPeriod());
  }
}

export class EaseElasticOut extends EaseElastic {
  constructor(action: FiniteTimeAction, period = 0.3) {
    super(action, period, curves.out);
  }

  override reverse(): EaseElastic {
    return new EaseElasticIn(this.inner.reverse(), this.getPeriod());
  }
}

export class EaseElasticInOut extends EaseElastic {
  constructor(action: FiniteTimeAction, period = 0.3) {
    super(action, period, curves.inOut);
  }

  override reverse(): EaseElastic {
    return new EaseElasticInOut(this.inner.reverse(), this.getPeriod());
  }
}

/** Eases along a cubic Bézier curve of four progress values. It is linear until they are set. */
export class EaseBezierAction extends ActionEase {
  #values = [0, 1 / 3, 2 / 3, 1];

  constructor(action: FiniteTimeAction) {
    super(action, (t) => {
      const p = this.#values;
      return bezier(p[0], p[1], p[2], p[3], t);
    });
  }

  /** Spelt as in Cocos. */
  setBezierParamer(p0: number, p1: number, p2: number, p3: number): void {
    this.#values = [p0, p1, p2, p3].map((value) => finite('setBezierParamer', value));
  }

  override clone(): this {
    const copy = this.around(this.inner.clone());
    copy.#values = this.#values;
    return copy;
  }

  override reverse(): this {
    const copy = this.around(this.inner.reverse());
    copy.#values = this.#values.map((value) => 1 - value).toReversed();
    return copy;
  }
}
