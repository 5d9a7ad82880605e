import type * as copra from '../../index.ts';
import { defineProperties } from '../base/class.ts';
import { p, type Point, rectContainsPoint } from '../base/geometry.ts';
import type { Touch } from '../events/event.ts';
import { isShown, keepListening, listenerFor } from '../events/touch-owner.ts';
import { Layer } from '../nodes/layers.ts';
import * as constants from './constants.ts';

type Action = ((sender: never, event: number) => unknown) | string;

/** The base of the controls. It calls the game's actions for each kind of event. */
export class Control extends Layer {
  static {
    defineProperties(this, {
      state: 'State',
      enabled: 'Enabled',
      selected: 'Selected',
      highlighted: 'Highlighted',
    });
  }

  /** Private in the old engine, and used by games to let touches through. */
  readonly _touchListener = listenerFor(this, true);
  #enabled = true;
  #selected = false;
  #highlighted = false;
  #actions: { target: unknown; action: Action; events: number }[] = [];

  override ctor(..._args: unknown[]): void {
    super.ctor();
    this.ignoreAnchor = false;
    this.cascadeColor = this.cascadeOpacity = true;
  }

  /** All is ready after the constructor. */
  override init(..._args: unknown[]): boolean {
    return true;
  }

  getState(): number {
    if (!this.#enabled) return constants.CONTROL_STATE_DISABLED;
    if (this.#highlighted) return constants.CONTROL_STATE_HIGHLIGHTED;
    return this.#selected ? constants.CONTROL_STATE_SELECTED : constants.CONTROL_STATE_NORMAL;
  }

  isEnabled(): boolean {
    return this.#enabled;
  }

  setEnabled(enabled: boolean): void {
    this.#enabled = Boolean(enabled);
    this.needsLayout();
  }

  isSelected(): boolean {
    return this.#selected;
  }

  setSelected(selected: boolean): void {
    this.#selected = Boolean(selected);
    this.needsLayout();
  }

  isHighlighted(): boolean {
    return this.#highlighted;
  }

  setHighlighted(highlighted: boolean): void {
    this.#highlighted = Boolean(highlighted);
    this.needsLayout();
  }

  /** Shows the present state. */
  needsLayout(): void {}

  /**
   * @param action A function, or the name of one of the target's.
   * @param events Any `cc.CONTROL_EVENT_` values, joined by `|`.
   */
  addTargetWithActionForControlEvents(target: unknown, action: Action, events: number): void {
    this.#actions = [...this.#actions, { target, action, events }];
  }

  /** A null target or action stands for all. */
  removeTargetWithActionForControlEvents(
    target: unknown,
    action: Action | null,
    events: number,
  ): void {
    for (const each of this.#actions)
      if ((target ?? each.target) === each.target && (action ?? each.action) === each.action)
        each.events &= ~events;
    this.#actions = this.#actions.filter((each) => each.events !== 0);
  }

  sendActionsForControlEvents(sent: number): void {
    for (let event = 1; event < 1 << constants.CONTROL_EVENT_TOTAL_NUMBER; event *= 2) {
      for (const { target, action, events } of this.#actions) {
        if (!(events & sent & event)) continue;
        const call = typeof action === 'string' ? Reflect.get(Object(target), action) : action;
        call?.call(target, this, event);
      }
    }
  }

  hasVisibleParents(): boolean {
    return isShown(this.getParent());
  }

  getTouchLocation(touch: Touch): Point {
    return p(this.convertToNodeSpace(touch.getLocation()));
  }

  isTouchInside(touch: Touch): boolean {
    return this.hitTest(touch.getLocation());
  }

  onTouchBegan(touch: Touch, _event?: unknown): boolean {
    return this.#enabled && isShown(this) && this.isTouchInside(touch);
  }

  onTouchMoved(_touch: Touch, _event?: unknown): void {}
  onTouchEnded(_touch: Touch, _event?: unknown): void {}

  onTouchCancelled(touch: Touch, event?: unknown): void {
    this.onTouchEnded(touch, event);
  }

  override onEnter(): void {
    keepListening(this._touchListener, this);
    super.onEnter();
  }
}

/** Whether a touch is on one of a control's own children. */
export function isOnPart(control: Control, part: copra.Node | null, touch: Touch): boolean {
  return !!part && rectContainsPoint(part.getBoundingBox(), control.getTouchLocation(touch));
}
