import { ClippingNode, FlipX3D, NodeGrid, RenderTexture, Scene } from 'copra';
import { expect, test } from 'vitest';
import {
  BLACK,
  BLUE,
  box,
  Disc,
  GREEN,
  inBox,
  inDisc,
  nest,
  RED,
  wrongPixels,
} from '../effects/scenery.js';
import {
  browserGame,
  countDifferences,
  countGlObjects,
  loseAndRestoreContext,
} from '../support/browser.js';
import { classes } from './support.js';

/** Degrees clockwise from twelve, about the middle of the screen. */
const bearing = (x, y) => ((Math.atan2(x - 100, y - 100) * 180) / Math.PI + 360) % 360;

/** Where the new scene shows, 0.4 of the way through. */
const WIPES = {
  ProgressRadialCW: (x, y) => bearing(x, y) < 144,
  ProgressRadialCCW: (x, y) => bearing(x, y) > 216,
  ProgressHorizontal: (x) => x < 80,
  ProgressVertical: (_, y) => y > 120,
  ProgressInOut: (x, y) => inBox(x, y, 60, 60, 80),
  ProgressOutIn: (x, y) => !inBox(x, y, 40, 40, 120),
};
/** A point that the new scene has reached halfway, and one that the old still has. */
const SWEEPS = {
  PageTurn: [190, 10, 5, 195],
  FadeTR: [8, 8, 192, 192],
  FadeBL: [192, 192, 8, 8],
  FadeUp: [100, 8, 100, 192],
  FadeDown: [100, 192, 100, 8],
};
const NAMES = [
  'CrossFade',
  'TurnOffTiles',
  'SplitRows',
  'SplitCols',
  ...Object.keys({ ...WIPES, ...SWEEPS }),
];

/** One game serves many transitions, since each context takes long to compile its shaders. */
function theatre() {
  const game = browserGame();
  const { director } = game;

  /** Goes to the first frame of a transition that lasts a second. */
  function begin(name, from = box(RED), to = box(BLUE), backwards = false) {
    director.replaceScene(nest(new Scene(), from));
    director.mainLoop(0);
    director.replaceScene(new classes[`Transition${name}`](1, nest(new Scene(), to), backwards));
    director.mainLoop(0);
  }

  function after(seconds) {
    director.mainLoop(seconds);
    return game.picture();
  }

  return { ...game, begin, after };
}

test('each goes from just the old scene to just the new one, and makes no GL object on the way', () => {
  const { begin, after, director, view } = theatre();
  const count = countGlObjects(view.gl);
  director.setClearColor({ r: 0, g: 255, b: 0 });
  for (const [name, backwards] of [...NAMES.map((each) => [each, false]), ['PageTurn', true]]) {
    begin(name, box(RED, 0, 0, 120), box(BLUE, 80, 80, 120), backwards);
    expect(
      wrongPixels(after(0), (x, y) => (inBox(x, y, 0, 0, 120) ? RED : GREEN)),
      name,
    ).toEqual([]);
    director.mainLoop(0.3);
    const { made } = count();
    const last = after(0.69999);
    expect(count().made, name).toBe(made);
    expect(director.getRunningScene()).toBeInstanceOf(classes.TransitionScene);
    // The last tile goes out only at the very end.
    const spare = name === 'TurnOffTiles' ? 17 * 17 : 0;
    expect(countDifferences(last, after(1)), name).toBeLessThanOrEqual(spare);
  }
});

test('each wipe uncovers its own shape, also after the screen has changed', () => {
  const { begin, after, director } = theatre();
  for (const [name, isNew] of Object.entries(WIPES)) {
    const seen = (x, y) => (isNew(x, y) ? BLUE : RED);
    director.setDesignResolutionSize(200, 200);
    begin(name);
    expect(wrongPixels(after(0.4), seen), name).toEqual([]);
    director.setDesignResolutionSize(100, 100);
    expect(wrongPixels(after(0), seen), name).toEqual([]);
  }
});

test('page turns and fades uncover the new scene from their own side', () => {
  const { begin, after } = theatre();
  for (const [name, [newX, newY, oldX, oldY]] of Object.entries(SWEEPS)) {
    begin(name);
    const { at } = after(0.5);
    expect([at(newX, newY), at(oldX, oldY)], name).toEqual(
      [BLUE, RED].map((color) => [...color, 255]),
    );
  }
});

test('a split parts the old scene, and then closes the new one', () => {
  const { begin, after } = theatre();
  // When the ease has got a quarter of the way, the strips are half out.
  const time = Math.cbrt(0.5) / 2;
  const rows = (color) => (x, y) => (x < 100 === (y < 200 / 3 || y > 400 / 3) ? color : BLACK);
  begin('SplitRows');
  expect(wrongPixels(after(time), rows(RED))).toEqual([]);
  expect(wrongPixels(after(1 - 2 * time), rows(BLUE))).toEqual([]);
  begin('SplitCols');
  expect(wrongPixels(after(time), (x, y) => rows(RED)(y, x))).toEqual([]);
});

test('a cross-fade is the weighted mean of the two scenes, where they are empty or translucent too', async () => {
  const { begin, after, director } = theatre();
  begin('CrossFade', box(RED, 0, 0, 120), box([0, 0, 255, 128], 80, 80, 120));
  const mean = (x, y) => [inBox(x, y, 0, 0, 120) ? 191 : 0, 0, inBox(x, y, 80, 80, 120) ? 32 : 0];
  expect(wrongPixels(after(0.25), mean)).toEqual([]);
  await loseAndRestoreContext(director);
  expect(wrongPixels(after(0), mean)).toEqual([]);
});

test('a clip in a render texture in a grid shows in a transition, also after a lost context', async () => {
  const { begin, after, director } = theatre();
  const disc = (x, y) => (inDisc(x, y, 50, 70, 25) ? GREEN : BLACK);
  // The lowest third has gone left by 20, and the next has gone right.
  const split = (x, y) => disc(y < 200 / 3 ? x + 20 : x - 20, y);
  for (const [name, time, seen] of [
    ['ProgressHorizontal', 0.2, (x, y) => (x < 40 ? BLUE : disc(x, y))],
    ['SplitRows', Math.cbrt(0.1) / 2, split],
  ]) {
    const clip = nest(new ClippingNode(new Disc(50, 70, 25)), box(GREEN));
    const canvas = nest(new RenderTexture(100, 100), clip);
    canvas.setAutoDraw(true);
    canvas.setPosition(150, 50);
    const mirror = nest(new NodeGrid(), canvas);
    mirror.runAction(new FlipX3D(0));
    begin(name, mirror);
    expect(wrongPixels(after(time), seen), name).toEqual([]);
    await loseAndRestoreContext(director);
    expect(wrongPixels(after(0), seen), name).toEqual([]);
  }
});
