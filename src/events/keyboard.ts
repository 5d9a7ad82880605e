import * as internal from '../support/internal.ts';
import type { Controls } from './controls.ts';
import { Event } from './event.ts';
import { followHolders } from './holders.ts';
import type { KeyInput } from './input.ts';
import { KeyCode } from './key-code.ts';
import { EventListener } from './listener.ts';

export class EventKeyboard extends Event {
  static readonly KeyCode = KeyCode;

  /** The place on the keyboard, whatever the layout: `KeyW` is above `KeyS` everywhere. */
  readonly keyCode: string;
  readonly isPressed: boolean;
  /** What the player's layout makes of it: `w`, `Z`, `é`, `Enter`. */
  readonly key: string;

  constructor(keyCode: string, isPressed: boolean, key = '') {
    super('key');
    this.keyCode = this[internal.control] = keyCode;
    this.isPressed = this[internal.isAct] = isPressed;
    this.key = key;
  }
}

type Handler = ((keyCode: string, event: EventKeyboard) => unknown) | null;

/** Hears each key go down once and up once. A held key does not repeat. */
export class EventListenerKeyboard extends EventListener {
  onKeyPressed: Handler = null;
  onKeyReleased: Handler = null;

  constructor() {
    super('key');
  }

  /** @internal */
  override [internal.eventFor]({ code, phase, key }: KeyInput, controls: Controls): EventKeyboard {
    followHolders(controls);
    return new EventKeyboard(code, phase === 'down', key);
  }

  /** @internal */
  [internal.hear](event: EventKeyboard): void {
    this[event.isPressed ? 'onKeyPressed' : 'onKeyReleased']?.(event.keyCode, event);
  }
}
