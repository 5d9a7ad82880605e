import type { Director } from '../../director/director.ts';
import { type Controller, EventListenerController } from '../../events/controller.ts';
import type { Event } from '../../events/event.ts';
import { FIRST_AXIS } from '../../events/input.ts';
import { EventListenerKeyboard } from '../../events/keyboard.ts';
import type { EventListener } from '../../events/listener.ts';
import { EventListenerTouchOneByOne } from '../../events/touch.ts';
import * as internal from '../../support/internal.ts';
import type { Device, Focus } from './focus.ts';
import type { FocusDirection } from './nearest.ts';

const DIRECTIONS: Record<string, FocusDirection | undefined> = {
  ArrowLeft: 'left',
  ArrowRight: 'right',
  ArrowUp: 'up',
  ArrowDown: 'down',
};
/** The keys that the buttons of a gamepad stand for, and those of the left stick's two axes. */
const PAD_KEYS: Record<number, string | undefined> = {
  0: 'Enter',
  12: 'ArrowUp',
  13: 'ArrowDown',
  14: 'ArrowLeft',
  15: 'ArrowRight',
};
const STICK_KEYS = [
  ['ArrowLeft', 'ArrowRight'],
  ['ArrowUp', 'ArrowDown'],
];
/** Seconds that an arrow is held before it repeats, and between repeats. */
const REPEAT_DELAY = 0.4;
const REPEAT_INTERVAL = 0.08;

/** It takes less of a stick to hold a direction than to start one, so that a trembling thumb counts once. */
const TILT_TO_START = 0.6;
const TILT_TO_HOLD = 0.4;

/** A key, or what stands for one, that has gone down. */
interface Hold {
  readonly code: string;
  lasts(): boolean;
}

/** Works the focus with keys and gamepads. A press that it uses does not reach the game's listeners. */
export class KeyNavigation {
  readonly listeners: readonly EventListener[];
  /** Set when the page moves the focus for the next Tab. */
  skipsTab = false;
  readonly #director: Director;
  readonly #focus: Focus;
  /** The arrow that repeats. Its control is asked, because a release can go unheard. */
  #held: Hold | null = null;
  #secondsToRepeat = 0;
  /** By gamepad and axis. */
  readonly #tilts = new Map<string, Hold>();
  #polled = false;

  constructor(director: Director, focus: Focus) {
    this.#director = director;
    this.#focus = focus;

    const keys = new EventListenerKeyboard();
    const { [internal.controls]: controls } = director.input;
    keys.onKeyPressed = (code, event) => {
      // The game hears some of the keys that are meant for the page's own buttons and links.
      if (focus.getPageFocus() === 'page') return;
      focus.setPageFocus('game');
      this.#press('keyboard', { code, lasts: () => controls.keys.has(code) }, event);
    };

    const pads = new EventListenerController();
    pads.onKeyDown = (pad, button, event) => {
      const code = PAD_KEYS[button];
      if (code)
        this.#press('gamepad', { code, lasts: () => pad.getKeyStatus(button).isPressed }, event);
    };
    pads.onAxisEvent = (pad, axis) => this.#tilt(pad, axis);

    const touches = new EventListenerTouchOneByOne();
    touches.onTouchBegan = (touch) => {
      const { current } = focus;
      focus.setDevice('pointer');
      if (current?.behaviour.types && !current.widget.hitTest(touch.getLocation()))
        focus.give(null);
      return false;
    };
    this.listeners = [keys, pads, touches];
  }

  readonly tick = (dt: number): void => {
    const { input } = this.#director;
    this.#polled = input[internal.usesKeys];
    input[internal.usesKeys] = false;
    if (this.#tilts.size > 0)
      for (const [name, tilt] of this.#tilts) if (!tilt.lasts()) this.#tilts.delete(name);
    if (!this.#held?.lasts()) this.#held = null;
    if (!this.#held || (this.#secondsToRepeat -= dt) > 0) return;
    this.#secondsToRepeat = REPEAT_INTERVAL;
    if (!this.#focus.current || !this.#use(this.#held.code)) this.#held = null;
  };

  #press(device: Device, hold: Hold, event?: Event): void {
    const { code } = hold;
    if (!/^(Shift|Control|Alt|Meta)/.test(code)) this.#focus.setDevice(device);
    // A listener that throws has used it too.
    let isUsed = true;
    try {
      isUsed = this.#use(code);
    } finally {
      if (isUsed) event?.stopPropagation();
    }
    if (!isUsed) return;
    this.#held = DIRECTIONS[code] ? hold : null;
    this.#secondsToRepeat = REPEAT_DELAY;
  }

  #tilt(pad: Controller, axis: number): void {
    const name = `${pad.getDeviceId()} ${axis}`;
    if (this.#tilts.get(name)?.lasts()) return;
    this.#tilts.delete(name);
    const { value } = pad.getKeyStatus(axis);
    const code = STICK_KEYS[axis - FIRST_AXIS]?.[Number(value > 0)];
    if (!code || Math.abs(value) <= TILT_TO_START) return;
    const lasts = (): boolean => pad.getKeyStatus(axis).value * Math.sign(value) > TILT_TO_HOLD;
    this.#tilts.set(name, { code, lasts });
    this.#press('gamepad', { code, lasts });
  }

  #use(code: string): boolean {
    const focus = this.#focus;
    const direction = DIRECTIONS[code];
    const isPress = /^(Enter|NumpadEnter|Space)$/.test(code);
    if (code === 'Tab') {
      const { keys } = this.#director.input[internal.controls];
      if (!this.skipsTab) focus.cycle(keys.has('ShiftLeft') || keys.has('ShiftRight') ? -1 : 1);
      return (this.skipsTab = false);
    }
    // A click on the pause button must not take the keys from the ship.
    const clicked = focus.current?.focusOrigin === 'pointer' ? focus.current : null;
    if (clicked && !clicked.behaviour.types && !focus.modal() && this.isGameSteering())
      focus.give(null);
    const { current } = focus;
    if (!current) {
      if ((direction || isPress) && focus.resume()) return true;
      if (direction && (focus.modal() || !this.isGameSteering())) focus.cycle(1);
      return focus.current !== null;
    }
    if (!current.isLive()) return false;
    if (current.behaviour.handleKey?.(code)) return true;
    if (direction) focus.move(direction);
    else if (isPress) current.activate();
    else return current.scrollers().some((view) => view.behaviour.handleKey?.(code));
    return true;
  }

  /** A game that reads keys or pads keeps its arrows: they must not wander onto its pause button. */
  isGameSteering(): boolean {
    const { [internal.switchboard]: switchboard } = this.#director.getEventDispatcher();
    const isTheGames = (listener: EventListener): boolean =>
      !this.listeners.includes(listener) && switchboard.canHear(listener);
    return (
      this.#polled ||
      ['key', 'controller'].some((channel) => switchboard.inOrder(channel).some(isTheGames))
    );
  }
}
