/**
 * What is known of a particle: 16 words, which the vertex shader reads as four texels. Times are
 * seconds on the pool's clock, angles are turns, and a change is over the whole life.
 */
export const RECORD_SIZE = 16;

/** How a pool's particles get from their records to their places. */
export const Motion = {
  /** Under gravity alone. The record holds the place and speed at birth. */
  THROWN: 0,
  /** Under forces that no formula follows. Each step writes the present place and speed. */
  STEPPED: 1,
  /** Radius mode. */
  CIRCLING: 2,
} as const;
export type Motion = (typeof Motion)[keyof typeof Motion];

/** Points from the origin, along the emitter's axes. */
export const X = 0;
export const Y = 1;
export const SPEED_X = 2;
export const SPEED_Y = 3;
// The same four words, when circling.
export const ANGLE = 0;
export const ANGLE_PER_SECOND = 1;
export const RADIUS = 2;
export const RADIUS_CHANGE = 3;

export const BORN_AT = 4;
export const DIES_AT = 5;
/** Where the emitter was at the birth, in the space that its position type names. */
export const ORIGIN_X = 6;
export const ORIGIN_Y = 7;

export const SIZE = 8;
export const SIZE_CHANGE = 9;
export const SPIN = 10;
export const SPIN_CHANGE = 11;

/** Packed, with straight alpha. */
export const START_COLOR = 12;
export const END_COLOR = 13;
export const RADIAL = 14;
export const TANGENTIAL = 15;

/** Radians. */
export const TURN = 2 * Math.PI;
