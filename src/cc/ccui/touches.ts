import * as copra from '../../index.ts';
import { defineProperties } from '../base/class.ts';
import { p, type Point } from '../base/geometry.ts';
import type { Touch } from '../events/event.ts';
import { EventListener } from '../events/listener.ts';
import { eventManager } from '../events/manager.ts';
import { keepListening } from '../events/touch-owner.ts';
import { native } from '../nodes/state.ts';
import { GeometryMembers } from './geometry.ts';
import { handlerOf, type Listener, settings, tell, usesGestures } from './settings.ts';

export const [TOUCH_BEGAN, TOUCH_MOVED, TOUCH_ENDED, TOUCH_CANCELED] = [0, 1, 2, 3];
const GESTURE_TYPES: readonly copra.WidgetTouchType[] = ['began', 'moved', 'ended', 'canceled'];

/** A widget inside a scroll view lets its touch fall to that. The widgets between must leave it alone. */
const keptForScrolling = new WeakSet<Touch>();
const listeners = new WeakMap<TouchMembers, EventListener>();

/**
 * A widget hears touches through a listener, so that a game can override its handlers and stop it from
 * swallowing. Those that are dragged or typed in use copra's gestures.
 */
export class TouchMembers extends GeometryMembers {
  static {
    // Private in the old engine, and read by games all the same.
    defineProperties(this, {
      _touchBeganPosition: 'TouchBeganPosition',
      _touchMovePosition: 'TouchMovePosition',
      _touchEndPosition: 'TouchEndPosition',
    });
  }

  declare [usesGestures]: boolean | undefined;

  setTouchEnabled(enabled: boolean): void {
    this[settings].touchEnabled = Boolean(enabled);
    listen(this);
  }

  isTouchEnabled(): boolean {
    return this[settings].touchEnabled;
  }

  setSwallowTouches(swallows: boolean): void {
    this[settings].swallowsTouches = Boolean(swallows);
  }

  isSwallowTouches(): boolean {
    return this[settings].swallowsTouches;
  }

  /** Whether a drag that starts on it scrolls the view around it. */
  setPropagateTouchEvents(propagates: boolean): void {
    this[settings].propagatesTouches = Boolean(propagates);
  }

  isPropagateTouchEvents(): boolean {
    return this[settings].propagatesTouches;
  }

  /** It replaces the last listener. */
  addTouchEventListener(listener: Listener<this> | null, target?: unknown): void {
    this[settings].onTouch = handlerOf(listener, target);
  }

  addClickEventListener(listener: ((sender: this) => unknown) | null): void {
    this[settings].onClick = handlerOf(listener, this);
  }

  getTouchBeganPosition(): Point {
    return p(this[settings].began);
  }

  getTouchMovePosition(): Point {
    return p(this[settings].moved);
  }

  getTouchEndPosition(): Point {
    return p(this[settings].ended);
  }

  setHighlighted(highlighted: boolean): void {
    this[native].setHighlighted.call(this, Boolean(highlighted));
  }

  isHighlighted(): boolean {
    return this[native].isHighlighted.call(this);
  }

  isClippingParentContainsPoint(location: copra.Point): boolean {
    return ancestorsOf(this).every(
      (above) =>
        !(above instanceof copra.Layout && above.isClippingEnabled()) || above.hitTest(location),
    );
  }

  onTouchBegan(touch: Touch, _event?: unknown): boolean {
    const own = this[settings];
    if (keptForScrolling.has(touch) || !this.hitTest(touch.getLocation())) return false;
    if (![this, ...ancestorsOf(this)].every(isEnabled)) return false;
    own.began = touch.getLocation();
    this.setHighlighted(true);
    report(this, TOUCH_BEGAN);
    return true;
  }

  onTouchMoved(touch: Touch, _event?: unknown): void {
    this[settings].moved = touch.getLocation();
    this.setHighlighted(this.hitTest(touch.getLocation()) && !isScrolled(this));
    report(this, TOUCH_MOVED);
  }

