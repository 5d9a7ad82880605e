import { Action, ActionInstant, ActionInterval, FiniteTimeAction } from './action.ts';
import * as composite from './composite.ts';
import { withHelpers } from './define.ts';
import { ActionEase, eases } from './eases.ts';
import { ActionManager } from './manager.ts';
import { simpleActions } from './simple.ts';
import { ActionTween, Animate, CallFunc, Follow } from './special.ts';

const { Sequence, Spawn, Repeat, RepeatForever, ReverseTime, TargetedAction, Speed } = composite;

export const actions = {
  ...withHelpers({ Action, ActionInterval, ActionEase, ActionTween, Animate, CallFunc, Follow }),
  ...withHelpers({ Sequence, Spawn, Repeat, RepeatForever, ReverseTime, TargetedAction, Speed }),
  ...simpleActions,
  ...eases,
  ActionInstant,
  ActionManager,
  FiniteTimeAction,
};
