import {
  type ActionEase,
  ActionInterval,
  type Curve,
  EaseBackIn,
  EaseBackInOut,
  EaseBackOut,
  EaseBezierAction,
  EaseBounceIn,
  EaseBounceInOut,
  EaseBounceOut,
  EaseCircleActionIn,
  EaseCircleActionInOut,
  EaseCircleActionOut,
  EaseCubicActionIn,
  EaseCubicActionInOut,
  EaseCubicActionOut,
  EaseElasticIn,
  EaseElasticInOut,
  EaseElasticOut,
  EaseExponentialIn,
  EaseExponentialInOut,
  EaseExponentialOut,
  EaseQuadraticActionIn,
  EaseQuadraticActionInOut,
  EaseQuadraticActionOut,
  EaseQuarticActionIn,
  EaseQuarticActionInOut,
  EaseQuarticActionOut,
  EaseQuinticActionIn,
  EaseQuinticActionInOut,
  EaseQuinticActionOut,
  EaseSineIn,
  EaseSineInOut,
  EaseSineOut,
} from '../../index.ts';
import type { Easing } from '../format/model.ts';

/** From the editor's number 1 on. Any other number is linear. */
const EASES = [
  [EaseSineIn, EaseSineOut, EaseSineInOut],
  [EaseQuadraticActionIn, EaseQuadraticActionOut, EaseQuadraticActionInOut],
  [EaseCubicActionIn, EaseCubicActionOut, EaseCubicActionInOut],
  [EaseQuarticActionIn, EaseQuarticActionOut, EaseQuarticActionInOut],
  [EaseQuinticActionIn, EaseQuinticActionOut, EaseQuinticActionInOut],
  [EaseExponentialIn, EaseExponentialOut, EaseExponentialInOut],
  [EaseCircleActionIn, EaseCircleActionOut, EaseCircleActionInOut],
  [EaseElasticIn, EaseElasticOut, EaseElasticInOut],
  [EaseBackIn, EaseBackOut, EaseBackInOut],
  [EaseBounceIn, EaseBounceOut, EaseBounceInOut],
].flat();

/** Reads back the progress that an ease passes on, so that the engine's own curves serve here. */
class Probe extends ActionInterval {
  progress = 0;

  update(t: number): void {
    this.progress = t;
  }
}

const linear: Curve = (t) => t;
const numbered: Curve[] = [];

export function curveOf(easing: Easing): Curve {
  if (typeof easing === 'number') {
    const Ease = EASES[easing - 1];
    return Ease ? (numbered[easing] ??= probe((inner) => new Ease(inner))) : linear;
  }
  return probe((inner) => {
    const ease = new EaseBezierAction(inner);
    ease.setBezierParamer(easing[0], easing[1], easing[2], easing[3]);
    return ease;
  });
}

function probe(wrap: (inner: Probe) => ActionEase): Curve {
  const inner = new Probe(1);
  const ease = wrap(inner);
  return (t) => {
    ease.update(t);
    return inner.progress;
  };
}
