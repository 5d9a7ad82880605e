export type { Curve } from '../timing/action-table.ts';
export { Action, FiniteTimeAction } from './action.ts';
export { BezierBy, type BezierConfig, BezierTo } from './bezier.ts';
export * from './color.ts';
export * from './ease.ts';
export { Follow } from './follow.ts';
export {
  ActionInstant,
  CallFunc,
  CallFuncN,
  Hide,
  Place,
  RemoveSelf,
  Show,
  ToggleVisibility,
} from './instant.ts';
export { ActionInterval, DelayTime } from './interval.ts';
export { JumpBy, JumpTo } from './jump.ts';
export { MoveBy, MoveTo, PathAction } from './move.ts';
export * from './named-eases.ts';
export { OrbitCamera } from './orbit.ts';
export { Repeat, RepeatForever } from './repeat.ts';
export * from './rotate.ts';
export * from './scale.ts';
export { Sequence } from './sequence.ts';
export { Spawn } from './spawn.ts';
export { Speed } from './speed.ts';
export * from './spline.ts';
export * from './tween.ts';
export { ActionWrapper, ReverseTime, TargetedAction } from './wrapper.ts';
