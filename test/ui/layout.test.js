import {
  Button,
  getSafeAreaRect,
  HBox,
  Label,
  LayerColor,
  LinearLayoutParameter,
  ListView,
  Node,
  ResolutionPolicy,
  SafeArea,
  Text,
  VBox,
} from 'copra';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boxOf, uiGame } from './game.js';

function block(width, height) {
  const node = new Node();
  node.setContentSize(width, height);
  return node;
}

test('a column runs from the top, and is as large as its children', () => {
  const column = new VBox();
  column.setPadding(10);
  column.setSpacing(5);
  const wide = column.place(block(100, 20));
  const narrow = column.place(block(40, 30), { align: 'right', margin: { top: 2 } });
  expect(column.getContentSize()).toEqual({ width: 120, height: 77 });
  expect([boxOf(wide), boxOf(narrow)]).toEqual([
    [10, 47, 100, 20],
    [70, 10, 40, 30],
  ]);
});

test('what is left of a row goes to the children that grow', () => {
  const row = new HBox({ width: 400, height: 50 });
  const parts = [
    row.place(block(100, 10), { stretch: true }),
    row.place(block(0, 10), { grow: 1 }),
    row.place(block(0, 10), { grow: 2 }),
  ];
  row.doLayout();
  expect(parts.map(boxOf)).toEqual([
    [0, 0, 100, 50],
    [100, 40, 100, 10],
    [200, 40, 200, 10],
  ]);
});

test('a frame notices new text, a hidden child and a removed one', () => {
  const { add, step } = uiGame();
  const row = add(new HBox());
  const [label, middle, last] = [new Label('ab', 'serif', 20), block(30, 10), block(5, 5)].map(
    (node) => row.place(node),
  );
  const lastAfter = (change) => {
    change();
    step();
    return last.x;
  };
  expect(lastAfter(() => label.setString('abcd'))).toBe(70);
  expect(lastAfter(() => middle.setVisible(false))).toBe(40);
  expect(lastAfter(() => label.removeFromParent())).toBe(0);
});

test('a change deep in a column moves only what it has to, and a turn nothing', () => {
  const { add, step } = uiGame();
  const column = add(new VBox());
  const rows = [0, 1, 2].map(() => column.place(new HBox({ width: 100, height: 0 })));
  const pairs = rows.map((row) => [row.place(block(10, 10)), row.place(block(10, 10))]);
  step();
  const visited = new Set();
  rows.forEach((row, i) => {
    const { doLayout } = row;
    row.doLayout = () => (visited.add(i), doLayout.call(row));
  });
  pairs[0][0].setRotation(45);
  step();
  expect([...visited]).toEqual([]);
  pairs[1][0].setScaleX(3);
  step();
  expect([[...visited], pairs[1][1].x]).toEqual([[1], 30]);
  pairs[1][0].setContentSize(10, 25);
  step();
  expect(rows.map((row) => row.y)).toEqual([35, 10, 0]);
});

test('after any edits, a frame leaves every node where a fresh layout would', () => {
  const EDITS = {
    size: (node, n) => node.setContentSize(n % 50, n % 7),
    scale: (node, n) => node.setScale(1 + (n % 2)),
    anchor: (node, n) => node.setAnchorPoint(n % 2, 0),
    toggle: (node) => node.setVisible(!node.isVisible()),
    order: (node, n) => node.setLocalZOrder(n % 3),
    move(node, n, boxes) {
      node.removeFromParent();
      const outer = boxes.includes(node) ? boxes.slice(0, boxes.indexOf(node)) : boxes;
      outer[n % outer.length].addChild(node);
    },
  };
  const edit = fc.tuple(fc.constantFrom(...Object.keys(EDITS)), fc.nat(), fc.nat());
  const { add, step } = uiGame();
  const holds = (frames) => {
    const boxes = [new VBox(), new HBox(), new Node(), new VBox(), new HBox()];
    add(boxes[0]);
    boxes.slice(1).forEach((box, i) => boxes[i].addChild(box));
    const nodes = [...boxes.slice(1), ...boxes.map(() => block(10, 20))];
    boxes.forEach((box, i) => box.addChild(nodes[4 + i]));
    const places = () => nodes.map(({ x, y }) => [x, y]);
    for (const edits of frames) {
      for (const [name, which, n] of edits) EDITS[name](nodes[which % nodes.length], n, boxes);
      step();
      const drawn = places();
      for (const box of boxes.toReversed()) box.forceDoLayout?.();
      expect(drawn).toEqual(places());
    }
    boxes[0].removeFromParent();
  };
  fc.assert(fc.property(fc.array(fc.array(edit, { maxLength: 3 })), holds), { seed: 1 });
});

test('a stretched child still follows its content the other way, and does not hold its layout open', () => {
  const column = new VBox();
  const ruler = column.place(block(300, 10));
  const inner = column.place(new VBox(), { stretch: true });
  expect(column.getContentSize()).toEqual({ width: 300, height: 10 });
  inner.place(block(50, 40));
  ruler.setContentSize(100, 10);
  expect(column.getContentSize()).toEqual({ width: 100, height: 50 });
  expect(boxOf(inner)).toEqual([0, 0, 100, 40]);
});

