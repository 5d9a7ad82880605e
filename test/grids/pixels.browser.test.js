import {
  ClippingNode,
  EffectNode,
  FlipX3D,
  FlipY3D,
  GreyEffect,
  Grid3D,
  Mat4,
  Node,
  NodeGrid,
  PageTurn3D,
  Random,
  Rect,
  RenderTexture,
  ResolutionPolicy,
  ShuffleTiles,
  SplitCols,
  SplitRows,
  Sprite,
  TiledGrid3D,
  TurnOffTiles,
} from 'copra';
import { expect, onTestFinished, test, vi } from 'vitest';
import {
  BLACK,
  BLUE,
  box,
  Custom,
  Disc,
  GREEN,
  inBox,
  inDisc,
  nest,
  RED,
  textureOf,
  WHITE,
  wrongPixels,
} from '../effects/scenery.js';
import {
  browserGame,
  countDifferences,
  countGlObjects,
  expectColor,
  loseAndRestoreContext,
} from '../support/browser.js';
import { ACTIONS, classes, makeAction, play } from './support.js';

const ODD = { width: 7, height: 11 };

/** A sprite with a hard edge at every texel. */
function noise(size) {
  const random = new Random(5);
  const line = () => Array.from({ length: size }, () => random.pick([RED, GREEN, BLUE, WHITE]));
  const sprite = new Sprite(textureOf(Array.from({ length: size }, line)));
  sprite.setAnchorPoint(0, 0);
  return sprite;
}

function quarters(size = 200) {
  const half = size / 2;
  return [RED, GREEN, BLUE, WHITE].map((color, i) =>
    box(color, (i % 2) * half, (i >> 1) * half, half),
  );
}

/** What `quarters` shows at a point. */
function quarterAt(x, y, size = 200) {
  if (!inBox(x, y, 0, 0, size)) return BLACK;
  return [RED, GREEN, BLUE, WHITE][(2 * x > size) + 2 * (2 * y > size)];
}

/** Like `wrongPixels`, for a picture that has been resampled, and so has soft edges. */
function wrongInside(picture, colorAt) {
  const shown = (x, y) => {
    const around = [-1, 1].flatMap((dx) => [-1, 1].map((dy) => String(colorAt(x + dx, y + dy))));
    return around.every((color) => color === around[0]) ? colorAt(x, y) : [];
  };
  return wrongPixels(picture, shown);
}

function gridGame(node = nest(new NodeGrid(), ...quarters()), options = {}) {
  const game = browserGame(options);
  nest(game.scene, node);
  function shown(action, seconds) {
    play(game.director, node, action, seconds);
    return game.picture();
  }
  return { ...game, node, shown };
}

function activate(node, grid) {
  grid.setActive(true);
  node.setGrid(grid);
}

test.for(Object.values(ResolutionPolicy))(
  'an untouched grid changes no pixel under %s, at a pixel ratio of 2',
  (policy) => {
    const canvas = document.body.appendChild(document.createElement('canvas'));
    vi.stubGlobal('devicePixelRatio', 2);
    onTestFinished(() => {
      canvas.remove();
      vi.unstubAllGlobals();
    });
    canvas.style.cssText = 'width: 171px; height: 113px';
    const node = nest(new NodeGrid(), noise(64));
    node.setScale(2.37);
    // No edge of a texel may lie on a pixel's very centre, where rounding would decide.
    node.setPosition(-13.304, 70.104);
    const { director, picture } = gridGame(node, { canvas });
    director.setDesignResolutionSize(200, 200, policy);
    const plain = picture();
    expect(plain.width).toBe(342);
    // Larger than the sprite, and partly off the screen.
    const rect = new Rect(-2, -2, 68, 68);
    for (const grid of [new Grid3D(ODD), new TiledGrid3D(ODD), new Grid3D(ODD, rect)]) {
      activate(node, grid);
      expect(countDifferences(picture(), plain, 0)).toBe(0);
    }
  },
);

