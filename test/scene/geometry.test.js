import {
  beginRectangleClip,
  BlendFunc,
  Color3B,
  DrawNode,
  GeometryNode,
  Label,
  Node,
  Random,
  readDrawList,
  Rect,
  RenderTexture,
  Scale9Sprite,
  setTextMeasurer,
  Sprite,
} from 'copra';
import { expect, onTestFinished, test } from 'vitest';
import * as internal from '../../src/support/internal.ts';
import { DRAWABLES, Immediate, populate } from '../support/drawables.js';
import { headlessGame, isCollected, solidTexture } from '../support/headless.js';

const SIZE = { width: 120, height: 120 };

/** A title that is shrunk to nothing is a point, which shows nothing. */
const isInSight = ({ points }) =>
  points.some(({ x, y }) => Math.hypot(x - points[0].x, y - points[0].y) > 1e-3) &&
  ['x', 'y'].every((axis) => points.some((p) => p[axis] > 1) && points.some((p) => p[axis] < 119));

/** Each quad and triangle in sight, as numbers. */
function factsOf(director, members) {
  return readDrawList(director)
    .flatMap((shape) =>
      shape.kind === 'quad'
        ? shape
        : Array.from({ length: shape.points.length / 3 }, (_, i) => ({
            ...shape,
            points: shape.points.slice(3 * i, 3 * i + 3),
          })),
    )
    .filter(isInSight)
    .map(({ node, points, color, blend, texture }) => [
      members.indexOf(node),
      texture.width,
      blend.dst,
      ...[color.r, color.g, color.b, color.a].map((channel) => channel / 50),
      ...points.flatMap(({ x, y }) => [x, y]),
    ]);
}

// A streak is made of its history, and so has no scene that is new to compare with.
const KINDS = Object.keys(DRAWABLES).filter((kind) => kind !== 'streak');

test.each([...KINDS.map((kind) => [kind, [kind]]), ['node of any kind', KINDS]])(
  'after any edits, a %s shows what a new one does when it is visited',
  (_, kinds) => {
    const [old, fresh] = [0, 1].map(() => headlessGame({ designSize: SIZE }));
    for (let seed = 1; seed <= 2; seed++) {
      old.scene.removeAllChildren();
      const count = Math.max(6, kinds.length);
      const kept = populate(old.scene, kinds, new Random(seed), count);
      for (let edits = 3; edits <= 48; edits += 3) {
        // The last frame lets text that was being zoomed come to rest.
        for (let i = 0; i < 4; i++) {
          if (i < 3) kept.edit();
          old.director.mainLoop(0);
        }
        const root = new Immediate();
        fresh.scene.removeAllChildren();
        fresh.scene.addChild(root);
        const naive = populate(root, kinds, new Random(seed), count);
        for (let i = 0; i < edits; i++) naive.edit();
        fresh.director.mainLoop(0);
        const [actual, expected] = [
          factsOf(old.director, kept.members),
          factsOf(fresh.director, naive.members),
        ];
        const isNear = (shape, i) =>
          shape.every((value, k) => Math.abs(value - expected[i][k]) < 0.03);
        expect(actual.length, `seed ${seed}, ${edits} edits`).toBe(expected.length);
        const wrong = actual.findIndex((shape, i) => !isNear(shape, i));
        expect(actual[wrong], `seed ${seed}, ${edits} edits`).toEqual(expected[wrong]);
      }
    }
  },
);

class Square extends GeometryNode {
  builds = 0;
  side = 10;

  constructor(texture = solidTexture()) {
    super();
    this.texture = texture;
  }

  buildDraw(geometry) {
    this.builds++;
    geometry.quads(this.texture).add(0, 0, this.side, this.side, new Rect(0, 0, 1, 1));
  }
}

class BoundedSquare extends Square {
  getDrawBounds() {
    return new Rect(0, 0, this.side, this.side);
  }
}

test('a node is built once, however it is moved, tinted, hidden or reordered, until it is invalidated', () => {
  const { scene, drawn } = headlessGame();
  const square = new Square();
  scene.addChild(square);
  for (const change of [
    () => square.setPosition(5000, 0),
    () => square.setPosition(100, 50),
    () => square.setVisible(false),
    () => square.setVisible(true),
    () => square.setLocalZOrder(3),
    () => square.setScale(2),
    () => square.setOpacity(51),
  ]) {
    change();
    drawn();
  }
  expect(square.builds).toBe(1);
  square.side = 30;
  square.invalidateDraw();
  square.invalidateDraw();
  expect(drawn()).toMatchObject([{ color: { a: 51 }, points: { 2: { x: 160, y: 110 } } }]);
  expect(square.builds).toBe(2);
  square.setBlendFunc(BlendFunc.ADDITIVE);
  expect(drawn()[0].blend).toEqual(BlendFunc.ADDITIVE);
});

