// What `real-input.test.js` runs in Chromium.
import {
  Director,
  EventListenerKeyboard,
  EventListenerMouse,
  EventListenerTouchOneByOne,
  Recorder,
  Scene,
  WebGLView,
} from 'copra';
import { startGame } from '../replay/game.js';

/** Starts a game of 400 × 200 points on a canvas, and logs what it hears. */
function mount(canvas, resolutionPolicy) {
  const view = new WebGLView(canvas, { preserveDrawingBuffer: true });
  const director = new Director({
    designSize: { width: 400, height: 200 },
    view,
    resolutionPolicy,
  });
  const scene = new Scene();
  director.runWithScene(scene);
  director.stopAnimation();
  director.mainLoop(0);

  let log = [];
  function listen(Listener, handlers, describe) {
    const listener = new Listener();
    for (const name of handlers.split(' '))
      listener[`on${name}`] = (...args) => log.push([name, ...describe(...args)]) > 0;
    director.getEventDispatcher().addEventListenerWithSceneGraphPriority(listener, scene);
  }
  const listeners = {
    touch: () =>
      listen(
        EventListenerTouchOneByOne,
        'TouchBegan TouchMoved TouchEnded TouchCancelled',
        (touch) => {
          const { x, y } = touch.getLocation();
          return [touch.getID(), Math.round(x) + 0, Math.round(y) + 0];
        },
      ),
    buttons: () =>
      listen(EventListenerMouse, 'MouseDown MouseUp', (event) => [event.getMouseButton()]),
    hover: () => listen(EventListenerMouse, 'MouseMove', (event) => [event.getCursorX()]),
    wheel: () => listen(EventListenerMouse, 'MouseScroll', (event) => [event.getScrollY()]),
    keys: () => listen(EventListenerKeyboard, 'KeyPressed KeyReleased', (code) => [code]),
  };
  return {
    director,
    scene,
    listenTo: (...kinds) => kinds.forEach((kind) => listeners[kind]()),
    heard() {
      director.mainLoop(0);
      const heard = log.map((entry) => entry.join(' '));
      log = [];
      return heard;
    },
  };
}

Object.assign(window, { copra: { Director, Recorder, WebGLView }, startGame, mount });
