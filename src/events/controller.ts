import type { Director } from '../director/director.ts';
import * as internal from '../support/internal.ts';
import type { Controls, Pad } from './controls.ts';
import { Event } from './event.ts';
import { followHolders } from './holders.ts';
import { type ControllerInput, FIRST_AXIS } from './input.ts';
import { EventListener } from './listener.ts';
import { type PadReader, padReader } from './pad-reader.ts';

/** The standard gamepad. Sticks run from -1 at the left or the top to 1; triggers from 0 to 1. */
export const ControllerKey = {
  BUTTON_A: 0,
  BUTTON_B: 1,
  BUTTON_X: 2,
  BUTTON_Y: 3,
  BUTTON_LEFT_SHOULDER: 4,
  BUTTON_RIGHT_SHOULDER: 5,
  AXIS_LEFT_TRIGGER: 6,
  AXIS_RIGHT_TRIGGER: 7,
  BUTTON_SELECT: 8,
  BUTTON_START: 9,
  BUTTON_LEFT_THUMBSTICK: 10,
  BUTTON_RIGHT_THUMBSTICK: 11,
  BUTTON_DPAD_UP: 12,
  BUTTON_DPAD_DOWN: 13,
  BUTTON_DPAD_LEFT: 14,
  BUTTON_DPAD_RIGHT: 15,
  JOYSTICK_LEFT_X: 1000,
  JOYSTICK_LEFT_Y: 1001,
  JOYSTICK_RIGHT_X: 1002,
  JOYSTICK_RIGHT_Y: 1003,
} as const;

export interface KeyStatus {
  readonly isPressed: boolean;
  readonly value: number;
  readonly isAnalog: boolean;
}

function statusOf(code: number, value = 0): KeyStatus {
  const isTrigger =
    code === ControllerKey.AXIS_LEFT_TRIGGER || code === ControllerKey.AXIS_RIGHT_TRIGGER;
  return { isPressed: Math.abs(value) > 0.5, value, isAnalog: isTrigger || code >= FIRST_AXIS };
}

/** One object for each connection, so that a game can compare them. */
const controllers = /* @__PURE__ */ new WeakMap<ControllerInput, Controller>();

function controllerOf(connection: ControllerInput, controls: Controls): Controller {
  if (!controllers.has(connection))
    controllers.set(connection, new Controller(connection, controls));
  return controllers.get(connection)!;
}

/**
 * A gamepad, from when it is connected until it is not. If the browser does not know its layout,
 * only its first two axes count as a stick, the left one. Its other axes have codes from 1004 up,
 * and each axis reads 0 until it has been near its middle once.
 */
export class Controller {
  static readonly Key = ControllerKey;

  readonly #connection: ControllerInput;
  readonly #controls: Controls;

  /** A browser shows a gamepad only after one of its buttons has been pressed. */
  static getAllController({ input }: Director): Controller[] {
    const { [internal.controls]: controls } = input;
    controls.readPads ??= padReader();
    return Array.from(controls.pads.values(), (pad) => controllerOf(pad.connection, controls));
  }

  /** @internal */
  constructor(connection: ControllerInput, controls: Controls) {
    this.#connection = connection;
    this.#controls = controls;
  }

  getDeviceId(): number {
    return this.#connection.id;
  }

  getDeviceName(): string {
    return this.#connection.name ?? '';
  }

  isConnected(): boolean {
    return this.#pad() !== undefined;
  }

  getKeyStatus(keyCode: number): KeyStatus {
    return statusOf(keyCode, this.#pad()?.values.get(keyCode));
  }

  #pad(): Pad | undefined {
    const pad = this.#controls.pads.get(this.getDeviceId());
    return pad?.connection === this.#connection ? pad : undefined;
  }
}

export class EventController extends Event {
  /** @internal */
  readonly [internal.input]: ControllerInput;
  /** @internal */
  readonly [internal.wasPressed]: boolean;
  readonly #controller: Controller;

  /** @internal */
  constructor(input: ControllerInput, controller: Controller, wasPressed: boolean) {
    super('controller');
    this[internal.input] = input;
    const { isPressed, isAnalog } = statusOf(input.code!, input.value);
    this[internal.isAct] = input.code! < FIRST_AXIS && isPressed;
    if (!isAnalog) this[internal.control] = `pad ${input.id} ${input.code}`;
    this[internal.wasPressed] = wasPressed;
    this.#controller = controller;
  }

  getController(): Controller {
    return this.#controller;
  }
}

type Handler<Rest extends unknown[]> = ((controller: Controller, ...rest: Rest) => unknown) | null;

/** Hears gamepads. A trigger is both an axis and, past halfway, a key. */
export class EventListenerController extends EventListener {
  onConnected: Handler<[event: EventController]> = null;
  onDisconnected: Handler<[event: EventController]> = null;
  onKeyDown: Handler<[keyCode: number, event: EventController]> = null;
  onKeyUp: Handler<[keyCode: number, event: EventController]> = null;
  onAxisEvent: Handler<[keyCode: number, event: EventController]> = null;

  constructor() {
    super('controller');
  }

  /** @internal */
  override [internal.padReader](): PadReader {
    return padReader();
  }

  /** @internal */
  override [internal.eventFor](input: ControllerInput, controls: Controls): EventController {
    followHolders(controls);
    const controller = controllerOf(controls.pads.get(input.id)?.connection ?? input, controls);
    return new EventController(
      input,
      controller,
      controller.getKeyStatus(input.code ?? 0).isPressed,
    );
  }

  /** @internal */
  [internal.hear](event: EventController): void {
    const { phase, code = 0, value } = event[internal.input];
    const controller = event.getController();
    if (phase !== 'changed') {
      this[phase === 'connected' ? 'onConnected' : 'onDisconnected']?.(controller, event);
      return;
    }
    const { isPressed, isAnalog } = statusOf(code, value);
    if (isAnalog) this.onAxisEvent?.(controller, code, event);
    if (code < FIRST_AXIS && isPressed !== event[internal.wasPressed])
      this[isPressed ? 'onKeyDown' : 'onKeyUp']?.(controller, code, event);
  }
}
