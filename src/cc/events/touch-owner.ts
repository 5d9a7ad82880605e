import type * as copra from '../../index.ts';
import type { Touch } from './event.ts';
import { EventListener } from './listener.ts';
import { eventManager, isListening } from './manager.ts';

/** A node whose methods are the handlers of its touch listener, so that a game can override them. */
export type TouchOwner = copra.Node &
  Record<`onTouch${'Began' | 'Moved' | 'Ended' | 'Cancelled'}`, Handler>;

type Handler = (touch: Touch, event?: unknown) => unknown;

export function listenerFor(owner: TouchOwner, swallowTouches: boolean): EventListener {
  return EventListener.create({
    event: EventListener.TOUCH_ONE_BY_ONE,
    swallowTouches,
    onTouchBegan: (touch, event) => owner.onTouchBegan(touch, event),
    onTouchMoved: (touch, event) => owner.onTouchMoved(touch, event),
    onTouchEnded: (touch, event) => owner.onTouchEnded(touch, event),
    onTouchCancelled: (touch, event) => owner.onTouchCancelled(touch, event),
  });
}

/** Call it when the node enters, since a cleanup removes its listeners. */
export function keepListening(listener: EventListener, owner: copra.Node): void {
  if (!isListening(listener)) eventManager.addListener(listener, owner);
}

/** Whether a node and all its ancestors are visible. */
export function isShown(node: copra.Node | null): boolean {
  return !node || (node.isVisible() && isShown(node.getParent()));
}
