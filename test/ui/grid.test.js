import { Button, GridBox, Node, ScrollView, Text, VBox } from 'copra';
import { expect, test } from 'vitest';
import { boxOf, loggingButton, uiGame } from './game.js';

function block(width, height) {
  const node = new Node();
  node.setContentSize(width, height);
  return node;
}

test('columns are as wide as their widest child and rows as high, with each child in the middle', () => {
  const grid = new GridBox(2);
  grid.setPadding(5);
  grid.setSpacing(10, 2);
  const [a, b, c] = [block(20, 10), block(30, 30), block(40, 20)].map((node) => grid.place(node));
  expect(boxOf(grid)).toEqual([0, 0, 90, 62]);
  expect([a, b, c].map(boxOf)).toEqual([
    [15, 37, 20, 10],
    [55, 27, 30, 30],
    [5, 5, 40, 20],
  ]);
  expect([grid.getColumnCount(), grid.getRowCount()]).toEqual([2, 2]);
});

test('in cells of a set size, children align and stretch, and a hidden one gives up its cell', () => {
  const grid = new GridBox(3, { width: 50, height: 40 });
  const hidden = grid.place(block(10, 10));
  const corner = grid.place(block(10, 10), { align: 'top-right', margin: 2 });
  const filled = grid.place(new Button(), { stretch: true, margin: 4 });
  hidden.setVisible(false);
  expect(boxOf(grid)).toEqual([0, 0, 150, 40]);
  expect([corner, filled].map(boxOf)).toEqual([
    [38, 28, 10, 10],
    [54, 4, 42, 32],
  ]);
  expect(grid.getCellRect(filled)).toMatchObject({ x: 50, y: 0, width: 50, height: 40 });
  expect([1, 51, 101].map((x) => grid.getChildAtPoint({ x, y: 1 }))).toEqual([
    corner,
    filled,
    null,
  ]);
  expect(grid.getCellRect(hidden)).toBeNull();
});

test('in a scroll view it has as many columns as fit, and flows again when the view is resized', () => {
  const { add, step } = uiGame();
  const view = add(new ScrollView({ width: 170, height: 100 }), 0, 0);
  view.setLayoutType('vertical');
  const grid = view.place(new GridBox(0, { width: 50, height: 50 }), { stretch: true });
  grid.setSpacing(10);
  for (let i = 0; i < 12; i++) grid.addChild(block(50, 50));
  step();
  expect([grid.getColumnCount(), view.getInnerContainerSize().height]).toEqual([3, 230]);
  view.setContentSize(169, 100);
  step();
  expect([grid.getColumnCount(), view.getInnerContainerSize().height]).toEqual([2, 350]);
});

test('columns share a width that is left over, and a row grows with text that wraps in it', () => {
  const column = new VBox({ width: 240, height: 0 });
  const grid = column.place(new GridBox(2), { stretch: true });
  const [a, b] = [block(20, 10), block(40, 10)].map((node) => grid.place(node, { align: 'left' }));
  column.doLayout();
  expect([a.x, b.x]).toEqual([0, 110]);
  grid.setCellSize({ width: 120, height: 0 });
  const text = grid.place(new Text('one two three four'), { stretch: 'width' });
  expect([column.getContentSize().height, boxOf(text)]).toEqual([70, [0, 0, 120, 60]]);
});

test('arrows move among its cells', () => {
  const { add, key, step } = uiGame();
  const [grid, log] = [add(new GridBox(3), 0, 0), []];
  for (let i = 0; i < 9; i++) grid.addChild(loggingButton(`${i}`, log));
  step();
  key('Tab', 'ArrowDown', 'ArrowRight', 'Enter', 'ArrowDown', 'ArrowRight', 'Enter');
  expect(log).toEqual(['4', '8']);
});

test('an empty grid has no size, and misuse is named', () => {
  expect([boxOf(new GridBox()), new GridBox().getRowCount()]).toEqual([[0, 0, 0, 0], 0]);
  expect(() => new GridBox(1.5)).toThrow('GridBox: expected 0 to 10000 columns, got 1.5.');
  expect(() => new GridBox().setCellSize({ width: -1, height: 0 })).toThrow("a cell's width");
  expect(() => new GridBox().setLayoutType('vertical')).toThrow('cannot become "vertical"');
});
