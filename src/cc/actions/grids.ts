/** The actions of a `NodeGrid`. They take the same arguments in both engines. */
import * as copra from '../../index.ts';
import { instant, timed, withHelpers } from './define.ts';

const asGiven = (...args: unknown[]): unknown[] => args;

export const gridActions = withHelpers({
  Waves: timed(copra.Waves, asGiven),
  Waves3D: timed(copra.Waves3D, asGiven),
  Liquid: timed(copra.Liquid, asGiven),
  Ripple3D: timed(copra.Ripple3D, asGiven),
  Twirl: timed(copra.Twirl, asGiven),
  Lens3D: timed(copra.Lens3D, asGiven),
  Shaky3D: timed(copra.Shaky3D, asGiven),
  FlipX3D: timed(copra.FlipX3D, asGiven),
  FlipY3D: timed(copra.FlipY3D, asGiven),
  PageTurn3D: timed(copra.PageTurn3D, asGiven),
  ShakyTiles3D: timed(copra.ShakyTiles3D, asGiven),
  ShatteredTiles3D: timed(copra.ShatteredTiles3D, asGiven),
  ShuffleTiles: timed(copra.ShuffleTiles, asGiven),
  TurnOffTiles: timed(copra.TurnOffTiles, asGiven),
  WavesTiles3D: timed(copra.WavesTiles3D, asGiven),
  JumpTiles3D: timed(copra.JumpTiles3D, asGiven),
  FadeOutTRTiles: timed(copra.FadeOutTRTiles, asGiven),
  FadeOutBLTiles: timed(copra.FadeOutBLTiles, asGiven),
  FadeOutUpTiles: timed(copra.FadeOutUpTiles, asGiven),
  FadeOutDownTiles: timed(copra.FadeOutDownTiles, asGiven),
  SplitRows: timed(copra.SplitRows, asGiven),
  SplitCols: timed(copra.SplitCols, asGiven),
  StopGrid: instant(copra.StopGrid, asGiven),
  ReuseGrid: instant(copra.ReuseGrid, asGiven),
});
