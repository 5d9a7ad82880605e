/**
 * 32-bit words per record:
 *
 * | 0-3 | 4-5 | 6 | 7 |
 * | a, b, c, d | x, y | packed colour | index, group and flags |
 *
 * A node shows either one frame or a block of primitives, and the index is that of the frame or of
 * the first primitive. The matrix places a frame's unit square, or geometry's points, in the
 * parent's space, from the node's position. So a record stays as it is when the node moves, and when
 * anything above it does.
 */
export const RECORD_SIZE = 8;
export const RECORD_COLOR = 6;
export const RECORD_LOOK = 7;

export const INDEX_MASK = 0x1fffff;
/** Its origin is moved to the nearest corner of a pixel. */
export const SNAPPED = 1 << 21;
export const GROUP_SHIFT = 22;
export const MAX_GROUPS = 64;
export const GROUP_MASK = (MAX_GROUPS - 1) << GROUP_SHIFT;
export const FLIP_X = 1 << 28;
export const FLIP_Y = 1 << 29;
/** The frame lies on its side in the texture. */
export const ROTATED = 1 << 30;

/**
 * An entry of `QuadTable.looks` is the index of a frame's paint, or it is negative and stands for a
 * block. Complemented, that has the block's length, and above it one more than the index of the paint
 * that all its primitives have, or 0.
 */
export const BLOCK_PAINT_SHIFT = 11;
export const BLOCK_LENGTH_MASK = (1 << BLOCK_PAINT_SHIFT) - 1;
/** An empty block, which draws nothing. */
export const NO_LOOK = ~0;

/** Floats per frame: `box`, then `uv`. */
export const FRAME_SIZE = 8;
/** Floats per space: a, b, c, d, x, y, then a pivot that is first taken from each position. */
export const SPACE_SIZE = 8;
/** Floats per group: a, b, c, d, x, y and two unused. */
export const GROUP_SIZE = 8;
