import {
  Controller,
  EventListenerKeyboard,
  Scene,
  Slider,
  TransitionFade,
  TransitionSlideInR,
  VBox,
} from 'copra';
import { expect, test } from 'vitest';
import { loggingButton, uiGame } from './game.js';

/** a b
 *  c d */
function grid() {
  const game = uiGame();
  const log = [];
  const [a, b, c, d] = ['a', 'b', 'c', 'd'].map((name, i) =>
    game.add(loggingButton(name, log), 300 + 300 * (i % 2), i < 2 ? 400 : 200),
  );
  const focused = () => a.getCurrentFocusedWidget()?.getTitleText();
  const after = (...codes) => codes.map((code) => (game.key(code), focused())).join('');
  const hasRing = () => game.drawn().some(({ node }) => node?.getName() === 'focus ring');
  return { ...game, log, a, b, c, d, focused, after, hasRing };
}

test('arrows lead to the nearest widget that way, and Enter and Space press it', () => {
  const { after, log } = grid();
  expect(
    after('ArrowDown', 'ArrowDown', 'ArrowDown', 'ArrowRight', 'Enter', 'ArrowUp', 'Space'),
  ).toBe('accddbb');
  expect(log).toEqual(['d', 'b']);
});

test('Tab goes round in reading order, past what is hidden or disabled', () => {
  const { after, b, c, player } = grid();
  b.setVisible(false);
  expect(after('Tab', 'Tab', 'Tab', 'Tab')).toBe('acda');
  c.setEnabled(false);
  player.keyDown('ShiftLeft');
  expect(after('Tab', 'Tab')).toBe('da');
});

test('a gamepad works them with its cross, its stick and A', () => {
  const { pad, log } = grid();
  const { BUTTON_A, BUTTON_DPAD_DOWN, JOYSTICK_LEFT_X } = Controller.Key;
  pad(BUTTON_DPAD_DOWN);
  pad(BUTTON_DPAD_DOWN);
  pad(BUTTON_A);
  pad(JOYSTICK_LEFT_X, 0.7, 0.55, 0.9, 0);
  pad(BUTTON_A);
  expect(log).toEqual(['c', 'd']);
});

test('a held arrow repeats, even while the director is paused', () => {
  const { add, director, player, step } = uiGame();
  const slider = add(new Slider());
  slider.requestFocus();
  director.pause();
  player.keyDown('ArrowRight');
  step({ seconds: 0.3 });
  expect(slider.getPercent()).toBe(5);
  step({ seconds: 0.3 });
  player.keyUp('ArrowRight');
  step({ seconds: 1 });
  expect(slider.getPercent()).toBe(20);
});

test('the ring shows for keys, and not for fingers', () => {
  const { key, player, hasRing, d } = grid();
  expect(hasRing()).toBe(false);
  key('Tab');
  expect(hasRing()).toBe(true);
  player.tap(d);
  expect(hasRing()).toBe(false);
});

test('the ring is thinner in a small theme, so that it leaves room for the title', () => {
  const { key, a, drawn } = grid();
  key('Tab');
  const depthAt = (height) => {
    a.setTheme({ height, radius: 0 });
    key('ShiftLeft');
    const ring = drawn().filter(({ node }) => node?.getName() === 'focus ring');
    const offsets = ring.flatMap(({ points }) => points.map(({ y }) => Math.abs(y - a.y)));
    return a.getContentSize().height / 2 - Math.min(...offsets);
  };
  expect(depthAt(20)).toBeGreaterThan(1);
  expect(depthAt(20)).toBeLessThan(depthAt(56) * 0.6);
});

test('a game that listens for keys keeps them until a widget is given the focus', () => {
  const { scene, director, player, key, log, a } = grid();
  const listener = new EventListenerKeyboard();
  listener.onKeyPressed = (code) => log.push(code);
  director.getEventDispatcher().addEventListenerWithSceneGraphPriority(listener, scene);
  player.tap(a);
  key('ArrowDown', 'Space');
  a.requestFocus();
  key('ArrowDown', 'Space', 'Escape');
  expect(log).toEqual(['a', 'ArrowDown', 'Space', 'c', 'Escape']);
});

test('so does a game that polls them, for as long as it polls', () => {
  const { scene, director, step, after } = grid();
  scene.schedule(() => director.input.isKeyDown('ArrowDown'), { key: 'steer' });
  step({ frames: 2 });
  expect(after('ArrowDown')).toBe('');
  scene.unschedule('steer');
  step();
  expect(after('ArrowDown')).toBe('a');
});

