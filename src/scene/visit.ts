/** The immediate path: draws any subtree, running or not, under any matrix. */
import { type Mat4, type Mat4Like, writable } from '../math/mat4.ts';
import { holdFault } from '../support/faults.ts';
import { type ChildList, isBehindParent } from './child-list.ts';
import { appendLocal } from './matrices.ts';
import type { Renderer } from './renderer.ts';
import type { Row } from './row.ts';
import { HIDDEN, UPDATED } from './table.ts';

/** What `super.draw` does. */
export function drawRow(row: Row, renderer: Renderer, transform: Mat4Like): void {
  if (row.stage?.drawRecord(row, renderer, transform)) return;
  const drawable = row.extras?.drawable;
  if (drawable) drawable.draw(renderer, transform);
  else if (row.frame) renderer.drawOwnFrame(row, transform);
}

/** What `super.visit` does. */
export function visitRow(
  row: Row,
  renderer: Renderer,
  parent: Mat4Like,
  parentUpdated: boolean,
): void {
  if (row.has(HIDDEN)) return;
  const outer = renderer.row;
  const { depth } = renderer;
  const transform = renderer.borrowMatrix();
  appendLocal(writable(transform), parent.m, row);
  const updated = row.has(UPDATED) || parentUpdated;
  // After a render texture or a hit test, the screen's matrix is news to the node.
  row.toggle(UPDATED, !renderer.list.quads);
  const scope = row.extras?.scope;
  if (scope) openScope(row, renderer, transform);
  if (row.children) visitFamily(row, row.children, renderer, transform, updated);
  else callDraw(row, renderer, transform, updated);
  if (scope) closeScope(row, renderer, transform, depth);
  renderer.returnMatrix();
  renderer.row = outer;
}

function visitFamily(
  row: Row,
  list: ChildList,
  renderer: Renderer,
  transform: Mat4,
  updated: boolean,
): void {
  list.sort();
  const children = list.snapshot();
  let front = 0;
  while (front < children.length && isBehindParent(children[front])) front++;
  renderer.visitChildren(row, children, 0, front, transform, updated);
  callDraw(row, renderer, transform, updated);
  renderer.visitChildren(row, children, front, children.length, transform, updated);
}

// Both paths reach a game's code through the four calls below. Whatever that code throws or leaves
// open, the rest of the frame is drawn.

export function callVisit(row: Row, renderer: Renderer, parent: Mat4, updated: boolean): void {
  const { depth } = renderer;
  renderer.row = row;
  try {
    row.node.visit(renderer, parent, updated);
  } catch (error) {
    holdFault(error);
  }
  renderer.endScopesTo(depth);
}

export function callDraw(row: Row, renderer: Renderer, transform: Mat4, updated: boolean): void {
  const { depth } = renderer;
  renderer.row = row;
  try {
    // A game in JavaScript may have a field of that name.
    if (typeof row.node.draw === 'function') row.node.draw(renderer, transform, updated);
    else drawRow(row, renderer, transform);
  } catch (error) {
    holdFault(error);
  }
  renderer.endScopesTo(depth);
}

export function openScope(row: Row, renderer: Renderer, transform: Mat4): void {
  renderer.row = row;
  try {
    row.extras?.scope?.open(renderer, transform);
  } catch (error) {
    holdFault(error);
  }
}

/** @param depth The renderer's, before the scope was opened. */
export function closeScope(row: Row, renderer: Renderer, transform: Mat4, depth: number): void {
  renderer.endScopesTo(depth);
  renderer.row = row;
  try {
    row.extras?.scope?.close?.(renderer, transform);
  } catch (error) {
    holdFault(error);
  }
}
