import { FLIP_X, FLIP_Y } from '../graphics/quad-table.ts';
import { resized } from '../support/buffers.ts';

// The columns of a row. What a moving sprite needs each frame comes first, to share cache lines.
export const X = 0;
export const Y = 1;
/** A to D and the offset are derived: node-to-parent is [A B C D] and position + offset. */
export const A = 2;
export const B = 3;
export const C = 4;
export const D = 5;
export const OFFSET_X = 6;
export const OFFSET_Y = 7;
export const WIDTH = 8;
export const HEIGHT = 9;
/** Degrees. */
export const ROTATION_X = 10;
export const ROTATION_Y = 11;
export const SCALE_X = 12;
export const SCALE_Y = 13;
export const SCALE_Z = 14;
export const ANCHOR_X = 15;
export const ANCHOR_Y = 16;
export const LOCAL_Z = 17;
export const OPACITY = 18;
/** Red, green and blue as one integer, red in the lowest byte. */
export const COLOR = 19;
export const ROW_SIZE = 20;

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
export const CHANGES = LISTED | MOVED | RESHAPED | TINTED | REDRESSED | REBUILT;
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
/** Flags that only a stage keeps up. */
export const STAGED =
  QUAD | CULLED | UNBOUNDED | BRANCH | POLYGONAL | OVERRIDES_DRAW | OVERRIDES_VISIT;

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
  dirty = NO_SLOTS;
  dirtyCount = 0;

  constructor(capacity: number) {
    this.numbers = new Float64Array(capacity * ROW_SIZE);
    this.flags = new Int32Array(capacity);
  }

  resize(capacity: number): void {
    this.numbers = resized(this.numbers, capacity * ROW_SIZE);
    this.flags = resized(this.flags, capacity);
    this.dirty = resized(this.dirty, capacity);
  }

  /** Notes a change, and lists the row once. */
  touch(slot: number, changes: number): void {
    const flags = this.flags[slot];
    this.flags[slot] = flags | changes | LISTED;
    if ((flags & LISTED) === 0) this.dirty[this.dirtyCount++] = slot;
  }
}

const NO_SLOTS = new Int32Array(0);
