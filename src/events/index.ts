export { EventDispatcher } from './dispatcher.ts';
export { Event, EventCustom } from './event.ts';
export { EventListener, EventListenerCustom } from './listener.ts';
export {
  EventListenerTouchAllAtOnce,
  EventListenerTouchOneByOne,
  EventTouch,
  Touch,
  type TouchPhase,
} from './touch.ts';