test('a node that gives its bounds is not built while it is out of view or hidden', () => {
  const { scene, drawn } = headlessGame();
  const [far, hidden] = [new BoundedSquare(), new BoundedSquare()];
  far.setPosition(-5000, 0);
  hidden.setVisible(false);
  for (const square of [far, hidden]) scene.addChild(square);
  expect(drawn()).toEqual([]);
  expect([far.builds, hidden.builds]).toEqual([0, 0]);
  far.side = 5100;
  far.invalidateDraw();
  hidden.setVisible(true);
  expect(drawn().map(({ node }) => node)).toEqual([far, hidden]);
});

test('a node that gives no bounds is culled by what it has built', () => {
  const { scene, drawn } = headlessGame();
  const square = new Square();
  square.setPosition(-5000, 0);
  scene.addChild(square);
  expect(drawn()).toEqual([]);
  square.side = 5100;
  square.invalidateDraw();
  expect(drawn()).toHaveLength(1);
});

/** Far to the left, and long enough to reach into view. */
function reachingIn(square) {
  square.side = 5100;
  square.setPosition(-5000, 0);
  return square;
}

test('a node that is given another parent before its first frame is culled by its own geometry', () => {
  const { scene, drawn } = headlessGame();
  const [long, small, holder] = [reachingIn(new Square()), new Square(), new Node()];
  for (const node of [long, small, holder]) scene.addChild(node);
  long.removeFromParent();
  holder.addChild(long);
  expect(drawn().map(({ node }) => node)).toEqual([small, long]);
  expect(long.builds).toBe(1);
});

test('a node that sets its size as it builds is culled by its own geometry', () => {
  class SizedSquare extends Square {
    buildDraw(geometry) {
      super.buildDraw(geometry);
      this.setContentSize(this.side, this.side);
    }
  }
  class RestlessSquare extends Square {
    buildDraw(geometry) {
      super.buildDraw(geometry);
      this.invalidateDraw();
    }
  }
  const { scene, drawn } = headlessGame();
  const squares = [new RestlessSquare(), reachingIn(new SizedSquare())];
  for (const square of squares) scene.addChild(square);
  for (let frame = 0; frame < 4; frame++) expect(drawn().map(({ node }) => node)).toEqual(squares);
});

test('labels, panels and drawings among sprites make one span', () => {
  const { scene, director, step } = headlessGame();
  populate(
    scene,
    ['sprite', 'bitmap label', 'system label', 'nine-slice', 'drawing', 'progress timer', 'mesh'],
    new Random(1),
    70,
  );
  step();
  expect(director[internal.drawList].root.length).toBe(1);
});

test('an exception in buildDraw reaches the game, and the rest is drawn', () => {
  const { scene, director, step } = headlessGame();
  const [broken, sound] = [new Square(), new Square()];
  broken.buildDraw = () => expect.fail('boom');
  for (const square of [broken, sound]) scene.addChild(square);
  expect(step).toThrow('boom');
  expect(readDrawList(director).map(({ node }) => node)).toEqual([sound]);
});

test.each([Square, BoundedSquare])('a buildDraw may remove and add any node, and paint', (Kind) => {
  const { scene, drawn, step } = headlessGame();
  const [editor, doomed] = [new Kind(), new Kind()];
  const added = Array.from({ length: 200 }, () => new Kind());
  editor.buildDraw = (geometry) => {
    geometry.addSpriteFrame(new Sprite(solidTexture()).getSpriteFrame());
    new RenderTexture(8, 8).paint(new Kind());
    for (const node of [doomed, editor]) node.removeFromParent();
    for (const node of added) scene.addChild(node);
  };
  for (const node of [editor, doomed]) scene.addChild(node);
  step();
  expect(drawn().map(({ node }) => added.indexOf(node))).toEqual([...added.keys()]);
});

test('a draw that calls super shows the geometry, and is itself called in every frame', () => {
  const { scene, drawn } = headlessGame();
  let calls = 0;
  class Blinking extends Label {
    draw(...given) {
      if (calls++ % 2 === 0) super.draw(...given);
    }
  }
  scene.addChild(new Blinking('ab'));
  expect([drawn(), drawn(), drawn()].map(({ length }) => length)).toEqual([2, 0, 2]);
});

