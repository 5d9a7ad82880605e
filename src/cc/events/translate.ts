/** From copra's events to this layer's. All the listeners of one event are given the same object. */
import * as copra from '../../index.ts';
import { make } from '../base/class.ts';
import {
  type Event,
  EventCustom,
  EventKeyboard,
  EventMouse,
  EventTouch,
  source,
  Touch,
} from './event.ts';
import { keyNumberOf } from './keys.ts';

const translated = new WeakMap<copra.Event, Event>();

export function link<T extends Event>(native: copra.Event, event: T): T {
  translated.set((event[source] = native), event);
  return event;
}

function translator<Native extends copra.Event, T extends Event>(
  convert: (native: Native) => T,
): (native: Native) => T {
  return (native) => (translated.get(native) as T | undefined) ?? link(native, convert(native));
}

/** By id: each finger's touch, and the start and the moment of copra's that it was last brought up to. */
const fingers = new Map<number, { touch: Touch; moment: copra.Touch }>();

export function touchOf(moment: copra.Touch): Touch {
  const id = moment.getID();
  const { x, y } = moment.getLocation();
  let finger = fingers.get(id);
  if (finger?.moment.getStartLocation() !== moment.getStartLocation()) {
    const start = moment.getStartLocation();
    fingers.set(id, (finger = { touch: make(Touch, start.x, start.y, id), moment }));
  } else if (finger.moment === moment) {
    return finger.touch;
  }
  finger.moment = moment;
  finger.touch.setTouchInfo(id, x, y);
  return finger.touch;
}

const PHASES: readonly copra.TouchPhase[] = ['began', 'moved', 'ended', 'cancelled'];

export const touchEventOf = translator((native: copra.EventTouch) =>
  make(EventTouch, native.getTouches().map(touchOf), PHASES.indexOf(native.getEventCode())),
);

export const keyEventOf = translator(({ keyCode, key, isPressed }: copra.EventKeyboard) =>
  make(EventKeyboard, keyNumberOf(keyCode, key), isPressed),
);

export const customEventOf = translator((native: copra.EventCustom) => {
  const event = make(EventCustom, native.getEventName());
  event.setUserData(native.getUserData() ?? null);
  return event;
});

const MOUSE_TYPES = ['leave', 'down', 'up', 'move', 'scroll'];
/** The page's numbers for copra's buttons. */
const BUTTONS = [0, 2, 1, 3, 4];
const WHEEL_NOTCH = -120;
let cursor: copra.Point | null = null;

export const mouseEventOf = translator((native: copra.EventMouse) => {
  const event = make(EventMouse, MOUSE_TYPES.indexOf(native.getMouseEventType()));
  const location = native.getLocation();
  for (const { x, y } of [cursor ?? location, location]) event.setLocation(x, y);
  cursor = location;
  event.setButton(BUTTONS[native.getMouseButton()] ?? null);
  event.setScrollData(native.getScrollX() * WHEEL_NOTCH, native.getScrollY() * WHEEL_NOTCH);
  return event;
});
