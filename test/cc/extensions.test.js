import { cc } from 'copra/cc';
import { expect, test } from 'vitest';
import { oldGame, picture, touch } from './support.js';

const sprite = (width, height) => new cc.Sprite(picture(width, height));

/** Notes the values that a control reports. */
function valuesOf(control, read) {
  const values = [];
  const note = () => values.push(control[read]());
  control.addTargetWithActionForControlEvents(null, note, cc.CONTROL_EVENT_VALUECHANGED);
  return values;
}

test('a scroll view follows a drag along its direction, coasts, and comes back from beyond an end', async () => {
  const { add, step } = await oldGame();
  const view = add(new cc.ScrollView(cc.size(200, 200)));
  view.setContentSize(600, 600);
  view.setDirection(cc.SCROLLVIEW_DIRECTION_HORIZONTAL);
  touch(step, [150, 100], [100, 60], [95, 60], [95, 60]);
  step(120);
  const { x, y } = view.getContentOffset();
  expect([x < -100, x > -200, y]).toEqual([true, true, 0]);
  touch(step, [10, 100], [390, 100], [390, 100]);
  expect(view.getContentOffset().x).toBeGreaterThan(0);
  step(30);
  expect(view.getContentOffset()).toEqual(cc.p(0, 0));
  view.setBounceable(false);
  view.setContentOffset(cc.p(-999, 50));
  expect(view.getContainer().getPosition()).toMatchObject({ x: -400, y: 0 });
});

test('a scroll view zooms about its middle, within its limits', async () => {
  const { add } = await oldGame();
  const view = add(new cc.ScrollView(cc.size(200, 200)));
  view.setMaxScale(2);
  view.setZoomScale(5);
  expect([view.getZoomScale(), view.getContentOffset()]).toEqual([2, cc.p(-100, -100)]);
});

test('a table reuses a few cells for any number of rows, and tells of a tap but not of a drag', async () => {
  const { add, step } = await oldGame();
  const [made, tapped] = [new Set(), []];
  const source = {
    numberOfCellsInTableView: () => 1000,
    tableCellSizeForIndex: () => cc.size(200, 50),
    tableCellAtIndex(table) {
      const cell = table.dequeueCell() ?? new cc.TableViewCell();
      made.add(cell);
      return cell;
    },
    tableCellTouched: (_, cell) => tapped.push(cell.getIdx()),
  };
  const table = add(new cc.TableView(source, cc.size(200, 180)));
  table.setDelegate(source);
  table.setVerticalFillOrder(cc.TABLEVIEW_FILL_TOPDOWN);
  table.reloadData();
  touch(step, [50, 110], [50, 110]);
  touch(step, [50, 10], [50, 110], [50, 110]);
  table.setContentOffset(cc.p(0, 0));
  touch(step, [50, 10], [50, 10]);
  expect(tapped).toEqual([1, 999]);
  expect(made.size).toBeLessThan(7);
  expect([table.cellAtIndex(0), table.cellAtIndex(999).y]).toEqual([null, 0]);
});

test('a control button fits its title or its preferred size, and reports where a touch goes', async () => {
  const { add, step } = await oldGame();
  const label = new cc.LabelTTF('Go', 'Arial', 20);
  const button = add(new cc.ControlButton(label, new cc.Scale9Sprite(picture(30, 30))));
  expect(button.width).toBe(label.width + 48);
  button.setPreferredSize(cc.size(200, 60));
  button.setTitleForState('Wait', cc.CONTROL_STATE_DISABLED);
  const target = { heard: [], hear: (_, event) => target.heard.push(event) };
  button.addTargetWithActionForControlEvents(target, 'hear', 255);
  button.removeTargetWithActionForControlEvents(target, null, cc.CONTROL_EVENT_TOUCH_DOWN);
  touch(step, [90, 20], [300, 20], [90, 20], [90, 20]);
  step(10);
  button.enabled = false;
  touch(step, [90, 20], [90, 20]);
  expect(target.heard).toEqual([
    cc.CONTROL_EVENT_TOUCH_DRAG_EXIT,
    cc.CONTROL_EVENT_TOUCH_DRAG_ENTER,
    cc.CONTROL_EVENT_TOUCH_UP_INSIDE,
  ]);
  expect([label.string, button.scale]).toEqual(['Wait', 1]);
});

test('a slider, a dial, a stepper and a switch each report the value that the player chooses', async () => {
  const { add, step } = await oldGame();
  const slider = add(new cc.ControlSlider(picture(200, 10), picture(200, 10), picture(20, 20)));
  const dial = add(new cc.ControlPotentiometer(picture(80, 80), picture(80, 80), picture(9, 9)));
  const stepper = add(new cc.ControlStepper(sprite(40, 40), sprite(40, 40)));
  const parts = [sprite(80, 30), sprite(65, 30), sprite(65, 30), sprite(30, 30)];
  const toggle = add(new cc.ControlSwitch(...parts));
  [slider, dial, stepper, toggle].forEach((control, i) => control.setPosition(200, 100 + 100 * i));
  slider.attr({ maxValue: 10, maxAllowedValue: 9 });
  stepper.wraps = true;
  const heard = [slider, dial, stepper].map((control) => valuesOf(control, 'getValue'));
  heard.push(valuesOf(toggle, 'isOn'));
  touch(step, [150, 100], [400, 100], [400, 100]);
  touch(step, [200, 230], [230, 200], [230, 200]);
  touch(step, [180, 300], [180, 300]);
  touch(step, [200, 400], [200, 400]);
  expect(heard).toEqual([[2.5, 9], [expect.closeTo(0.25)], [100], [false]]);
  expect(slider.progressSprite.width).toBe(180);
});

test('an edit box tells its delegate of typing, and keeps to its length', async () => {
  const { add, step } = await oldGame();
  const box = add(new cc.EditBox(cc.size(200, 40), new cc.Scale9Sprite(picture(30, 30))));
  const heard = [];
  box.setDelegate({
    editBoxEditingDidBegin: () => heard.push('begin'),
    editBoxTextChanged: (_, text) => heard.push(text),
    editBoxEditingDidEnd: () => heard.push('end'),
    editBoxReturn: () => heard.push('return'),
  });
  box.maxLength = 3;
  touch(step, [50, 10], [50, 10]);
  box.insertText('Robin');
  cc.director.getNative().input.send({ type: 'key', phase: 'down', code: 'Enter' });
  step();
  expect(heard).toEqual(['begin', 'Rob', 'end', 'return']);
  expect([box.getBackgroundSprite().width, box.childrenCount]).toEqual([200, 0]);
});

test('the delegate of a text field label can refuse what is typed', async () => {
  const { add } = await oldGame();
  const field = add(new cc.TextFieldTTF('Name', cc.size(200, 30), 0, 'Arial', 20));
  field.delegate = { onTextFieldInsertText: (_, text) => /\d/.test(text) };
  field.attachWithIME();
  for (const letter of 'R2D') field.insertText(letter);
  expect([field.string, field.width]).toEqual(['RD', 200]);
});
