import {
  Controller,
  EventListenerController,
  EventListenerKeyboard,
  EventListenerTouchOneByOne,
  Node,
  type Touch,
  Vec2,
} from 'copra';
import type { Battle } from './battle.ts';

/** Points per second, by keys or a gamepad. */
const SPEED = 620;
/** The ship goes a little further than the finger, so that a thumb reaches every corner. */
const DRAG_GAIN = 1.3;
const { Key } = Controller;

const WAYS = [
  { way: new Vec2(-1, 0), keys: ['ArrowLeft', 'KeyA'], button: Key.BUTTON_DPAD_LEFT },
  { way: new Vec2(1, 0), keys: ['ArrowRight', 'KeyD'], button: Key.BUTTON_DPAD_RIGHT },
  { way: new Vec2(0, 1), keys: ['ArrowUp', 'KeyW'], button: Key.BUTTON_DPAD_UP },
  { way: new Vec2(0, -1), keys: ['ArrowDown', 'KeyS'], button: Key.BUTTON_DPAD_DOWN },
];

/** Flies a battle's ship by touch, keys and gamepads, all at once. Off stage it is deaf. */
export class Controls extends Node {
  readonly #battle: Battle;
  #steering: Touch | null = null;

  constructor(battle: Battle) {
    super();
    this.#battle = battle;
  }

  override init(): void {
    const battle = this.#battle;

    // The first finger drags the ship from wherever it lands. A second fires the nova.
    const touches = new EventListenerTouchOneByOne();
    touches.onTouchBegan = (touch) => {
      if (this.#steering) battle.fireNova();
      return (this.#steering ??= touch) === touch;
    };
    touches.onTouchMoved = (touch) => battle.ship.moveBy(touch.getDelta().scale(DRAG_GAIN));
    touches.onTouchEnded = touches.onTouchCancelled = () => (this.#steering = null);

    const keys = new EventListenerKeyboard();
    keys.onKeyPressed = (code) => code === 'Space' && battle.fireNova();

    const pads = new EventListenerController();
    pads.onKeyDown = (_, code) => code === Key.BUTTON_A && battle.fireNova();

    for (const listener of [touches, keys, pads]) {
      this.getEventDispatcher().addEventListenerWithSceneGraphPriority(listener, this);
    }
    this.scheduleUpdate();
  }

  /** The finger may have lifted while it was not listening. */
  override onEnter(): void {
    super.onEnter();
    this.#steering = null;
  }

  override update(dt: number): void {
    const director = this.getDirector()!;
    const pads = Controller.getAllController(director);
    const padValue = (code: number): number =>
      pads.reduce((sum, pad) => sum + pad.getKeyStatus(code).value, 0);

    let push = new Vec2(padValue(Key.JOYSTICK_LEFT_X), -padValue(Key.JOYSTICK_LEFT_Y));
    for (const { way, keys, button } of WAYS) {
      if (padValue(button) || keys.some((code) => director.input.isKeyDown(code)))
        push = push.add(way);
    }
    this.#battle.ship.moveBy(push.scale((SPEED * dt) / Math.max(push.length(), 1)));
  }
}
