import type { Node } from '../scene/node.ts';
import * as internal from '../support/internal.ts';
import type { EventListener } from './listener.ts';
import type { Switchboard } from './switchboard.ts';

/** The method by which a node hands over its listeners. */
export const ownListeners = Symbol('listeners');

/** One node's listeners. They hear while the list is attached to a switchboard. */
export class ListenerList {
  readonly node: Node;
  readonly listeners = new Set<EventListener>();
  paused = false;
  switchboard: Switchboard | null = null;

  constructor(node: Node) {
    this.node = node;
  }

  attach(switchboard: Switchboard | null): void {
    if (switchboard === this.switchboard) return;
    for (const listener of this.listeners) {
      this.switchboard?.disconnect(listener);
      if (switchboard && !dropIfRecalled(listener, switchboard)) switchboard.connect(listener);
    }
    this.switchboard = switchboard;
  }
}

export function removeListener(listener: EventListener): void {
  listener[internal.switchboard]?.disconnect(listener);
  listener[internal.list]?.listeners.delete(listener);
  listener[internal.list] = listener[internal.missed] = null;
  listener[internal.sequence] = 0;
}

/** Completes the removal of a listener that was off stage when its name was removed. */
export function dropIfRecalled(listener: EventListener, switchboard: Switchboard): boolean {
  const isRecalled =
    listener[internal.sequence] < (listener[internal.recalls]?.get(switchboard) ?? 0);
  if (isRecalled) removeListener(listener);
  return isRecalled;
}
