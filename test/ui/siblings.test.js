import { Button, Node, RelativeBox, RelativeLayoutParameter, Text } from 'copra';
import { expect, test } from 'vitest';
import { boxOf, uiGame } from './game.js';

function block(width, height, name = '') {
  const node = new Node();
  node.setContentSize(width, height);
  node.setName(name);
  return node;
}

// The sibling is the box from (80, 90) to (120, 110).
test.for(
  Object.entries({
    ABOVE_LEFTALIGN: [81, 114],
    ABOVE_CENTER: [95, 114],
    ABOVE_RIGHTALIGN: [107, 114],
    LEFT_OF_TOPALIGN: [67, 102],
    LEFT_OF_CENTER: [67, 97],
    LEFT_OF_BOTTOMALIGN: [67, 94],
    RIGHT_OF_TOPALIGN: [121, 102],
    RIGHT_OF_CENTER: [121, 97],
    RIGHT_OF_BOTTOMALIGN: [121, 94],
    BELOW_LEFTALIGN: [81, 82],
    BELOW_CENTER: [95, 82],
    BELOW_RIGHTALIGN: [107, 82],
  }),
)("Cocos's LOCATION_%s places a widget by a sibling that is added later", ([location, corner]) => {
  const box = new RelativeBox({ width: 200, height: 200 });
  const parameter = new RelativeLayoutParameter();
  parameter.setAlign(RelativeLayoutParameter.RelativeAlign[`LOCATION_${location}`]);
  parameter.setRelativeToWidgetName('middle');
  parameter.setMargin({ left: 1, top: 2, right: 3, bottom: 4 });
  const button = new Button();
  button.setContentSize(10, 6);
  button.setLayoutParameter(parameter);
  box.addChild(button);
  box.place(block(40, 20), { align: 'center', margin: 7, name: 'middle' });
  box.doLayout();
  expect(boxOf(button)).toEqual([...corner, 10, 6]);
});

test('a chain follows the size of its first link, hidden or not, and a box without a size holds it', () => {
  const { add, step } = uiGame();
  const box = add(new RelativeBox(), 0, 0);
  const title = box.place(new Text('ab'), { align: 'top-left' });
  const icon = box.place(block(10, 10, 'icon'), { relativeTo: title, side: 'right', align: 'top' });
  const note = box.place(block(20, 40), { relativeTo: 'icon', side: 'below', align: 'left' });
  title.setString('abcd');
  icon.setVisible(false);
  step();
  expect([box, note].map(boxOf)).toEqual([
    [0, 0, 68, 50],
    [48, 0, 20, 40],
  ]);
});

test('a sibling with no placement is followed where it stands, and a missing one moves nothing', () => {
  const box = new RelativeBox({ width: 200, height: 200 });
  const free = box.place(block(10, 10));
  free.setPosition(30, 40);
  const beside = box.place(block(10, 10), { relativeTo: free, side: 'left' });
  const lost = box.place(block(10, 10), { relativeTo: 'nobody', side: 'left', align: 'top' });
  box.doLayout();
  expect([beside.x, beside.y, lost.x, lost.y]).toEqual([20, 40, 0, 0]);
});

test('a circle, and half a relation, are named', () => {
  const box = new RelativeBox();
  expect(() => box.place(block(1, 1), { relativeTo: 'a' })).toThrow('side must be');
  expect(() => box.place(block(1, 1), { side: 'left' })).toThrow('relativeTo must be');
  box.place(block(1, 1, 'a'), { relativeTo: 'b', side: 'left' });
  box.place(block(1, 1, 'b'), { relativeTo: 'a', side: 'left' });
  expect(() => box.doLayout()).toThrow('circle: Node "a", Node "b", Node "a"');
});
