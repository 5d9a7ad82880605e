import {
  Button,
  CheckBox,
  getTheme,
  HBox,
  MenuItemFont,
  Node,
  Playback,
  Recorder,
  setTextMeasurer,
  setTheme,
  Slider,
  Text,
  VBox,
} from 'copra';
import { expect, onTestFinished, test } from 'vitest';
import { isCollected, solidTexture } from '../support/headless.js';
import { loggingButton, uiGame } from './game.js';

const OUTSIDE = { x: 10, y: 10 };

test('a button is clicked by a touch that lifts on it, even after straying', () => {
  const { add, player } = uiGame();
  const log = [];
  const button = add(loggingButton('click', log));
  button.addTouchEventListener((sender, type) => log.push(`${type} ${sender.isHighlighted()}`));
  player.press(button);
  player.moveTo(OUTSIDE);
  player.moveTo(button);
  player.release();
  expect(log.splice(0)).toEqual([
    'began true',
    'moved false',
    'moved true',
    'ended false',
    'click',
  ]);
  player.drag(button, OUTSIDE, 1);
  expect(log).toEqual(['began true', 'moved false', 'canceled false']);
});

test('a disabled button does nothing, and hides what is behind it', () => {
  const { add, player } = uiGame();
  const log = [];
  add(loggingButton('behind', log));
  const button = add(loggingButton('front', log));
  button.setEnabled(false);
  player.tap(button);
  player.press(button);
  button.setEnabled(true);
  player.release();
  player.press(button);
  button.setEnabled(false);
  player.release();
  expect(log).toEqual([]);
  button.setTouchEnabled(false);
  player.tap(button);
  expect(log).toEqual(['behind']);
});

test('a slider that takes no touches lets them through, and still takes keys', () => {
  const { add, player, key } = uiGame();
  const log = [];
  add(loggingButton('behind', log));
  const slider = add(new Slider());
  slider.setTouchEnabled(false);
  slider.requestFocus();
  player.tap(slider);
  slider.requestFocus();
  key('ArrowRight');
  expect([log, slider.getPercent()]).toEqual([['behind'], 5]);
});

test('a disabled layout disables what it holds', () => {
  const { add, player, step } = uiGame();
  const log = [];
  const box = add(new VBox());
  const button = box.place(loggingButton('inner', log));
  step();
  box.setEnabled(false);
  player.tap(button);
  box.setEnabled(true);
  player.tap(button);
  expect(log).toEqual(['inner']);
});

test('a button follows its title on each side that was not chosen', () => {
  const button = Button.createWithTitle('Go');
  expect(button.getContentSize()).toEqual({ width: 168, height: 56 });
  button.setTitleText('x'.repeat(20));
  expect(button.getContentSize()).toEqual({ width: 20 * 12 + 48, height: 56 });
  button.setContentSize(100, 0);
  expect(button.getContentSize()).toEqual({ width: 100, height: 56 });
  expect(button.getTitleLabel().getBoundingBox().width).toBeLessThan(100);
});

test('a button shows the art of its state', () => {
  const { add, player, drawn } = uiGame();
  const art = [0, 1, 2].map((i) => solidTexture([i, 0, 0], 80, 40));
  const button = add(new Button(...art));
  const shown = () => art.indexOf(drawn()[0].texture);
  expect([shown(), button.getContentSize().width]).toEqual([0, 80]);
  player.press(button);
  expect(shown()).toBe(1);
  button.setEnabled(false);
  expect(shown()).toBe(2);
});

test.for([
  ['button', () => Button.createWithTitle('Go')],
  ['check box', () => CheckBox.createWithTitle('On', true)],
  ['slider', () => new Slider()],
])('a %s fades as one, and survives removeAllChildren', ([, make]) => {
  const { add, drawn } = uiGame();
  const widget = add(make());
  const badge = new Node();
  widget.addChild(badge);
  expect(widget.getChildren()).toEqual([badge]);
  const parts = drawn().length;
  widget.removeAllChildren();
  widget.setOpacity(51);
  const opacities = drawn().map(({ node }) => node.getDisplayedOpacity());
  expect(parts).toBeGreaterThan(0);
  expect([widget.getChildrenCount(), ...opacities]).toEqual([0, ...Array(parts).fill(51)]);
});

test("a check box tells of the player's changes only", () => {
  const { add, player } = uiGame();
  const log = [];
  const box = add(CheckBox.createWithTitle('Sound', false, (_, type) => log.push(type)));
  player.tap(box);
  player.tap(box);
  box.setSelected(true);
  expect(log).toEqual([CheckBox.EventType.SELECTED, CheckBox.EventType.UNSELECTED]);
});

