import { Controls } from '../events/controls.ts';
import { EventCustom } from '../events/event.ts';
import {
  EVENT_COME_TO_BACKGROUND,
  EVENT_COME_TO_FOREGROUND,
  EVENT_WINDOW_RESIZED,
  type DeviceInput,
  type PageInput,
  type InputRecord,
  PHASES,
  type TouchInput,
} from '../events/input.ts';
import { type CheckedKeyName, checkKeyName } from '../events/key-code.ts';
import { EventTouch, Touch } from '../events/touch.ts';
import { Vec2 } from '../math/vec2.ts';
import { setRunningDirector } from '../scene/directors.ts';
import { GestureTracker } from '../scene/gesture-tracker.ts';
import { finite, show } from '../support/checks.ts';
import { attempt, faultMark, throwFaults } from '../support/faults.ts';
import * as internal from '../support/internal.ts';
import type { Director } from './director.ts';

/**
 * Sees each batch of input on its way, and may put another in its place.
 * @param dt Of the frame that starts with the batch. Undefined between frames.
 */
export type InputTap = (batch: readonly InputRecord[], dt?: number) => readonly InputRecord[];

/** The one way into a director for all input, so that it can be simulated, recorded and replayed. */
export class Input {
  /** @internal */
  readonly [internal.gestures]: GestureTracker;
  /** @internal */
  readonly [internal.controls] = new Controls();
  /** @internal */
  [internal.tap]: InputTap | null = null;
  /** @internal Gives what a recording may keep of a record. Widgets hide passwords with it. */
  [internal.redact]: ((record: InputRecord) => InputRecord) | null = null;
  /** @internal Whether the game has polled them, and so the view should mind them. */
  [internal.usesKeys] = false;
  readonly #director: Director;
  #queue: InputRecord[] = [];
  readonly #onBackground: () => void;
  /** Fingers that did the same thing together make one event. */
  #touches: TouchInput[] = [];

  /** @internal */
  constructor(director: Director, onBackground: () => void) {
    this.#director = director;
    this.#onBackground = onBackground;
    this[internal.gestures] = new GestureTracker(director);
  }

  /** The game hears it at the start of the next frame. */
  send(record: InputRecord): void {
    check(record);
    // Only the last of a row of mouse moves counts, so a stopped game gathers no backlog.
    if (isMouseMove(record) && isMouseMove(this.#queue.at(-1))) this.#queue.pop();
    this.#queue.push(record);
  }

  /** @param code As the web names it: `KeyW`, `ArrowLeft`, `Space`. */
  isKeyDown<Code extends string>(code: CheckedKeyName<Code>): boolean {
    checkKeyName('isKeyDown', code);
    this[internal.usesKeys] = true;
    return this[internal.controls].keys.has(code);
  }

  /** @internal Delivers what has been sent. */
  [internal.flush](dt?: number): void {
    if (!this[internal.tap] && this.#queue.length === 0) return;
    const sent = this.#queue;
    this.#queue = [];
    const mark = faultMark();
    const outer = setRunningDirector(this.#director);
    this.#deliverAll(this[internal.tap]?.(sent, dt) ?? sent);
    setRunningDirector(outer);
    throwFaults(mark);
  }

  readonly #deliver = (record: InputRecord): void => {
    const joins = (other: TouchInput): boolean =>
      record.type === 'touch' && record.phase === other.phase && record.id !== other.id;
    if (!this.#touches.every(joins)) attempt(this.#dispatchTouches, undefined);

    switch (record.type) {
      case 'custom':
        return this.#dispatchCustom(record.name, record.data);
      case 'resize':
        this.#director[internal.changeScreen]({ frameSize: record, pixelRatio: record.pixelRatio });
        return this.#dispatchCustom(EVENT_WINDOW_RESIZED);
      case 'page':
        return this.#deliverPage(record);
      default:
        if (this[internal.controls].admits(record)) this.#deliverDevice(record);
    }
  };

  #deliverPage({ phase }: PageInput): void {
    if (phase === 'foreground') return this.#dispatchCustom(EVENT_COME_TO_FOREGROUND);
    this.#deliverAll(this[internal.controls].releases());
    if (phase !== 'background') return;
    this.#dispatchCustom(EVENT_COME_TO_BACKGROUND);
    this.#onBackground();
  }

  #deliverDevice(record: DeviceInput): void {
    const { [internal.controls]: controls, [internal.gestures]: gestures } = this;
    if (record.phase === 'disconnected') this.#deliverAll(controls.padReleases(record.id));
    if (record.type === 'touch') {
      controls.note(record);
      this.#touches.push(record);
      return;
    }
    if (record.type === 'mouse') {
      gestures.moveMouse(Vec2.from(record), record.phase !== 'leave');
      if (record.phase === 'scroll') gestures.scroll(new Vec2(record.scrollX, record.scrollY));
    }
    // Listeners make their own events, so a game bundles only the kinds that it listens for.
    const events = this.#director.getEventDispatcher();
    const { [internal.switchboard]: switchboard } = events;
    switchboard.deliverMissed();
    const event = switchboard.inOrder(record.type)[0]?.[internal.eventFor]?.(record, controls);
    controls.holders?.follow(record, event, switchboard, controls);
    controls.note(record);
    if (event) events.dispatchEvent(event);
  }

  #deliverAll(records: readonly InputRecord[]): void {
    for (const record of records) attempt(this.#deliver, record);
    attempt(this.#dispatchTouches, undefined);
  }

  readonly #dispatchTouches = (): void => {
    const records = this.#touches;
    if (records.length === 0) return;
    this.#touches = [];
    this[internal.gestures].reviewListeners();
    const touches = records.map(({ id, x, y }) => new Touch(id, x, y));
    this.#director.getEventDispatcher().dispatchEvent(new EventTouch(records[0].phase, touches));
  };

  #dispatchCustom(name: string, data?: unknown): void {
    this.#director.getEventDispatcher().dispatchEvent(new EventCustom(name, data), true);
  }
}

function check(record: InputRecord): void {
  const phases = PHASES[record.type];
  const phase = 'phase' in record ? record.phase : undefined;
  if (phases !== null && !phases?.includes(phase!))
    throw new TypeError(
      `send: no input has the type ${show(record.type)} and the phase ${show(phase)}.`,
    );
  if (record.type === 'touch' || record.type === 'mouse') finite('send', record.x + record.y);
}

function isMouseMove(record: InputRecord | undefined): boolean {
  return record?.type === 'mouse' && record.phase === 'move';
}