test('the textures of geometry, and what a node holds, are held while it runs', () => {
  const { scene, step } = headlessGame();
  const [shown, spare] = [solidTexture(), solidTexture()];
  const square = new Square(shown);
  const counts = () => [shown, spare].map((texture) => texture.getReferenceCount());
  square.holdResource(spare);
  expect(counts()).toEqual([0, 0]);
  scene.addChild(square);
  step();
  expect(counts()).toEqual([1, 1]);
  square.releaseResource(spare);
  expect(counts()).toEqual([1, 0]);
  square.removeFromParent();
  expect(counts()).toEqual([0, 0]);
});

test('a label that is out of view does not hold a page that the glyph atlas has given up', () => {
  const { scene, step, drawn } = headlessGame();
  const [old, busy] = [new Label('a'), new Label('', 'serif', 300)];
  for (const label of [old, busy]) scene.addChild(label);
  const page = drawn()[0].texture;
  old.setVisible(false);
  // The atlas is shared, and earlier tests may have given it more pages to fill first.
  for (let i = 0; i < 2000 && page.getReferenceCount() > 0; i++) {
    busy.setString(String.fromCodePoint(0x4e00 + i));
    step();
  }
  expect(page.getReferenceCount()).toBe(0);
  old.setVisible(true);
  expect(drawn()[0].texture.getReferenceCount()).toBeGreaterThan(0);
});

test('a node that has left is collected', async () => {
  const { scene, step } = headlessGame();
  const make = () => {
    const drawing = new DrawNode();
    drawing.drawDot({ x: 0, y: 0 }, 9, Color3B.RED);
    scene.addChild(drawing);
    step();
    drawing.removeFromParent();
    step();
    return drawing;
  };
  expect(await isCollected(make)).toBe(true);
});

test("a game's scope is opened around its node's subtree", () => {
  const { scene, drawn } = headlessGame();
  const window = new Node();
  window.addChild(new Square());
  scene.addChild(window);
  window.setDrawScope({
    open: (renderer, transform) => beginRectangleClip(renderer, transform, new Rect(0, 0, 5, 5)),
  });
  expect(drawn()).toMatchObject([{ kind: 'clip', node: window, content: [{ kind: 'quad' }] }]);
  window.setDrawScope(null);
  expect(drawn()).toMatchObject([{ kind: 'quad' }]);
});

test('a nine-slice holds its picture before it has ever been in view', () => {
  const { scene, step } = headlessGame();
  const [first, second] = [solidTexture(), solidTexture()];
  const panel = new Scale9Sprite(first);
  panel.setPosition(9000, 0);
  scene.addChild(panel);
  step();
  expect(first.getReferenceCount()).toBe(1);
  panel.setSpriteFrame(second);
  expect([first.getReferenceCount(), second.getReferenceCount()]).toEqual([0, 1]);
});

test.for([Node, Immediate])('a hidden nine-slice lets go of its old picture, in a %o', (Parent) => {
  const { scene, step, drawn } = headlessGame();
  const [first, second] = [solidTexture(), solidTexture()];
  const [parent, panel] = [new Parent(), new Scale9Sprite(first)];
  parent.addChild(panel);
  scene.addChild(parent);
  step();
  panel.setVisible(false);
  step();
  panel.setSpriteFrame(second);
  step();
  expect([first.getReferenceCount(), second.getReferenceCount()]).toEqual([0, 1]);
  panel.setVisible(true);
  expect(new Set(drawn().map(({ texture }) => texture))).toEqual(new Set([second]));
});

test('geometry under an override of visit holds the textures that it has built with', () => {
  const { scene, step } = headlessGame();
  const [first, second] = [solidTexture(), solidTexture()];
  const counts = () => [first, second].map((texture) => texture.getReferenceCount());
  const [parent, square] = [new Immediate(), new BoundedSquare(first)];
  parent.addChild(square);
  scene.addChild(parent);
  step();
  expect(counts()).toEqual([1, 0]);
  square.texture = second;
  square.invalidateDraw();
  step();
  expect(counts()).toEqual([0, 1]);
  square.removeFromParent();
  expect(counts()).toEqual([0, 0]);
  parent.addChild(square);
  step();
  expect(counts()).toEqual([0, 1]);

  square.removeFromParent();
  scene.addChild(square);
  square.texture = first;
  square.invalidateDraw();
  step();
  expect(counts()).toEqual([1, 0]);
});

test('a label that has never been in view takes its size from a font that comes late', () => {
  const { scene, step } = headlessGame();
  const label = new Label('late', 'serif', 16);
  label.setPosition(9000, 0);
  scene.addChild(label);
  step();
  const { width } = label.getContentSize();
  onTestFinished(() => setTextMeasurer(null));
  setTextMeasurer((text, { size }) => ({ width: text.length * size }));
  step();
  expect(label.getContentSize().width).toBe(2 * width);
});
