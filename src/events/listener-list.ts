import type { GestureListener } from '../scene/gesture-listener.ts';
import type { Node } from '../scene/node.ts';
import type { EventListener } from './listener.ts';
import type { Switchboard } from './switchboard.ts';

/** The method by which a node hands over its listeners. */
export const ownListeners = Symbol('listeners');

/** One node's listeners. They hear while the list is attached to a switchboard. */
export class ListenerList {
  readonly node: Node;
  readonly listeners = new Set<EventListener>();
  /** What `node.on` made. */
  gestures: GestureListener | null = null;
  paused = false;
  switchboard: Switchboard | null = null;

  constructor(node: Node) {
    this.node = node;
  }

  attach(switchboard: Switchboard | null): void {
    if (switchboard === this.switchboard) return;
    for (const listener of this.listeners) {
      this.switchboard?.disconnect(listener);
      switchboard?.connect(listener);
    }
    this.switchboard = switchboard;
  }
}
