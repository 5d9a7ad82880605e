import { Vec2 } from '../math/vec2.ts';
import * as internal from '../support/internal.ts';
import type { Controls } from './controls.ts';
import { Event } from './event.ts';
import { followHolders } from './holders.ts';
import type { MouseInput } from './input.ts';
import { EventListener } from './listener.ts';

export const MouseButton = {
  BUTTON_UNSET: -1,
  BUTTON_LEFT: 0,
  BUTTON_RIGHT: 1,
  BUTTON_MIDDLE: 2,
  BUTTON_4: 3,
  BUTTON_5: 4,
} as const;

/** CSS pixels for one notch of a wheel. */
const NOTCH = 100;

export class EventMouse extends Event {
  static readonly MouseButton = MouseButton;

  readonly #input: Omit<MouseInput, 'type'>;

  constructor(input: Omit<MouseInput, 'type'>) {
    super('mouse');
    this.#input = input;
    this[internal.isAct] = input.phase !== 'up' && input.phase !== 'leave';
    if (input.phase === 'down' || input.phase === 'up')
      this[internal.control] = `mouse ${input.button}`;
  }

  getMouseEventType(): MouseInput['phase'] {
    return this.#input.phase;
  }

  /** In design space, as a touch is. */
  getLocation(): Vec2 {
    return Vec2.from(this.#input);
  }

  getCursorX(): number {
    return this.#input.x;
  }

  getCursorY(): number {
    return this.#input.y;
  }

  /** The button that went down or up. Otherwise the first that is held, or `BUTTON_UNSET`. */
  getMouseButton(): number {
    return this.#input.button ?? MouseButton.BUTTON_UNSET;
  }

  /** Notches, positive to the right. A touchpad gives fractions. */
  getScrollX(): number {
    return (this.#input.scrollX ?? 0) / NOTCH;
  }

  /** Notches, positive down the page. A notch is 100 CSS pixels. */
  getScrollY(): number {
    return (this.#input.scrollY ?? 0) / NOTCH;
  }
}

const HANDLERS = {
  down: 'onMouseDown',
  up: 'onMouseUp',
  move: 'onMouseMove',
  scroll: 'onMouseScroll',
  leave: 'onMouseLeave',
} as const;

type Handler = ((event: EventMouse) => unknown) | null;

/**
 * Hears the mouse anywhere on the canvas. Its left button makes touches as well. A pen counts as a
 * mouse. Firefox never passes on the back button.
 */
export class EventListenerMouse extends EventListener {
  onMouseDown: Handler = null;
  onMouseUp: Handler = null;
  onMouseMove: Handler = null;
  /** While this is set, the wheel over the canvas does not scroll the page. */
  onMouseScroll: Handler = null;
  onMouseLeave: Handler = null;

  constructor() {
    super('mouse');
  }

  /** @internal */
  override [internal.eventFor](input: MouseInput, controls: Controls): EventMouse {
    followHolders(controls);
    const [held] = controls.buttons.keys();
    return new EventMouse({ ...input, button: input.button ?? held });
  }

  /** @internal */
  [internal.hear](event: EventMouse): void {
    this[HANDLERS[event.getMouseEventType()]]?.(event);
  }
}
