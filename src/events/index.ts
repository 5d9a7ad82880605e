export {
  Controller,
  EventController,
  EventListenerController,
  type KeyStatus,
} from './controller.ts';
export { EventDispatcher } from './dispatcher.ts';
export { Event, EventCustom, type EventName } from './event.ts';
export {
  type ControllerInput,
  type CustomInput,
  EVENT_COME_TO_BACKGROUND,
  EVENT_COME_TO_FOREGROUND,
  EVENT_WINDOW_RESIZED,
  type InputRecord,
  type KeyInput,
  type MouseInput,
  type PageInput,
  type ResizeInput,
  type TouchInput,
} from './input.ts';
export { type CheckedKeyName, KeyCode, type KeyName } from './key-code.ts';
export { EventKeyboard, EventListenerKeyboard } from './keyboard.ts';
export { EventListener, EventListenerCustom } from './listener.ts';
export { EventListenerMouse, EventMouse, MouseButton } from './mouse.ts';
export {
  EventListenerTouchAllAtOnce,
  EventListenerTouchOneByOne,
  EventTouch,
  Touch,
  type TouchPhase,
} from './touch.ts';
export type { GamepadState } from './pad-reader.ts';
