import * as copra from '../../index.ts';
import { transition } from './define.ts';

export { TransitionScene } from './define.ts';

export const {
  LEFT_OVER: TRANSITION_ORIENTATION_LEFT_OVER,
  RIGHT_OVER: TRANSITION_ORIENTATION_RIGHT_OVER,
  UP_OVER: TRANSITION_ORIENTATION_UP_OVER,
  DOWN_OVER: TRANSITION_ORIENTATION_DOWN_OVER,
} = copra.TransitionScene.Orientation;

export const TransitionFade = transition(copra.TransitionFade);
export const TransitionRotoZoom = transition(copra.TransitionRotoZoom);
export const TransitionJumpZoom = transition(copra.TransitionJumpZoom);
export const TransitionShrinkGrow = transition(copra.TransitionShrinkGrow);
export const TransitionMoveInL = transition(copra.TransitionMoveInL);
export const TransitionMoveInR = transition(copra.TransitionMoveInR);
export const TransitionMoveInT = transition(copra.TransitionMoveInT);
export const TransitionMoveInB = transition(copra.TransitionMoveInB);
export const TransitionSlideInL = transition(copra.TransitionSlideInL);
export const TransitionSlideInR = transition(copra.TransitionSlideInR);
export const TransitionSlideInT = transition(copra.TransitionSlideInT);
export const TransitionSlideInB = transition(copra.TransitionSlideInB);
export const TransitionFlipX = transition(copra.TransitionFlipX);
export const TransitionFlipY = transition(copra.TransitionFlipY);
export const TransitionFlipAngular = transition(copra.TransitionFlipAngular);
export const TransitionZoomFlipX = transition(copra.TransitionZoomFlipX);
export const TransitionZoomFlipY = transition(copra.TransitionZoomFlipY);
export const TransitionZoomFlipAngular = transition(copra.TransitionZoomFlipAngular);
