import { Node } from '../../scene/node.ts';
import type { ScriptHandler } from '../../scene/script.ts';

/** Sets or clears one half of a node's script handler. Lua's handlers are not passed the node. */
export function setScriptHandler(
  node: unknown,
  half: keyof ScriptHandler,
  handler?: unknown,
): void {
  if (!(node instanceof Node)) throw new TypeError('expected a cc.Node as self');
  const report = typeof handler === 'function' && ((_: Node, detail: unknown) => handler(detail));
  node.setScriptHandler({ ...node.getScriptHandler(), [half]: report || undefined });
}
