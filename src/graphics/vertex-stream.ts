/** Meshes and runs write themselves to a view's stream, so that a game without any bundles neither. */

/** Words per vertex: x, y, z, u, v, packed colour, surface. */
export const STRIDE = 7;

/** The version of something that may change at any time. */
export const UNKNOWN = -1;
