/** A guest is a node with no parent that runs for as long as some host does, as a stencil must. */
import { beginRemoval, endRemoval, enter, exit } from '../../scene/lifecycle.ts';
import type { Row } from '../../scene/row.ts';
import type { Stage } from '../../scene/stage/stage.ts';

const hostCounts = new WeakMap<Row, number>();

/** @returns False for a node that something else runs, or will. Otherwise, `dismiss` it later. */
export function host(guest: Row, stage: Stage): boolean {
  const hosts = hostCounts.get(guest) ?? 0;
  if (hosts === 0 && (guest.parent || guest.stage)) return false;
  if (hosts === 0) {
    stage.checkRoom(guest);
    stage.bind(guest);
  }
  hostCounts.set(guest, hosts + 1);
  enter(guest);
  return true;
}

export function dismiss(guest: Row): void {
  const hosts = hostCounts.get(guest)! - 1;
  hostCounts.set(guest, hosts);
  if (hosts > 0) return;
  beginRemoval();
  exit(guest);
  // Its own hook may have found it a new host.
  if (hostCounts.get(guest) === 0) guest.stage?.unbind(guest);
  endRemoval();
}

/** Whether a node has no parent, and nothing runs it. */
export function isIdleRoot(row: Row): boolean {
  return !row.parent && !row.stage;
}
