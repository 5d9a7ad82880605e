import type { QuadRun } from './quad-run.ts';

/** How the vertex shader reads a run's `words`. */
export interface RunFormat {
  /** GLSL that defines `place()`. */
  readonly place: string;
  /** Of four words each. */
  readonly texelsPerQuad: number;
  /** How many texels at the start may change in any frame, whatever the version. */
  readonly restlessTexels?: number;
  /** For `uniform vec4 uRecipe[]`. */
  readonly uniforms?: Float32Array;
}

/**
 * Has the vertex shader work out a run's quads, from records that seldom change. The run's `words`
 * hold those records, and its `version` stays the same for as long as they are only appended to, so
 * that a view uploads just the new ones.
 */
export interface QuadRecipe extends RunFormat {
  /** The same quads as a plain run, for whatever is not a GPU. */
  toQuads(): QuadRun;
  /** For a run that several nodes share: whose quad this is. */
  ownerOf?(quad: number): object | null;
}

export type DrawnRun = QuadRun & { readonly recipe?: QuadRecipe };
