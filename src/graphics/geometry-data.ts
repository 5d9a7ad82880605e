/** Meshes, runs and primitives as a draw list holds them. The classes that fill them are in `geometry`. */
import type { Ref } from '../support/ref.ts';
import type { ChangeLog } from './change-log.ts';
import type { Texture2D } from './texture.ts';

/** Floats per vertex: x, y, z, u, v. */
export const VERTEX_SIZE = 5;

export interface MeshData extends Ref {
  readonly texture: Texture2D;
  readonly vertices: Float32Array;
  readonly colors: Int32Array;
  readonly indices: Int32Array;
  readonly vertexCount: number;
  readonly indexCount: number;
  /** 0 if it may change at any time. */
  readonly version: number;
}

/**
 * 32-bit words per quad of a run:
 *
 * | 0-3 | 4-5 | 6 | 7 | 8-11 |
 * | a, b, c, d | x, y | packed colour | texture index | u, v, width, height |
 *
 * The matrix places a unit square, y up. The texture rectangle is in fractions, from the top left.
 */
export const RUN_QUAD_SIZE = 12;
export const RUN_COLOR = 6;
export const RUN_TEXTURE = 7;
export const RUN_UV = 8;

export interface RunData extends Ref {
  readonly texture: Texture2D;
  readonly count: number;
  readonly version: number;
  readonly floats: Float32Array;
  readonly words: Int32Array;
  /** What the texture indices refer to, with `texture` first. Without it they are all 0. */
  readonly textures?: Texture2D[];
  /**
   * With one, `words` holds its records, and `version` stays the same for as long as they are only
   * appended to, so that a view uploads just the new ones.
   */
  readonly recipe?: QuadRecipe;
}

/** Has the vertex shader work out a run's quads, from records that seldom change. */
export interface QuadRecipe {
  /** GLSL that defines `place()`. */
  readonly place: string;
  /** Of four words each. */
  readonly texelsPerQuad: number;
  /** For `uniform vec4 uRecipe[]`. */
  readonly uniforms: Float32Array;
  /** The same quads as a plain run, for whatever is not a GPU. */
  toQuads(): RunData;
}

/**
 * 32-bit words per primitive:
 *
 * |            | 0-11                      | 12-14              | 15       |
 * | a quad     | as in a run               | unused             | QUAD     |
 * | a triangle | x, y, u, v of each corner | its packed colours | TRIANGLE |
 */
export const PRIMITIVE_SIZE = 16;
export const TRIANGLE_COLORS = 12;
export const PRIMITIVE_KIND = 15;
/** Room that a node does not use at present. It draws nothing. */
export const EMPTY = 0;
export const QUAD = 1;
export const TRIANGLE = 2;

/** The quads and triangles of a stage's nodes, each in its node's own space. A node has one block. */
export interface Primitives {
  readonly words: Int32Array;
  /** The same memory as `words`. */
  readonly floats: Float32Array;
  /** By primitive: an index among the table's paints. */
  readonly paints: Int32Array;
  /** One more than the highest primitive that has been handed out. */
  readonly size: number;
  readonly changes: ChangeLog;
  kindAt(index: number): number;
  /** Adds what a span of the table's order shows. */
  count(from: number, to: number, counts: DrawCounts): void;
  free(first: number, length: number): void;
}

export interface DrawCounts {
  quads: number;
  triangles: number;
}
