import {
  Controller,
  EVENT_COME_TO_BACKGROUND,
  EVENT_COME_TO_FOREGROUND,
  EventKeyboard,
  EventListenerController,
  EventListenerKeyboard,
  EventListenerMouse,
  EventListenerTouchAllAtOnce,
  SimulatedPlayer,
} from 'copra';
import { expect, test } from 'vitest';
import { headlessGame } from '../support/headless.js';

/** A game that logs what every kind of listener hears. */
function game() {
  const { director, scene, step } = headlessGame();
  const events = director.getEventDispatcher();
  const log = [];
  function listen(Listener, handlers, describe) {
    const listener = new Listener();
    for (const name of handlers.split(' '))
      listener[`on${name}`] = (...args) => log.push(`${name} ${describe(...args)}`);
    events.addEventListenerWithSceneGraphPriority(listener, scene);
  }
  listen(EventListenerKeyboard, 'KeyPressed KeyReleased', (code) => code);
  listen(EventListenerMouse, 'MouseDown MouseUp MouseMove', (event) => event.getMouseButton());
  listen(EventListenerMouse, 'MouseScroll', (event) => event.getScrollY());
  listen(
    EventListenerTouchAllAtOnce,
    'TouchesBegan TouchesMoved TouchesEnded TouchesCancelled',
    (touches) => touches.map((touch) => touch.getID()),
  );
  listen(EventListenerController, 'Connected Disconnected', (pad) => pad.getDeviceName());
  listen(
    EventListenerController,
    'KeyDown KeyUp AxisEvent',
    (pad, code) => `${code}=${pad.getKeyStatus(code).value}`,
  );
  for (const name of [EVENT_COME_TO_BACKGROUND, EVENT_COME_TO_FOREGROUND])
    events.addCustomEventListener(name, () => log.push(name));
  function hears(...records) {
    for (const record of records) director.input.send(record);
    step();
    return log.splice(0);
  }
  return { director, scene, events, hears };
}

const key = (phase, code) => ({ type: 'key', phase, code });
const touch = (phase, id) => ({ type: 'touch', phase, id, x: 1, y: 2 });
const mouse = (phase, more) => ({ type: 'mouse', phase, x: 1, y: 2, ...more });
const pad = (phase, code, value) => ({
  type: 'controller',
  phase,
  id: 0,
  name: 'pad',
  code,
  value,
});

test('input arrives in order before the updates of the next frame', () => {
  const { director, scene, hears } = game();
  let seen;
  scene.update = () => (seen = director.input.isKeyDown(EventKeyboard.KeyCode.KEY_W));
  scene.scheduleUpdate();
  director.input.send(touch('began', 0));
  expect(hears(key('down', 'KeyW'))).toEqual(['TouchesBegan 0', 'KeyPressed KeyW']);
  expect(seen).toBe(true);
});

test('nothing goes down twice or comes up without having been down', () => {
  const { hears } = game();
  expect(
    hears(key('up', 'KeyA'), touch('moved', 3), touch('ended', 3), mouse('up', { button: 0 })),
  ).toEqual([]);
  expect(hears(key('down', 'KeyA'), key('down', 'KeyA'))).toEqual(['KeyPressed KeyA']);
});

test('fingers that move together make one event', () => {
  const { hears } = game();
  expect(
    hears(
      touch('began', 0),
      touch('began', 1),
      touch('moved', 0),
      touch('moved', 1),
      touch('moved', 0),
    ),
  ).toEqual(['TouchesBegan 0,1', 'TouchesMoved 0,1', 'TouchesMoved 0']);
});

test('a mouse move tells which button is held, and the wheel counts notches', () => {
  const { hears } = game();
  expect(
    hears(
      mouse('move'),
      mouse('move'),
      mouse('down', { button: 1 }),
      mouse('move'),
      mouse('scroll', { scrollY: 200 }),
    ),
  ).toEqual(['MouseMove -1', 'MouseDown 1', 'MouseMove 1', 'MouseScroll 2']);
});

test('going to the background lets go of every key, button, stick and touch first', () => {
  const { director, hears } = game();
  hears(
    key('down', 'KeyA'),
    mouse('down', { button: 0 }),
    touch('began', 0),
    pad('connected'),
    pad('changed', 1000, -1),
  );
  expect(hears({ type: 'page', phase: 'background' })).toEqual([
    'KeyReleased KeyA',
    'MouseUp 0',
    'TouchesCancelled 0',
    'AxisEvent 1000=0',
    EVENT_COME_TO_BACKGROUND,
  ]);
  expect(director.input.isKeyDown('KeyA')).toBe(false);
  expect(Controller.getAllController(director)).toHaveLength(1);
});

