import { show } from '../support/checks.ts';
import { attempt, faultMark, throwFaults } from '../support/faults.ts';
import type { Component } from './component.ts';
import { Node, rowOf } from './node.ts';
import type { Row } from './row.ts';
import { inherited, attachWork } from './work.ts';

/**
 * Holds the actions, timers, updates, listeners and physics bodies of a node and of all below it,
 * nodes added later included. They are still drawn. `node.pause()` is a separate matter.
 *
 * The pause lasts while another scene covers this one. A held body keeps its velocity and its
 * contacts, and is a fixed obstacle to bodies outside the tree. The call takes time in proportion
 * to the subtree, whose work then costs a frame nothing.
 */
export function pauseTree(root: Node): void {
  setPaused(checkedRow('pauseTree', root), true);
}

/** Undoes `pauseTree` of the same node. What another call or `node.pause()` holds stays held. */
export function resumeTree(root: Node): void {
  setPaused(checkedRow('resumeTree', root), false);
}

/** Whether `pauseTree` holds the node, or one of its ancestors. */
export function isTreePaused(node: Node): boolean {
  return inherited(checkedRow('isTreePaused', node), 'pausesTree') ?? false;
}

function checkedRow(call: string, node: Node): Row {
  if (node instanceof Node) return rowOf(node);
  throw new TypeError(`${call}: expected a Node, got ${show(node)}.`);
}

function setPaused(root: Row, paused: boolean): void {
  const extras = root.needExtras();
  if (extras.pausesTree === paused) return;
  extras.pausesTree = paused;
  if (inherited(root.parent, 'pausesTree')) return;

  // The hooks may edit the tree, so they wait until the walk is over.
  const components: Component[] = [];
  function visit(row: Row): void {
    attachWork(row);
    for (const component of row.extras?.components?.all ?? []) components.push(component);
    for (const child of row.children?.rows ?? [])
      if (child && !child.extras?.pausesTree) visit(child);
  }
  visit(root);
  const mark = faultMark();
  for (const component of components) attempt(tell, component);
  throwFaults(mark);
}

function tell(component: Component): void {
  const owner = component.getOwner();
  if (owner) component.onTreePause(isTreePaused(owner));
}
