import {
  Color3B,
  Color4B,
  Color4F,
  DrawNode,
  MeshNode,
  MotionStreak,
  MoveBy,
  Node,
  ProgressFromTo,
  ProgressTimer,
  ProgressTo,
  Rect,
  Scale9Sprite,
  Sequence,
  SpriteFrame,
  TilingSprite,
} from 'copra';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { headlessGame, solidTexture } from '../support/headless.js';

const { WHITE } = Color3B;
const at = (x, y) => ({ x, y });

function staged(node) {
  const game = headlessGame();
  game.scene.addChild(node);
  const points = () => game.drawn().flatMap((shape) => shape.points);
  return { ...game, points, extent: () => Rect.around(points()) };
}

test('a line through any points, repeats and reversals included, stays near them', () => {
  const node = new DrawNode(8);
  const { points } = staged(node);
  const point = fc.record({
    x: fc.integer({ min: 100, max: 104 }),
    y: fc.constantFrom(100, 101, 150),
  });
  const property = fc.property(fc.array(point), fc.boolean(), (path, closed) => {
    node.clear();
    node.drawPoly(path, closed, WHITE);
    node.drawSolidPoly(path, WHITE);
    const around = new Rect(80, 80, 44, 90);
    expect(points().filter((corner) => !around.containsPoint(corner))).toEqual([]);
  });
  fc.assert(property, { seed: 1 });
});

/** How often a ring goes round a point. */
function turnsRound(ring, { x, y }) {
  const angles = ring.map((corner) => Math.atan2(corner.y - y, corner.x - x));
  const steps = angles.map((angle, i) => angle - angles.at(i - 1));
  const total = steps.reduce((sum, step) => sum + Math.atan2(Math.sin(step), Math.cos(step)), 0);
  return Math.round(total / (2 * Math.PI));
}

