import {
  BitmapFont,
  Button,
  CheckBox,
  ImageView,
  Layout,
  LoadingBar,
  RadioButton,
  RadioButtonGroup,
  Slider,
  TextAtlas,
  TextBMFont,
} from 'copra';
import { expect, test } from 'vitest';
import { solidTexture } from '../support/headless.js';
import { boxOf, uiGame } from './game.js';

const picture = (width, height) => solidTexture([255, 255, 255], width, height);

/** The left and right ends of all that is drawn. */
function spanOf(drawn) {
  const xs = drawn.flatMap((shape) => shape.points.map(({ x }) => Math.round(x)));
  return xs.length > 0 ? [Math.min(...xs), Math.max(...xs)] : [];
}

test('an image view is as large as its picture until it is given a size', () => {
  const { add, drawn } = uiGame();
  const view = add(new ImageView(picture(40, 20)), 100, 100);
  expect(boxOf(view)).toEqual([80, 90, 40, 20]);
  view.setTextureRect({ x: 0, y: 0, width: 10, height: 10 });
  expect(spanOf(drawn())).toEqual([95, 105]);
  view.setContentSize(200, 50);
  view.loadTexture(picture(8, 8));
  expect(spanOf(drawn())).toEqual([0, 200]);
  view.loadTexture(null);
  expect(drawn()).toEqual([]);
});

test('a sliced image view keeps the size of its corners', () => {
  const { add, drawn } = uiGame();
  const view = add(new ImageView(picture(30, 30)), 100, 100);
  view.setScale9Enabled(true);
  view.setCapInsets({ x: 4, y: 4, width: 20, height: 20 });
  view.setContentSize(200, 50);
  const cuts = new Set(drawn().flatMap((shape) => shape.points.map(({ x }) => Math.round(x))));
  expect([...cuts].sort((a, b) => a - b)).toEqual([0, 4, 194, 200]);
});

test.each([false, true])('a loading bar grows from the chosen side (sliced: %s)', (sliced) => {
  const { add, drawn } = uiGame();
  const bar = add(new LoadingBar(picture(30, 10)), 100, 100);
  bar.setScale9Enabled(sliced);
  bar.setContentSize(200, 10);
  expect(spanOf(drawn())).toEqual([]);
  bar.setPercent(25.5);
  expect(spanOf(drawn())).toEqual([0, 51]);
  bar.setDirection(LoadingBar.Direction.RIGHT);
  expect(spanOf(drawn())).toEqual([149, 200]);
  bar.setPercent(300);
  expect(bar.getPercent()).toBe(100);
  expect(() => bar.setPercent(NaN)).toThrow(/setPercent/);
});

test('bitmap text takes the size of its letters, or stretches to a given one', () => {
  const { add, drawn } = uiGame();
  const score = add(new TextAtlas('12', picture(100, 20), 10, 20, '0'), 100, 100);
  score.setString(1234);
  expect(boxOf(score)).toEqual([80, 90, 40, 20]);
  score.setContentSize(80, 20);
  expect(spanOf(drawn())).toEqual([60, 140]);

  const name = new TextBMFont('ab');
  expect(name.getContentSize().width).toBe(0);
  name.setFntFile(BitmapFont.fromCharMap(picture(16, 8), 8, 8, 'a'));
  expect(name.getContentSize().width).toBe(16);
  expect(name.getAccessibleName()).toBe('ab');
});

test('the player selects one radio button of a group, and cannot clear it', () => {
  const { add, player } = uiGame();
  const log = [];
  const group = new RadioButtonGroup();
  group.addEventListener((_, index) => log.push(index));
  const buttons = ['a', 'b', 'c'].map((title, i) => {
    const button = add(
      RadioButton.createWithTitle(title, false, (_, type) => log.push(`${title} ${type}`)),
      100,
      100 + 100 * i,
    );
    group.addRadioButton(button);
    return button;
  });
  const selected = () => buttons.map((button) => button.isSelected());
  expect(selected()).toEqual([true, false, false]);
  player.tap(buttons[2]);
  player.tap(buttons[2]);
  expect(selected()).toEqual([false, false, true]);
  group.setSelectedButton(1);
  expect(selected()).toEqual([false, true, false]);
  expect(log).toEqual(['a unselected', 'c selected', 2]);

  group.removeRadioButton(buttons[1]);
  expect(selected()).toEqual([true, false, false]);
  group.setSelectedButton(null);
  expect(group.getSelectedButtonIndex()).toBe(0);
  group.setAllowedNoSelection(true);
  group.setSelectedButton(null);
  expect(group.getSelectedButtonIndex()).toBe(-1);
  expect(() => new RadioButtonGroup().addRadioButton(buttons[0])).toThrow(/in a group already/);
});

test('a stretched slider runs from end to end, and is held by a ball that stands out', () => {
  const { add, drawn, player } = uiGame();
  const slider = add(new Slider(picture(100, 4), picture(40, 40)), 200, 100);
  slider.setStretchEnabled(true);
  expect(boxOf(slider)).toEqual([150, 98, 100, 4]);
  expect(spanOf(drawn())).toEqual([130, 250]);
  player.drag({ x: 140, y: 115 }, { x: 225, y: 115 }, 2);
  expect(slider.getPercent()).toBe(75);
});

test('a stretched check box fills its size', () => {
  const { add, drawn } = uiGame();
  const box = add(new CheckBox(picture(10, 10), picture(6, 6)), 100, 100);
  box.setSelected(true);
  box.setContentSize(40, 40);
  box.setStretchEnabled(true);
  expect(drawn().map((shape) => spanOf([shape]))).toEqual([
    [80, 120],
    [80, 120],
  ]);
});

test('a layout centres a picture over its gradient, and can clip its children', () => {
  const { add, drawn, player } = uiGame();
  const panel = add(new Layout(), 100, 100);
  panel.setContentSize(100, 100);
  panel.setBackGroundGradient({ r: 255, g: 0, b: 0 }, { r: 0, g: 0, b: 255 });
  panel.setBackGroundImage(picture(20, 20), 'center');
  expect(drawn().map((shape) => spanOf([shape]))).toEqual([
    [100, 200],
    [140, 160],
  ]);

  let clicks = 0;
  const button = new Button(picture(60, 60));
  button.addClickEventListener(() => clicks++);
  panel.addChild(button);
  panel.setClippingEnabled(true);
  expect(drawn().map(({ kind }) => kind)).toEqual(['clip']);
  player.tap({ x: 90, y: 90 });
  expect(clicks).toBe(0);
  player.tap({ x: 110, y: 110 });
  expect(clicks).toBe(1);
});

test('a sliced button can show a picture that is smaller than its cap insets', () => {
  const { add, drawn } = uiGame();
  const small = picture(9, 9);
  const button = add(new Button(picture(90, 90), null, small), 100, 100);
  button.setScale9Enabled(true);
  button.setCapInsets({ x: 30, y: 30, width: 30, height: 30 });
  button.setEnabled(false);
  expect([...new Set(drawn().map(({ texture }) => texture))]).toEqual([small]);
});