test('a disabled dispatcher still tells of the background and the foreground', () => {
  const { events, hears } = game();
  events.setEnabled(false);
  const page = (phase) => ({ type: 'page', phase });
  expect(hears(key('down', 'KeyA'), page('background'), page('foreground'))).toEqual([
    EVENT_COME_TO_BACKGROUND,
    EVENT_COME_TO_FOREGROUND,
  ]);
});

test('held input lets releases through and nothing new', () => {
  const { events, hears } = game();
  hears(key('down', 'KeyA'), touch('began', 0));
  const release = events.holdInput();
  expect(
    hears(
      key('down', 'KeyB'),
      touch('moved', 0),
      mouse('move'),
      key('up', 'KeyA'),
      touch('ended', 0),
    ),
  ).toEqual(['KeyReleased KeyA', 'TouchesEnded 0']);
  release();
  expect(hears(key('down', 'KeyC'))).toEqual(['KeyPressed KeyC']);
});

test('a trigger is an axis and a key, and an unplugged gamepad lets go', () => {
  const { director, hears } = game();
  const { AXIS_LEFT_TRIGGER: trigger, BUTTON_A } = Controller.Key;
  expect(
    hears(
      pad('connected'),
      pad('changed', trigger, 0.3),
      pad('changed', trigger, 0.8),
      pad('changed', BUTTON_A, 1),
    ),
  ).toEqual([
    'Connected pad',
    'AxisEvent 6=0.3',
    'AxisEvent 6=0.8',
    'KeyDown 6=0.8',
    'KeyDown 0=1',
  ]);
  const [controller] = Controller.getAllController(director);
  expect(hears(pad('disconnected'))).toEqual([
    'AxisEvent 6=0',
    'KeyUp 6=0',
    'KeyUp 0=0',
    'Disconnected pad',
  ]);
  expect([controller.isConnected(), Controller.getAllController(director)]).toEqual([false, []]);
});

test("Cocos's key names are the web's codes", () => {
  expect(EventKeyboard.KeyCode).toMatchObject({
    KEY_Z: 'KeyZ',
    KEY_7: 'Digit7',
    KEY_F12: 'F12',
    KEY_KP_0: 'Numpad0',
  });
});

test('input that makes no sense is refused when it is sent', () => {
  const { input } = game().director;
  expect(() => input.send({ type: 'touch', phase: 'began', id: 0, x: 1 })).toThrow(
    /send: .*finite/,
  );
  expect(() => input.send({ type: 'keydown', code: 'KeyA' })).toThrow(/"keydown"/);
  expect(() => input.send(key('pressed', 'KeyA'))).toThrow(/"pressed"/);
});

test('what is pressed while input is held back is never heard to move or lift', () => {
  const { director, hears } = game();
  const { BUTTON_A } = Controller.Key;
  const click = (phase) => ({ type: 'mouse', phase, x: 1, y: 1, button: 0 });
  const presses = [
    key('down', 'KeyA'),
    touch('began', 0),
    click('down'),
    pad('changed', BUTTON_A, 1),
  ];
  const lifts = [key('up', 'KeyA'), touch('ended', 0), click('up'), pad('changed', BUTTON_A, 0)];
  hears(pad('connected'));
  const release = director.getEventDispatcher().holdInput();
  expect(hears(...presses, ...lifts, ...presses)).toEqual([]);
  release();
  expect(hears(touch('moved', 0), ...lifts)).toEqual([]);
  expect(hears(...presses, ...lifts)).toHaveLength(8);
});

test('a letter in place of the name of a key is refused, in the game and in its test', () => {
  const { director } = headlessGame();
  for (const name of ['w', 'W', '1', ' ', 'space'])
    expect(() => director.input.isKeyDown(name)).toThrow('a name such as "KeyW" or "Space"');
  expect(() => new SimulatedPlayer(director).keyDown('w')).toThrow(/^keyDown: .*got "w"/);
  // An action that the player has not bound to any key.
  for (const name of ['', undefined, 'F1']) expect(director.input.isKeyDown(name)).toBe(false);
});
