/** Adding, removing and reordering children. */
import { finite } from '../support/checks.ts';
import { faultMark, throwFaults } from '../support/faults.ts';
import { setIndexed } from './child-index.ts';
import { ChildList } from './child-list.ts';
import {
  CLEANUP_CALLED,
  CLEANUP_PASSED,
  DETACHING,
  ENTERED,
  FINISH_PASSED,
  RUNNING,
} from './life.ts';
import { beginRemoval, cleanup, endRemoval, enter, exit, finishEntering } from './lifecycle.ts';
import type { Row } from './row.ts';
import { applyNormalizedPosition } from './transform.ts';

/** Walks are recursive; this many levels fit any JavaScript stack. */
const MAX_LEVELS = 1000;

/** Throws if `child` cannot be added. */
export function checkAttach(parent: Row, child: Row): void {
  const refusal = (reason: string): Error =>
    new Error(`addChild: ${child.node.getDescription()} ${reason}`);

  let levels = 1;
  for (let above: Row | null = parent; above; above = above.parent, levels++) {
    if (above !== child) continue;
    throw refusal(`cannot go inside itself or its own descendant. Add it to another node.`);
  }
  if (child.parent) {
    const owner = child.parent.node.getDescription();
    throw refusal(`already belongs to ${owner}. Call removeFromParent() on it first.`);
  }
  if (child.stage) throw refusal('is being run by a director. Replace that scene first.');
  if (levels + (child.children?.height ?? 0) > MAX_LEVELS && levels + measure(child) > MAX_LEVELS) {
    throw refusal(`would make the tree more than ${MAX_LEVELS} levels deep. Keep it flatter.`);
  }
  parent.stage?.checkRoom(child);
}

/** The true number of levels below a row. `ChildList.height` is not lowered by removals. */
function measure({ children }: Row): number {
  if (!children) return 0;
  children.height = 0;
  for (const child of children.rows) {
    if (child) children.height = Math.max(children.height, measure(child) + 1);
  }
  return children.height;
}

export function attach(parent: Row, child: Row, z: number): void {
  child.localZ = z;
  child.parent = parent;
  child.life &= ~(CLEANUP_CALLED | CLEANUP_PASSED);
  (parent.children ??= new ChildList()).add(child);
  setIndexed(child, true);
  let height = (child.children?.height ?? 0) + 1;
  for (
    let above: Row | null = parent;
    above && above.children!.height < height;
    above = above.parent
  ) {
    above.children!.height = height++;
  }
  applyNormalizedPosition(child);
  parent.stage?.bind(child);

  // A parent that is still entering will come to this child by itself.
  if ((parent.life & (ENTERED | RUNNING)) !== (ENTERED | RUNNING)) return;
  const mark = faultMark();
  enter(child);
  if (child.parent === parent && parent.life & FINISH_PASSED) finishEntering(child);
  throwFaults(mark);
}

export function detach(child: Row, cleansUp: boolean): void {
  const mark = faultMark();
  detachQuietly(child, cleansUp);
  throwFaults(mark);
}

export function detachAll(parent: Row, cleansUp: boolean): void {
  const mark = faultMark();
  for (const child of parent.children?.snapshot() ?? []) {
    if (child.parent === parent) detachQuietly(child, cleansUp);
  }
  throwFaults(mark);
}

/** A hook may remove the node again. That inner removal finishes the job and clears DETACHING. */
function detachQuietly(child: Row, cleansUp: boolean): void {
  beginRemoval();
  child.life |= DETACHING;
  exit(child);
  if (cleansUp && child.life & DETACHING) cleanup(child);
  // A hook that moved an ancestor has made this node enter again.
  while (child.life & DETACHING && child.life & ENTERED) exit(child);
  if (child.life & DETACHING) {
    child.life &= ~DETACHING;
    setIndexed(child, false);
    child.parent!.children!.remove(child);
    child.parent = null;
    // Last, since releasing what the subtree held may run a game's code.
    child.stage?.unbind(child);
  }
  endRemoval();
}

/** Gives a row a z and makes it the latest arrival among its siblings. */
export function reorder(row: Row, call: string, z: number): void {
  row.localZ = finite(call, z, row.node);
  if (!row.parent) return;
  row.parent.children!.rearrive(row);
  row.stage?.resort(row);
}
