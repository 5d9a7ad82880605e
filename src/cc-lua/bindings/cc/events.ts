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

const MOMENTS = new Map<string, copra.DirectorMoment>([
  ['director_before_update', 'beforeUpdate'],
  ['director_after_update', 'afterUpdate'],
  ['director_after_visit', 'afterDraw'],
  ['director_after_draw', 'afterDraw'],
]);
const relays = new WeakMap<copra.Director, Set<string>>();

/** The director sends an event for each of its moments, from when a game first listens for it. */
function relayed(name: string): string {
  const director = getDirector();
  const names = relays.get(director) ?? new Set();
  if (MOMENTS.has(name) && !names.has(name)) {
    relays.set(director, names.add(name));
    director.on(MOMENTS.get(name)!, () => director.getEventDispatcher().dispatchCustomEvent(name));
  }
  return name;
}

const inView = (point: copra.Point): copra.Point => getDirector().convertToUI(point);

/** @internal */
export const Event = bind(copra.Event, Ref);
/** @internal */
export const EventListener = bind(copra.EventListener, Ref, {
  methods: { checkAvailable: () => true },
});

/** As on a desktop, there is no accelerometer, so it hears nothing. */
class AccelerationListener extends copra.EventListenerCustom {}

/** @internal */
export const eventClasses = {
  Event,
  EventListener,
  EventDispatcher: bind(copra.EventDispatcher, Ref, {
    methods: {
      addCustomEventListener(name: string, callback: (event: copra.EventCustom) => unknown) {
        return this.addCustomEventListener(relayed(name), callback);
      },
    },
  }),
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
      getCurrentForce: () => 0,
      getMaxForce: () => 0,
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
  EventListenerCustom: bind(copra.EventListenerCustom, EventListener, {
    statics: {
      create: (name: string, callback: (event: copra.EventCustom) => unknown) =>
        new copra.EventListenerCustom(relayed(name), callback),
    },
  }),
  EventListenerAcceleration: bind(AccelerationListener, EventListener, {
    statics: { create: () => new AccelerationListener('acceleration', () => {}) },
  }),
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
