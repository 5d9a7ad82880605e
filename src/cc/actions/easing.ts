import * as copra from '../../index.ts';
import { warnOnce } from '../lenient/warn.ts';

/** What `action.easing()` takes. A game may write its own. */
export interface Easing {
  easing(t: number): number;
  reverse?(): Easing;
}

type Wrap = (action: copra.FiniteTimeAction) => copra.FiniteTimeAction;

/** One of copra's eases. */
export class NativeEasing implements Easing {
  readonly wrap: Wrap;

  constructor(wrap: Wrap) {
    this.wrap = wrap;
  }

  easing(t: number): number {
    let eased = t;
    this.wrap(new copra.ActionFloat(1, 0, 1, (value) => (eased = value))).update(t);
    return eased;
  }

  reverse(): Easing {
    return new NativeEasing((action) => this.wrap(action.reverse()).reverse());
  }
}

export function applyEasing(
  action: copra.FiniteTimeAction,
  easing: Easing,
): copra.FiniteTimeAction {
  if (easing instanceof NativeEasing) return easing.wrap(action);
  if (typeof easing?.easing === 'function')
    return new copra.ActionEase(action, (t) => easing.easing(t));
  warnOnce('easing: expected an easing, such as cc.easeSineOut().');
  return action;
}
