// Whoever hears a touch begin also hears it end or be cancelled, once. So too for keys and buttons.
import {
  EventListenerController,
  EventListenerKeyboard,
  EventListenerMouse,
  EventListenerTouchAllAtOnce,
  EventListenerTouchOneByOne,
  Layout,
  Node,
  Scene,
  SimulatedPlayer,
  TransitionFade,
} from 'copra';
import { describe, expect, test } from 'vitest';
import { headlessGame } from '../support/headless.js';

const AT = { x: 50, y: 50 };

function listening(Listener, prefix) {
  const game = headlessGame();
  const node = new Node();
  node.setContentSize(100, 100);
  game.scene.addChild(node);
  const log = [];
  const listener = new Listener();
  for (const phase of ['Began', 'Moved', 'Ended', 'Cancelled'])
    listener[prefix + phase] = () => log.push(node.isRunning() ? phase : `${phase} off stage`) > 0;
  game.director.getEventDispatcher().addEventListenerWithSceneGraphPriority(listener, node);
  const player = new SimulatedPlayer(game.director);
  player.press(AT);
  return { ...game, node, listener, log, player };
}

function openModal(scene) {
  const dialog = new Layout();
  dialog.setModal(true);
  scene.addChild(dialog);
  return dialog;
}

describe.for([
  ['one by one', EventListenerTouchOneByOne, 'onTouch'],
  ['all at once', EventListenerTouchAllAtOnce, 'onTouches'],
])('a listener that hears %s', ([, Listener, prefix]) => {
  test.for([
    ['pushed away', ({ director }) => director.pushScene(new Scene())],
    ['replaced', ({ director }) => director.replaceScene(new Scene())],
    ['faded out', ({ director }) => director.pushScene(new TransitionFade(0.1, new Scene()))],
    ['covered by a modal', ({ scene }) => openModal(scene)],
  ])('is cancelled, while it still runs, when its scene is %s', ([, interrupt]) => {
    const game = listening(Listener, prefix);
    interrupt(game);
    game.step({ seconds: 0.3 });
    expect(game.log).toEqual(['Began', 'Cancelled']);
    game.player.release();
    game.step();
    expect(game.log).toEqual(['Began', 'Cancelled']);
  });

  test('hears no more of that touch when its scene returns under the finger', () => {
    const { director, step, player, log } = listening(Listener, prefix);
    director.pushScene(new Scene());
    step();
    director.popScene();
    step();
    player.moveTo({ x: 60, y: 60 });
    player.release();
    player.tap(AT);
    expect(log).toEqual(['Began', 'Cancelled', 'Began', 'Ended']);
  });

  test.for([
    ['paused', ({ node }, on) => (on ? node.resume() : node.pause())],
    ['disabled', ({ listener }, on) => listener.setEnabled(on)],
    ['silenced', ({ director }, on) => director.getEventDispatcher().setEnabled(on)],
    ['in a pool', ({ node, scene }, on) => (on ? scene.addChild(node) : node.removeFromParent())],
  ])('and is %s when the finger lifts is cancelled before its next touch', ([, setHearing]) => {
    const game = listening(Listener, prefix);
    setHearing(game, false);
    game.player.release();
    expect(game.log).toEqual(['Began']);
    setHearing(game, true);
    game.player.tap(AT);
    expect(game.log).toEqual(['Began', 'Cancelled', 'Began', 'Ended']);
  });
});

describe('behind a modal', () => {
  function pressed() {
    const game = headlessGame();
    const card = new Node();
    card.setContentSize(100, 100);
    game.scene.addChild(card);
    const log = [];
    const note = (node, ...types) => types.forEach((type) => node.on(type, () => log.push(type)));
    return { ...game, card, log, note, player: new SimulatedPlayer(game.director) };
  }

  test('a press is cancelled and is no tap, and a drag ends', () => {
    const { scene, card, log, note, player } = pressed();
    note(card, 'tap', 'release', 'cancel', 'drag', 'dragend');
    player.press(AT);
    const dialog = openModal(scene);
    player.release();
    expect(log.splice(0)).toEqual(['cancel']);
    dialog.removeFromParent();
    player.press(AT);
    player.moveTo({ x: 80, y: 50 });
    openModal(scene);
    player.moveTo({ x: 90, y: 50 });
    expect(log).toEqual(['drag', 'dragend', 'cancel']);
  });

  test('the scene around it gets no drag or wheel, but a node in it or above it is tapped', () => {
    const { scene, card, log, note, player } = pressed();
    note(scene, 'press', 'drag', 'wheel');
    note(card, 'tap');
    const dialog = openModal(scene);
    player.drag(AT, { x: 300, y: 300 });
    player.scroll(AT, { x: 0, y: 100 });
    expect(log).toEqual([]);
    card.setLocalZOrder(1);
    player.tap(AT);
    card.removeFromParent();
    dialog.addChild(card);
    player.tap(AT);
    expect(log).toEqual(['tap', 'tap']);
  });
});

const pad = (code, value) => ({ type: 'controller', phase: 'changed', id: 0, code, value });
const mouse = (phase) => ({ type: 'mouse', phase, button: 1, ...AT });
const key = (phase) => ({ type: 'key', phase, code: 'ArrowLeft' });

test.for([
  ['key', EventListenerKeyboard, 'onKeyPressed', 'onKeyReleased', key('down'), key('up')],
  ['mouse button', EventListenerMouse, 'onMouseDown', 'onMouseUp', mouse('down'), mouse('up')],
  ['pad button', EventListenerController, 'onKeyDown', 'onKeyUp', pad(0, 1), pad(0, 0)],
  ['stick', EventListenerController, 'onAxisEvent', 'onAxisEvent', pad(1000, 1), pad(1000, 0)],
])('a %s that is let go under another scene is heard to lift on the return', (row) => {
  const [, Listener, onPress, onRelease, press, release] = row;
  const { director, scene, step } = headlessGame();
  const [listener, log] = [new Listener(), []];
  for (const name of [onPress, onRelease]) listener[name] = () => log.push(name);
  director.getEventDispatcher().addEventListenerWithSceneGraphPriority(listener, scene);
  const send = (...records) => (records.forEach((record) => director.input.send(record)), step());
  send({ type: 'controller', phase: 'connected', id: 0 }, press);
  director.pushScene(new Scene());
  step();
  send(release, press, release);
  expect(log).toEqual([onPress]);
  director.popScene();
  step({ frames: 2 });
  expect(log).toEqual([onPress, onRelease]);
});
