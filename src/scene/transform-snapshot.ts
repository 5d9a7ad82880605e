/** For code that both moves nodes and follows the game's moves: what has changed since it last looked. */
import { reshape } from './matrices.ts';
import type { Row } from './row.ts';
import * as column from './table.ts';

const { ROTATION_X, SCALE_X, SCALE_Y, WIDTH, HEIGHT, ANCHOR_X, ANCHOR_Y } = column;

// A snapshot is this many numbers in an array of its owner's, who may write the first three.
export const SNAPSHOT_SIZE = 11;
export const SEEN_X = 0;
export const SEEN_Y = 1;
export const SEEN_ROTATION = 2;
const SEEN_FLAGS = 9;
const SLOT = 10;
const WATCHED = [ROTATION_X, SCALE_X, SCALE_Y, WIDTH, HEIGHT, ANCHOR_X, ANCHOR_Y];

// Kinds of change.
export const PLACED = 1;
export const TURNED = 2;
export const RESIZED = 4;

export function takeSnapshot(row: Row, seen: Float64Array, at: number): void {
  seen[at + SEEN_X] = row.x;
  seen[at + SEEN_Y] = row.y;
  WATCHED.forEach((field, i) => (seen[at + SEEN_ROTATION + i] = row.get(field)));
  seen[at + SEEN_FLAGS] = row.has(column.IGNORES_ANCHOR) ? column.IGNORES_ANCHOR : 0;
  seen[at + SLOT] = row.slot;
}

/**
 * How a node differs from its snapshot, which must be from its present stay on stage.
 * @param neighbour Any row of that stage. The node's own need not be read, which makes a scan quick.
 */
export function changesSince(neighbour: Row, seen: Float64Array, at: number): number {
  const { positions, numbers, flags } = neighbour.table;
  const slot = seen[at + SLOT] | 0;
  const row = column.rowStart(slot);
  const isPlaced = positions[slot * 2] !== seen[at] || positions[slot * 2 + 1] !== seen[at + 1];
  const isResized =
    numbers[row + SCALE_X] !== seen[at + 3] ||
    numbers[row + SCALE_Y] !== seen[at + 4] ||
    numbers[row + WIDTH] !== seen[at + 5] ||
    numbers[row + HEIGHT] !== seen[at + 6] ||
    numbers[row + ANCHOR_X] !== seen[at + 7] ||
    numbers[row + ANCHOR_Y] !== seen[at + 8] ||
    (flags[slot] & column.IGNORES_ANCHOR) !== seen[at + SEEN_FLAGS];
  const isTurned = numbers[row + ROTATION_X] !== seen[at + SEEN_ROTATION];
  return (isPlaced ? PLACED : 0) | (isTurned ? TURNED : 0) | (isResized ? RESIZED : 0);
}

/** A node's transform but for its position. Node-to-parent is [a b c d], and position + offset. */
const local = { a: 1, b: 0, c: 0, d: 1, offsetX: 0, offsetY: 0, rotation: 0, scaleX: 1, scaleY: 1 };

/** The result is overwritten by the next call. */
export function localTransform(row: Row): Readonly<typeof local> {
  reshape(row);
  local.a = row.get(column.A);
  local.b = row.get(column.B);
  local.c = row.get(column.C);
  local.d = row.get(column.D);
  local.offsetX = row.get(column.OFFSET_X);
  local.offsetY = row.get(column.OFFSET_Y);
  local.rotation = row.get(ROTATION_X);
  local.scaleX = row.get(SCALE_X);
  local.scaleY = row.get(SCALE_Y);
  return local;
}

/** Whether the point at this fraction of its size, both ways, lies at its position however it turns. */
export function pivotsAt(row: Row, fraction: number): boolean {
  return (
    !row.has(column.IGNORES_ANCHOR | column.ELABORATE) &&
    row.width * (row.get(ANCHOR_X) - fraction) === 0 &&
    row.height * (row.get(ANCHOR_Y) - fraction) === 0
  );
}
