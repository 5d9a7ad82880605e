import { ClippingNode, Color3B, Color4B, DrawNode, Node, Random, Sprite, Vec2 } from 'copra';
import { expect, test } from 'vitest';
import {
  browserGame,
  canvasPicture,
  countDifferences,
  expectColor,
  solidTexture,
} from '../support/browser.js';

const { WHITE } = Color3B;
const HALF = new Color4B(255, 255, 255, 128);
const at = (x, y) => ({ x, y });
const ZIGZAG = [at(-35, -20), at(-15, 25), at(5, -20), at(20, 10), at(38, 12)];
const ARROW = [at(-35, -30), at(0, -15), at(35, -30), at(30, 30), at(-30, 33)];
const STAR = [0, 2, 4, 1, 3].map((i) => at(38 * Math.sin(i * 1.2566), 38 * Math.cos(i * 1.2566)));
const BOW = [at(-30, -30), at(30, 30), at(30, -30), at(-30, 30)];
const HOLE = [at(-12, 0), at(12, 2), at(0, 20)];

function path(context, points, closed) {
  points.forEach(({ x, y }, i) => (i ? context.lineTo(x, y) : context.moveTo(x, y)));
  if (closed) context.closePath();
}

/** Points along a curve. Browsers only approximate the stroke of a curve, each in its own way. */
function bezier(...controls) {
  const along = ([first, ...rest], t) =>
    rest.length === 0
      ? first
      : Vec2.from(along([first, ...rest.slice(0, -1)], t)).lerp(along(rest, t), t);
  return Array.from({ length: 51 }, (_, i) => along(controls, i / 50));
}

function drawn(paint) {
  const game = browserGame();
  const node = new DrawNode(6);
  paint(node);
  game.scene.addChild(node);
  return { ...game, node };
}

/** The sum of the red channel, in whole pixels. */
const ink = ({ data }) => data.reduce((sum, value, i) => (i % 4 ? sum : sum + value), 0) / 255;

// Each shape in translucent white: how copra draws it, and how Canvas 2D does.
const SHAPES = {
  dot: [(n) => n.drawDot(at(3, 2), 30, HALF), (c) => c.arc(3, 2, 30, 0, 7), 'fill'],
  circle: [(n) => n.drawCircle(at(3, 2), 30, HALF), (c) => c.arc(3, 2, 30, 0, 7), 'stroke'],
  'solid rectangle': [
    (n) => n.drawSolidRect(at(30, 20), at(-25, -31), HALF),
    (c) => c.rect(-25, -31, 55, 51),
    'fill',
  ],
  rectangle: [
    (n) => n.drawRect(at(-25, -31), at(30, 20), HALF),
    (c) => c.rect(-25, -31, 55, 51),
    'stroke',
  ],
  'solid rounded rectangle': [
    (n) => n.drawSolidRoundedRect(at(-30, -20), at(30, 20), 99, HALF),
    (c) => c.roundRect(-30, -20, 60, 40, 20),
    'fill',
  ],
  'rounded rectangle with a line wider than its corners': [
    (n) => n.drawRoundedRect(at(-30, -20), at(30, 20), 2, HALF),
    (c) => c.roundRect(-30, -20, 60, 40, 2),
    'stroke',
  ],
  ellipse: [
    (n) => n.drawSolidCircle(at(0, 0), 20, 0, 90, 1.8, 1, HALF),
    (c) => c.ellipse(0, 0, 36, 20, 0, 0, 7),
    'fill',
  ],
  'five-pointed star': [(n) => n.drawSolidPoly(STAR, HALF), (c) => path(c, STAR, true), 'nonzero'],
  'bow tie': [(n) => n.drawSolidPoly(BOW, HALF), (c) => path(c, BOW, true), 'fill'],
  line: [
    (n) => n.drawLine(at(-30, -9), at(30, 20), HALF),
    (c) => path(c, [at(-30, -9), at(30, 20)]),
    'stroke',
  ],
  segment: [
    (n) => n.drawSegment(at(-25, -9), at(25, 20), 9, HALF),
    (c) => path(Object.assign(c, { lineWidth: 18, lineCap: 'round' }), [at(-25, -9), at(25, 20)]),
    'stroke',
  ],
  'mitered zigzag': [(n) => n.drawPoly(ZIGZAG, false, HALF), (c) => path(c, ZIGZAG), 'stroke'],
  'round zigzag': [
    (n) => {
      n.setLineJoin('round');
      n.setLineCap('round');
      n.drawPoly(ZIGZAG, false, HALF);
    },
    (c) => path(Object.assign(c, { lineJoin: 'round', lineCap: 'round' }), ZIGZAG),
    'stroke',
  ],
  'closed outline': [(n) => n.drawPoly(ARROW, true, HALF), (c) => path(c, ARROW, true), 'stroke'],
  'concave polygon with a hole': [
    (n) => n.drawSolidPoly(ARROW.toReversed(), HALF, [HOLE]),
    (c) => [ARROW, HOLE].forEach((ring) => path(c, ring, true)),
    'fill',
  ],
  'quadratic curve': [
    (n) => n.drawQuadBezier(at(-35, -20), at(0, 60), at(35, -20), 50, HALF),
    (c) => path(c, bezier(at(-35, -20), at(0, 60), at(35, -20))),
    'stroke',
  ],
  'cubic curve': [
    (n) => n.drawCubicBezier(at(-35, 0), at(-9, 60), at(9, -60), at(35, 0), 50, HALF),
    (c) => path(c, bezier(at(-35, 0), at(-9, 60), at(9, -60), at(35, 0))),
    'stroke',
  ],
};