  onTouchEnded(touch: Touch, _event?: unknown): void {
    const isClick = this.isHighlighted() && !isScrolled(this);
    this[settings].ended = touch.getLocation();
    this.setHighlighted(false);
    if (isClick) this._releaseUpEvent();
    else report(this, TOUCH_CANCELED);
  }

  onTouchCancelled(_touch?: Touch, _event?: unknown): void {
    this.setHighlighted(false);
    report(this, TOUCH_CANCELED);
  }

  /** Private in the old engine, and called by games to press a button. */
  _releaseUpEvent(): void {
    report(this, TOUCH_ENDED);
  }

  /** Private in the old engine too. */
  get _touchListener(): EventListener {
    return listenerOf(this);
  }

  set _touchListener(listener: EventListener) {
    Object.defineProperty(this, '_touchListener', { value: listener, writable: true });
  }
}

function report(widget: TouchMembers, type: number): void {
  const own = widget[settings];
  tell(own.onTouch, widget, type);
  if (type === TOUCH_ENDED) own.onClick?.call.call(widget, widget as never, undefined!);
}

/** Starts or stops hearing touches, as the settings say. */
export function listen(widget: TouchMembers): void {
  const { touchEnabled, enabled } = widget[settings];
  if (widget[usesGestures])
    return widget[native].setTouchEnabled.call(widget, touchEnabled && enabled);
  if (!touchEnabled) return eventManager.removeListener(listeners.get(widget));
  if (widget.isRunning()) keepListening(listenerOf(widget), widget);
}

/** Has copra's gestures reach the game's listeners. */
export function reportGestures(widget: TouchMembers): void {
  const own = widget[settings];
  widget[native].addTouchEventListener.call(widget, (_, gesture) => {
    const type = GESTURE_TYPES.indexOf(gesture);
    const location = p(widget[native].getTouchMovePosition.call(widget)!);
    own[type === TOUCH_BEGAN ? 'began' : type === TOUCH_MOVED ? 'moved' : 'ended'] = location;
    report(widget, type);
  });
}

function listenerOf(widget: TouchMembers): EventListener {
  let listener = listeners.get(widget);
  if (listener) return listener;
  listener = EventListener.create({
    event: EventListener.TOUCH_ONE_BY_ONE,
    onTouchBegan(touch, event) {
      const { swallowsTouches, propagatesTouches } = widget[settings];
      // First, since the game's listener may remove the widget.
      const mayScroll = propagatesTouches && scrollViewsAround(widget).length > 0;
      if (!widget.onTouchBegan(touch, event)) return false;
      this.swallowTouches = swallowsTouches && !mayScroll;
      if (swallowsTouches && mayScroll) keptForScrolling.add(touch);
      return true;
    },
    onTouchMoved: (touch, event) => widget.onTouchMoved(touch, event),
    onTouchEnded: (touch, event) => widget.onTouchEnded(touch, event),
    onTouchCancelled: (touch, event) => widget.onTouchCancelled(touch, event),
  });
  listener.setSwallowTouches = (swallows) => widget.setSwallowTouches(swallows);
  listeners.set(widget, listener);
  return listener;
}

function ancestorsOf(node: copra.Node): copra.Node[] {
  const parent = node.getParent();
  return parent ? [parent, ...ancestorsOf(parent)] : [];
}

function isEnabled(node: copra.Node): boolean {
  return !(settings in node) || (node as TouchMembers)[settings].enabled;
}

function scrollViewsAround(node: copra.Node): copra.ScrollView[] {
  const views = ancestorsOf(node).filter((above) => above instanceof copra.ScrollView);
  return views.filter((view) => view.isTouchEnabled());
}

function isScrolled(node: copra.Node): boolean {
  return scrollViewsAround(node).some((view) => view.isScrolling());
}
