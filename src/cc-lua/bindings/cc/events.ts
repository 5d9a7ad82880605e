import { getDirector } from '../../../cc/app/current.ts';
import * as copra from '../../../index.ts';
import type { Callable } from '../../../lua/bridge/binding.ts';
import { bind } from '../bridge/definition.ts';
import { constantsOf, meaningOf } from '../bridge/framework.ts';
import { PHASES } from './layer-input.ts';
import { Ref } from './ref.ts';

/** The name in `cc.KeyCode` for each of the web's codes. Of two names, the first is the one sent. */
const KEY_NAMES = new Map<string, string>(
  Object.entries(copra.KeyCode)
    .map(([name, code]) => [code, name.replace(/KP_(?=\d)/, '')] as const)
    .toReversed(),
);

/** The fields of a listener, by the names in `cc.Handler`, for each of `phases`. */
function handlers(device: string, phases: readonly string[]): Record<string, string> {
  return Object.fromEntries(
    phases.map((phase) => [`EVENT_${device}_${phase}`.toUpperCase(), `on${device}${phase}`]),
  );
}

function registrar(fields: Record<string, string>, adapt = (handler: Callable) => handler) {
  return {
    methods: {
      registerScriptHandler(this: copra.EventListener, handler: Callable, kind: number): void {
        Reflect.set(this, meaningOf('cc.Handler', kind, fields), adapt(handler));
      },
    },
  };
}

function withKeyNumber(handler: Callable): Callable {
  return (code, event) =>
    handler(constantsOf('cc.KeyCode')[KEY_NAMES.get(`${code as string}`)!] ?? 0, event);
}

const inView = (point: copra.Point): copra.Point => getDirector().convertToUI(point);

/** @internal */
export const Event = bind(copra.Event, Ref);
/** @internal */
export const EventListener = bind(copra.EventListener, Ref, {
  methods: { checkAvailable: () => true },
});

/** There is no accelerometer, and the focus is the widgets' own business. Nothing sends these. */
const unheard = (channel: string) =>
  bind(class extends copra.EventListenerCustom {}, EventListener, {
    statics: { create: () => new copra.EventListenerCustom(channel, () => {}) },
  });

/** @internal */
export const eventClasses = {
  Event,
  EventListener,
  EventDispatcher: bind(copra.EventDispatcher, Ref),
  EventCustom: bind(copra.EventCustom, Event),
  EventKeyboard: bind(copra.EventKeyboard, Event),
  EventTouch: bind(copra.EventTouch, Event, {
    methods: {
      getEventCode() {
        return PHASES.findIndex((phase) => phase.toLowerCase() === this.getEventCode());
      },
    },
  }),
  // Cocos2d-x has these two the other way round from a touch's.
  EventMouse: bind(copra.EventMouse, Event, {
    methods: {
      getLocation() {
        return inView(this.getLocation());
      },
      getLocationInView() {
        return this.getLocation();
      },
    },
  }),
  Touch: bind(copra.Touch, Ref, {
    methods: {
      getId() {
        return this.getID();
      },
      getLocationInView() {
        return inView(this.getLocation());
      },
      getPreviousLocationInView() {
        return inView(this.getPreviousLocation());
      },
      getStartLocationInView() {
        return inView(this.getStartLocation());
      },
    },
  }),
  EventListenerCustom: bind(copra.EventListenerCustom, EventListener),
  EventListenerAcceleration: unheard('acceleration'),
  EventListenerTouchOneByOne: bind(
    copra.EventListenerTouchOneByOne,
    EventListener,
    registrar(handlers('Touch', PHASES)),
  ),
  EventListenerTouchAllAtOnce: bind(
    copra.EventListenerTouchAllAtOnce,
    EventListener,
    registrar(handlers('Touches', PHASES)),
  ),
  EventListenerMouse: bind(
    copra.EventListenerMouse,
    EventListener,
    registrar(handlers('Mouse', ['Down', 'Up', 'Move', 'Scroll'])),
  ),
  EventListenerKeyboard: bind(
    copra.EventListenerKeyboard,
    EventListener,
    registrar(
      { EVENT_KEYBOARD_PRESSED: 'onKeyPressed', EVENT_KEYBOARD_RELEASED: 'onKeyReleased' },
      withKeyNumber,
    ),
  ),
};
