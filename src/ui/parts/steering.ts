import type { Director } from '../../director/director.ts';
import { EventListenerController } from '../../events/controller.ts';
import type { Event } from '../../events/event.ts';
import { FIRST_AXIS } from '../../events/input.ts';
import { EventListenerKeyboard } from '../../events/keyboard.ts';
import type { EventListener } from '../../events/listener.ts';
import { EventListenerTouchOneByOne } from '../../events/touch.ts';
import type { Focus, FocusDirection } from './focus.ts';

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

/** Works the focus with keys and gamepads. A press that it uses does not reach the game's listeners. */
export class Steering {
  readonly listeners: readonly EventListener[];
  /** Set when the page moves the focus for the next Tab. */
  skipsTab = false;
  readonly #director: Director;
  readonly #focus: Focus;
  #held: string | null = null;
  #secondsToRepeat = 0;
  /** The key that each axis of the stick holds. */
  readonly #stick: (string | undefined)[] = [];
  #polled = false;

  constructor(director: Director, focus: Focus) {
    this.#director = director;
    this.#focus = focus;

    const keys = new EventListenerKeyboard();
    keys.onKeyPressed = (code, event) => this.#press(code, event);
    keys.onKeyReleased = (code) => this.#release(code);

    const pads = new EventListenerController();
    pads.onKeyDown = (_, code, event) => this.#press(PAD_KEYS[code], event);
    pads.onKeyUp = (_, code) => this.#release(PAD_KEYS[code]);
    pads.onAxisEvent = (_, code, event) => this.#tilt(code - FIRST_AXIS, event.input.value!);

    const touches = new EventListenerTouchOneByOne();
    touches.onTouchBegan = (touch) => {
      const { current } = focus;
      focus.setPointing(true);
      if (current?.behaviour.types && !current.widget.hitTest(touch.getLocation()))
        focus.give(null);
      return false;
    };
    this.listeners = [keys, pads, touches];
  }

  tick(dt: number): void {
    const { input } = this.#director;
    this.#polled = input.usesKeys;
    input.usesKeys = false;
    if (!this.#held || (this.#secondsToRepeat -= dt) > 0) return;
    this.#secondsToRepeat = REPEAT_INTERVAL;
    if (!this.#focus.current || !this.#use(this.#held)) this.#held = null;
  }

  /** Forgets what is held, as its release will not be heard. */
  letGo(): void {
    this.#held = null;
    this.#stick.length = 0;
  }

  #press(code: string | undefined, event?: Event): void {
    if (!code) return;
    if (!/^(Shift|Control|Alt|Meta)/.test(code)) this.#focus.setPointing(false);
    if (!this.#use(code)) return;
    event?.stopPropagation();
    this.#held = DIRECTIONS[code] ? code : null;
    this.#secondsToRepeat = REPEAT_DELAY;
  }

  #release(code: string | undefined): void {
    if (code === this.#held) this.#held = null;
  }

  #tilt(axis: number, value: number): void {
    const before = this.#stick[axis];
    // It takes less to hold a direction than to start one, so that a trembling thumb counts once.
    const isTilted = Math.abs(value) > (before ? 0.4 : 0.6);
    const key = isTilted ? STICK_KEYS[axis]?.[Number(value > 0)] : undefined;
    if (key === before) return;
    this.#stick[axis] = key;
    this.#release(before);
    this.#press(key);
  }

  #use(code: string): boolean {
    const focus = this.#focus;
    const { current } = focus;
    const direction = DIRECTIONS[code];
    if (code === 'Tab') {
      const { keys } = this.#director.input.controls;
      if (!this.skipsTab) focus.cycle(keys.has('ShiftLeft') || keys.has('ShiftRight') ? -1 : 1);
      return (this.skipsTab = false);
    }
    if (!current) {
      if (direction && (focus.modal() || !this.#isGameSteering())) focus.cycle(1);
      return focus.current !== null;
    }
    if (!current.isLive()) return false;
    if (current.behaviour.steer?.(code)) return true;
    if (direction) focus.move(direction);
    else if (/^(Enter|NumpadEnter|Space)$/.test(code)) current.activate();
    else return current.scrollers().some((view) => view.behaviour.steer?.(code));
    return true;
  }

  /** A game that reads keys or pads keeps its arrows: they must not wander onto its pause button. */
  #isGameSteering(): boolean {
    const { switchboard } = this.#director.getEventDispatcher();
    const isTheGames = (listener: EventListener): boolean =>
      !this.listeners.includes(listener) && switchboard.canHear(listener);
    return (
      this.#polled ||
      ['key', 'controller'].some((channel) => switchboard.inOrder(channel).some(isTheGames))
    );
  }
}
