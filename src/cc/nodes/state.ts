/** What this layer keeps on a node. The keys are symbols, so that no field of a game's can collide. */
import type * as copra from '../../index.ts';

/** On a prototype: that of the class of copra's which it extends. */
export const native = Symbol('native');
export const state = Symbol('state');
/** On a `cc.GLProgram`: copra's shader. */
export const nativeShader = Symbol('nativeShader');

/** What few nodes need. */
export class NodeState {
  /** The array that `getChildren` gives out, once it has been asked for. */
  children: copra.Node[] | null = null;
  /** The frame in which that array was last put in drawing order. */
  orderedAt = -1;
  /** Children that `getChildren` leaves out. */
  innerChildren: Set<copra.Node> | null = null;
  /** What the game assigned to `parent`, until the node is next added or removed. */
  claimedParent: copra.Node | null = null;
  /** Coordinates that were no numbers, which games read back. */
  x = NaN;
  y = NaN;
  /** What the opacity reads as, where that is not what shows. */
  opacity: number | null = null;
  /** The action that was started last. */
  lastAction: copra.Action | null = null;
  /** The `cc.GLProgram` or `cc.GLProgramState` that the game has set. */
  shader: object | null = null;
  /** Run and forgotten when the node is cleaned up. */
  cleanups: Set<() => void> | null = null;
}

export interface Stateful {
  [state]?: NodeState | null;
}

export function stateOf(node: copra.Node & Stateful): NodeState {
  return (node[state] ??= new NodeState());
}