test('stretched text wraps, and the column grows to hold it', () => {
  const column = new VBox({ width: 100, height: 0 });
  column.place(new Text('aaaa bbbb cccc dddd', 'serif', 20), { stretch: true });
  expect(column.getContentSize()).toEqual({ width: 100, height: 50 });
});

test("a widget takes Cocos's layout parameters", () => {
  const parameter = LinearLayoutParameter.create();
  parameter.setGravity(LinearLayoutParameter.LinearGravity.CENTER_HORIZONTAL);
  parameter.setMargin({ top: 4 });
  const button = new Button();
  button.setLayoutParameter(parameter);
  const column = new VBox({ width: 400, height: 100 });
  column.addChild(button);
  column.doLayout();
  expect(boxOf(button)).toEqual([116, 40, 168, 56]);
});

test('children of a row abut exactly, whatever their anchors and scales', () => {
  const whole = (min, max) => fc.integer({ min, max });
  const child = fc.tuple(whole(1, 99), whole(-4, 8), fc.constantFrom(1, 2, 0.5, -1), fc.boolean());
  const abut = (children, spacing) => {
    const row = new HBox();
    row.setSpacing(spacing);
    for (const [width, quarters, scale, isLayer] of children) {
      const node = row.place(
        isLayer ? new LayerColor({ r: 0, g: 0, b: 0 }, width, 9) : block(width, 9),
      );
      node.setAnchorPoint(quarters / 4, 0.5);
      node.setScaleX(scale);
    }
    const { width } = row.getContentSize();
    let edge = 0;
    for (const node of row.getChildren()) {
      expect(node.getBoundingBox().x).toBeCloseTo(edge);
      edge = node.getBoundingBox().getMaxX() + spacing;
    }
    expect(width).toBeCloseTo(edge - spacing);
  };
  fc.assert(fc.property(fc.array(child, { minLength: 1 }), whole(0, 20), abut), { seed: 1 });
});

test('a pinned node keeps clear of a notch, and follows the window', () => {
  const { scene, director, fromPage, step } = uiGame({
    resolutionPolicy: ResolutionPolicy.FIXED_HEIGHT,
  });
  const screen = new SafeArea();
  const pinned = screen.place(block(50, 20), { align: 'top-right', margin: 10 });
  scene.addChild(screen);
  const corner = () => pinned.convertToWorldSpace({ x: 50, y: 20 });
  expect(corner()).toEqual({ x: 950, y: 630 });
  director.input.send({ type: 'resize', width: 640, height: 320, pixelRatio: 3 });
  step();
  expect(corner()).toEqual({ x: 1270, y: 630 });
  fromPage({ act: 'insets', left: 0, top: 20, right: 40, bottom: 0 });
  expect(corner()).toEqual({ x: 1190, y: 590 });
});

test('a list that fills the screen has its rows fitted in the frame in which the window changes', () => {
  const { scene, director, step } = uiGame({ resolutionPolicy: ResolutionPolicy.FIXED_HEIGHT });
  const screen = new SafeArea();
  const list = screen.place(new ListView(), { stretch: true });
  const row = list.place(block(10, 10), { stretch: true });
  scene.addChild(screen);
  step();
  director.input.send({ type: 'resize', width: 640, height: 320, pixelRatio: 1 });
  step();
  expect(row.getContentSize().width).toBe(1280);
});

test('a notch that covers only the bars beside the scene takes nothing from it', () => {
  const { director, fromPage } = uiGame();
  getSafeAreaRect(director);
  director.input.send({ type: 'resize', width: 1200, height: 640, pixelRatio: 1 });
  fromPage({ act: 'insets', left: 100, top: 0, right: 100, bottom: 0 });
  expect(getSafeAreaRect(director)).toEqual(director.getVisibleRect());
});

test('a bad placement is named, and adds nothing', () => {
  const row = new HBox();
  expect(() => row.place(new Node(), { align: 'middle' })).toThrow(
    'place: expected one of top-left',
  );
  expect(() => row.place(new Node(), { margin: { top: NaN } })).toThrow('expected a finite number');
  expect(row.getChildrenCount()).toBe(0);
});

test("a column's bounding box holds its children before any frame", () => {
  const column = new VBox();
  for (const width of [30, 50]) column.place(new Node()).setContentSize(width, 20);
  expect(boxOf(column)).toEqual([0, 0, 50, 40]);
});

test('a child stays in its place when it comes to ignore its anchor', () => {
  const { add, step } = uiGame();
  const child = add(new VBox()).place(new Node());
  child.setContentSize(20, 10);
  child.setAnchorPoint(0.5, 0.5);
  step();
  child.setIgnoreAnchorPointForPosition(true);
  step();
  expect(boxOf(child)).toEqual([0, 0, 20, 10]);
});

test.each([3, 200])('reading the size of a column of %i places its children', (count) => {
  const column = new VBox();
  const first = column.place(block(10, 2));
  for (let i = 2; i <= count; i++) {
    column.place(block(10, 2));
    expect(column.getContentSize().height).toBe(2 * i);
  }
  expect(boxOf(first)).toEqual([0, 2 * count - 2, 10, 2]);
});