test.for([null, new Rect(0, 0, 60, 60)])(
  'a page turn starts from the picture just where it was, wherever its node is',
  (rect) => {
    const node = nest(new NodeGrid(rect), noise(60));
    node.setPosition(113, 71);
    const { picture, shown } = gridGame(node);
    const plain = picture();
    expect(countDifferences(shown(new PageTurn3D(1, ODD), 0), plain, 0)).toBe(0);
    expect(countDifferences(shown(new PageTurn3D(1, ODD), 0.6), plain)).toBeGreaterThan(500);
  },
);

test('the turned part of a page covers the rest, though it is cut from earlier cells', () => {
  const { shown } = gridGame(undefined, { projection: 'orthographic' });
  // The green corner has been carried up and to the left, over the blue one.
  const { at } = shown(new PageTurn3D(1, { width: 40, height: 40 }), 0.75);
  expectColor(at(2, 70), GREEN);
  expectColor(at(180, 50), BLACK);
});

test('a flip is seen in perspective, and ends on the mirror image', () => {
  const { shown } = gridGame();
  const [squeeze, slope] = [Math.cos(Math.PI / 4), (0.5 * Math.sin(Math.PI / 4)) / (200 / 1.1566)];
  const seen = (x, y) => {
    const along = (x - 100) / (squeeze - (x - 100) * slope);
    return quarterAt(100 + along, 100 + (y - 100) * (1 + along * slope));
  };
  expect(wrongInside(shown(new FlipX3D(1), 0.25), seen)).toEqual([]);
  expect(wrongPixels(shown(new FlipX3D(1), 1), (x, y) => quarterAt(200 - x, y))).toEqual([]);
  expect(wrongPixels(shown(new FlipY3D(1), 1), (x, y) => quarterAt(x, 200 - y))).toEqual([]);
});

test('rows and columns slide apart by turns', () => {
  const { shown } = gridGame();
  const back = (across) => (Math.floor(across / 50) % 2 ? -60 : 60);
  expect(wrongPixels(shown(new SplitRows(1, 4), 0.3), (x, y) => quarterAt(x + back(y), y))).toEqual(
    [],
  );
  expect(wrongPixels(shown(new SplitCols(1, 4), 0.3), (x, y) => quarterAt(x, y + back(x)))).toEqual(
    [],
  );
});

test('a shuffle ends with every tile somewhere, and tiles go out at an even pace', () => {
  const { shown } = gridGame();
  const size = { width: 4, height: 4 };
  const tiles = ({ at }) =>
    Array.from({ length: 16 }, (_, i) => String(at(25 + (i % 4) * 50, 25 + (i >> 2) * 50)));
  const before = tiles(shown(new ShuffleTiles(1, size), 0));
  const after = tiles(shown(new ShuffleTiles(1, size), 1));
  expect(after).not.toEqual(before);
  expect(after.toSorted()).toEqual(before.toSorted());
  for (const t of [0, 0.25, 0.75, 1]) {
    const off = tiles(shown(new TurnOffTiles(1, size), t)).filter((tile) => tile === '0,0,0,255');
    expect(off).toHaveLength(16 * t);
  }
});

test.for([
  { way: 'TR', gone: [10, 10], left: [199, 199] },
  { way: 'BL', gone: [190, 190], left: [0, 0] },
  { way: 'Up', gone: [190, 10], left: [0, 199] },
  { way: 'Down', gone: [10, 190], left: [199, 0] },
])(
  'a fade towards $way starts whole, clears one end first, and leaves nothing',
  ({ way, gone, left }) => {
    const { shown } = gridGame();
    const fade = (t) => shown(new classes[`FadeOut${way}Tiles`](1, { width: 10, height: 10 }), t);
    expect(wrongPixels(fade(0), quarterAt)).toEqual([]);
    const { at } = fade(0.5);
    expectColor(at(...gone), BLACK);
    expectColor(at(...left), quarterAt(left[0] + 0.5, left[1] + 0.5));
    expect(wrongPixels(fade(1), () => BLACK)).toEqual([]);
  },
);

test('a rectangle turns and scales with its node, cuts what is outside, and brings in what was off screen', () => {
  const node = nest(
    new NodeGrid(new Rect(0, 0, 80, 80)),
    box(WHITE, -50, -50, 300),
    ...quarters(80),
  );
  node.setScale(2);
  node.setRotation(90);
  node.setPosition(20, 80);
  const { shown } = gridGame(node);
  const seen = (x, y) => quarterAt(80 - (80 - y) / 2, (x - 20) / 2, 80);
  expect(wrongPixels(shown(new FlipX3D(1), 1), seen)).toEqual([]);
});

