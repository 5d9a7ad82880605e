import {
  Controller,
  Director,
  EVENT_COME_TO_BACKGROUND,
  EVENT_WINDOW_RESIZED,
  EventListenerController,
  LayerColor,
  Playback,
  Recorder,
  Sprite,
  WebGLView,
} from 'copra';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { commands } from 'vitest/browser';
import {
  browserGame,
  countGlObjects,
  loseAndRestoreContext,
  solidTexture,
} from '../support/browser.js';

const COLORS = { '255,0,0': 'red', '0,255,0': 'green', '0,0,255': 'blue', '0,0,0': 'black' };
const colorAt = (picture, x, y) => COLORS[picture.at(x, y).slice(0, 3).join()];
const laidOut = async () => {
  for (let i = 0; i < 2; i++) await new Promise(requestAnimationFrame);
};

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

/** A game of 200 × 100 points, on a canvas in a container. */
function mounted(style, options) {
  const container = document.body.appendChild(document.createElement('div'));
  container.style.cssText = style;
  onTestFinished(() => container.remove());
  const canvas = container.appendChild(document.createElement('canvas'));
  return { container, ...browserGame({ width: 200, height: 100, canvas, ...options }) };
}

function setHidden(hidden) {
  vi.spyOn(document, 'hidden', 'get').mockReturnValue(hidden);
  document.dispatchEvent(new Event('visibilitychange'));
}

