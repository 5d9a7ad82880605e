import type { Node } from './node.ts';

export type ScriptEvent =
  | 'enter'
  | 'enterTransitionFinish'
  | 'exitTransitionStart'
  | 'exit'
  | 'cleanup';

/** How a node reports to a script, in whatever language. The node owns its handler. */
export interface ScriptHandler {
  handleEvent?(node: Node, event: ScriptEvent): void;
  /** Called by `Node.update`, so only while the node's update is scheduled. */
  update?(node: Node, dt: number): void;
}