test.for(Object.keys(SHAPES))(
  'a translucent %s matches Canvas 2D at any scale and angle',
  (name) => {
    const [paint, trace, how] = SHAPES[name];
    const { node, picture } = drawn(paint);
    node.setPosition(100.3, 99.6);
    for (const [scaleX, scaleY, degrees] of [
      [1, 1, 0],
      [2.2, 2.2, 20],
      [0.4, 0.4, 65],
      [-2.2, 0.6, 10],
    ]) {
      node.setScale(scaleX, scaleY);
      node.setRotation(degrees);
      const expected = canvasPicture(200, 200, (context) => {
        context.translate(100.3, 99.6);
        context.rotate((-degrees * Math.PI) / 180);
        context.scale(scaleX, scaleY);
        context.fillStyle = context.strokeStyle = '#ffffff80';
        context.lineWidth = 6;
        trace(context);
        if (how === 'stroke') context.stroke();
        else context.fill(how === 'fill' ? 'evenodd' : how);
      });
      const actual = picture();
      // A hard edge is out by up to 64, and so is a second coat.
      expect(countDifferences(actual, expected, 44), `scale ${scaleX}`).toBeLessThanOrEqual(3);
      expect(Math.abs(ink(actual) / ink(expected) - 1)).toBeLessThan(0.04);
      expect(actual.data.some((value, i) => i % 4 === 0 && value > 130)).toBe(false);
    }
  },
);

test('a rectangle on whole pixels is sharp, and one between them is half covered', () => {
  const { node, picture } = drawn((n) => n.drawSolidRect(at(10, 10), at(50, 50), WHITE));
  const row = () => [9, 10, 11, 49, 50].map((x) => picture().at(x, 30)[0]);
  expectColor(row(), [0, 255, 255, 255, 0]);
  node.setPositionX(0.5);
  expectColor(row(), [0, 128, 255, 255, 128]);
});