test('a slider follows a finger past its ends, and keys step it', () => {
  const { add, player, key } = uiGame();
  const log = [];
  const slider = add(new Slider());
  slider.addEventListener((_, type) => log.push(`${type} ${slider.getPercent()}`));
  player.press(slider);
  player.moveTo({ x: 950, y: 100 });
  player.release();
  expect(log.splice(0)).toEqual(['down 0', 'changed 50', 'changed 100', 'up 100']);
  slider.requestFocus();
  key('ArrowRight', 'ArrowLeft', 'PageDown', 'Home');
  expect(log).toEqual(['changed 95', 'changed 75', 'changed 0']);
});

test('a click listener makes a button of a text', () => {
  const { add, player, key } = uiGame();
  let clicks = 0;
  const link = add(new Text('Credits'));
  link.addClickEventListener(() => clicks++);
  player.tap(link);
  key('Tab', 'Enter');
  expect(clicks).toBe(2);
});

test('the theme dresses the widgets that are made afterwards', () => {
  const before = getTheme();
  onTestFinished(() => setTheme(before));
  const old = new Button();
  setTheme({ height: 80 });
  expect([old, new Button()].map((button) => button.getContentSize().height)).toEqual([56, 80]);
});

test('a removed widget is collected, though it had the focus', async () => {
  const { add, step } = uiGame();
  add(new Text('stays'));
  const make = () => {
    const button = add(Button.createWithTitle('Go'));
    button.requestFocus();
    step();
    button.removeFromParent();
    step({ frames: 2 });
    return button;
  };
  expect(await isCollected(make)).toBe(true);
});

test('misuse is named, and changes nothing', () => {
  const slider = new Slider();
  slider.setPercent(30);
  expect(() => slider.setPercent(NaN)).toThrow('setPercent: expected a finite number for Slider');
  expect(() => slider.setMaxPercent(0)).toThrow('setMaxPercent: expected a whole number above 0');
  expect(() => slider.addEventListener('go')).toThrow('expected a function or null, got "go"');
  expect(() => slider.setTheme({ colour: 1 })).toThrow('a theme has no "colour"');
  expect(() => slider.setTheme({ font: 'absent.ttf' })).toThrow('absent.ttf');
  expect(() => new Button('absent.png')).toThrow('absent.png');
  expect([slider.getPercent(), slider.getTheme()]).toEqual([30, getTheme()]);
});

test('widgets, on stage or off, take their new sizes when the system fonts are refreshed', () => {
  const { add, step } = uiGame();
  const make = () => [
    Button.createWithTitle('A long enough title'),
    CheckBox.createWithTitle('Music'),
    new Text('Hello'),
    new MenuItemFont('Play'),
  ];
  const rowOf = (widgets) => {
    const row = new HBox();
    for (const widget of widgets) row.place(widget);
    return row;
  };
  const [shown, waiting] = [add(rowOf(make())), rowOf(make())];
  step();
  const before = shown.getContentSize().width;
  setTextMeasurer((text, { size }) => ({ width: text.length * size }));
  onTestFinished(() => setTextMeasurer(null));
  add(waiting);
  step();
  const placesIn = (row) => row.getChildren().map(({ x }) => x);
  const fresh = add(rowOf(make()));
  expect([placesIn(shown), placesIn(waiting)]).toEqual([placesIn(fresh), placesIn(fresh)]);
  expect(shown.getContentSize().width).toBeGreaterThan(1.5 * before);
});

test('a widget follows a change that the game makes to its label', () => {
  const { add, step } = uiGame();
  const row = add(new HBox());
  const [item, after] = [new MenuItemFont('ab'), new Node()].map((node) => row.place(node));
  step();
  item.getLabel().setString('abcd');
  step();
  expect(after.x).toBe(64);
});

test('a playback lays text out as the recording machine did, and so presses the same button', async () => {
  const build = ({ add }, log = []) => {
    const row = add(new HBox(), 0, 0);
    row.place(new Text('A long caption'));
    for (const title of 'ab') row.place(loggingButton(title, log));
    return { row, log };
  };
  const measured = new Text('A long caption').getContentSize().width;
  setTextMeasurer((text, { size }) => ({
    width: text.length * size,
    fontBoundingBoxAscent: 3 * size,
  }));
  onTestFinished(() => setTextMeasurer(null));
  new Text('A caption that was measured before the recording began').getContentSize();
  const game = uiGame();
  const recorder = new Recorder(game.director);
  const played = build(game);
  game.step();
  game.player.tap(played.row.getChildren()[1]);
  const [recording, size] = [recorder.stop(), played.row.getContentSize()];

  setTextMeasurer(null);
  const again = uiGame();
  const playback = new Playback(again.director, recording);
  const replayed = build(again);
  await playback.run();
  expect([replayed.log, replayed.row.getContentSize()]).toEqual([['a'], size]);
  expect(new Text('A long caption').getContentSize().width).toBe(measured);
});
