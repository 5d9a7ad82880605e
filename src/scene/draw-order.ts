import { isBehindParent } from './child-list.ts';
import type { Row } from './row.ts';

export function globalZOf(row: Row): number {
  return row.extras?.globalZ ?? 0;
}

export function depthOf(row: Row): number {
  let depth = 0;
  for (let above = row.parent; above; above = above.parent) depth++;
  return depth;
}

/** Negative if `a` is drawn before `b`. It is right before the lists are sorted, and sorts none. */
export function compareDrawOrder(a: Row, b: Row): number {
  if (a === b) return 0;
  // The rows that stand for a and b as the two chains climb to their common parent.
  let upA = a;
  let upB = b;
  let zA = globalZOf(a);
  let zB = globalZOf(b);
  let deeper = a.parent === b.parent ? 0 : depthOf(a) - depthOf(b);
  while (deeper !== 0 || upA.parent !== upB.parent) {
    if (upA.parent === b) return zA - zB || (isBehindParent(upA) ? -1 : 1);
    if (upB.parent === a) return zA - zB || (isBehindParent(upB) ? 1 : -1);
    // Global z sorts within a scope, and the scope as a whole by the global z of its node.
    if (deeper >= 0 && (upA = upA.parent!).extras?.scope) zA = globalZOf(upA);
    if (deeper <= 0 && (upB = upB.parent!).extras?.scope) zB = globalZOf(upB);
    deeper -= Math.sign(deeper);
  }
  return zA - zB || upA.localZ - upB.localZ || upA.arrival - upB.arrival;
}
