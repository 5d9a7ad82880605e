import { ChangeLog } from '../graphics/change-log.ts';
import { FLIP_X, FLIP_Y } from '../graphics/quad-layout.ts';
import { resized } from '../support/buffers.ts';

const ROW_SIZE = 17;

/** Where a row's numbers are counted from. Add a column to it. */
export function rowStart(slot: number): number {
  return slot * ROW_SIZE;
}

/** These six are derived: node-to-parent is [A B C D] and position + offset. */
export const A = 0;
export const B = 1;
export const C = 2;
export const D = 3;
export const OFFSET_X = 4;
export const OFFSET_Y = 5;

export const WIDTH = 6;
export const HEIGHT = 7;
export const ANCHOR_X = 8;
export const ANCHOR_Y = 9;
/** Degrees. */
export const ROTATION_X = 10;
export const ROTATION_Y = 11;
export const SCALE_X = 12;
export const SCALE_Y = 13;
export const SCALE_Z = 14;

export const OPACITY = 15;
/** Red, green and blue as one integer, red in the lowest byte. */
export const COLOR = 16;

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
/** Its record needs new axes. Unlike RESHAPED, this lasts until the frame. */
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
/** It has a `Drawable`, and shows geometry in place of a frame. */
export const GEOMETRY = 1 << 17;
/** Its geometry, or its polygon, does not suit the quad table, and so is submitted in every frame. */
export const KEPT = 1 << 30;
/** It is the root of a `Group`. */
export const GROUPED = 1 << 27;
/** Flags that only a stage keeps up. */
export const STAGED =
  QUAD | CULLED | UNBOUNDED | BRANCH | GROUPED | KEPT | OVERRIDES_DRAW | OVERRIDES_VISIT;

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
  /** By slot, x and y. They lie apart because a view sends them to the GPU as they are. */
  positions: Float64Array;
  numbers: Float64Array;
  flags: Int32Array;
  /** Only the first `dirtyCount` are listed. */
  readonly dirty: number[] = [];
  dirtyCount = 0;
  /** The quads whose position has changed. */
  readonly moves = new ChangeLog();
  /** Set by any change that may move a parent. Conversions keep each one's world matrix until then. */
  spacesOutdated = true;
  /** Counts the spells between such changes in which something was converted. */
  spell = 0;
  /** For a page: how many rows have come and not left. */
  tenants = 0;

  constructor(capacity: number) {
    // One buffer for all, as small tables are made by the thousand.
    const buffer = new ArrayBuffer(capacity * (16 + ROW_SIZE * 8 + 4));
    this.positions = new Float64Array(buffer, 0, capacity * 2);
    this.numbers = new Float64Array(buffer, capacity * 16, capacity * ROW_SIZE);
    this.flags = new Int32Array(buffer, capacity * (16 + ROW_SIZE * 8));
  }

  resize(capacity: number): void {
    this.positions = resized(this.positions, capacity * 2);
    this.numbers = resized(this.numbers, capacity * ROW_SIZE);
    this.flags = resized(this.flags, capacity);
    this.moves.reset(capacity);
  }

  copyRow(slot: number, source: Table, sourceSlot: number): void {
    const { numbers } = this;
    const from = source.numbers;
    const shift = rowStart(sourceSlot) - rowStart(slot);
    for (let at = rowStart(slot), end = at + ROW_SIZE; at < end; at++)
      numbers[at] = from[at + shift];
    this.positions[slot * 2] = source.positions[sourceSlot * 2];
    this.positions[slot * 2 + 1] = source.positions[sourceSlot * 2 + 1];
  }

  /** Notes a change, and lists the row once. */
  touch(slot: number, changes: number): void {
    const flags = this.flags[slot];
    this.spacesOutdated = true;
    this.flags[slot] = flags | changes | LISTED;
    if ((flags & LISTED) === 0) this.dirty[this.dirtyCount++] = slot;
  }
}
