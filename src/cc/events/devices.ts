/** Input that the old engine had and copra's view does not report. */
import * as copra from '../../index.ts';
import { getDirector } from '../app/current.ts';
import { ACCELERATION_EVENT } from './listener.ts';

const KEY_REPEAT_EVENT = 'cc key repeat';

/** Has a held key press again and again, which games move by. */
export function repeatKeys(director: copra.Director, signal: AbortSignal): void {
  const events = director.getEventDispatcher();
  events.addCustomEventListener<[string, string]>(KEY_REPEAT_EVENT, (event) => {
    const [code, key] = event.getUserData();
    if (director.input.isKeyDown(code))
      events.dispatchEvent(new copra.EventKeyboard(code, true, key));
  });
  const send = ({ repeat, code, key }: KeyboardEvent): void => {
    if (repeat) director.input.send({ type: 'custom', name: KEY_REPEAT_EVENT, data: [code, key] });
  };
  addEventListener('keydown', send, { signal });
}

const GRAVITY = 9.81;

function sendMotion({ accelerationIncludingGravity: force, timeStamp }: DeviceMotionEvent): void {
  if (!force) return;
  // Apple's devices report the opposite sign.
  const scale = (/iP(hone|ad|od)/.test(navigator.userAgent) ? 1 : -1) / GRAVITY;
  const turn = (screen.orientation.angle * Math.PI) / 180;
  const { x, y } = new copra.Vec2(force.x ?? 0, force.y ?? 0)
    .scale(scale)
    .rotateByAngle(copra.Vec2.ZERO, turn);
  const data = { x, y, z: (force.z ?? 0) * scale, timestamp: timeStamp };
  getDirector().input.send({ type: 'custom', name: ACCELERATION_EVENT, data });
}

export const inputManager = {
  /** Listeners are given the pull of gravity and of movement, in g, along the screen's axes. */
  setAccelerometerEnabled(enabled: boolean): void {
    if (enabled) addEventListener('devicemotion', sendMotion);
    else removeEventListener('devicemotion', sendMotion);
  },

  /** An element's box in the whole page, in CSS pixels. */
  getHTMLElementPosition(element: Element): Record<'left' | 'top' | 'width' | 'height', number> {
    const { left, top, width, height } = element.getBoundingClientRect();
    return { left: left + scrollX, top: top + scrollY, width, height };
  },

  /** The browser chooses the rate. */
  setAccelerometerInterval(_seconds: number): void {},
};
