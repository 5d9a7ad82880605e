/** Each ease twice: as a class around an action, and as a helper for `action.easing()`. */
import * as copra from '../../index.ts';
import type { Implementation } from '../base/class.ts';
import { type FiniteTimeAction, build, settings } from './action.ts';
import { ActionWrapper } from './composite.ts';
import { partOf } from './define.ts';
import { type Easing, NativeEasing } from './easing.ts';

type Native = new (action: copra.FiniteTimeAction, setting: number) => copra.FiniteTimeAction;
type Wrap = (action: copra.FiniteTimeAction, ...numbers: number[]) => copra.FiniteTimeAction;

/** The numbers that follow the action are its rate, its period, or the points of its curve. */
export class ActionEase extends ActionWrapper {
  override ctor(action: FiniteTimeAction, ...numbers: number[]): void {
    super.ctor(action, ...numbers);
  }

  getRate(): number {
    return this[settings][1] as number;
  }

  setRate(rate: number): void {
    this.setBezierParamer(rate);
  }

  getPeriod(): number {
    return this.getRate();
  }

  setPeriod(period: number): void {
    this.setRate(period);
  }

  setBezierParamer(...numbers: number[]): void {
    this.initWithAction(this.getInnerAction(), ...numbers);
  }

  override [build](): copra.Action {
    return partOf(this.getInnerAction());
  }
}

/** @param usual In place of a setting that is missing or not above 0. */
function wrapIn(Ease: Native, usual = 1): Wrap {
  return (action, setting) => new Ease(action, setting > 0 ? Number(setting) : usual);
}

const USUAL_PERIOD = 0.3;

const WRAPS = {
  EaseIn: wrapIn(copra.EaseIn),
  EaseOut: wrapIn(copra.EaseOut),
  EaseInOut: wrapIn(copra.EaseInOut),
  EaseElasticIn: wrapIn(copra.EaseElasticIn, USUAL_PERIOD),
  EaseElasticOut: wrapIn(copra.EaseElasticOut, USUAL_PERIOD),
  EaseElasticInOut: wrapIn(copra.EaseElasticInOut, USUAL_PERIOD),
  EaseSineIn: wrapIn(copra.EaseSineIn),
  EaseSineOut: wrapIn(copra.EaseSineOut),
  EaseSineInOut: wrapIn(copra.EaseSineInOut),
  EaseExponentialIn: wrapIn(copra.EaseExponentialIn),
  EaseExponentialOut: wrapIn(copra.EaseExponentialOut),
  EaseExponentialInOut: wrapIn(copra.EaseExponentialInOut),
  EaseBackIn: wrapIn(copra.EaseBackIn),
  EaseBackOut: wrapIn(copra.EaseBackOut),
  EaseBackInOut: wrapIn(copra.EaseBackInOut),
  EaseBounceIn: wrapIn(copra.EaseBounceIn),
  EaseBounceOut: wrapIn(copra.EaseBounceOut),
  EaseBounceInOut: wrapIn(copra.EaseBounceInOut),
  EaseQuadraticActionIn: wrapIn(copra.EaseQuadraticActionIn),
  EaseQuadraticActionOut: wrapIn(copra.EaseQuadraticActionOut),
  EaseQuadraticActionInOut: wrapIn(copra.EaseQuadraticActionInOut),
  EaseCubicActionIn: wrapIn(copra.EaseCubicActionIn),
  EaseCubicActionOut: wrapIn(copra.EaseCubicActionOut),
  EaseCubicActionInOut: wrapIn(copra.EaseCubicActionInOut),
  EaseQuarticActionIn: wrapIn(copra.EaseQuarticActionIn),
  EaseQuarticActionOut: wrapIn(copra.EaseQuarticActionOut),
  EaseQuarticActionInOut: wrapIn(copra.EaseQuarticActionInOut),
  EaseQuinticActionIn: wrapIn(copra.EaseQuinticActionIn),
  EaseQuinticActionOut: wrapIn(copra.EaseQuinticActionOut),
  EaseQuinticActionInOut: wrapIn(copra.EaseQuinticActionInOut),
  EaseCircleActionIn: wrapIn(copra.EaseCircleActionIn),
  EaseCircleActionOut: wrapIn(copra.EaseCircleActionOut),
  EaseCircleActionInOut: wrapIn(copra.EaseCircleActionInOut),
  EaseBezierAction: ((action, ...points) => {
    const ease = new copra.EaseBezierAction(action);
    if (points.length === 4) ease.setBezierParamer(points[0], points[1], points[2], points[3]);
    return ease;
  }) as Wrap,
};

type Name = keyof typeof WRAPS;

function easeOf(name: string, wrap: Wrap): [string, unknown][] {
  class Ease extends ActionEase {
    override [build](): copra.Action {
      return wrap(partOf(this.getInnerAction()), ...(this[settings].slice(1) as number[]));
    }
  }
  function helper(...numbers: number[]): Easing {
    return new NativeEasing((action) => wrap(action, ...numbers));
  }
  return [
    [name, Ease],
    [name.replace('E', 'e'), helper],
  ];
}

export const eases = Object.fromEntries(
  Object.entries(WRAPS).flatMap(([name, wrap]) => easeOf(name, wrap)),
) as Record<Name, Implementation<ActionEase>> &
  Record<Uncapitalize<Name>, (...numbers: number[]) => Easing>;
