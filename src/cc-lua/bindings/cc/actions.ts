import * as base from '../../../cc/actions/action.ts';
import * as composite from '../../../cc/actions/composite.ts';
import { timed } from '../../../cc/actions/define.ts';
import { ActionEase, eases } from '../../../cc/actions/eases.ts';
import { simpleActions } from '../../../cc/actions/simple.ts';
import { Animate, CallFunc, Follow } from '../../../cc/actions/special.ts';
import { make } from '../../../cc/base/class.ts';
import { ProgressFromTo, ProgressTo } from '../../../cc/drawing/progress-timer.ts';
import * as grids from '../../../cc/effects/grids.ts';
import * as copra from '../../../index.ts';
import type { LuaTable } from '../../../lua/bridge/callbacks.ts';
import { bind, bindEach } from '../bridge/definition.ts';
import { Ref } from './ref.ts';

const { Sequence, Spawn, Repeat, RepeatForever, ReverseTime, TargetedAction, Speed } = composite;
const { Show, Hide, ToggleVisibility, RemoveSelf, FlipX, FlipY, Place, ...tweens } = simpleActions;
const { NodeGrid: _, ...gridActions } = grids;
const asGiven = (...args: unknown[]): unknown[] => args;

/** @internal */
export const Action = bind(base.Action, Ref);
const FiniteTimeAction = bind(base.FiniteTimeAction, Action);
const ActionInstant = bind(base.ActionInstant, FiniteTimeAction);
const ActionInterval = bind(base.ActionInterval, FiniteTimeAction);
const Ease = bind(ActionEase, ActionInterval);

/** These take a `cc.vec3` too, to turn in depth. */
function turning(
  Flat: typeof tweens.RotateBy,
  Native: typeof copra.RotateTo | typeof copra.RotateBy,
) {
  const Deep = timed(Native, asGiven);
  const create = (duration: number, x: number | copra.Vec3, y?: number): base.ActionInterval =>
    typeof x === 'object' ? make(Deep, duration, x) : make(Flat, duration, x, y);
  return bind(Flat, ActionInterval, { statics: { create } });
}

function listOf(Type: typeof Sequence | typeof Spawn) {
  const createWithTwoActions = (...parts: base.Action[]): base.Action => make(Type, ...parts);
  return bind(Type, ActionInterval, { statics: { createWithTwoActions } });
}

/** @internal */
export const actionClasses = {
  ...{ Action, FiniteTimeAction, ActionInstant, ActionInterval, ActionEase: Ease },
  ...bindEach({ Show, Hide, ToggleVisibility, RemoveSelf, FlipX, FlipY, Place }, ActionInstant),
  ...bindEach({ ...tweens, ...gridActions, ProgressTo, ProgressFromTo, Animate }, ActionInterval),
  ...bindEach({ Repeat, RepeatForever, ReverseTime, TargetedAction }, ActionInterval),
  ...bindEach(
    {
      ResizeTo: timed(copra.ResizeTo, asGiven),
      ResizeBy: timed(copra.ResizeBy, asGiven),
      ActionFloat: timed(copra.ActionFloat, asGiven),
    },
    ActionInterval,
  ),
  ...bindEach(eases, Ease),
  ...bindEach({ Speed, Follow }, Action),
  Sequence: listOf(Sequence),
  Spawn: listOf(Spawn),
  RotateBy: turning(tweens.RotateBy, copra.RotateBy),
  RotateTo: turning(tweens.RotateTo, copra.RotateTo),
  TintTo: bind(tweens.TintTo, ActionInterval, {
    statics: {
      create(duration: number, r: number | copra.Rgb, g: number, b: number) {
        if (typeof r === 'object') ({ r, g, b } = r);
        return make(tweens.TintTo, duration, r, g, b);
      },
    },
  }),
  CallFunc: bind(CallFunc, ActionInstant, {
    statics: {
      create: (callback: (node: copra.Node, data?: LuaTable) => unknown, data?: LuaTable) =>
        make(CallFunc, (node: copra.Node) => (data ? callback(node, data) : callback(node))),
    },
  }),
};
