/** The eases that have no setting. Each is a curve, a form of it, and the ease that reverses it. */
import type { Curve } from '../timing/action-table.ts';
import type { FiniteTimeAction } from './action.ts';
import {
  back,
  backHalf,
  bounce,
  circle,
  cubic,
  exponential,
  exponentialIn,
  inOut,
  out,
  quadratic,
  quartic,
  quintic,
  sine,
  sineInOut,
} from './curves.ts';
import { ActionEase } from './ease.ts';

type Ease = (new (action: FiniteTimeAction) => ActionEase) & Pick<typeof ActionEase, 'create'>;

/** @param opposite Left out where the curve is its own reverse. */
function ease(curve: Curve, opposite?: () => Ease): Ease {
  return class extends ActionEase {
    constructor(action: FiniteTimeAction) {
      super(action, curve);
    }

    override reverse(): ActionEase {
      const inner = this.inner.reverse();
      return opposite ? new (opposite())(inner) : this.around(inner);
    }
  };
}

function easeOut(curve: Curve, opposite: () => Ease): Ease {
  return ease(out(curve), opposite);
}

function easeInOut(curve: Curve): Ease {
  return ease(inOut(curve));
}

export class EaseSineIn extends /* @__PURE__ */ ease(sine, (): Ease => EaseSineOut) {}
export class EaseSineOut extends /* @__PURE__ */ easeOut(sine, (): Ease => EaseSineIn) {}
export class EaseSineInOut extends /* @__PURE__ */ ease(sineInOut) {}

export class EaseExponentialIn
  extends /* @__PURE__ */ ease(exponentialIn, (): Ease => EaseExponentialOut) {}
export class EaseExponentialOut
  extends /* @__PURE__ */ easeOut(exponential, (): Ease => EaseExponentialIn) {}
export class EaseExponentialInOut extends /* @__PURE__ */ easeInOut(exponential) {}

export class EaseBackIn extends /* @__PURE__ */ ease(back, (): Ease => EaseBackOut) {}
export class EaseBackOut extends /* @__PURE__ */ easeOut(back, (): Ease => EaseBackIn) {}
export class EaseBackInOut extends /* @__PURE__ */ easeInOut(backHalf) {}

export class EaseBounceIn extends /* @__PURE__ */ ease(bounce, (): Ease => EaseBounceOut) {}
export class EaseBounceOut extends /* @__PURE__ */ easeOut(bounce, (): Ease => EaseBounceIn) {}
export class EaseBounceInOut extends /* @__PURE__ */ easeInOut(bounce) {}

export class EaseQuadraticActionIn
  extends /* @__PURE__ */ ease(quadratic, (): Ease => EaseQuadraticActionOut) {}
export class EaseQuadraticActionOut
  extends /* @__PURE__ */ easeOut(quadratic, (): Ease => EaseQuadraticActionIn) {}
export class EaseQuadraticActionInOut extends /* @__PURE__ */ easeInOut(quadratic) {}

export class EaseCubicActionIn
  extends /* @__PURE__ */ ease(cubic, (): Ease => EaseCubicActionOut) {}
export class EaseCubicActionOut
  extends /* @__PURE__ */ easeOut(cubic, (): Ease => EaseCubicActionIn) {}
export class EaseCubicActionInOut extends /* @__PURE__ */ easeInOut(cubic) {}

export class EaseQuarticActionIn
  extends /* @__PURE__ */ ease(quartic, (): Ease => EaseQuarticActionOut) {}
export class EaseQuarticActionOut
  extends /* @__PURE__ */ easeOut(quartic, (): Ease => EaseQuarticActionIn) {}
export class EaseQuarticActionInOut extends /* @__PURE__ */ easeInOut(quartic) {}

export class EaseQuinticActionIn
  extends /* @__PURE__ */ ease(quintic, (): Ease => EaseQuinticActionOut) {}
export class EaseQuinticActionOut
  extends /* @__PURE__ */ easeOut(quintic, (): Ease => EaseQuinticActionIn) {}
export class EaseQuinticActionInOut extends /* @__PURE__ */ easeInOut(quintic) {}

export class EaseCircleActionIn
  extends /* @__PURE__ */ ease(circle, (): Ease => EaseCircleActionOut) {}
export class EaseCircleActionOut
  extends /* @__PURE__ */ easeOut(circle, (): Ease => EaseCircleActionIn) {}
export class EaseCircleActionInOut extends /* @__PURE__ */ easeInOut(circle) {}
