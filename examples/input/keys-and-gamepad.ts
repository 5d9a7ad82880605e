/** Steer with the arrow keys or a gamepad's left stick. Space, the A button or the right mouse button fires. */
import {
  Controller,
  EventListenerController,
  EventListenerKeyboard,
  EventListenerMouse,
  KeyCode,
  LayerColor,
  MouseButton,
} from 'copra';
import type { Setup } from '../gallery/example.ts';

/** Points a second. */
const SPEED = 400;

export default function ({ director, scene, panel }: Setup): void {
  const say = panel.text('No gamepad yet: press one of its buttons.');
  const ship = new LayerColor({ r: 90, g: 200, b: 130 }, 80, 80);
  ship.setPosition(440, 280);
  scene.addChild(ship, 1);

  function fire(): void {
    const shot = new LayerColor({ r: 250, g: 220, b: 110 }, 10, 30);
    shot.setPosition(ship.x + 35, ship.y + 60);
    shot.schedule((dt) => (shot.y += 2 * SPEED * dt));
    shot.scheduleOnce(() => shot.removeFromParent(), 1);
    scene.addChild(shot);
  }

  // Listeners suit what happens once.
  const keys = new EventListenerKeyboard();
  keys.onKeyPressed = (code) => code === KeyCode.KEY_SPACE && fire();
  const mouse = new EventListenerMouse();
  mouse.onMouseDown = (event) => event.getMouseButton() === MouseButton.BUTTON_RIGHT && fire();
  const pads = new EventListenerController();
  pads.onConnected = (pad) => say(pad.getDeviceName());
  pads.onKeyDown = (_pad, code) => code === Controller.Key.BUTTON_A && fire();
  for (const listener of [keys, mouse, pads])
    director.getEventDispatcher().addEventListenerWithSceneGraphPriority(listener, ship);

  // Asking suits what lasts.
  const held = (code: string): number => Number(director.input.isKeyDown(code));
  const stick = (axis: number): number =>
    Controller.getAllController(director)[0]?.getKeyStatus(axis).value ?? 0;
  ship.schedule((dt) => {
    const right = held('ArrowRight') - held('ArrowLeft') + stick(Controller.Key.JOYSTICK_LEFT_X);
    const up = held('ArrowUp') - held('ArrowDown') - stick(Controller.Key.JOYSTICK_LEFT_Y);
    ship.setPosition(ship.x + right * SPEED * dt, ship.y + up * SPEED * dt);
  });

  const lamps = { ArrowLeft: [0, 0], ArrowDown: [1, 0], ArrowRight: [2, 0], ArrowUp: [1, 1] };
  for (const [code, [column, row]] of Object.entries(lamps)) {
    const lamp = new LayerColor({ r: 235, g: 235, b: 240 }, 60, 60);
    lamp.setPosition(30 + column * 70, 30 + row * 70);
    lamp.schedule(() => lamp.setOpacity(held(code) ? 255 : 70));
    scene.addChild(lamp);
  }
}