test('a dot that is enlarged after it was first seen stays round, with an edge one pixel wide', () => {
  const { node, picture } = drawn((n) => n.drawDot(at(0, 0), 1, WHITE));
  node.setPosition(100, 100);
  picture();
  node.setScale(90);
  const image = picture();
  for (let y = 0.5; y < 200; y += 3) {
    for (let x = 0.5; x < 200; x++) {
      const coverage = Math.min(1, Math.max(0, 90.5 - Math.hypot(x - 100, y - 100)));
      if (Math.abs(image.at(x, y)[0] - 255 * coverage) > 32) expect.fail(`pixel ${x}, ${y}`);
    }
  }
});

test('a concave polygon that is drawn after a clear owes nothing to the one before', () => {
  const moved = (points) => points.map(({ x, y }) => at(x + 100, y + 100));
  const { node, picture } = drawn((n) => n.drawSolidPoly(moved(ARROW), HALF, [moved(HOLE)]));
  picture();
  node.clear();
  node.drawSolidPoly(moved(ARROW), HALF);
  const fresh = drawn((n) => n.drawSolidPoly(moved(ARROW), HALF));
  expect(countDifferences(picture(), fresh.picture())).toBe(0);
});

test('what is thinner than a pixel fades, and keeps its area', () => {
  const { node, picture } = drawn((n) => n.setLineWidth(0.25));
  node.drawLine(at(20, 30), at(180, 150), WHITE);
  expect(ink(picture()) / (200 * 0.25)).toBeCloseTo(1, 1);
  node.clear();
  node.drawSolidRect(at(20, 30.2), at(180, 30.5), WHITE);
  expect(ink(picture()) / (160 * 0.3)).toBeCloseTo(1, 1);
});

test('a thick line that doubles back over a short step covers what Canvas 2D covers', () => {
  const points = [at(30, 100), at(150, 100), at(152, 103), at(40, 110)];
  const { picture } = drawn((n) => {
    n.setLineWidth(30);
    n.setLineJoin('round');
    n.drawPoly(points, false, WHITE);
  });
  const expected = canvasPicture(200, 200, (context) => {
    path(
      Object.assign(context, { strokeStyle: 'white', lineWidth: 30, lineJoin: 'round' }),
      points,
    );
    context.stroke();
  });
  expect(countDifferences(picture(), expected, 128)).toBe(0);
});

test('shapes take the cascading tint, keep their order, and share a draw call with sprites', () => {
  const { scene, director, picture } = browserGame();
  const parent = new Node();
  parent.setCascadeOpacityEnabled(true);
  parent.setOpacity(128);
  const node = new DrawNode();
  node.setColor(Color3B.YELLOW);
  const random = new Random(1);
  for (let i = 0; i < 500; i++) node.drawDot(at(random.range(100, 200), 20), 3, Color3B.BLUE);
  node.drawDot(at(50, 150), 20, Color3B.MAGENTA);
  parent.addChild(node);
  scene.addChild(new Sprite(solidTexture()));
  scene.addChild(parent);
  scene.addChild(new Sprite(solidTexture()));
  expectColor(picture().at(50, 150), [128, 0, 0]);
  expect(director.getStats().drawCalls).toBe(1);
});

test('as a stencil, a shape lets through exactly the pixels whose centres it holds', () => {
  const stencil = new DrawNode();
  stencil.drawSolidRect(at(40, 50), at(100, 90), WHITE);
  const clip = new ClippingNode(stencil);
  clip.addChild(new Sprite(solidTexture(undefined, 400)));
  const { scene, picture } = browserGame();
  scene.addChild(clip);
  expect(ink(picture())).toBe(60 * 40);
  stencil.clear();
  stencil.drawDot(at(100, 100), 50, WHITE);
  expect(Math.abs(ink(picture()) - Math.PI * 50 ** 2)).toBeLessThan(30);
});

test('a polygon that is thinner than a pixel fades too', () => {
  const { picture } = drawn((node) =>
    node.drawSolidPoly([at(20, 50), at(180, 90), at(180, 90.2), at(20, 50.2)], WHITE),
  );
  expect(ink(picture()) / (160 * 0.2)).toBeCloseTo(1, 0);
});
