/** Which texture unit holds what, and how a draw call names one. */

/** Texels in a row of a data texture: the most that WebGL2 promises. */
export const DATA_WIDTH = 2048;
/** Pictures in one draw call that WebGL2 promises. */
export const MIN_TEXTURES = 16;
/** With a game's shader, fewer. Its own textures take the rest. */
export const SHADED_TEXTURES = 8;
// Data textures take the units after the pictures', in this order.
export const DATA_SAMPLERS = [
  'uRecords',
  'uOrder',
  'uPositions',
  'uSpaces',
  'uFrames',
  'uPrimitives',
  'uRun',
];
export const RECORDS_UNIT = 0;
export const ORDER_UNIT = 1;
export const POSITIONS_UNIT = 2;
export const SPACES_UNIT = 3;
export const FRAMES_UNIT = 4;
export const PRIMITIVES_UNIT = 5;
export const RUN_UNIT = 6;

/** How many pictures one draw call takes on this device. */
export function pictureUnitsOf(gl: WebGL2RenderingContext): number {
  const roomy =
    gl.getParameter(gl.MAX_TEXTURE_IMAGE_UNITS) >= 32 &&
    gl.getParameter(gl.MAX_COMBINED_TEXTURE_IMAGE_UNITS) > 32 + RUN_UNIT;
  return roomy ? 32 : MIN_TEXTURES;
}

// Where things are in an entry of the order: see `TableOrder`.
export const SURFACE_SHIFT = 24;
export const PRIMITIVE_SHIFT = 21;
// A surface is a texture unit in the low five bits, and these.
export const TIMES_ALPHA = 32;
export const ADDS_LIGHT = 64;
