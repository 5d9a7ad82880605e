import type * as copra from '../../index.ts';
import { getDirector } from '../app/current.ts';
import { Class, defineProperties } from '../base/class.ts';
import { p, type Point, pSub } from '../base/geometry.ts';
import type { Node } from '../nodes/node.ts';

/** copra's event, while this one is being dispatched. */
export const source = Symbol('source');

export class Event extends Class {
  static readonly TOUCH = 0;
  static readonly KEYBOARD = 1;
  static readonly ACCELERATION = 2;
  static readonly MOUSE = 3;
  static readonly FOCUS = 4;
  static readonly CUSTOM = 6;

  [source]: copra.Event | null = null;
  #type = 0;

  override ctor(type?: unknown, ..._rest: unknown[]): void {
    this.#type = type as number;
  }

  getType(): number {
    return this.#type;
  }

  /** The node whose listener is being called; null for a listener of fixed priority. */
  getCurrentTarget(): Node | null {
    return (this[source]?.getCurrentTarget() as Node | undefined) ?? null;
  }

  stopPropagation(): void {
    this[source]?.stopPropagation();
  }

  isStopped(): boolean {
    return this[source]?.isStopped() ?? false;
  }

  /** Private in the old engine, and read by games all the same. */
  get _currentTarget(): Node | null {
    return this.getCurrentTarget();
  }
}

export class EventCustom extends Event {
  #name = '';
  #userData: unknown = null;

  override ctor(name: string): void {
    super.ctor(Event.CUSTOM);
    this.#name = name;
  }

  getEventName(): string {
    return this.#name;
  }

  getUserData(): unknown {
    return this.#userData;
  }

  setUserData(data: unknown): void {
    this.#userData = data;
  }

  get _userData(): unknown {
    return this.#userData;
  }
}

export class EventKeyboard extends Event {
  _keyCode = 0;
  _isPressed = false;

  override ctor(keyCode: number, isPressed: boolean): void {
    super.ctor(Event.KEYBOARD);
    this._keyCode = keyCode;
    this._isPressed = isPressed;
  }
}

/** Points from the top left, where all other locations are from the bottom left. */
function inView({ x, y }: Point): Point {
  return p(x, getDirector().getWinSize().height - y);
}

export class EventMouse extends Event {
  static readonly NONE = 0;
  static readonly DOWN = 1;
  static readonly UP = 2;
  static readonly MOVE = 3;
  static readonly SCROLL = 4;
  static readonly BUTTON_LEFT = 0;
  static readonly BUTTON_MIDDLE = 1;
  static readonly BUTTON_RIGHT = 2;
  static readonly BUTTON_4 = 3;
  static readonly BUTTON_5 = 4;

  static {
    // Private in the old engine, and read by games all the same.
    defineProperties(this, { _x: 'LocationX', _y: 'LocationY', _button: 'Button' });
  }

  _eventType = 0;
  #button: number | null = null;
  #location = p();
  #previous = p();
  #scroll = p();

  override ctor(eventType: number): void {
    super.ctor(Event.MOUSE);
    this._eventType = eventType;
  }

  /** Null for a move with no button down. */
  getButton(): number | null {
    return this.#button;
  }

  setButton(button: number | null): void {
    this.#button = button;
  }

  /** The location that it had becomes the previous one. */
  setLocation(x: number, y: number): void {
    this.#previous = this.#location;
    this.#location = p(x, y);
  }

  getLocation(): Point {
    return p(this.#location);
  }

  getLocationX(): number {
    return this.#location.x;
  }

  getLocationY(): number {
    return this.#location.y;
  }

  getLocationInView(): Point {
    return inView(this.#location);
  }

  getDelta(): Point {
    return pSub(this.#location, this.#previous);
  }

  getDeltaX(): number {
    return this.getDelta().x;
  }

  getDeltaY(): number {
    return this.getDelta().y;
  }

  setScrollData(x: number, y: number): void {
    this.#scroll = p(x, y);
  }

  getScrollX(): number {
    return this.#scroll.x;
  }

  /** 120 for each notch away from the player. */
  getScrollY(): number {
    return this.#scroll.y;
  }
}

export class EventTouch extends Event {
  static readonly MAX_TOUCHES = 5;
  static readonly EventCode = { BEGAN: 0, MOVED: 1, ENDED: 2, CANCELLED: 3 };

  #touches: Touch[] = [];
  #code = 0;

  override ctor(touches: Touch[] = [], code = 0): void {
    super.ctor(Event.TOUCH);
    this.#touches = touches;
    this.#code = code;
  }

  getEventCode(): number {
    return this.#code;
  }

  getTouches(): Touch[] {
    return this.#touches;
  }
}

/** One object from the start of a touch to its end. Each point that it gives is the caller's to change. */
export class Touch extends Class {
  #id = 0;
  #location = p();
  #previous = p();
  #start: Point | null = null;

  override ctor(x = 0, y = 0, id = 0): void {
    this.setTouchInfo(id, x, y);
  }

  setTouchInfo(id: number, x: number, y: number): void {
    this.#id = id;
    this.#previous = this.#start ? this.#location : p(x, y);
    this.#location = p(x, y);
    this.#start ??= this.#location;
  }

  getID(): number {
    return this.#id;
  }

  getId(): number {
    return this.#id;
  }

  getLocation(): copra.Vec2 {
    return p(this.#location) as copra.Vec2;
  }

  getLocationX(): number {
    return this.#location.x;
  }

  getLocationY(): number {
    return this.#location.y;
  }

  getPreviousLocation(): Point {
    return p(this.#previous);
  }

  getStartLocation(): Point {
    return p(this.#start!);
  }

  getDelta(): Point {
    return pSub(this.#location, this.#previous);
  }

  // On the web these three were the same as those above.

  getLocationInView(): Point {
    return this.getLocation();
  }

  getPreviousLocationInView(): Point {
    return this.getPreviousLocation();
  }

  getStartLocationInView(): Point {
    return this.getStartLocation();
  }

  /** Private in the old engine, and read by games all the same. */
  get _point(): Point {
    return this.getLocation();
  }
}