test('a polygon covers once what its points go round and its holes do not, however they cross', () => {
  const node = new DrawNode();
  const { points } = staged(node);
  // On a small grid, corners repeat and sides overlap. The scale leaves the soft edge no width.
  const corner = fc.record({ x: fc.nat(4), y: fc.nat(4) });
  const ring = fc.array(corner, { minLength: 3, maxLength: 9 });
  const probes = Array.from({ length: 144 }, (_, i) =>
    at((i % 12) / 3 + 0.1013, Math.floor(i / 12) / 3 + 0.1789),
  );
  node.setScale(1e5);
  const property = fc.property(ring, fc.array(ring, { maxLength: 2 }), (outline, holes) => {
    node.clear();
    node.drawSolidPoly(outline, WHITE, holes);
    // It keeps the drawing in view.
    node.drawPoint(at(0, 0), 1e-4, WHITE);
    const corners = points().map(({ x, y }) => at(x / 1e5, y / 1e5));
    const triangles = corners.flatMap((_, i) => (i % 3 ? [] : [corners.slice(i, i + 3)]));
    const layers = probes.map(
      (probe) => triangles.filter((each) => turnsRound(each, probe)).length,
    );
    const inside = (probe) =>
      turnsRound(outline, probe) && !holes.some((hole) => turnsRound(hole, probe));
    expect(layers).toEqual(probes.map((probe) => (inside(probe) ? 1 : 0)));
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('a cloud of points is refused as a polygon, and a long coast is not', () => {
  const node = new DrawNode();
  const cloud = Array.from({ length: 5000 }, (_, i) => at(Math.sin(i * i), Math.cos(i ** 3)));
  expect(() => node.drawSolidPoly(cloud, WHITE)).toThrow(/drawSolidPoly: .* cross more than/);
  node.drawSolidPoly(
    [at(500, 0), at(0, 0), ...cloud.map(({ y }, i) => at(i / 10, 100 + y))],
    WHITE,
  );
  expect(staged(node).extent().width).toBeGreaterThan(499);
});

test('a spline passes through its points', () => {
  const node = new DrawNode(0.1);
  const stops = [at(100, 100), at(200, 300), at(400, 120), at(500, 400)];
  node.drawCatmullRom(stops, 30, WHITE);
  const corners = staged(node).points();
  for (const { x, y } of stops) {
    expect(Math.min(...corners.map((p) => Math.hypot(p.x - x, p.y - y)))).toBeLessThan(0.6);
  }
});

test('a border reaches its width to each side, and shapes stay until they are cleared', () => {
  const node = new DrawNode();
  const { extent, points } = staged(node);
  node.drawPolygon([at(100, 100), at(200, 100), at(200, 200), at(100, 200)], WHITE, 5, WHITE);
  expect(extent()).toEqual(new Rect(94.5, 94.5, 111, 111));
  node.drawPoint(at(300, 150), 4, WHITE);
  expect(extent()).toEqual(new Rect(94.5, 94.5, 208, 111));
  node.clear();
  expect(points()).toEqual([]);
});

test('of a long drawing, only the part near the view is drawn', () => {
  const node = new DrawNode();
  for (let i = 0; i < 20_000; i++) node.drawDot(at(i * 20, 100), 5, WHITE);
  node.setPositionX(-200_000);
  const { x, width } = staged(node).extent();
  expect([x < 0, x + width > 960, width < 6000]).toEqual([true, true, true]);
});

test('a bad shape is refused by name, and the rest of the drawing stays', () => {
  const node = new DrawNode();
  node.drawDot(at(50, 50), 9, WHITE);
  const { points } = staged(node);
  const before = points();
  const triangle = [at(0, 0), at(90, 0), at(0, 90)];
  expect(() => node.drawDot(at(NaN, 1), 4, WHITE)).toThrow(/drawDot: .*\{x: NaN, y: 1\}/);
  expect(() => node.drawDot(at(1, 1), -4, WHITE)).toThrow(/radius/);
  expect(() => node.drawLine(at(1, 1), at(2, 2), 'red')).toThrow(/drawLine: expected a colour/);
  expect(() => node.drawSolidPoly(triangle, 3, WHITE)).toThrow(/drawSolidPoly: expected a colour/);
  expect(() => node.drawPolygon(triangle, WHITE, 2, { r: 1 })).toThrow(/expected a colour/);
  expect(() => node.drawPolygon(triangle, 3, WHITE, 2, WHITE)).toThrow(/expected a colour/);
  expect(() => node.drawSolidPoly(triangle, WHITE, triangle)).toThrow(/array of points/);
  expect(() => node.drawCatmullRom(triangle, 1e9, WHITE)).toThrow(/segments must be 1 to/);
  expect(() => node.setLineJoin('bevel')).toThrow(/"miter" or "round"/);
  expect(points()).toEqual(before);
});

test('a Color4F means the same to every call, and refuses channels of 0-255', () => {
  const node = new Node();
  node.setColor(new Color4F(1, 0.5, 0));
  expect(node.getColor()).toEqual(new Color3B(255, 128, 0));
  expect(new Color4F(Color3B.BLUE, 0.2).equals(new Color4B(0, 0, 255, 51))).toBe(true);
  expect(() => new Color4F(255, 0, 0)).toThrow(/use Color4B/);
});

test('a nine-slice sprite keeps its size and insets when its picture changes', () => {
  const panel = new Scale9Sprite(solidTexture(undefined, 30));
  expect(panel.getCapInsets()).toEqual(new Rect(10, 10, 10, 10));
  panel.setInsetLeft(4);
  panel.setPreferredSize({ width: 200, height: 90 });
  const next = solidTexture(undefined, 40);
  panel.setSpriteFrame(next);
  expect(panel.getCapInsets()).toEqual(new Rect(4, 10, 26, 20));
  const { drawn, extent } = staged(panel);
  expect(extent()).toEqual(new Rect(-100, -45, 200, 90));
  expect(drawn()[0].texture).toBe(next);
  expect(() => panel.setCapInsets(new Rect(10, 10, 35, 5))).toThrow(
    /not inside the picture, which is 40 × 40/,
  );
  expect(panel.getInsetLeft()).toBe(4);
});

test('every nine-slice sprite of a crowd is in the draw list, where it belongs', () => {
  const texture = solidTexture(undefined, 30);
  const crowd = new Node();
  for (let i = 0; i < 100; i++) {
    const panel = new Scale9Sprite(texture);
    panel.setContentSize(50, 100 + i);
    panel.setPosition(100 + i, 300);
    crowd.addChild(panel);
  }
  const shapes = staged(crowd).drawn();
  for (const panel of crowd.getChildren()) {
    const points = shapes.flatMap((shape) => (shape.node === panel ? shape.points : []));
    expect(Rect.around(points).size).toEqual(panel.getContentSize());
    expect(Rect.around(points).origin).toEqual(panel.getBoundingBox().origin);
  }
});

test('a vast tiling sprite costs only the tiles in view, and too many of those are refused', () => {
  const frame = new SpriteFrame(solidTexture(undefined, 128), new Rect(0, 0, 64, 64));
  const floor = new TilingSprite(frame, { width: 1e6, height: 1e6 });
  const { extent, step, points } = staged(floor);
  expect(extent().width).toBeLessThanOrEqual(960 + 128);
  floor.setTileScale(0.01);
  expect(step).toThrow(/texture of its own/);
  floor.setSpriteFrame(frame.texture);
  expect(points()).toHaveLength(4);
  expect(() => floor.setTileScale(0)).toThrow(/above 0/);
});

test('a vast tiling sprite fills the view wherever it is, though its frame reaches past its size', () => {
  const [texture, rect] = [solidTexture(undefined, 128), new Rect(0, 0, 64, 64)];
  const floor = new TilingSprite(new SpriteFrame(texture, rect, false, at(-0.5, 0)));
  floor.setContentSize(1e5, 1e5);
  const { extent, points } = staged(floor);
  for (const x of [0, 20_000, -20_000]) {
    floor.setPositionX(x);
    expect(points()).not.toEqual([]);
    expect(extent().containsPoint(at(480, 320))).toBe(true);
  }
});

test('progress actions move a timer, which stays within 0-100', () => {
  const timer = new ProgressTimer(solidTexture());
  const { step, points } = staged(timer);
  expect(points()).toEqual([]);
  timer.setPercentage(20);
  timer.runAction(new Sequence(new ProgressTo(1, 60), new ProgressFromTo(1, 300, 0).reverse()));
  step();
  const seen = [0.5, 0.6, 0.5].map((dt) => {
    step({ dt });
    return Math.round(timer.getPercentage());
  });
  expect(seen).toEqual([40, 30, 100]);
  expect(() => timer.setPercentage(NaN)).toThrow(/setPercentage/);
  expect(() => timer.setType('pie')).toThrow(/"radial" or "bar"/);
  expect(() => new ProgressTimer()).toThrow(/Expected a name/);
  expect(() => new Node().runAction(new ProgressTo(1, 5))).toThrow(/Node has no percentage/);
});

test('a streak starts where it is first put, follows actions, and fades away at rest', () => {
  const streak = new MotionStreak(2, 7, 10);
  const { step, extent, points } = staged(streak);
  step({ frames: 3 });
  streak.setPosition(100, 100);
  streak.runAction(new MoveBy(1, at(200, 0)));
  step({ seconds: 1.1 });
  expect(extent()).toMatchObject({
    x: expect.closeTo(100, 3),
    y: 95,
    width: expect.closeTo(200, 3),
    height: 10,
  });
  step({ seconds: 2.1 });
  expect(points()).toEqual([]);

  streak.runAction(new MoveBy(0.5, at(0, 100)));
  step({ seconds: 0.6 });
  expect(extent().height).toBeGreaterThan(90);
  streak.reset();
  streak.setPosition(800, 500);
  step();
  expect(points()).toEqual([]);
});

test('a streak that changes parent leaves no ribbon from where it was', () => {
  const streak = new MotionStreak(2, 1, 10);
  const { scene, step, points } = staged(streak);
  const other = new Node();
  scene.addChild(other);
  streak.setPosition(100, 100);
  step();
  streak.removeFromParentAndCleanup(false);
  streak.setPosition(500, 100);
  other.addChild(streak);
  step();
  expect(points()).toEqual([]);
});

test('bad geometry is refused by name, and a mesh keeps what it had', () => {
  const positions = [0, 0, 50, 0, 0, 50];
  const mesh = new MeshNode(null, { positions });
  expect(() => mesh.setGeometry({ positions: [1, 2, 3] })).toThrow(/x, y pairs/);
  expect(() => mesh.setGeometry({ positions, uvs: [0, 0] })).toThrow(/3 vertices need 6 uvs/);
  expect(() => mesh.setGeometry({ positions, indices: [0, 1, 3] })).toThrow(/no vertex 3 among 3/);
  expect(() => mesh.setGeometry({ positions, indices: [0, 1] })).toThrow(/three corners/);
  expect(() => mesh.setVertexPosition(1, 9, NaN)).toThrow(/finite/);
  expect(() => MeshNode.createGrid(solidTexture(), 0, 2)).toThrow(/whole cells/);
  expect(staged(mesh).extent()).toEqual(new Rect(0, 0, 50, 50));
});

test.for([
  ['timer', (texture) => new ProgressTimer(texture)],
  ['streak', (texture) => new MotionStreak(1, 1, 1, WHITE, texture)],
  ['mesh', (texture) => new MeshNode(texture)],
])('a %s holds its texture only while it runs', ([, make]) => {
  const texture = solidTexture();
  const node = make(texture);
  staged(node);
  expect(texture.getReferenceCount()).toBe(1);
  node.removeFromParent();
  expect(texture.getReferenceCount()).toBe(0);
});
