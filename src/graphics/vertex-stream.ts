import type { Matrix, ReadonlyMatrix } from '../math/matrix.ts';

/** Words per vertex: x, y, z, u, v, packed colour, surface. */
export const STRIDE = 7;

/** The version of something that may change at any time. */
export const UNKNOWN = -1;

export interface WordBuffer {
  readonly words: Int32Array;
  /** The same memory as `words`. */
  readonly floats: Float32Array;
  /** Adds words for the caller to write. @returns Where they start. */
  append(count: number): number;
}

/** A view's vertices. Meshes and runs write themselves, so that a game without any bundles neither. */
export interface VertexStream {
  readonly vertices: WordBuffer;
  readonly indices: WordBuffer;
  readonly memory: {
    /** Notes the next addition. @returns Whether it is there already, and has been stepped over. */
    keeps(
      source: object,
      version: number,
      m: ReadonlyMatrix,
      color: number,
      surface: number,
      vertexWords: number,
      indexCount: number,
    ): boolean;
  };
  /** @param quad Holds a run's quad, from `at` on. */
  addQuad(quad: Float32Array, at: number, m: Matrix, color: number, surface: number): void;
}
