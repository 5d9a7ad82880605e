/** The transitions that draw a scene into a texture. */
import * as copra from '../../index.ts';
import { transition } from '../transitions/define.ts';

export const TransitionCrossFade = transition(copra.TransitionCrossFade);
export const TransitionPageTurn = transition(copra.TransitionPageTurn);
export const TransitionTurnOffTiles = transition(copra.TransitionTurnOffTiles);
export const TransitionFadeTR = transition(copra.TransitionFadeTR);
export const TransitionFadeBL = transition(copra.TransitionFadeBL);
export const TransitionFadeUp = transition(copra.TransitionFadeUp);
export const TransitionFadeDown = transition(copra.TransitionFadeDown);
export const TransitionSplitCols = transition(copra.TransitionSplitCols);
export const TransitionSplitRows = transition(copra.TransitionSplitRows);
export const TransitionProgressRadialCW = transition(copra.TransitionProgressRadialCW);
export const TransitionProgressRadialCCW = transition(copra.TransitionProgressRadialCCW);
export const TransitionProgressHorizontal = transition(copra.TransitionProgressHorizontal);
export const TransitionProgressVertical = transition(copra.TransitionProgressVertical);
export const TransitionProgressInOut = transition(copra.TransitionProgressInOut);
export const TransitionProgressOutIn = transition(copra.TransitionProgressOutIn);