describe('the canvas', () => {
  test('follows its container, keeps its size while that has none, and tells the game', async () => {
    const { container, canvas, director, scene, picture } = mounted('width: 300px; height: 100px', {
      resolutionPolicy: 'fixedHeight',
    });
    scene.addChild(new LayerColor({ r: 0, g: 0, b: 255 }));
    const widths = [];
    director
      .getEventDispatcher()
      .addCustomEventListener(EVENT_WINDOW_RESIZED, () =>
        widths.push(scene.getContentSize().width),
      );
    for (const [style, width] of [
      ['width: 400px', 400],
      ['width: 0', 400],
      ['display: none', 400],
      ['width: 50px', 50],
    ]) {
      container.style.cssText = `height: 100px; ${style}`;
      await laidOut();
      expect([colorAt(picture(), width - 1, 50), canvas.width]).toEqual(['blue', width]);
    }
    expect(widths).toEqual([400, 50]);
  });

  test('takes the design shape in a container without a height, and stays at it', async () => {
    vi.stubGlobal('devicePixelRatio', 2);
    const { canvas, step } = mounted('width: 300px');
    for (let i = 0; i < 2; i++) await laidOut().then(() => step());
    expect([canvas.clientHeight, canvas.height]).toEqual([150, 300]);
  });

  test('follows the pixel ratio to another screen, up to the limit', () => {
    const { canvas, step } = mounted('width: 200px; height: 100px', { view: { maxPixelRatio: 2 } });
    const widths = [1.5, 3].map((ratio) => {
      vi.stubGlobal('devicePixelRatio', ratio);
      step();
      return canvas.width;
    });
    expect(widths).toEqual([300, 400]);
  });

  test('under a CSS zoom has a pixel for each on the screen, and a press lands where it points', async () => {
    const { canvas, director, step } = mounted(
      'position: fixed; left: 0; top: 0; width: 200px; height: 100px; zoom: 1.5',
    );
    canvas.style.cssText = 'border: 4px solid; padding: 6px';
    await laidOut();
    const heard = [];
    director.getRunningScene().on('press', ({ location }) => heard.push(location.x, location.y));
    step();
    await commands.click((10 + 50) * 1.5, (10 + 20) * 1.5);
    step();
    expect([canvas.width, canvas.height]).toEqual([300, 150]);
    expect(heard).toEqual([expect.closeTo(50, 0), expect.closeTo(80, 0)]);
  });

  test.for([
    [0, 416],
    [0.3, 417],
  ])('that starts %f pixels in covers %i at a ratio of 1.25', async ([left, pixels]) => {
    vi.stubGlobal('devicePixelRatio', 1.25);
    const { canvas, step } = mounted(
      `position: fixed; left: ${left}px; width: 333px; height: 40px`,
    );
    expect(canvas.width).toBe(pixels);
    await laidOut();
    step();
    expect(canvas.width).toBe(pixels);
  });

  test('on iOS keeps a long press from the magnifier, and still clicks', async () => {
    vi.spyOn(CSS, 'supports').mockReturnValue(true);
    const { container, canvas } = mounted('width: 200px; height: 100px');
    await vi.dynamicImportSettled();
    const clicks = [];
    container.addEventListener('click', ({ clientX }) => clicks.push(clientX));
    const touch = (type, clientX) => {
      const touches = [{ clientX, clientY: 0 }];
      const event = new Event(type, { cancelable: true });
      return !canvas.dispatchEvent(Object.assign(event, { touches, changedTouches: touches }));
    };
    const strokes = () => [22, 90].map((x) => [touch('touchstart', 20), touch('touchend', x)][0]);
    expect([strokes(), clicks]).toEqual([[true, true], [22]]);
    canvas.style.touchAction = 'pan-y';
    expect([strokes(), clicks]).toEqual([[false, false], [22]]);
  });

  // Red is 200 × 100 points from the origin, with green from (50, 25) to (100, 50), on a blue scene.
  test.for([
    ['exactFit', [50, 50, 100, 100], 'red'],
    ['showAll', [50, 75, 100, 100], 'black'],
    ['noBorder', [0, 50, 100, 100], 'red'],
    ['fixedHeight', [100, 50, 200, 100], 'red'],
    ['fixedWidth', [50, 25, 100, 50], 'blue'],
  ])('of 200 × 200 pixels shows the scene as %s says', ([resolutionPolicy, box, topColor]) => {
    const { scene, picture } = mounted('width: 200px; height: 200px', { resolutionPolicy });
    const green = new LayerColor({ r: 0, g: 255, b: 0 }, 50, 25);
    green.setPosition(50, 25);
    scene.addChild(new LayerColor({ r: 0, g: 0, b: 255 }));
    scene.addChild(new LayerColor({ r: 255, g: 0, b: 0 }, 200, 100));
    scene.addChild(green);
    const shown = picture();
    const [xs, ys] = [[], []];
    for (let i = 0; i < 200 * 200; i++) {
      const [x, y] = [i % 200, Math.floor(i / 200)];
      if (colorAt(shown, x, y) !== 'green') continue;
      xs.push(x);
      ys.push(y);
    }
    expect([xs[0], ys[0], xs.at(-1) + 1, ys.at(-1) + 1]).toEqual(box);
    expect(colorAt(shown, 100, 199)).toBe(topColor);
  });

  test('shows what was added while its context was lost', async () => {
    const { director, scene, picture } = browserGame();
    scene.addChild(new Sprite(solidTexture([255, 0, 0], 100)));
    picture();
    scene.scheduleOnce(() => scene.addChild(new Sprite(solidTexture([0, 255, 0], 20))));
    picture();
    await loseAndRestoreContext(director);
    expect([colorAt(picture(), 5, 5), colorAt(picture(), 40, 40)]).toEqual(['green', 'red']);
  });

  test('without WebGL2 is refused with the way out', () => {
    const canvas = document.createElement('canvas');
    canvas.getContext('2d');
    expect(() => new WebGLView(canvas)).toThrow(/no WebGL2/);
    expect(() => new WebGLView(document.body)).toThrow(/expected a canvas/);
  });
});

