import type { Vec2 } from '../math/vec2.ts';
import type { Node } from './node.ts';

export const TOUCH_GESTURES = [
  'press',
  'move',
  'release',
  'cancel',
  'tap',
  'dragstart',
  'drag',
  'dragend',
] as const;
export const POINTER_GESTURES = ['enter', 'leave', 'wheel'] as const;

export type Gesture = (typeof TOUCH_GESTURES)[number] | (typeof POINTER_GESTURES)[number];

export interface GestureEvent {
  readonly type: Gesture;
  /** The node whose handler this is. */
  readonly node: Node;
  /** In design space, as is `start`. */
  readonly location: Vec2;
  /** Where the touch began. */
  readonly start: Vec2;
  /** `location` in the node's own space. */
  readonly local: Vec2;
  /**
   * For `drag`, the way since the last `drag`, or since the press, in the parent's space: add it to the
   * position and the node stays under the finger. For `wheel`, CSS pixels right and down the page.
   */
  readonly delta: Vec2;
  /** In `dragstart` or `wheel`, leaves the gesture to the nearest ancestor that wants it. */
  decline(): void;
  /** Makes the touch this node's drag. The pressed nodes inside it get `cancel`. */
  takeOver(): void;
}
