import {
  BlurEffect,
  ClippingNode,
  ClippingRectangleNode,
  EffectNode,
  Mat4,
  Node,
  Random,
  readDrawCalls,
  Rect,
  RenderTexture,
  Sprite,
  Texture2D,
} from 'copra';
import { expect, test } from 'vitest';
import {
  browserGame,
  canvasPicture,
  countDifferences,
  countGlObjects,
  expectColor,
  loseAndRestoreContext,
} from '../support/browser.js';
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
  WHITE,
  wrongPixels,
} from './scenery.js';

const rectangle = (...sides) => new ClippingRectangleNode(new Rect(...sides));

test('an upright rectangle cuts at the same pixels as a quad of its size covers', () => {
  const { scene, picture } = browserGame();
  const clip = nest(rectangle(20.3, 30.8, 100.4, 50), box(RED));
  nest(scene, clip);
  const clipped = picture();
  clip.removeFromParent();
  nest(scene, box(RED, 20.3, 30.8, 100.4, 50));
  expect(countDifferences(clipped, picture())).toBe(0);
});

test.for([0, 30, 90, 180])(
  'a mirrored rectangle turned by %i° clips as Canvas 2D does',
  (degrees) => {
    const { scene, picture } = browserGame();
    const clip = nest(rectangle(-20, -10, 70, 40), box(RED, -200, -200, 400));
    clip.setPosition(100, 100);
    clip.setScale(-1, 1.5);
    clip.setRotation(degrees);
    nest(scene, clip, box(GREEN, 0, 0, 10));
    const expected = canvasPicture(200, 200, (context) => {
      context.fillStyle = '#0f0';
      context.fillRect(0, 0, 10, 10);
      context.translate(100, 100);
      context.rotate((-degrees * Math.PI) / 180);
      context.scale(-1, 1.5);
      context.fillStyle = '#f00';
      context.fillRect(-20, -10, 70, 40);
    });
    // Canvas 2D blends the pixels that an edge crosses.
    expect(countDifferences(picture(), expected, 170)).toBe(0);
  },
);

test('a rectangle turned in depth clips where it is hit', () => {
  const { scene, picture } = browserGame();
  const content = box(RED, -80, -80, 160);
  const clip = nest(rectangle(-50, -50, 100, 100), content);
  clip.setPosition(100, 100);
  clip.setRotation3D({ x: 0, y: 40, z: 0 });
  nest(scene, clip);
  expect(picture().at(100, 100)).toEqual([...RED, 255]);
  expect(wrongPixels(picture(), (x, y) => (content.hitTest({ x, y }) ? RED : BLACK))).toEqual([]);
});

test('a rectangle follows the camera and the bars around the scene', () => {
  const canvas = Object.assign(document.createElement('canvas'), { width: 300, height: 200 });
  const { scene, picture } = browserGame({ canvas, width: 100, height: 100 });
  const clip = nest(rectangle(0, 0, 30, 20), box(RED));
  nest(
    scene,
    new Custom((renderer) => {
      renderer.beginCamera(Mat4.createTranslation(10, 40));
      clip.visit(renderer);
    }),
  );
  expect(wrongPixels(picture(), (x, y) => (inBox(x, y, 70, 80, 60, 40) ? RED : BLACK))).toEqual([]);
});

test('a round clip in a scrolling list shows where both overlap, and its sibling is cut by the list alone', () => {
  const { scene, picture } = browserGame();
  const round = nest(new ClippingNode(new Disc(100, 100, 40)), box(RED));
  const content = nest(new Node(), round, box(GREEN, 10, 90, 40));
  nest(scene, nest(rectangle(0, 0, 200, 130), content));
  content.setPositionY(20);
  const colorAt = (x, y) =>
    y > 130 ? BLACK : inBox(x, y, 10, 110, 40) ? GREEN : inDisc(x, y, 100, 120, 40) ? RED : BLACK;
  expect(wrongPixels(picture(), colorAt)).toEqual([]);
});