describe('the loop', () => {
  /** A running game on a display whose frames the test makes. */
  function running() {
    const waiting = new Map();
    let [requests, now] = [0, 0];
    vi.stubGlobal(
      'requestAnimationFrame',
      (callback) => waiting.set(++requests, callback) && requests,
    );
    vi.stubGlobal('cancelAnimationFrame', (request) => waiting.delete(request));
    const game = browserGame({ width: 8, height: 8 });
    const times = [];
    game.director.on('afterUpdate', (dt) => times.push(dt));
    game.director.startAnimation();
    function display(ms) {
      const callbacks = [...waiting.values()];
      waiting.clear();
      now += ms;
      for (const callback of callbacks) callback(now);
    }
    display(0);
    return { ...game, times, display };
  }

  test.for([60, 144])('passes one second in one second at %i Hz', (rate) => {
    const { director, times, display } = running();
    director.startAnimation();
    for (let i = 0; i < rate; i++) display(1000 / rate);
    expect([times.length, times.reduce((a, b) => a + b)]).toEqual([rate + 1, expect.closeTo(1, 3)]);
  });

  test.for([
    [60, 30, 30],
    [60, 60, 60],
    [60.1, 60, 60.1],
    [120, 60, 60],
    [144, 60, 60],
    [90, 60, 60],
    [60, 45, 45],
    [60, 120, 60],
    [60, 5, 5],
  ])(
    'at %f Hz, capped at %i, runs %f frames a second and loses no time',
    ([rate, cap, expected]) => {
      const { director, times, display } = running();
      director.setAnimationInterval(1 / cap);
      // By a clock that counts whole milliseconds, as Safari's does.
      const timeOf = (frame) => Math.floor((frame * 1000) / rate);
      for (let i = 0; i < rate * 10; i++) display(timeOf(i + 1) - timeOf(i));
      expect(Math.abs((times.length - 1) / 10 / expected - 1)).toBeLessThan(0.01);
      expect(times.reduce((a, b) => a + b)).toBeCloseTo(10, 1);
      expect(Math.max(...times)).toBeLessThan((Math.ceil(rate / cap) + 0.2) / rate);
    },
  );

  test('tells of a hidden tab at once, passes no time for it, and a tenth of a second for a stall', () => {
    const { director, times, display } = running();
    director
      .getEventDispatcher()
      .addCustomEventListener(EVENT_COME_TO_BACKGROUND, () => times.push('hidden'));
    setHidden(true);
    expect(times).toEqual([0, 'hidden']);
    setHidden(false);
    for (const ms of [60_000, 20, 5000]) display(ms);
    expect(times.slice(2)).toEqual([0, 0.02, 0.1]);
  });

  test('outlives an exception, and stops when told', () => {
    const { director, times, display } = running();
    const off = director.on('beforeDraw', () => JSON.parse('{'));
    expect(() => display(10)).toThrow(SyntaxError);
    off();
    display(20);
    director.stopAnimation();
    display(30);
    expect(times).toEqual([0, 0.01, 0.02]);
  });

  test('stands aside for a playback, and goes on after it', async () => {
    const { director, times, display } = running();
    const playback = new Playback(director, { ...new Recorder(director).stop(), steps: [0.5] });
    director.startAnimation();
    display(10);
    await playback.run();
    for (const ms of [10, 20]) display(ms);
    expect(times).toEqual([0, 0.5, 0, 0.02]);
  });
});

