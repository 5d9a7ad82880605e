// A small game that depends on every kind of thing that a recording holds.
import {
  EVENT_COME_TO_BACKGROUND,
  EventListenerKeyboard,
  EventListenerMouse,
  Node,
  readOutside,
  Scene,
} from 'copra';
import { whenLoaded } from '../../src/platform/outside.ts';

/** @returns A function that gives its whole state. */
export function startGame(director, { loadTime = 0 } = {}) {
  const scene = new Scene();
  const events = director.getEventDispatcher();
  const log = [];
  const note = (...what) => log.push([director.getTotalFrames(), ...what, director.random.next()]);

  const ship = new Node();
  ship.setContentSize(200, 200);
  ship.on('drag', ({ delta }) => ship.setPosition(ship.getPosition().add(delta)));
  ship.on('tap', async () => {
    await Promise.resolve().then(() => {});
    note('tap', readOutside('luck', Math.random));
  });
  scene.addChild(ship);
  scene.schedule((dt) => {
    if (director.input.isKeyDown('ArrowRight')) ship.x += dt * director.random.range(50, 100);
  });

  const keys = new EventListenerKeyboard();
  keys.onKeyPressed = keys.onKeyReleased = (code) => note(code, director.getWinSize().width);
  const mouse = new EventListenerMouse();
  mouse.onMouseScroll = (event) => note('scroll', event.getScrollY());
  for (const listener of [keys, mouse])
    events.addEventListenerWithSceneGraphPriority(listener, scene);
  events.addCustomEventListener(EVENT_COME_TO_BACKGROUND, () => note('background'));
  events.addCustomEventListener('gift', (event) => note('gift', event.getUserData().coins++));

  const level = new Promise((resolve) => setTimeout(resolve, loadTime, 'level'));
  void whenLoaded('level.json', level).then(note);
  director.runWithScene(scene);
  return () => ({ x: ship.x, y: ship.y, log, frames: director.getTotalFrames() });
}