test('a modal keeps the focus and the touches to itself, and gives the focus back', () => {
  const { add, step, after, player, log, d, a, focused, fromPage } = grid();
  d.requestFocus();
  const dialog = new VBox();
  dialog.setModal(true);
  for (const name of ['x', 'y']) dialog.place(loggingButton(name, log));
  add(dialog, 400, 250);
  step();
  expect(focused() + after('ArrowUp', 'Tab', 'ArrowDown', 'Tab')).toBe('xxyyx');
  player.tap(a);
  fromPage({ act: 'activate', id: 1 });
  expect(log).toEqual([]);
  dialog.removeFromParent();
  step();
  expect(focused()).toBe('d');
  fromPage({ act: 'activate', id: 1 });
  expect(log).toEqual(['a']);
});

test('a covered scene has its focus again when it returns', () => {
  const { director, step, key, log, c } = grid();
  c.requestFocus();
  director.pushScene(new Scene());
  step();
  key('Enter');
  director.popScene();
  step();
  key('Enter');
  expect(log).toEqual(['c']);
});

test('the focus that a scene asked for last outlives transitions, there and back', () => {
  const { director, step, key, log, c } = grid();
  c.requestFocus();
  const next = new Scene();
  const [x, y] = ['x', 'y'].map((name) => loggingButton(name, log));
  for (const button of [y, x]) button.requestFocus();
  for (const button of [x, y]) next.addChild(button);
  director.pushScene(new TransitionFade(0.2, next));
  step({ seconds: 0.4 });
  key('Enter');
  director.popScene((below) => new TransitionSlideInR(0.2, below));
  step({ seconds: 0.4 });
  key('Enter');
  expect(log).toEqual(['x', 'c']);
});

test('a paused widget, or one held by a transition, is not pressed by keys', () => {
  const { director, key, log, a } = grid();
  a.requestFocus();
  a.pause();
  key('Enter');
  a.resume();
  const release = director.getEventDispatcher().holdInput();
  key('Enter');
  release();
  key('Enter');
  expect(log).toEqual(['a']);
});

test('a widget can choose where an arrow leads, and hears the focus pass', () => {
  const { after, a, d, log } = grid();
  a.requestFocus();
  a.onNextFocusedWidget = (direction) => (direction === 'up' ? d : null);
  d.onFocusChanged = (lost, gained) => log.push(lost === a && gained === d);
  expect([after('ArrowUp'), log]).toEqual(['d', [true]]);
});

test('two directors have a focus each', () => {
  const [first, second] = [grid(), grid()];
  first.b.requestFocus();
  second.c.requestFocus();
  first.key('Enter');
  expect([first.log, second.log, second.focused()]).toEqual([['b'], [], 'c']);
});

test('a click moves the focus, so that Space works what was clicked', () => {
  const { player, key, log, a, d, hasRing } = grid();
  for (const start of [() => {}, () => a.requestFocus()]) {
    start();
    player.tap(d);
    expect(hasRing()).toBe(false);
    key('Space');
    expect([log.splice(0), hasRing()]).toEqual([['d', 'd'], true]);
  }
});

test("a click listener can send the focus elsewhere, and a panel does not take its button's", () => {
  const { add, player, a, d, focused, log } = grid();
  a.addClickEventListener(() => d.requestFocus());
  player.tap(a);
  expect(focused()).toBe('d');
  const panel = add(new VBox(), 0, 0);
  panel.addClickEventListener(() => {});
  const button = panel.place(loggingButton('inner', log));
  panel.doLayout();
  player.tap(button);
  expect(focused()).toBe('inner');
});

test.for(['modal', 'scene'])(
  'a pause button that was clicked leaves the keys to the game, after the %s that it opened',
  (kind) => {
    const { scene, director, add, player, key, step, log, a } = grid();
    const listener = new EventListenerKeyboard();
    listener.onKeyPressed = (code) => log.push(code);
    director.getEventDispatcher().addEventListenerWithSceneGraphPriority(listener, scene);
    const dialog = new VBox();
    dialog.setModal(true);
    dialog.place(loggingButton('resume', log));
    a.addClickEventListener(() =>
      kind === 'modal' ? add(dialog) : director.pushScene(new Scene()),
    );
    player.tap(a);
    if (kind === 'modal') dialog.removeFromParent();
    else director.popScene();
    step();
    key('Space', 'ArrowDown');
    expect(log).toEqual(['Space', 'ArrowDown']);
  },
);

test("a gamepad works the widgets, with a ring, wherever the page's focus is", () => {
  const { a, fromPage, hasRing, pad, focused } = grid();
  a.requestFocus();
  fromPage({ act: 'pageFocus', at: 'page' });
  expect(hasRing()).toBe(false);
  pad(Controller.Key.BUTTON_DPAD_DOWN);
  expect([focused(), hasRing()]).toEqual(['c', true]);
});
