import type { Mat4 } from '../math/mat4.ts';
import type { Point } from '../math/vec2.ts';
import type { Renderer } from './renderer.ts';
import type { Row } from './row.ts';
import type { ScriptEvent } from './script.ts';
import { REBUILT, SCOPED } from './table.ts';

/**
 * Wraps the drawing of a node and its subtree, as a clip or an effect does. Unlike an override of
 * `visit`, it leaves the subtree on the fast path.
 */
export interface NodeScope {
  /** False if content outside the view may end up inside it, as under a camera. True by default. */
  readonly culls?: boolean;
  /** Opens scopes on the renderer. They are closed after the subtree. */
  open(renderer: Renderer, transform: Mat4): void;
  /** Runs once they are closed. */
  close?(renderer: Renderer, transform: Mat4): void;
  /** @internal Told of each step of the node's life, whatever a game's overrides do. */
  follow?(event: ScriptEvent): void;
  /** Whether a pointer at this place on the screen can reach the subtree. */
  admits?(location: Point): boolean;
}

export function setScope(row: Row, scope: NodeScope | null): void {
  row.needExtras().scope = scope;
  row.toggleOrdering(SCOPED, scope !== null);
  row.touch(REBUILT);
}