test('a rectangle is right under a camera, and on a node that is tilted out of the plane', () => {
  const node = nest(new NodeGrid(new Rect(0, 0, 80, 80)), ...quarters(80));
  const { scene, picture } = browserGame();
  const look = (renderer) => {
    renderer.beginCamera(Mat4.createTranslation(-940, 50));
    node.visit(renderer, Mat4.createTranslation(1000, 0));
  };
  nest(scene, new Custom(look));
  for (const tilt of [null, Mat4.createRotationY(0.6)]) {
    node.setAdditionalTransform(tilt);
    node.setGrid(null);
    const plain = picture();
    expectColor(plain.at(70, 65), RED);
    activate(node, new Grid3D(ODD, node.getGridRect()));
    expect(wrongInside(picture(), plain.at)).toEqual([]);
  }
});

test('colour and opacity cascade through a grid once, and global z counts inside it', () => {
  const lifted = box(WHITE, 0, 0, 100);
  lifted.setGlobalZOrder(5);
  const { node, shown } = gridGame(nest(new NodeGrid(), lifted, box(BLUE, 0, 0, 100)));
  node.setColor({ r: 255, g: 128, b: 0 });
  node.setOpacity(128);
  expectColor(shown(new FlipX3D(1), 1).at(150, 50), WHITE);
  node.setCascadeColorEnabled(true);
  node.setCascadeOpacityEnabled(true);
  expectColor(shown(new FlipX3D(1), 1).at(150, 50), [128, 64, 0]);
});

test('grids nest in each other, in a clip, in an effect and in a render texture', () => {
  const inner = nest(new NodeGrid(new Rect(0, 0, 100, 100)), box(GREEN, 0, 0, 60, 30));
  const outer = nest(new NodeGrid(), inner);
  const canvas = nest(new RenderTexture(100, 100), nest(new EffectNode(new GreyEffect()), outer));
  canvas.setAutoDraw(true);
  canvas.setPosition(150, 50);
  const { scene, step, picture } = browserGame();
  nest(scene, nest(new ClippingNode(new Disc(200, 100, 50)), canvas));
  inner.runAction(new FlipX3D(0));
  outer.runAction(new FlipY3D(0));
  step();
  const seen = (x, y) =>
    inBox(x, y, 140, 70, 60, 30) && inDisc(x, y, 200, 100, 50) ? [182, 182, 182] : BLACK;
  expect(wrongPixels(picture(), seen)).toEqual([]);
});

test('a grid that is drawn twice in a frame is right both times', () => {
  const node = nest(new NodeGrid(new Rect(0, 0, 80, 80)), ...quarters(80));
  activate(node, new Grid3D(ODD, node.getGridRect()));
  const twice = nest(
    new Node(),
    node,
    new Custom((renderer) => node.visit(renderer, Mat4.createTranslation(100, 0))),
  );
  const { picture } = gridGame(twice);
  expect(wrongPixels(picture(), (x, y) => quarterAt(x % 100, y, 80))).toEqual([]);
});

test('a grid over the screen follows a change of its size', () => {
  const { shown, director, picture } = gridGame();
  shown(new FlipX3D(1), 1);
  director.setDesignResolutionSize(400, 400);
  expect(wrongPixels(picture(), (x, y) => quarterAt(400 - 2 * x, 2 * y))).toEqual([]);
});

test('no action makes a GL object, StopGrid frees the target, and a lost context changes nothing', async () => {
  const { shown, director, picture, view } = gridGame();
  picture();
  const count = countGlObjects(view.gl);
  shown(makeAction('Waves'), 0.3);
  const first = count();
  for (const name of ACTIONS) shown(makeAction(name), 0.3);
  expect(count()).toEqual(first);
  shown(new classes.StopGrid(), 0);
  expect(count().living).toBeLessThanOrEqual(first.living - 3);

  const before = shown(makeAction('PageTurn3D'), 0.5);
  await loseAndRestoreContext(director);
  expect(countDifferences(picture(), before, 0)).toBe(0);
});
