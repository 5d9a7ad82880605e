import * as copra from '../../index.ts';
import { Class } from '../base/class.ts';
import type { EventCustom, EventKeyboard, EventMouse, EventTouch, Touch } from './event.ts';
import { customEventOf, keyEventOf, mouseEventOf, touchEventOf, touchOf } from './translate.ts';

/** `event` says which of the handlers count. Other members are copied too, for handlers to use as `this`. */
export interface ListenerOptions {
  event: number;
  swallowTouches?: boolean;
  onTouchBegan?(touch: Touch, event: EventTouch): unknown;
  onTouchMoved?(touch: Touch, event: EventTouch): unknown;
  onTouchEnded?(touch: Touch, event: EventTouch): unknown;
  onTouchCancelled?(touch: Touch, event: EventTouch): unknown;
  onTouchesBegan?(touches: Touch[], event: EventTouch): unknown;
  onTouchesMoved?(touches: Touch[], event: EventTouch): unknown;
  onTouchesEnded?(touches: Touch[], event: EventTouch): unknown;
  onTouchesCancelled?(touches: Touch[], event: EventTouch): unknown;
  onKeyPressed?(keyCode: number, event: EventKeyboard): unknown;
  onKeyReleased?(keyCode: number, event: EventKeyboard): unknown;
  onMouseDown?(event: EventMouse): unknown;
  onMouseUp?(event: EventMouse): unknown;
  onMouseMove?(event: EventMouse): unknown;
  onMouseScroll?(event: EventMouse): unknown;
  eventName?: string;
  callback?(event: EventCustom): unknown;
  [member: string]: unknown;
}

/** copra's listener, which passes what it hears to the handlers that this one has at that time. */
export const nativeListener = Symbol('nativeListener');
export const listenerType = Symbol('listenerType');

const PHASES = ['Began', 'Moved', 'Ended', 'Cancelled'] as const;

export class EventListener extends Class {
  static readonly UNKNOWN = 0;
  static readonly TOUCH_ONE_BY_ONE = 1;
  static readonly TOUCH_ALL_AT_ONCE = 2;
  static readonly KEYBOARD = 3;
  static readonly MOUSE = 4;
  static readonly ACCELERATION = 6;
  static readonly FOCUS = 7;
  static readonly CUSTOM = 8;

  static create(options: ListenerOptions): EventListener {
    const { event, ...members } = options;
    const listener = Object.assign(new EventListener(), members);
    listener[listenerType] = event;
    listener[nativeListener] = nativeFor(listener as unknown as ListenerOptions, event);
    return listener;
  }

  swallowTouches = false;
  declare [listenerType]: number;
  declare [nativeListener]: copra.EventListener;

  isEnabled(): boolean {
    return this[nativeListener].isEnabled();
  }

  setEnabled(enabled: boolean): void {
    this[nativeListener].setEnabled(Boolean(enabled));
  }

  isSwallowTouches(): boolean {
    return this.swallowTouches;
  }

  setSwallowTouches(swallows: boolean): void {
    this.swallowTouches = swallows;
  }

  clone(): EventListener {
    const members = Object.fromEntries(Object.entries(this));
    return EventListener.create({ ...members, event: this[listenerType] });
  }

  checkAvailable(): boolean {
    return true;
  }

  retain(): void {}
  release(): void {}
}

/** The class of one kind of listener. It was private in the old engine, and games make it all the same. */
function listenerClass(type: number): new () => EventListener {
  return class extends EventListener {
    override ctor(): void {
      this[listenerType] = type;
      this[nativeListener] = nativeFor(this as unknown as ListenerOptions, type);
    }
  };
}

export const listenerClasses = {
  _EventListenerTouchOneByOne: listenerClass(EventListener.TOUCH_ONE_BY_ONE),
  _EventListenerTouchAllAtOnce: listenerClass(EventListener.TOUCH_ALL_AT_ONCE),
  _EventListenerKeyboard: listenerClass(EventListener.KEYBOARD),
  _EventListenerMouse: listenerClass(EventListener.MOUSE),
};

function nativeFor(own: ListenerOptions, type: number): copra.EventListener {
  switch (type) {
    case EventListener.TOUCH_ONE_BY_ONE:
      return oneByOne(own);
    case EventListener.TOUCH_ALL_AT_ONCE:
      return allAtOnce(own);
    case EventListener.KEYBOARD:
      return keyboard(own);
    case EventListener.MOUSE:
      return mouse(own);
    case EventListener.ACCELERATION:
      return new copra.EventListenerCustom(ACCELERATION_EVENT, (event) =>
        (own.callback as (...args: unknown[]) => void)(event.getUserData(), customEventOf(event)),
      );
    default:
      return new copra.EventListenerCustom(String(own.eventName), (event) =>
        own.callback?.(customEventOf(event)),
      );
  }
}

export const ACCELERATION_EVENT = 'cc acceleration';

function oneByOne(own: ListenerOptions): copra.EventListener {
  const native = new copra.EventListenerTouchOneByOne();
  for (const phase of PHASES) {
    native[`onTouch${phase}`] = (touch, event) => {
      const answer = own[`onTouch${phase}`]?.(touchOf(touch), touchEventOf(event));
      native.setSwallowTouches(Boolean(own.swallowTouches));
      return Boolean(answer);
    };
  }
  return native;
}

function allAtOnce(own: ListenerOptions): copra.EventListener {
  const native = new copra.EventListenerTouchAllAtOnce();
  for (const phase of PHASES) {
    native[`onTouches${phase}`] = (touches, event) =>
      own[`onTouches${phase}`]?.(touches.map(touchOf), touchEventOf(event));
  }
  return native;
}

function keyboard(own: ListenerOptions): copra.EventListener {
  const native = new copra.EventListenerKeyboard();
  for (const handler of ['onKeyPressed', 'onKeyReleased'] as const) {
    native[handler] = (_code, nativeEvent) => {
      const event = keyEventOf(nativeEvent);
      own[handler]?.(event._keyCode, event);
    };
  }
  return native;
}

function mouse(own: ListenerOptions): copra.EventListener {
  const native = new copra.EventListenerMouse();
  for (const handler of ['onMouseDown', 'onMouseUp', 'onMouseMove', 'onMouseScroll'] as const) {
    native[handler] = (nativeEvent) => {
      // Translated even if nobody listens, so that the next move knows where the cursor was.
      const event = mouseEventOf(nativeEvent);
      own[handler]?.(event);
    };
  }
  return native;
}
