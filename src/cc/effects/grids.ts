/** `NodeGrid` and its actions. They take the same arguments in both engines. */
import * as copra from '../../index.ts';
import { nodeClass } from '../nodes/node.ts';
import { instant, timed, withHelpers } from '../actions/define.ts';

type Kept = Pick<
  copra.NodeGrid,
  'setTarget' | 'getGridRect' | 'setGridRect' | 'getGrid' | 'setGrid'
>;

export class NodeGrid extends nodeClass<Kept>(copra.NodeGrid) {
  override ctor(area?: copra.RectLike): void {
    if (area?.width) this.setGridRect(area);
  }
}

const asGiven = (...args: unknown[]): unknown[] => args;

export const {
  Waves,
  waves,
  Waves3D,
  waves3D,
  Liquid,
  liquid,
  Ripple3D,
  ripple3D,
  Twirl,
  twirl,
  Lens3D,
  lens3D,
  Shaky3D,
  shaky3D,
  FlipX3D,
  flipX3D,
  FlipY3D,
  flipY3D,
  PageTurn3D,
  pageTurn3D,
  ShakyTiles3D,
  shakyTiles3D,
  ShatteredTiles3D,
  shatteredTiles3D,
  ShuffleTiles,
  shuffleTiles,
  TurnOffTiles,
  turnOffTiles,
  WavesTiles3D,
  wavesTiles3D,
  JumpTiles3D,
  jumpTiles3D,
  FadeOutTRTiles,
  fadeOutTRTiles,
  FadeOutBLTiles,
  fadeOutBLTiles,
  FadeOutUpTiles,
  fadeOutUpTiles,
  FadeOutDownTiles,
  fadeOutDownTiles,
  SplitRows,
  splitRows,
  SplitCols,
  splitCols,
  StopGrid,
  stopGrid,
  ReuseGrid,
  reuseGrid,
} = withHelpers({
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
