/** Shorthand for what transitions play. */
import type { FiniteTimeAction } from '../actions/action.ts';
import { Sequence } from '../actions/sequence.ts';
import { TargetedAction } from '../actions/wrapper.ts';
import type { Node } from '../scene/node.ts';

/** Has a node do some things, one after another. */
export function on(node: Node, ...actions: FiniteTimeAction[]): FiniteTimeAction {
  return new TargetedAction(node, new Sequence(actions));
}