test('a clip and its content with a global z of their own are still clipped', () => {
  const { scene, picture } = browserGame();
  const clip = nest(new ClippingNode(new Disc(100, 100, 40)), box(RED));
  clip.setGlobalZOrder(5);
  clip.children[0].setGlobalZOrder(7);
  nest(scene, clip, box(BLUE));
  expect(wrongPixels(picture(), (x, y) => (inDisc(x, y, 100, 100, 40) ? RED : BLUE))).toEqual([]);
});

test('an alpha threshold makes a picture’s shape the stencil, for drawing and for hits', () => {
  const { scene, picture } = browserGame();
  const canvas = new OffscreenCanvas(200, 200);
  const context = canvas.getContext('2d');
  context.fillRect(0, 0, 100, 100);
  context.fillStyle = '#0004';
  context.fillRect(100, 0, 100, 100);
  const stencil = new Sprite(new Texture2D(canvas));
  stencil.setPosition(100, 100);
  const content = box(RED);
  const clip = nest(new ClippingNode(stencil), content);
  nest(scene, clip);
  const points = [
    [50, 150],
    [150, 150],
    [50, 50],
  ];
  for (const [threshold, shown] of [
    [1, [true, true, true]],
    [0.1, [true, true, false]],
    [0.5, [true, false, false]],
  ]) {
    clip.setAlphaThreshold(threshold);
    const { at } = picture();
    expect(points.map(([x, y]) => at(x, y)[0] === 255)).toEqual(shown);
    expect(points.map(([x, y]) => content.hitTest({ x, y }))).toEqual(shown);
  }
});

test('without a stencil nothing shows, or everything when inverted', () => {
  const { scene, picture } = browserGame();
  const clip = nest(new ClippingNode(), box(RED));
  nest(scene, clip);
  expectColor(picture().at(9, 9), BLACK);
  clip.setInverted(true);
  expectColor(picture().at(9, 9), RED);
});

/** A random tree of clips, some in stencils, with the function that says what it paints. */
function randomClips(
  random,
  depth,
  stencilDepth = 0,
  color = [random.integer(9, 255), random.integer(9, 255), 99],
) {
  const [x, y, size] = [random.integer(10, 54), random.integer(10, 54), random.integer(12, 30)];
  if (depth === 0)
    return [
      box(color, x - size, y - size, 2 * size),
      (px, py) => inBox(px, py, x - size, y - size, 2 * size) && color,
    ];
  const parts = [0, 1].map(() => randomClips(random, depth - 1, stencilDepth));
  const kind = random.integer(0, 3);
  let clip, admits;
  if (kind === 0) {
    clip = rectangle(x - size, y - size, 2 * size, 2 * size);
    admits = (px, py) => inBox(px, py, x - size, y - size, 2 * size);
  } else {
    const [stencil, covers] =
      kind === 1 && stencilDepth < 2
        ? randomClips(random, stencilDepth === 0 ? 2 : 0, 2)
        : [new Disc(x, y, size), (px, py) => inDisc(px, py, x, y, size)];
    const inverted = random.integer(0, 2) === 0;
    clip = new ClippingNode(stencil);
    clip.setInverted(inverted);
    admits = (px, py) => Boolean(covers(px, py)) !== inverted;
  }
  nest(clip, ...parts.map(([node]) => node));
  return [clip, (px, py) => admits(px, py) && (parts[1][1](px, py) || parts[0][1](px, py))];
}

