/**
 * Keys, gamepads and touch buttons
 *
 * Steer with the arrow keys, a gamepad's left stick or the arrows on the screen. Space, the pad's
 * A button, the right mouse button or the star fires.
 */
import {
  assets,
  clamp,
  Controller,
  Director,
  EventListenerController,
  EventListenerKeyboard,
  EventListenerMouse,
  KeyCode,
  Label,
  LayerGradient,
  MouseButton,
  MoveBy,
  type Node,
  RemoveSelf,
  ResolutionPolicy,
  Scene,
  Sequence,
  Sprite,
  WebGLView,
} from 'copra';

const view = new WebGLView(document.querySelector('canvas')!);
const director = new Director({
  view,
  designSize: { width: 560, height: 560 },
  resolutionPolicy: ResolutionPolicy.EXPAND,
});
director.setClearColor({ r: 20, g: 24, b: 38 });
const scene = new Scene();
director.runWithScene(scene);
await assets.load({ name: 'art/core/sprites@3x.plist', resolution: 3 });

/** Points a second. */
const SPEED = 400;

const ship = new Sprite('ship.png');
ship.setPosition(director.getWinSize().width / 2, 300);
const status = new Label('Press a button on a gamepad to use it', 'sans-serif', 20);
status.setPositionNormalized({ x: 0.5, y: 0.94 });
scene.addChild(new LayerGradient({ r: 14, g: 16, b: 44 }, { r: 70, g: 44, b: 104 }));
scene.addChild(status);
scene.addChild(ship, 1);

function fire(): void {
  const shot = new Sprite('bullet.png');
  shot.setPosition(ship.x, ship.y + 40);
  shot.runAction(new Sequence(new MoveBy(1.5, { x: 0, y: 1400 }), new RemoveSelf()));
  scene.addChild(shot);
}

// Listeners suit what happens once.
const keys = new EventListenerKeyboard();
keys.onKeyPressed = (code) => code === KeyCode.KEY_SPACE && fire();
const mouse = new EventListenerMouse();
mouse.onMouseDown = (event) => event.getMouseButton() === MouseButton.BUTTON_RIGHT && fire();
const pads = new EventListenerController();
pads.onConnected = (pad) => status.setString(pad.getDeviceName());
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
  const { width, height } = scene.getContentSize();
  ship.x = clamp(ship.x + right * SPEED * dt, 40, width - 40);
  ship.y = clamp(ship.y + up * SPEED * dt, 40, height - 40);
  ship.rotation = right * 12;
});

/** A button that holds a key down, so that the game needs no more code for touch. */
function touchKey(code: string, picture: string, rotation: number): Node {
  const button = new Sprite(picture);
  button.setRotation(rotation);
  button.setScale(1.25);
  const send = (phase: 'down' | 'up') => () => director.input.send({ type: 'key', phase, code });
  button.on('press', send('down'));
  button.on('release', send('up'));
  button.on('cancel', send('up'));
  button.schedule(() => button.setOpacity(held(code) ? 255 : 130));
  scene.addChild(button, 2);
  return button;
}
touchKey('ArrowLeft', 'arrow.png', 180).setPosition(60, 60);
touchKey('ArrowDown', 'arrow.png', 90).setPosition(145, 60);
touchKey('ArrowRight', 'arrow.png', 0).setPosition(230, 60);
touchKey('ArrowUp', 'arrow.png', -90).setPosition(145, 145);
touchKey('Space', 'star.png', 0).setPositionNormalized({ x: 0.88, y: 0.12 });
