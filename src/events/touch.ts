import { Vec2 } from '../math/vec2.ts';
import * as internal from '../support/internal.ts';
import { Event } from './event.ts';
import { EventListener } from './listener.ts';
import { owe } from './missed.ts';

export type TouchPhase = 'began' | 'moved' | 'ended' | 'cancelled';

export function isEnd(phase: TouchPhase): boolean {
  return phase === 'ended' || phase === 'cancelled';
}

export const ONE_BY_ONE = 'touch';
const ALL_AT_ONCE = 'touches';

/** Swallows a touch and follows it to its end, whatever becomes of the listener that it came from. */
export interface TouchHolder {
  follow(phase: TouchPhase, touch: Touch): void;
}

/** Who follows a touch, each with its sequence at the time: removing a listener voids its claims. */
export type Claims = Map<EventListener, number>;

/** In place of a sequence: the touch was taken from the listener, which hears no more of it. */
const TAKEN = -1;

/** One finger, or the mouse with its main button down, at one moment. Points are in design space. */
export class Touch {
  readonly #id: number;
  readonly #location: Vec2;
  /** @internal The dispatcher fills these in from the earlier events of the same id. */
  [internal.previous]: Vec2;
  /** @internal */
  [internal.start]: Vec2;
  /** @internal A listener may set this as the touch begins. */
  [internal.holder]: TouchHolder | undefined;
  /** @internal */
  [internal.claims]: Claims | undefined;

  constructor(id: number, x: number, y: number) {
    this.#id = id;
    this.#location = this[internal.previous] = this[internal.start] = new Vec2(x, y);
  }

  getID(): number {
    return this.#id;
  }

  getLocation(): Vec2 {
    return this.#location;
  }

  getPreviousLocation(): Vec2 {
    return this[internal.previous];
  }

  getStartLocation(): Vec2 {
    return this[internal.start];
  }

  getDelta(): Vec2 {
    return this.#location.subtract(this[internal.previous]);
  }
}

export class EventTouch extends Event {
  readonly #phase: TouchPhase;
  readonly #touches: readonly Touch[];

  constructor(phase: TouchPhase, touches: readonly Touch[]) {
    super(ALL_AT_ONCE);
    this.#phase = phase;
    this[internal.isAct] = phase === 'began' || phase === 'moved';
    this.#touches = [...touches];
  }

  getEventCode(): TouchPhase {
    return this.#phase;
  }

  getTouches(): readonly Touch[] {
    return this.#touches;
  }
}

const HANDLER_NAMES = {
  began: 'Began',
  moved: 'Moved',
  ended: 'Ended',
  cancelled: 'Cancelled',
} as const;

type Handler<T> = ((touch: T, event: EventTouch) => unknown) | null;

/** Hears touches one at a time, and follows only those that `onTouchBegan` claims. */
export class EventListenerTouchOneByOne extends EventListener {
  /** Return true to claim the touch. */
  onTouchBegan: ((touch: Touch, event: EventTouch) => boolean) | null = null;
  onTouchMoved: Handler<Touch> = null;
  onTouchEnded: Handler<Touch> = null;
  onTouchCancelled: Handler<Touch> = null;
  #swallows = false;

  constructor() {
    super(ONE_BY_ONE);
  }

  isSwallowTouches(): boolean {
    return this.#swallows;
  }

  /** Hides the touches that it claims from every listener behind it. */
  setSwallowTouches(swallows: boolean): void {
    this.#swallows = swallows;
  }

  override clone(): this {
    const copy = super.clone();
    copy.#swallows = this.#swallows;
    return copy;
  }

  /** @internal */
  override [internal.lose](touch: Touch): void {
    take(touch, this);
  }

  /** @internal */
  [internal.hear](event: EventTouch, touch = event.getTouches()[0]): unknown {
    return this[`onTouch${HANDLER_NAMES[event.getEventCode()]}`]?.(touch, event);
  }
}

/** Hears all the touches of an event together, less those that were swallowed. */
export class EventListenerTouchAllAtOnce extends EventListener {
  onTouchesBegan: Handler<readonly Touch[]> = null;
  onTouchesMoved: Handler<readonly Touch[]> = null;
  onTouchesEnded: Handler<readonly Touch[]> = null;
  onTouchesCancelled: Handler<readonly Touch[]> = null;

  constructor() {
    super(ALL_AT_ONCE);
  }

  /** @internal */
  override [internal.lose](touch: Touch): void {
    take(touch, this);
  }

  /** @internal @param offered Those that nobody has swallowed. Without them, the event is one that it missed. */
  [internal.hear](event: EventTouch, offered?: readonly Touch[]): void {
    const phase = event.getEventCode();
    const touches = offered?.filter((touch) => this.#follows(touch, phase)) ?? event.getTouches();
    if (touches.length > 0) this[`onTouches${HANDLER_NAMES[phase]}`]?.(touches, event);
  }

  /** Hearing a touch begin is its claim. */
  #follows({ [internal.claims]: claims }: Touch, phase: TouchPhase): boolean {
    if (claims!.get(this) === TAKEN) return false;
    if (phase === 'began') claims!.set(this, this[internal.sequence]);
    else if (isEnd(phase)) claims!.delete(this);
    return true;
  }
}

function take(touch: Touch, listener: EventListener): void {
  if (touch[internal.claims]!.get(listener) !== listener[internal.sequence]) return;
  touch[internal.claims]!.set(listener, TAKEN);
  owe(listener, new EventTouch('cancelled', [touch]));
}
