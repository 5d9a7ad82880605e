import * as copra from 'copra';

const SIZE = { width: 5, height: 4 };
const MIDDLE = { x: 100, y: 100 };

/** Each action's arguments after its duration. */
const ARGUMENTS = {
  Waves: [SIZE, 2, 10, true, true],
  Waves3D: [SIZE, 2, 20],
  Liquid: [SIZE, 2, 10],
  Ripple3D: [SIZE, MIDDLE, 90, 2, 60],
  Twirl: [SIZE, MIDDLE, 1, 2],
  Lens3D: [SIZE, MIDDLE, 90],
  Shaky3D: [SIZE, 5, true],
  FlipX3D: [],
  FlipY3D: [],
  PageTurn3D: [SIZE],
  ShakyTiles3D: [SIZE, 5, false],
  ShatteredTiles3D: [SIZE, 5, true],
  ShuffleTiles: [SIZE],
  TurnOffTiles: [SIZE],
  FadeOutTRTiles: [SIZE],
  FadeOutBLTiles: [SIZE],
  FadeOutUpTiles: [SIZE],
  FadeOutDownTiles: [SIZE],
  WavesTiles3D: [SIZE, 2, 20],
  JumpTiles3D: [SIZE, 2, 20],
  SplitRows: [4],
  SplitCols: [5],
};

export const classes = { ...copra };
export const ACTIONS = Object.keys(ARGUMENTS);

/** One that lasts a second, and suits a screen of 200 × 200. */
export const makeAction = (name) => classes[name].create(1, ...ARGUMENTS[name]);

/** Runs an action alone on a node, up to `seconds`. */
export function play(director, node, action, seconds) {
  node.stopAllActions();
  node.runAction(action);
  director.mainLoop(0);
  director.mainLoop(seconds);
}