test('random nests of clips, inverted and within stencils, paint what geometry says, on screen and off', () => {
  const { scene, picture } = browserGame({ width: 64, height: 64 });
  const canvas = new RenderTexture(64, 64);
  canvas.setPosition(32, 32);
  let painted = 0;
  for (let seed = 0; seed < 24; seed++) {
    const [tree, colorAt] = randomClips(new Random(seed), 3);
    scene.removeAllChildren();
    if (seed % 3 === 0) {
      canvas.clear();
      canvas.paint(tree);
      nest(scene, canvas);
    } else {
      nest(scene, seed % 3 === 1 ? tree : nest(new EffectNode(new BlurEffect(0)), tree));
    }
    const shown = picture();
    expect(
      wrongPixels(shown, (x, y) => colorAt(x, y) || BLACK),
      `seed ${seed}`,
    ).toEqual([]);
    if (shown.data.includes(99)) painted++;
  }
  expect(painted).toBeGreaterThan(18);
});

test('an effect can be a stencil', () => {
  const { scene, picture } = browserGame();
  const clip = nest(
    new ClippingNode(nest(new EffectNode(new BlurEffect(3)), box(WHITE, -50, -50, 150, 300))),
    box(RED),
  );
  clip.setAlphaThreshold(0.5);
  nest(scene, clip);
  const { at } = picture();
  expect([at(98, 100)[0], at(101, 100)[0]]).toEqual([255, 0]);
});

test('stencils nest 63 deep; one more is refused, and the rest is drawn', () => {
  const { scene, picture, director } = browserGame();
  let inner = scene;
  for (let i = 0; i < 63; i++)
    inner = nest(inner, new ClippingNode(box(WHITE, i, 0, 100))).children[0];
  nest(inner, box(RED));
  nest(scene, box(GREEN, 150, 150, 50));
  const colorAt = (x, y) =>
    inBox(x, y, 62, 0, 38, 100) ? RED : inBox(x, y, 150, 150, 50) ? GREEN : BLACK;
  expect(wrongPixels(picture(), colorAt)).toEqual([]);
  nest(inner, new ClippingNode(box(WHITE)));
  expect(() => director.mainLoop(0)).toThrow('at most 63 deep');
  expect(readDrawCalls(director).length).toBeGreaterThan(63);
  inner.children[1].removeFromParent();
  expect(wrongPixels(picture(), colorAt)).toEqual([]);
});

test('clips make no GL objects in a steady frame, and work after a lost context', async () => {
  const { scene, picture, director, view } = browserGame();
  const hole = nest(new ClippingNode(new Disc(100, 100, 40)), box(RED));
  hole.setInverted(true);
  nest(scene, nest(rectangle(50, 50, 100, 100), hole));
  const before = picture();
  const counts = countGlObjects(view.gl);
  picture();
  expect(counts().made).toBe(0);
  await loseAndRestoreContext(director);
  expect(countDifferences(picture(), before)).toBe(0);
  expectColor(before.at(55, 55), RED);
});

test('many overlapping clips side by side each keep their own shape, whatever lies between', () => {
  const { scene, picture } = browserGame({ width: 64, height: 64 });
  for (let seed = 0; seed < 6; seed++) {
    const random = new Random(seed);
    const layers = Array.from({ length: 30 }, () => {
      const color = [random.integer(9, 255), random.integer(9, 255), 99];
      const [x, y, kind] = [random.integer(0, 60), random.integer(0, 60), random.integer(0, 12)];
      const square = (px, py) => inBox(px, py, x - 9, y - 9, 14) && color;
      const content = box(color, x - 9, y - 9, 14);
      if (kind === 0) return [content, square];
      const clip = nest(new ClippingNode(new Disc(x, y, 7)), content);
      clip.setInverted(kind === 1);
      const node = kind === 2 ? nest(rectangle(0, 0, 64, 64), clip) : clip;
      return [node, (px, py) => inDisc(px, py, x, y, 7) !== (kind === 1) && square(px, py)];
    });
    scene.removeAllChildren();
    nest(scene, ...layers.map(([node]) => node));
    const colorAt = (x, y) => layers.findLast(([, at]) => at(x, y))?.[1](x, y) ?? BLACK;
    expect(wrongPixels(picture(), colorAt), `seed ${seed}`).toEqual([]);
  }
});