test('gamepads are polled for a game that listens, with a dead zone', () => {
  const { director, scene, step } = browserGame({ width: 8, height: 8 });
  const pads = [null, { id: 'pad', buttons: [{ value: 1 }], axes: [0.05, -1] }];
  const poll = vi.spyOn(navigator, 'getGamepads').mockReturnValue(pads);
  step();
  expect(poll).not.toHaveBeenCalled();
  const log = [];
  const listener = new EventListenerController();
  for (const name of ['Connected', 'Disconnected', 'KeyDown', 'KeyUp', 'AxisEvent'])
    listener[`on${name}`] = (pad) => log.push(`${name} ${pad.getDeviceId()}`);
  director.getEventDispatcher().addEventListenerWithSceneGraphPriority(listener, scene);
  step({ frames: 2 });
  const [pad] = Controller.getAllController(director);
  expect(pad.getKeyStatus(Controller.Key.JOYSTICK_LEFT_Y).value).toBe(-1);
  pads[1] = null;
  step();
  expect(log.join()).toBe('Connected 1,KeyDown 1,AxisEvent 1,KeyUp 1,AxisEvent 1,Disconnected 1');
  for (const id of ['one', 'another']) {
    pads[0] = { id, buttons: [], axes: [] };
    step();
    expect(Controller.getAllController(director).map((each) => each.getDeviceName())).toEqual([id]);
  }
});

test('a gamepad of unknown layout holds no stick over while it is at rest', () => {
  const { director, step } = browserGame({ width: 8, height: 8 });
  const pad = { id: 'unknown', mapping: '', buttons: [] };
  vi.spyOn(navigator, 'getGamepads').mockReturnValue([pad]);
  Controller.getAllController(director);
  const read = (...axes) => {
    pad.axes = axes;
    step();
    const [controller] = Controller.getAllController(director);
    return [0, 1, 2, 3, 4, 5].map((axis) => controller.getKeyStatus(1000 + axis).value);
  };
  // A stick, a pedal, a trigger and a hat.
  expect(read(0, -1, -1, 1.286)).toEqual([0, 0, 0, 0, 0, 0]);
  expect(read(1, -1, 0.2, 0.143)).toEqual([1, 0, 0, 0, 0.2, 0.143]);
  expect(read(0, -1, -1, 1.286)).toEqual([0, 0, 0, 0, -1, 0]);
});

test('two directors share a texture, and one goes on when the other is destroyed', () => {
  const texture = solidTexture([255, 0, 0], 100);
  const games = [0, 1].map(() => mounted('width: 200px; height: 100px'));
  for (const { scene } of games) scene.addChild(new Sprite(texture));
  expect(games.map(({ picture }) => colorAt(picture(), 5, 5))).toEqual(['red', 'red']);
  games[0].director.destroy();
  expect([colorAt(games[1].picture(), 5, 5), games[1].canvas.clientWidth]).toEqual(['red', 200]);
});

test('mounting and destroying twice leaves no listener, GL object, style or attribute', () => {
  const canvas = document.body.appendChild(document.createElement('canvas'));
  onTestFinished(() => canvas.remove());
  canvas.style.cssText = 'width: 20px; height: 20px';
  const sheets = document.adoptedStyleSheets.length;
  const added = vi.spyOn(EventTarget.prototype, 'addEventListener');
  const counts = countGlObjects(
    canvas.getContext('webgl2', { preserveDrawingBuffer: true, stencil: true }),
  );
  for (let round = 0; round < 2; round++) {
    const { director, scene, picture } = browserGame({ canvas, width: 20, height: 20 });
    for (let i = 0; i < 100; i++) scene.addChild(new Sprite(solidTexture([255, 0, 0], 100)));
    const shown = picture();
    expect(colorAt(shown, shown.width / 2, shown.height / 2)).toBe('red');
    const view = director.getView();
    director.destroy();
    director.destroy();
    expect(director.getView()).toBe(null);
    expect(() => new Director({ view })).toThrow(/new view/);
  }
  const listeners = added.mock.calls.filter(([type]) => type !== 'abort');
  expect(listeners.length).toBeGreaterThan(10);
  expect(listeners.filter(([, , options]) => !options?.signal?.aborted)).toEqual([]);
  expect(counts()).toEqual({ living: 0, made: expect.toSatisfy((made) => made > 100) });
  expect([document.adoptedStyleSheets.length, canvas.style.length]).toEqual([sheets, 2]);
  expect(canvas.getAttributeNames().filter((name) => /copra|tabindex/.test(name))).toEqual([]);
});
