import { FLIP_X, FLIP_Y } from '../graphics/quad-table.ts';
import { resized } from '../support/buffers.ts';

// Rows are stored in blocks of 32, four columns at a time, so that a pass reads from memory only the
// columns it needs: moving a sprite takes just the first four.
export const BLOCK_ROWS = 32;
const BLOCK_SIZE = 640;

/** Where a row's numbers are counted from. Add a column to it. */
export function rowStart(slot: number): number {
  return (slot >> 5) * BLOCK_SIZE + (slot & 31) * 4;
}

export const X = 0;
export const Y = 1;
/** The offset and A to D are derived: node-to-parent is [A B C D] and position + offset. */
export const OFFSET_X = 2;
export const OFFSET_Y = 3;

export const A = 128;
export const B = 129;
export const C = 130;
export const D = 131;

export const WIDTH = 256;
export const HEIGHT = 257;
export const ANCHOR_X = 258;
export const ANCHOR_Y = 259;

/** Degrees. */
export const ROTATION_X = 384;
export const ROTATION_Y = 385;
export const SCALE_X = 386;
export const SCALE_Y = 387;

export const SCALE_Z = 512;
export const LOCAL_Z = 513;
export const OPACITY = 514;
/** Red, green and blue as one integer, red in the lowest byte. */
export const COLOR = 515;

// What has changed since the last frame.
/** On the dirty list. Rows off stage always are, so a setter need not ask where its row lives. */
export const LISTED = 1 << 0;
export const MOVED = 1 << 1;
/** The derived columns are out of date. */
export const RESHAPED = 1 << 2;
export const TINTED = 1 << 3;
/** The frame, material or flips changed. */
export const REDRESSED = 1 << 4;
/** Everything about the row and its subtree must be worked out again. */
export const REBUILT = 1 << 5;
/** With MOVED: more than its position has changed, so its record needs new axes. */
export const TURNED = 1 << 26;
export const CHANGES = MOVED | RESHAPED | TURNED | TINTED | REDRESSED | REBUILT;
/** Moved since its `draw` was last told so. */
export const UPDATED = 1 << 6;

// How the row is drawn.
export const HIDDEN = 1 << 7;
/** It has a record in the quad table. */
export const QUAD = 1 << 8;
export const CULLED = 1 << 9;
/** Its quad reaches outside its content box, so the box cannot cull it. */
export const UNBOUNDED = 1 << 10;
/** It has a `Branch` on the stage. */
export const BRANCH = 1 << 11;
export const OVERRIDES_DRAW = 1 << 12;
export const OVERRIDES_VISIT = 1 << 13;
/** Its matrix leaves the plane. */
export const SPATIAL = 1 << 14;
export const SCOPED = 1 << 15;
/** It has a global z. */
export const LIFTED = 1 << 16;
export const POLYGONAL = 1 << 17;
/** It is the root of a `Group`. */
export const GROUPED = 1 << 27;
/** Flags that only a stage keeps up. */
export const STAGED =
  QUAD | CULLED | UNBOUNDED | BRANCH | GROUPED | POLYGONAL | OVERRIDES_DRAW | OVERRIDES_VISIT;

// Settings.
export const IGNORES_ANCHOR = 1 << 18;
/** Its matrix depends on its `Shape`. */
export const ELABORATE = 1 << 19;
export const NORMALIZED = 1 << 20;
export const CUSTOM_MATRIX = 1 << 21;
export const CASCADES_COLOR = 1 << 22;
export const CASCADES_OPACITY = 1 << 23;
/** Opacity leaves red, green and blue alone. */
export const STRAIGHT_RGB = 1 << 24;
/** Its content size follows the design size. */
export const FILLS_SCREEN = 1 << 25;
export const FLIPS = FLIP_X | FLIP_Y;

/**
 * The hot numbers of many nodes. Games subclass nodes, which makes them slow to read, so passes over
 * a table never touch them. A stage has one large table; nodes off stage share small ones.
 */
export class Table {
  numbers: Float64Array;
  flags: Int32Array;
  /** Only the first `dirtyCount` are listed. */
  readonly dirty: number[] = [];
  dirtyCount = 0;

  constructor(capacity: number) {
    // One buffer for both, as small tables are made by the thousand.
    const length = Math.ceil(capacity / BLOCK_ROWS) * BLOCK_SIZE;
    const buffer = new ArrayBuffer(length * 8 + capacity * 4);
    this.numbers = new Float64Array(buffer, 0, length);
    this.flags = new Int32Array(buffer, length * 8);
  }

  resize(capacity: number): void {
    this.numbers = resized(this.numbers, Math.ceil(capacity / BLOCK_ROWS) * BLOCK_SIZE);
    this.flags = resized(this.flags, capacity);
  }

  copyRow(slot: number, source: Table, sourceSlot: number): void {
    const { numbers } = this;
    const from = source.numbers;
    const shift = rowStart(sourceSlot) - rowStart(slot);
    for (let at = rowStart(slot), end = at + BLOCK_SIZE; at < end; at += BLOCK_ROWS * 4) {
      numbers[at] = from[at + shift];
      numbers[at + 1] = from[at + shift + 1];
      numbers[at + 2] = from[at + shift + 2];
      numbers[at + 3] = from[at + shift + 3];
    }
  }

  /** Notes a change, and lists the row once. */
  touch(slot: number, changes: number): void {
    const flags = this.flags[slot];
    this.flags[slot] = flags | changes | LISTED;
    if ((flags & LISTED) === 0) this.dirty[this.dirtyCount++] = slot;
  }
}
